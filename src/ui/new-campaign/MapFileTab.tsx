import { FileInput } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { baseName, convertMap, guessLegend, readForeignMap, mapSummary } from '../../files/maps';
import type { LegendCorrection, ForeignMap, Legend } from '../../files/maps';
import { allHexes } from '../../hex';
import { groupBy, normalizeText } from '../../util';
import type { Campaign } from '../../rules';
import { closeDialog, dispatch, errorLines, openDialog, readBytes, useAppStore } from '../../store';
import { chooseFiles, MAP_FILES } from '../import-file';
import { Button, Buttons } from '../controls/Button';
import { Callout, Muted } from '../controls/Card';
import { Checkbox } from '../controls/Field';
import { Problems } from '../controls/Problems';
import { useAsyncResult } from '../controls/use-async-result';
import { CreateForm } from './CreateForm';
import { campaignNameFromFile, useIncomingFiles } from '../dialogs/incoming-files';
import { LegendTable } from './LegendTable';
import { MapPreview } from './MapPreview';

/** Picks the map out of several files, the rest of which are its tilesets. */
function findMapFile(files: File[]): File | undefined {
  return (
    files.find(({ name }) => /\.(wxx|tmx|tmj)$/i.test(name)) ??
    files.find(({ name }) => !/\.ts[xj]$/i.test(name)) ??
    files[0]
  );
}

const MAX_UNKNOWN_LABELS = 24;
const NO_CORRECTIONS: LegendCorrection[] = [];

async function readMapFiles(files: File[], grow: boolean): Promise<ForeignMap> {
  const contents = new Map(
    await Promise.all(
      files.map(async (file) => [normalizeText(file.name), await readBytes(file)] as const),
    ),
  );
  const companions = (path: string): Uint8Array | null =>
    contents.get(normalizeText(baseName(path))) ?? null;
  return readForeignMap(companions(findMapFile(files)?.name ?? '') ?? new Uint8Array(), {
    companions,
    grow,
  });
}

/**
 * For the preview: labels a few hexes of each unrecognised terrain with its name, so that the GM
 * can tell what it is.
 */
function withUnknownsNamed(
  campaign: Campaign,
  { grid, terrain }: ForeignMap,
  legend: Legend,
): Campaign {
  const unknown = allHexes(grid).flatMap((at, index) =>
    legend.terrain.get(terrain[index] ?? '')?.means === null
      ? [{ at, text: terrain[index] ?? '', kind: 'land' as const }]
      : [],
  );
  const labels = [...groupBy(unknown, ({ text }) => text).values()]
    .slice(0, MAX_UNKNOWN_LABELS)
    .flatMap((all) =>
      all.filter((_, index) => index % Math.ceil(all.length / MAX_UNKNOWN_LABELS) === 0),
    );
  return { ...campaign, map: { ...campaign.map, labels: [...campaign.map.labels, ...labels] } };
}

export function MapFileTab(): ReactElement {
  const files = useIncomingFiles('map');
  const mapFile = findMapFile(files);
  const openCampaignName = useAppStore(({ campaign }) => campaign.name);
  const [grow, setGrow] = useState(false);
  const answer = useAsyncResult(
    useMemo(() => (files.length > 0 ? () => readMapFiles(files, grow) : null), [files, grow]),
  );
  const [corrected, setCorrected] = useState<{ of?: File; corrections: LegendCorrection[] }>({
    corrections: [],
  });
  const corrections = corrected.of === mapFile ? corrected.corrections : NO_CORRECTIONS;
  const foreign = answer.value;
  const legend = useMemo(
    () => foreign && guessLegend(foreign, corrections),
    [foreign, corrections],
  );

  const {
    campaign = null,
    notes = [],
    problems = answer.problems,
  } = useMemo((): Partial<ReturnType<typeof convertMap> & { problems: string[] }> => {
    try {
      return foreign && legend
        ? convertMap(foreign, legend, campaignNameFromFile(mapFile) ?? '')
        : {};
    } catch (error) {
      return { problems: errorLines(error) };
    }
  }, [foreign, legend, mapFile]);

  const shown = useMemo(
    () => campaign && foreign && legend && withUnknownsNamed(campaign, foreign, legend),
    [campaign, foreign, legend],
  );

  const choose = (kept: File[]): void =>
    chooseFiles(MAP_FILES, (chosen) =>
      openDialog('new', { kind: 'map', files: [...kept, ...chosen] }),
    );

  function replace(): void {
    if (!campaign) return;
    closeDialog();
    dispatch({ do: 'replace-map', ground: { map: campaign.map, towns: campaign.towns } });
  }

  return (
    <CreateForm
      preview={
        <MapPreview campaign={shown} busy={answer.busy}>
          <p>
            {answer.busy
              ? 'Reading the map…'
              : 'Drop a map here, from Worldographer (.wxx), Text Mapper (.txt) or Tiled (.tmx or .tmj, with its tilesets).'}
          </p>
          <Button look="primary" icon={FileInput} onClick={() => choose([])}>
            Choose a map
          </Button>
        </MapPreview>
      }
      caption={campaign && foreign && mapSummary(foreign, campaign)}
      campaign={answer.busy ? null : campaign}
      isStarted={!!foreign}
    >
      <Problems title={`${mapFile?.name} was not read`} problems={problems} />
      {!foreign && (
        <Muted>
          Its size, terrain, settlements, roads and rivers come over. You can correct each guess
          before you begin.
        </Muted>
      )}
      {foreign && legend && (
        <>
          {notes.length > 0 && (
            <Callout tone="warning" title="Not everything came over">
              {notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
              {foreign.missingFiles.length > 0 && (
                <Buttons>
                  <Button onClick={() => choose(files)}>Add the tileset</Button>
                </Buttons>
              )}
            </Callout>
          )}
          {(foreign.canGrow || (grow && foreign.canGrow === false)) && (
            <Checkbox checked={grow} onChange={setGrow}>
              Grow the map to hold its lines
            </Checkbox>
          )}
          <LegendTable
            legend={legend}
            onCorrect={(one) => setCorrected({ of: mapFile, corrections: [...corrections, one] })}
          />
          <Buttons>
            <Button icon={FileInput} onClick={() => choose([])}>
              Another map
            </Button>
            <Button
              disabled={!campaign}
              tip="Its units and towns keep their columns and rows. Undo takes it back."
              onClick={replace}
            >{`Use as the map of “${openCampaignName}”`}</Button>
          </Buttons>
        </>
      )}
    </CreateForm>
  );
}
