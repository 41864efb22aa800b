import type { Hex } from '../../hex';
import type { Day } from '../calendar';
import { execute } from '../execute';
import type { Campaign } from '../model/campaign';
import type { JournalRef } from '../model/journal-parts';
import { journalRefOf } from '../model/journal-parts';
import { scenariosOf } from './scenarios';
import { winterNights } from './winter-nights';
import type { WinterNight } from './winter-nights';

export const LOOK_AHEAD_DAYS = 60;
/** The days played between two reports. A look-ahead that is out of date can stop at a report. */
const SLICE_DAYS = 5;

/** The first night on which something happens. If not `certain`, a hidden plan may put it off. */
export interface ForeseenNight {
  date: Day;
  certain: boolean;
}

/** A unit, or a scheduled reinforcement, that will be in trouble. */
export interface UnitWarning {
  unit: JournalRef;
  /** Where it is now, or where it will arrive. */
  at: Hex | null;
  hungry: ForeseenNight | null;
  mutinies: ForeseenNight | null;
}

export interface LookAhead {
  /** The soonest first. */
  units: UnitWarning[];
  winter: WinterNight[];
  /** How many nights have been played so far. */
  nights: number;
  done: boolean;
}

/** One scenario that is being played, and the first night of each trouble in it, by unit code. */
interface Trial {
  campaign: Campaign;
  hungry: Map<string, Day>;
  mutinies: Map<string, Day>;
}

type Watched = Map<string, Pick<UnitWarning, 'unit' | 'at'>>;

/** Plays some days with no battles. False if time cannot pass, as at the end of the calendar. */
function playDays(trial: Trial, days: number, watched: Watched): boolean {
  const before = trial.campaign;
  const outcome = execute(before, { do: 'advance', days });
  if (outcome.status !== 'done') return false;
  const note = (firsts: Map<string, Day>, id: string, date: Day): void => {
    if (!firsts.has(id)) firsts.set(id, date);
  };
  for (const { date, entries } of outcome.campaign.journal) {
    for (const entry of entries) {
      if (entry.kind === 'hungry') note(trial.hungry, entry.unit.id, date);
      if (entry.kind === 'mutiny') note(trial.mutinies, entry.unit.id, date);
      if (entry.kind === 'event')
        for (const unit of entry.units) watched.set(unit.id, { unit, at: entry.at });
    }
  }
  // The journal may say nothing of a unit that was hungry already, so the first day is played alone.
  for (const { id, at, hungry } of outcome.campaign.units)
    if (days === 1 && at && hungry) note(trial.hungry, id, before.date);
  trial.campaign = { ...outcome.campaign, journal: [] };
  return true;
}

function warningsFrom(trials: Trial[], watched: Watched, complete: boolean): UnitWarning[] {
  function foresee(trouble: 'hungry' | 'mutinies', id: string): ForeseenNight | null {
    const dates = trials.map((trial) => trial[trouble].get(id));
    const [date] = dates.toSorted();
    return date ? { date, certain: complete && dates.every((each) => each === date) } : null;
  }
  const soonest = ({ hungry, mutinies }: UnitWarning): Day =>
    [hungry?.date, mutinies?.date].sort()[0] ?? '';
  return [...watched]
    .map(([id, who]) => ({
      ...who,
      hungry: foresee('hungry', id),
      mutinies: foresee('mutinies', id),
    }))
    .filter(soonest)
    .sort((a, b) => soonest(a).localeCompare(soonest(b)));
}

/**
 * What will happen if the GM gives no command and no battle is fought. It advances a copy by the
 * real command and with the campaign's own dice, and reports after each slice of days.
 */
export function* lookAhead(campaign: Campaign): Generator<LookAhead> {
  const { scenarios, complete } = scenariosOf(campaign);
  const winter = scenarios.flatMap(winterNights);
  const trials = scenarios.map((each): Trial => ({
    campaign: each,
    hungry: new Map(),
    mutinies: new Map(),
  }));
  // Risings and bands are not watched, since to name them would give away the dice.
  const watched: Watched = new Map(
    campaign.units.map((unit) => [unit.id, { unit: journalRefOf(unit), at: unit.at }]),
  );
  for (let nights = 0, done = false; !done;) {
    const days = nights === 0 ? 1 : Math.min(SLICE_DAYS, LOOK_AHEAD_DAYS - nights);
    const played = trials.every((trial) => playDays(trial, days, watched));
    if (played) nights += days;
    done = !played || nights === LOOK_AHEAD_DAYS;
    yield { units: warningsFrom(trials, watched, complete), winter, nights, done };
  }
}
