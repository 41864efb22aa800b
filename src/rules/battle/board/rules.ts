import type { Day } from '../../calendar';
import type { Dice } from '../../dice';
import type { Reaction, Role } from '../../model/battle';
import type { Board, Piece, Square } from '../../model/board';
import type { Traits } from '../../model/element';
import type { Unit } from '../../model/unit';

// All that a system has to say for itself to be fought on the board.

/** A system's numbers, which the GM can change. Every board has a limit to a square. */
export type Numbers<Key extends string = string> = Record<Key, number> & { stack: number };

/** What every rule of a board is handed. */
export interface Field<Key extends string = string> {
  /** Free to be changed in place. */
  board: Board;
  n: Numbers<Key>;
  units: Record<Role, Unit[]>;
  date: Day;
  dice: Dice;
}

/** Something that can be ordered now. The GM and the automatic commander choose from the same list. */
export interface Option {
  do: string;
  label: string;
  /** Who decides, if not the piece's own side. */
  side?: Role;
  to?: Square;
  target?: Piece;
  /** The commander takes the best that is above 0. */
  worth: number;
  run: () => void;
}

export interface Phase<Key extends string = string> {
  name: string;
  /** It is left out of this turn. */
  skipped?: (field: Field<Key>) => boolean;
  begin?: (field: Field<Key>) => void;
  options?: (field: Field<Key>, piece: Piece) => Option[];
  end?: (field: Field<Key>) => void;
  /** Other units may join the battle in it. */
  reserves?: boolean;
}

export type Withdrawals = Record<Role, Reaction>;

/** What the battle has cost an element. */
export interface Toll {
  /** A percentage of its men. */
  loss: number;
  /** How much it counts toward its unit's loss, if not by its men. */
  weight?: number;
  /** It is struck off its unit's list. */
  lost?: boolean;
  /** Numbers that stay with it. */
  traits?: Record<string, number>;
}

export interface BoardRules<Key extends string = string> {
  name: string;
  numbers: Numbers<Key>;
  /** Gives a unit's elements their markers, and adds whatever else it brings. */
  equip: (field: Field<Key>, elements: Piece[]) => Piece[];
  /** One turn. */
  phases: Phase<Key>[];
  /** Null while both sides fight on. It is asked after each order, each phase and each turn. */
  ending: (field: Field<Key>, after: 'order' | 'phase' | 'turn') => Withdrawals | null;
  toll: (field: Field<Key>, element: Piece) => Toll;
  hours: (field: Field<Key>) => number;
  /** What a night in the campaign does to an element's traits. */
  night?: (traits: Traits, unit: Unit, date: Day) => void;
  /** Only the screen and the printed page need these. */
  words: () => Promise<Words<Key>>;
}

/** A piece's counter and its line on a printed sheet. */
export interface PieceFace {
  figure: string;
  boxes?: { crossed: number; of: number; inARow: number };
  puffs?: number;
  badges: { sign: string; label: string }[];
  facts: [label: string, value: string | number][];
}

/** A trait that the GM may set, for the elements of these kinds or for all. */
export interface TraitField<Key extends string = string> {
  trait: string;
  label: string;
  kinds?: Piece['kind'][];
  /** What the rules make of it while it is unset. */
  usual?: (traits: Traits, n: Numbers<Key>, date: Day) => number | null;
  /** The first stands for its being unset. */
  choices: [value: string | number | boolean | null, label: string][];
}

/** A paragraph of rules: `ours` where the source is silent, `corrected` where it contradicts itself. */
export interface Ruling {
  text: string;
  mark?: 'ours' | 'corrected';
}

export interface Words<Key extends string = string> {
  gist: string;
  labels: Record<Key | 'stack', string>;
  rulebook: (n: Numbers<Key>) => Ruling[];
  /** Those of its numbers that are only 0 or 1. */
  switches?: Key[];
  /** What it calls a turn, if not that. */
  turn?: string;
  turnName: (field: Field<Key>) => string;
  /** What its `points` are called, if it has any. */
  points?: string;
  /** How to read a counter. */
  key: string;
  /** What a piece that has left the board is called. */
  gone: string;
  faceOf: (field: Field<Key>, piece: Piece) => PieceFace;
  traits: TraitField<Key>[];
  /** Lines that are drawn heavier, between squares for which this differs. */
  regionOf?: (board: Pick<Board, 'ground'>, square: Square) => number;
}
