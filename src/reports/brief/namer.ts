import type { Hex } from '../../hex';
import { placeText } from '../../rules';
import type { Campaign, JournalRef } from '../../rules';
import { pluralize } from '../../util';
import { factionOf } from './battles';
import type { Force } from './battles';
import { sideName } from './side-names';
import type { SideName } from './side-names';
import { guardedTest } from './weight';
import { pick, roundNumber } from './words';

/** A unit whose name and side come to more letters than this is easier to read as a number of men. */
const LONGEST_NAME = 32;

type Wording = (side: SideName, men: string) => string;

const USUAL_WORDING: Wording = ({ counted }, men) => counted(men);
const SUBJECT_WORDINGS: [Wording, ...Wording[]] = [
  USUAL_WORDING,
  ({ name }, men) => `${name}, with ${men} men,`,
  ({ name }, men) => `a force of ${men} from ${name}`,
];

/**
 * Names the sides, units and places of one line: in full at first, and briefly after that. So its
 * methods must be called in the order in which their words are read.
 */
export class Namer {
  readonly isGuarded: (unit: JournalRef) => boolean;
  private readonly sides = new Set<string | null>();
  private readonly units = new Set<string>();
  private readonly rebels = new Set<string>();
  private readonly places = new Set<string>();

  /** With `short`, even the first mention of a side is short. */
  constructor(
    readonly campaign: Campaign,
    readonly form: 'full' | 'short' = 'full',
  ) {
    this.isGuarded = guardedTest(campaign);
  }

  knows(faction: string | null): boolean {
    return this.sides.has(faction);
  }

  private nameOf(faction: string | null): SideName {
    return sideName(this.campaign, faction, this.knows(faction) ? 'short' : this.form);
  }

  private mention(faction: string | null): SideName {
    const name = this.nameOf(faction);
    this.sides.add(faction);
    return name;
  }

  side(faction: string | null): string {
    return this.mention(faction).name;
  }

  /** From now on this unit is “the rebels”. */
  noteRising({ id }: JournalRef): void {
    this.rebels.add(id);
  }

  unit({ id, name, faction }: JournalRef): string {
    const side = this.campaign.factions.find((each) => each.id === faction);
    this.units.add(id);
    if (!side || this.knows(side.id)) return name;
    const { owning } = this.mention(side.id);
    return name.startsWith(`${side.name} `) ? name : owning(name.replace(/^the /i, ''));
  }

  /**
   * A lone unit goes by its name if it is guarded or irregular, or is `prominent` and the name is
   * short. Any other force is counted, by `count` if that is given.
   */
  force(force: Force, prominent: boolean = false, count?: Wording): string {
    const { units, men } = force;
    const [faction, [first, another]] = [factionOf(force), units];
    if (first && units.every(({ id }) => this.rebels.has(id))) return 'the rebels';
    if (first && !another) {
      const isShort = this.nameOf(faction).owning(first.name).length <= LONGEST_NAME;
      // Not rounded, so that it agrees with the unit's card.
      // A unit of one man is a monster or a hero, whom that count would belittle.
      const strength =
        men && men > 1 && !this.units.has(first.id) ? ` (${pluralize(men, 'man', 'men')})` : '';
      if (this.isGuarded(first) || this.isIrregular(first) || (prominent && (isShort || !men)))
        return this.unit(first) + strength;
    }
    const side = this.mention(faction);
    const guarded = units.find(this.isGuarded);
    const wording = (side.isProper && !guarded && count) || USUAL_WORDING;
    const name = men && men > 1 ? wording(side, roundNumber(men)) : side.troops;
    return guarded ? `${name} (${this.unit(guarded)} among them)` : name;
  }

  /** Those who act, before their verb. A side that has been introduced goes by its name alone. */
  subject(force: Force, key: string): string {
    const faction = factionOf(force);
    const isPlain = force.units.every((unit) => !this.isGuarded(unit) && !this.isIrregular(unit));
    if (this.knows(faction) && isPlain) return this.side(faction);
    return this.force(force, true, pick(`subject ${key}`, SUBJECT_WORDINGS));
  }

  /** Those who suffer. They are worded otherwise than the subject, for the ear's sake. */
  enemy(force: Force, prominent: boolean = false): string {
    return this.force(force, prominent, ({ troops, counted }, men) =>
      troops.includes(' of ') ? counted(men) : `${men} of ${troops}`,
    );
  }

  private isIrregular({ id, faction }: JournalRef): boolean {
    const side = this.campaign.factions.find((each) => each.id === faction);
    return this.rebels.has(id) || !!side?.marauders;
  }

  /** `Turek`, and after that `the town`. */
  town({ name }: JournalRef): string {
    const isKnown = this.places.has(`at ${name}`);
    this.places.add(`at ${name}`);
    return isKnown ? 'the town' : name;
  }

  /** ` at Turek`, with its space, or nothing if that has been said. */
  where(hex: Hex | null): string {
    const text = hex && placeText(this.campaign, hex);
    if (!text || this.places.has(text)) return '';
    this.places.add(text);
    return ` ${text}`;
  }
}
