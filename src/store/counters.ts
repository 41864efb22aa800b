import { symbolCodeOf } from '../formats';
import { factionById, nearMutiny, strengthOf, supplyTonight } from '../rules';
import type { Campaign, Unit } from '../rules';

// How a unit looks, for the map's canvas and the panels' SVG alike.

export interface Badge {
  label: string;
  colour: string;
  /** An SVG path to stroke, in a box of 12 × 12. */
  glyph: string;
}

export const BADGES = {
  hungry: { label: 'Hungry', colour: '#a3231a', glyph: 'M2 5.5H10A4 4 0 0 1 2 5.5Z' },
  cutOff: {
    label: 'Cut off or overcrowded',
    colour: '#a85c00',
    glyph: 'M1.5 6H3.5M8.5 6H10.5M7.2 2.5L4.8 9.5',
  },
  mutiny: { label: 'Near mutiny', colour: '#6a2c8f', glyph: 'M6 2.2V6.6M6 9.4V9.6' },
  mutinied: { label: 'Has mutinied', colour: '#1d1a14', glyph: 'M3 3L9 9M9 3L3 9' },
  camp: { label: 'Encamped', colour: '#49603a', glyph: 'M2.2 9L6 2.5L9.8 9ZM6 9V7' },
} satisfies Record<string, Badge>;

export interface CounterFace {
  colour: string;
  /** Black or white, whichever reads on the colour. */
  ink: string;
  name: string;
  strength: number;
  /** Its NATO symbol's code. */
  symbol: string;
  badges: Badge[];
}

function inkOn(colour: string): string {
  const channel = (at: number): number => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  return luminance > 0.24 ? '#1d1a14' : '#fffdf6';
}

export function faceOf(campaign: Campaign, unit: Unit): CounterFace {
  const { colour } = factionById(campaign, unit.faction);
  const cutOff = supplyTonight(campaign).units.get(unit.id)?.by === 'stores';
  return {
    colour,
    ink: inkOn(colour),
    name: unit.name,
    strength: strengthOf(campaign.settings, unit),
    symbol: symbolCodeOf(unit),
    badges: [
      ...(cutOff ? [BADGES.cutOff] : []),
      ...(unit.hungry ? [BADGES.hungry] : []),
      ...(unit.state !== 'ready' ? [BADGES.mutinied] : nearMutiny(unit) ? [BADGES.mutiny] : []),
      ...(unit.encamped ? [BADGES.camp] : []),
    ],
  };
}
