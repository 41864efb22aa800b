import { useMemo, useState } from 'react';
import { guessFactionMatches, previewImport } from '../../files/roster';
import type { ImportPlan, ImportPreview } from '../../files/roster';
import type { Campaign } from '../../rules';
import { STARTING_FACTIONS } from '../../rules';

export interface PreviewChoices {
  everything: boolean;
  giveTowns: boolean;
  removeUnused: boolean;
  atWar: boolean;
  /** For each name that no faction has: the id of the faction that it means, or null for a new one. */
  matches: Map<string, string | null>;
}

export interface ChosenPreview {
  preview: ImportPreview;
  choices: PreviewChoices;
  choose: (set: Partial<PreviewChoices>) => void;
}

/** Previews an import with the GM's choices. Those that he has not made are guessed. */
export function useImportPreview(campaign: Campaign, plan: ImportPlan): ChosenPreview {
  const [chosen, setChosen] = useState<Partial<PreviewChoices>>({});
  const { everything = false, giveTowns = true, removeUnused = true } = chosen;
  const [basics, unmatched] = useMemo(() => {
    const choices = { everything, giveTowns, removeUnused, placeholders: STARTING_FACTIONS };
    return [choices, previewImport(campaign, plan, choices)];
  }, [campaign, plan, everything, giveTowns, removeUnused]);

  const [choices, preview] = useMemo(() => {
    const { newFactions, after } = unmatched;
    const likely = new Map([...guessFactionMatches(campaign, after), ...(chosen.matches ?? [])]);
    const matches = new Map(newFactions.map(({ name }) => [name, likely.get(name) ?? null]));
    const sides = newFactions.filter(({ name, marauders }) => !marauders && !matches.get(name));
    const atWar = chosen.atWar ?? sides.length === 2;
    const factionMatches = new Map(
      [...matches].flatMap(([name, id]) => (id ? [[name, id] as const] : [])),
    );
    return [
      { ...basics, atWar, matches },
      atWar || factionMatches.size > 0
        ? previewImport(campaign, plan, { ...basics, atWar, factionMatches })
        : unmatched,
    ];
  }, [campaign, plan, basics, unmatched, chosen.matches, chosen.atWar]);
  return { preview, choices, choose: (set) => setChosen({ ...chosen, ...set }) };
}
