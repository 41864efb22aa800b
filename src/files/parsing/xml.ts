import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { pluralize } from '../../util';
import { FileError } from './file-error';

export type { XmlElement };

/** XML 1.1 allows references to control characters, which say nothing about a map. */
const CONTROLS = /&#(x0*1?[0-8bcef]|x0*1[9ad]|0*([1-8]|1[124-9]|2\d|3[01]));/gi;

const MOST = { elements: 500_000, depth: 100 };

/** Checked first, since the parser takes memory for each element, and walks them by recursion. */
function requireModest(text: string): void {
  let [elements, depth] = [0, 0];
  for (const [tag] of text.matchAll(
    /<!\[CDATA\[[^]*?(\]\]>|$)|<!--[^]*?(-->|$)|<\/|<(?=\w)|\/>/g,
  )) {
    if (tag === '<') [elements, depth] = [elements + 1, depth + 1];
    else if (tag.length === 2) depth = Math.max(0, depth - 1);
    if (depth > MOST.depth)
      throw new FileError([`Its elements are nested over ${MOST.depth} deep.`]);
    if (elements > MOST.elements)
      throw new FileError([
        `It has more than the limit of ${pluralize(MOST.elements, 'element')}.`,
      ]);
  }
}

/** The root element. No entity that a document defines is ever expanded. */
export function readXml(text: string): XmlElement {
  // Blank lines before the declaration are an error in XML, but mean nothing.
  const body = text.replace(/^(\s*)<\?xml\s[^>]*\?>/, '$1').replace(CONTROLS, '');
  const root = /<(\w+)/.exec(body)?.[1];
  requireModest(body);
  try {
    return parseXml(body, { ignoreUndefinedEntities: true }).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = body.includes(`</${root}>`)
      ? `the XML is damaged (${error.message.replace(/ \(line[^]*/, '')})`
      : `the text ends before </${root}>; it may have been cut short`;
    throw new FileError([`Line ${error.line}, column ${error.column}: ${cause}.`]);
  }
}

/** The elements at the end of a path of names, such as `features`, `feature`. */
export function elementsIn(parent: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) =>
      found.flatMap(
        ({ children }) =>
          children.filter(
            (child) => child instanceof XmlElement && (name === '*' || child.name === name),
          ) as XmlElement[],
      ),
    [parent],
  );
}

/** An element's text, without that of the elements in it. */
export function ownText(element: XmlElement | undefined): string {
  return (element?.children ?? [])
    .map((child) => (child instanceof XmlText ? child.text : ''))
    .join('')
    .trim();
}
