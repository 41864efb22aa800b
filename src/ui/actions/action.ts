import type { LucideIcon } from 'lucide-react';
import type { Hex } from '../../hex';
import type { Campaign, Command, Unit } from '../../rules';

export type CommandName = Command['do'];

/** Something that the GM can do. Its button, menu item, shortcut and palette entry all use this. */
export interface Action<Name extends CommandName = CommandName> {
  label: string;
  /** Its shortcuts. Tooltips and menus show the first. */
  keys?: string[];
  /** Other words that find it in the palette. */
  keywords?: string;
  /** The commands that it gives, or whose controls it opens. Their names also find it. */
  commands?: Name[];
  /** Without this, the action is always available. */
  available?: () => boolean;
  /** Why it is unavailable. With this the palette shows it disabled; without, it is left out. */
  disabledReason?: string;
  /** Every quick click counts, and so does a key that is held down. */
  repeats?: boolean;
  run: () => void;
  /** Its button in one of a card's rows, or null if it has none there. */
  buttonIn?: (row: ButtonRow, target: Target) => CardButton | null;
}

/** What an action applies to: the selection, or the units or hex that a card's row is about. */
export interface Target {
  campaign: Campaign;
  units: Unit[];
  at: Hex | null;
}

/** The places on the inspector's cards where `<CardButtons>` renders the actions' buttons. */
export type ButtonRow =
  | 'blind'
  | 'mutiny'
  | 'supply'
  | 'march'
  | 'movement'
  | 'formation'
  | 'unit'
  | 'stack'
  | 'stack-supply'
  | 'unrest'
  | 'hex';

export interface CardButton {
  label: string;
  icon?: LucideIcon;
  look?: 'danger';
  tip?: string;
  run: () => void;
}

/** `Undo (Ctrl+Z)` */
export function tipOf({ label, keys }: Pick<Action, 'label' | 'keys'>): string {
  return keys ? `${label} (${keys[0]})` : label;
}
