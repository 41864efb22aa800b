import { elementsIn, ownText } from '../../parsing/xml';
import type { XmlElement } from '../../parsing/xml';

// Converts Tiled's XML format to the shape of its JSON format.

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const NUMERIC_ATTRIBUTES = ['x', 'y', 'width', 'height', 'rotation', 'offsetx', 'offsety'];

function fieldsOf({ attributes }: XmlElement): Record<string, unknown> {
  const numbers = NUMERIC_ATTRIBUTES.filter((name) =>
    Number.isFinite(Number(attributes[name])),
  ).map((name) => [name, Number(attributes[name])] as const);
  return { ...attributes, ...Object.fromEntries(numbers), visible: attributes.visible !== '0' };
}

function propertiesOf(owner: XmlElement): { name?: string; value: unknown }[] {
  return elementsIn(owner, 'properties', 'property').map((property) => {
    const { name, value } = property.attributes;
    return {
      name,
      value:
        value ??
        Object.fromEntries(propertiesOf(property).map((inner) => [inner.name ?? '', inner.value])),
    };
  });
}

export function tilesetFromXml(tileset: XmlElement): unknown {
  const tiles = elementsIn(tileset, 'tile').map((tile) => ({
    ...tile.attributes,
    image: elementsIn(tile, 'image')[0]?.attributes.source,
    properties: propertiesOf(tile),
  }));
  return { ...tileset.attributes, tiles };
}

function objectFromXml(object: XmlElement): unknown {
  const points = (name: string): unknown =>
    elementsIn(object, name)[0]
      ?.attributes.points?.trim()
      .split(/\s+/)
      .map((pair) => pair.split(',').map(Number))
      .map(([x, y]) => ({ x, y }));
  const [text] = elementsIn(object, 'text');
  return {
    ...fieldsOf(object),
    polyline: points('polyline'),
    polygon: points('polygon'),
    text: text && { text: ownText(text) },
  };
}

function layersFromXml(parent: XmlElement): unknown[] {
  return elementsIn(parent, '*')
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => {
      const [data] = elementsIn(layer, 'data');
      const tilesIn = (holder: XmlElement): string | number[] =>
        data?.attributes.encoding
          ? ownText(holder)
          : elementsIn(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
      const chunks = elementsIn(layer, 'data', 'chunk').map((chunk) => ({
        ...fieldsOf(chunk),
        data: tilesIn(chunk),
      }));
      return {
        ...fieldsOf(layer),
        ...data?.attributes,
        type: LAYER_TYPES.get(layer.name),
        ...(chunks.length > 0 ? { chunks } : { data: data && tilesIn(data) }),
        objects: elementsIn(layer, 'object').map(objectFromXml),
        layers: layersFromXml(layer),
      };
    });
}

export function mapFromXml(root: XmlElement): unknown {
  return {
    ...root.attributes,
    infinite: root.attributes.infinite === '1',
    tilesets: elementsIn(root, 'tileset').map(tilesetFromXml),
    layers: layersFromXml(root),
  };
}
