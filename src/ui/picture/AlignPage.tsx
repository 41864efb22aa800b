import { useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { centreOf, lastHex } from '../../hex';
import type { Hex, Point } from '../../hex';
import { alignmentFromMarks, gridOf, toPicturePoint } from '../../rules';
import {
  closeDialog,
  dispatch,
  openPicture,
  pictureOf,
  rememberPicture,
  useAppStore,
  useBitmaps,
  useDialog,
} from '../../store';
import { Button } from '../controls/Button';
import { Callout, Muted } from '../controls/Card';
import { Fields } from '../controls/Field';
import { PlaceField } from '../controls/PlaceField';
import { Problems } from '../controls/Problems';
import { useAsyncResult } from '../controls/use-async-result';
import { PreviewLayout } from '../controls/PreviewLayout';
import { useMarking } from './marking';
import { Magnifiers, ScanStage } from './ScanViews';

const PROMPTS = [
  'Click the centre of a hex near the top left.',
  'Now click the centre of one far from it, toward the bottom right.',
];

/** Aligns a new picture with the map's existing grid, or realigns the current picture. */
export function AlignPage(): ReactElement {
  const map = useAppStore(({ campaign }) => campaign.map);
  const chosen = useDialog(({ incoming }) => incoming?.files[0]);
  const opened = useAsyncResult(
    useMemo(() => (chosen ? () => openPicture(chosen) : null), [chosen]),
  );
  const file = chosen ? (opened.value ?? undefined) : pictureOf(map);
  const bitmaps = useBitmaps(file);

  const [hexes, setHexes] = useState<[Hex, Hex]>([[0, 0], lastHex(gridOf(map))]);

  const currentMark = (hex: Hex): Point | null =>
    chosen || !map.picture ? null : toPicturePoint(map, map.picture, centreOf(map, hex));
  const marking = useMarking([currentMark(hexes[0]), currentMark(hexes[1])]);
  const { marks, next } = marking;

  const scan = useMemo(() => {
    const [grid, [a, b]] = [gridOf(map), marks];
    const alignment =
      a && b && alignmentFromMarks(grid, { ...a, hex: hexes[0] }, { ...b, hex: hexes[1] });
    return { bitmaps, marks, fit: alignment && { grid, alignment } };
  }, [map, bitmaps, marks, hexes]);

  function applyAlignment(): void {
    if (!file || !scan.fit) return;
    rememberPicture(file);
    dispatch({
      do: 'edit-map',
      set: { picture: { ...map.picture, id: file.id, ...scan.fit.alignment } },
    });
  }

  return (
    <PreviewLayout
      preview={
        <ScanStage scan={scan} marking={marking}>
          {opened.problems.length === 0 && 'Opening the picture…'}
        </ScanStage>
      }
      form={{
        label: 'The alignment',
        draft: { isChanged: !!chosen && marks.some(Boolean) },
        onSubmit: applyAlignment,
        onDone: closeDialog,
      }}
      footer={
        <Button look="primary" disabled={!scan.fit} type="submit">
          Lay it under the map
        </Button>
      }
    >
      <Problems title={`${chosen?.name} cannot be used`} problems={opened.problems} />
      {bitmaps.length > 0 && (
        <>
          <Callout
            tone="accent"
            title={next === null ? 'Check which hexes the marks are on.' : PROMPTS[next]}
          />
          <Magnifiers scan={scan} marking={marking} labels={['First mark', 'Second mark']} />
          <Fields>
            <PlaceField
              label="It is hex or town"
              value={hexes[0]}
              onCommit={(hex) => setHexes([hex, hexes[1]])}
            />
            <PlaceField
              label="And this one is"
              value={hexes[1]}
              onCommit={(hex) => setHexes([hexes[0], hex])}
            />
          </Fields>
          <Muted>
            A click in a magnifier, or the arrow keys there, set its mark more finely. If the
            picture has no hexes, mark two towns.
          </Muted>
          <Problems
            title="These marks do not fit"
            problems={
              next === null && !scan.fit
                ? ['They must lie apart on the picture the same way as their hexes do on the map.']
                : []
            }
          />
        </>
      )}
    </PreviewLayout>
  );
}
