import { useEffect, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import {
  atlasSizeProblem,
  frameAround,
  MIN_POPULATIONS,
  readCoordinates,
  TOWN_DENSITIES,
} from '../../atlas';
import type { FoundPlace, TownDensity } from '../../atlas';
import { pluralize } from '../../util';
import { capitalize, coordinatesText, formatNumber, mapSizeText } from '../../text';
import { projectionOf } from '../../hex';
import type { Coordinates, Point } from '../../hex';
import { lookUpPlaces, mapFromAtlas } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Muted } from '../controls/Card';
import { Choices } from '../controls/Choices';
import { Fields, SelectField } from '../controls/Field';
import { LabelledField } from '../controls/LabelledField';
import { Problems } from '../controls/Problems';
import { useAsyncResult } from '../controls/use-async-result';
import { CreateForm } from './CreateForm';
import { MapPreview } from './MapPreview';
import { DEFAULT_SHAPE } from './shape';
import { ShapeFields } from './ShapeFields';

const EXAMPLES = ['Kraków', 'Fulda Gap', 'Gettysburg', 'Tromsø'];
const DEBOUNCE_MS = 60;
const MAX_RESULTS = 5;

async function searchPlaces(query: string): Promise<FoundPlace[]> {
  const coordinates = readCoordinates(query);
  if (coordinates) return [{ name: coordinatesText(coordinates), within: '', ...coordinates }];
  const found = /\p{L}{2}/u.test(query) || !/\d/.test(query) ? await lookUpPlaces(query) : [];
  if (found.length > 0) return found.slice(0, MAX_RESULTS);
  throw new Error(
    /\d/.test(query)
      ? 'Write coordinates as 50.55, 9.68: first the latitude, up to 90, and then the longitude, up to 180.'
      : 'The atlas knows no such place. Try a larger one nearby, or its coordinates.',
  );
}

export function AtlasTab(): ReactElement {
  const [query, setQuery] = useState('');
  const [shape, setShape] = useState(DEFAULT_SHAPE);
  const [towns, setTowns] = useState<TownDensity>('some');
  const [picked, setPicked] = useState<{ place: FoundPlace; movedTo?: Coordinates } | null>(null);

  // An empty search starts the atlas's worker, so that it is ready by the time the GM has typed.
  useEffect(() => void lookUpPlaces('').catch(() => []), []);

  const found = useAsyncResult(
    useMemo(() => (query.trim() ? () => searchPlaces(query) : null), [query]),
    DEBOUNCE_MS,
  );
  const place = found.value?.find((each) => each === picked?.place) ?? found.value?.[0];
  const { lat, lon } = (place === picked?.place && picked?.movedTo) || place || {};
  const problem = atlasSizeProblem(shape, shape.km);
  const generated = useAsyncResult(
    useMemo(() => {
      if (lat === undefined || lon === undefined || problem) return null;
      const { km, ...grid } = shape;
      return () => mapFromAtlas(frameAround({ lat, lon }, grid, km), towns);
    }, [lat, lon, problem, shape, towns]),
    DEBOUNCE_MS,
  );
  const [campaign, busy] = [generated.value, generated.busy || found.busy];
  const named =
    campaign && place?.within && !picked?.movedTo ? { ...campaign, name: place.name } : campaign;

  function recentre(point: Point): void {
    const { map } = campaign ?? {};
    if (place && map?.globe)
      setPicked({ place, movedTo: projectionOf(map, map.km, map.globe).toEarth(point) });
  }

  return (
    <CreateForm
      preview={
        <MapPreview campaign={campaign} busy={busy} onClick={recentre}>
          <p>
            {busy
              ? 'Drawing the map…'
              : 'Type a town, a region or coordinates, and its map appears here.'}
          </p>
          {!query && (
            <Buttons>
              {EXAMPLES.map((name) => (
                <Button key={name} onClick={() => setQuery(name)}>
                  {name}
                </Button>
              ))}
            </Buttons>
          )}
        </MapPreview>
      }
      caption={
        campaign &&
        `${mapSizeText(campaign)}, with ${pluralize(campaign.towns.length, 'town')}. Click the map to move its middle there. Data: GeoNames (CC BY 4.0), Natural Earth, pvlib and NASA.`
      }
      details={
        <>
          <Fields>
            <ShapeFields shape={shape} onChange={(set) => setShape({ ...shape, ...set })} />
            <SelectField
              label="Towns"
              value={towns}
              options={TOWN_DENSITIES.map((each) => [each, capitalize(each)])}
              onChange={setTowns}
            />
          </Fields>
          <Problems title="No such map" problems={problem ? [problem] : generated.problems} />
          <Muted>
            A place of {formatNumber(MIN_POPULATIONS.A)} people is class A, and one of{' '}
            {formatNumber(MIN_POPULATIONS.B)} class B. Forest is only a guess, from a coarse
            satellite picture, and minor roads are made up to link the towns. You can edit all of it
            next.
          </Muted>
        </>
      }
      campaign={busy ? null : named}
      isStarted={query !== ''}
    >
      <Fields>
        <LabelledField label="Place, or latitude and longitude" span={6}>
          {(id) => (
            <input
              id={id}
              type="search"
              autoFocus
              autoComplete="off"
              spellCheck={false}
              maxLength={100}
              placeholder="Fulda, or 50.55, 9.68"
              value={query}
              onChange={({ target }) => setQuery(target.value)}
              // Enter in a search box means “search”, so it must not create the campaign.
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            />
          )}
        </LabelledField>
      </Fields>
      <Problems title="Not found" problems={found.problems} />
      {found.value?.[0]?.partly && (
        <Muted>No place has that whole name. These have a part of it.</Muted>
      )}
      {found.value && (
        <Choices
          label="Places found"
          look="list"
          value={place}
          choices={found.value.map((each) => ({
            value: each,
            label: each.name,
            note: each.within,
          }))}
          onChange={(each) => setPicked(each ? { place: each } : null)}
        />
      )}
    </CreateForm>
  );
}
