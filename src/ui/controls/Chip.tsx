import type { ReactElement } from 'react';
import { PARTY_COLOUR } from '../../rules';
import { factionMark, MARK_STROKE, PARTY_STAR, textColourOn } from '../../store';
import type { Badge, CounterFace } from '../../store';
import styles from './Chip.module.css';
import { UnitSymbol } from './UnitSymbol';

/** A small picture of a unit’s counter, for lists and headings. */
export function Chip({ face, size = 26 }: { face: CounterFace; size?: number }): ReactElement {
  if (typeof face.symbol === 'number') {
    return (
      <span
        className={styles.blind}
        style={{
          width: size,
          height: size,
          fontSize: 0.55 * size,
          background: face.colour,
          color: face.ink,
        }}
        aria-hidden
      >
        {face.symbol}
      </span>
    );
  }
  return (
    <UnitSymbol
      look={face.symbol}
      className={styles.chip}
      width={size}
      height={size}
      style={{ background: face.colour, color: face.ink }}
    />
  );
}

export function BadgeIcon({ badge }: { badge: Badge }): ReactElement {
  return (
    <svg width={17} height={17} viewBox="-2 -2 16 16" role="img" aria-label={badge.label}>
      <title>{badge.label}</title>
      <circle cx={6} cy={6} r={8} fill={badge.colour} />
      <path
        d={badge.glyph}
        fill="none"
        stroke="#fff"
        strokeWidth={1.5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

export function PartyIcon({ size = 26 }: { size?: number }): ReactElement {
  return (
    <svg width={size} height={size} viewBox="-14 -14 28 28" aria-hidden>
      <circle r={13} fill={PARTY_COLOUR} stroke="#2a2418" strokeWidth={1.4} />
      <path d={PARTY_STAR} fill="#2a2418" />
    </svg>
  );
}

/** A patch of a faction’s colour, with its mark. It is empty if there is no faction. */
export function Swatch({ colour }: { colour: string | undefined }): ReactElement {
  return (
    <svg className={styles.swatch} style={{ background: colour }} viewBox="-9 -9 18 18" aria-hidden>
      {colour && (
        <path d={factionMark(colour)} stroke={textColourOn(colour)} strokeWidth={MARK_STROKE} />
      )}
    </svg>
  );
}
