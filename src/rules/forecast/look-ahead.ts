import type { Hex } from '../../hex';
import { addDays, daysBetween } from '../calendar';
import type { Day } from '../calendar';
import { execute } from '../commands';
import type { Campaign } from '../model/campaign';
import type { JournalRef } from '../model/journal-parts';
import { journalRefOf } from '../model/journal-parts';
import { unitsIn } from '../news';
import { COMING_DAYS, comingIn, foreseenIn } from './coming';
import type { Coming, Foreseen } from './coming';
import { scenariosOf } from './scenarios';
import { winterNights } from './winter-nights';
import type { WinterNight } from './winter-nights';

const LOOK_AHEAD_DAYS = 60;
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
  /** For the brief. It is complete after `COMING_DAYS` nights. */
  coming: Coming[];
  /** How many nights have been played so far. */
  nights: number;
  done: boolean;
}

/** One scenario that is being played, and the first night of each trouble in it, by unit code. */
interface Trial {
  campaign: Campaign;
  hungry: Map<string, Day>;
  mutinies: Map<string, Day>;
  foreseen: Foreseen[];
}

type Watched = Map<string, Pick<UnitWarning, 'unit' | 'at'>>;

/** Plays some days with no battles. Null if time cannot pass, as at the end of the calendar. */
function playDays(trial: Trial, days: number, watched: Watched): Campaign | null {
  const before = trial.campaign;
  const to = addDays(before.date, days);
  const outcome = execute(before, { do: 'advance', to });
  if (outcome.status !== 'done' || daysBetween(before.date, to) < days) return null;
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
  // The journal may say nothing of a unit that was hungry already, which a day played alone shows.
  for (const { id, at, hungry } of outcome.campaign.units)
    if (days === 1 && at && hungry) note(trial.hungry, id, before.date);
  trial.campaign = { ...outcome.campaign, journal: [] };
  return outcome.campaign;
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
    foreseen: [],
  }));
  // Risings and bands are not watched, since to name them would give away the dice.
  const watched: Watched = new Map(
    campaign.units.map((unit) => [unit.id, { unit: journalRefOf(unit), at: unit.at }]),
  );
  const isWatched = ({ what }: Foreseen): boolean =>
    (what.kind === 'approach' ? [what.unit] : unitsIn(what)).every(({ id }) => watched.has(id));
  for (let nights = 0, done = false; !done;) {
    const isSoon = nights < COMING_DAYS;
    const days = isSoon ? 1 : Math.min(SLICE_DAYS, LOOK_AHEAD_DAYS - nights);
    const played = trials.every((trial) => {
      const before = trial.campaign;
      const after = playDays(trial, days, watched);
      if (after && isSoon)
        trial.foreseen.push(...foreseenIn(campaign, before, after).filter(isWatched));
      return !!after;
    });
    if (played) nights += days;
    done = !played || nights === LOOK_AHEAD_DAYS;
    const coming = comingIn(
      trials.map(({ foreseen }) => foreseen),
      complete,
    );
    yield { units: warningsFrom(trials, watched, complete), winter, coming, nights, done };
  }
}
