import { expect } from 'vitest';
import {
  blankCampaignFor,
  findingText,
  planImport,
  previewImport,
  readRoster,
} from '../../src/files/roster';
import { bytes, open, play } from './campaigns';

/** Previews a roster, gives its commands, and checks that they do what the preview showed. */
export async function bring(contents, into, choices) {
  const roster = await readRoster(typeof contents === 'string' ? bytes(contents) : contents);
  const before = into ?? blankCampaignFor(roster, 'Roster');
  const { plan, notes } = planImport(roster, before);
  const preview = previewImport(before, plan, choices);
  const told = (level) =>
    preview.findings.filter((each) => each.level === level).map((each) => findingText(plan, each));
  const after = play(before, ...preview.commands);
  expect(after.units).toEqual(preview.after.units);
  // Opening a long history again would be slow, and an import does not touch it.
  if (after.chronicle.length === 0) expect(open(after)).toEqual(after);
  return {
    ...{ after, preview, units: after.units },
    changes: [...preview.rowChanges.values()].filter(Array.isArray).flat(),
    errors: told('error'),
    notes: [...notes, ...told('note')],
  };
}
