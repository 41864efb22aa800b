import { freeze } from 'immer';
import { VIEW_VERSION, viewSchema } from '../../rules';
import type { Problem, View } from '../../rules';
import { describeProblem, PICTURE_FIELD } from './campaign-file';
import { checkLines, checkOnMap, checkTerrain } from './checks/map';
import { fromDataUrl } from '../picture-file';
import type { PictureFile } from '../picture-file';
import { FileError } from '../parsing/file-error';
import { readJson } from '../parsing/json';
import { decodeText, MAX_CAMPAIGN_MB } from '../parsing/text';
import { checkLeniently, isRecord } from '../parsing/lenient-check';

function findViewProblems(view: View): Problem[] {
  const terrainProblems = [...checkTerrain(view)];
  if (terrainProblems.length > 0) return terrainProblems;
  return [
    ...checkLines(view),
    ...(['towns', 'units', 'contacts'] as const).flatMap((kind) =>
      view[kind].flatMap(({ at }, index) => [...checkOnMap(view, [kind, index, 'at'], at)]),
    ),
  ];
}

export function readView(bytes: Uint8Array): { view: View; picture?: PictureFile } {
  const source = readJson(decodeText(bytes, undefined, MAX_CAMPAIGN_MB));
  const { [PICTURE_FIELD]: data, ...fields } = isRecord(source.value) ? source.value : {};
  if (Number(fields.version) > VIEW_VERSION)
    throw new FileError([
      `A newer Cantonment made this view, in format version ${Number(fields.version)}. This one reads up to version ${VIEW_VERSION}.`,
    ]);
  const toError = (problems: Problem[]): FileError =>
    FileError.of(problems, (problem) => describeProblem(source, problem));

  const checked = checkLeniently(viewSchema, fields);
  if ('problems' in checked) throw toError(checked.problems);
  const view = freeze(checked.value, true);
  const problems = findViewProblems(view);
  if (problems.length > 0) throw toError(problems);
  try {
    return { view, picture: data === undefined ? undefined : fromDataUrl(data) };
  } catch (error) {
    throw FileError.within(PICTURE_FIELD, error);
  }
}
