import { useId, useState } from 'react';
import type { ReactElement } from 'react';
import type { Hex } from '../../hex';
import { groundOf, townAt, villageAt } from '../../rules';
import { useAppStore } from '../../store';
import { findPlaces, findVillages } from '../../text';
import { normalizeText } from '../../util';
import { TypedField } from './TypedField';
import type { FieldProps, Reading } from './TypedField';

const MAX_GUESSES = 4;
const MAX_VILLAGES_LISTED = 20;

interface PlaceProps extends FieldProps {
  value: Hex | null;
  /** Shows a town's hex by its number, not by its name. */
  byNumber?: boolean;
  onCommit: (hex: Hex) => void;
  /** Without this, the field cannot be left empty. */
  onClear?: () => void;
}

/** A hex, typed as its number or as the name of its town or village. */
export function PlaceField({
  value,
  byNumber,
  onCommit,
  onClear,
  ...rest
}: PlaceProps): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const ground = groundOf(campaign.map);
  const list = useId();
  const [typed, setTyped] = useState('');
  // A large map has hundreds of towns, and most fields are never used.
  const [hasHadFocus, setHasHadFocus] = useState(false);
  const towns = hasHadFocus ? campaign.towns : [];
  const place = value && !byNumber && (townAt(campaign, value) ?? villageAt(campaign.map, value));
  const shown = place ? place.name : value ? ground.number(value) : '';
  // A large map has too many villages to list them all.
  const villages = typed ? findVillages(campaign, (key) => key.startsWith(typed)) : [];

  function read(text: string): Reading<Hex | null> {
    if (!text.trim()) return onClear ? { value: null } : { cause: 'must not be empty' };
    if (text === shown) return { value };
    const start = normalizeText(text);
    const guesses = start ? findPlaces(campaign, (key) => key.startsWith(start)) : [];
    const hex =
      findPlaces(campaign, (key) => key === start)[0]?.at ??
      ground.numbered(text) ??
      (guesses.length === 1 && guesses[0]?.at);
    if (hex) return { value: hex };
    const names = guesses.slice(0, MAX_GUESSES).map(({ name }) => name);
    return {
      cause:
        names.length > 0
          ? `could be ${names.join(' or ')}`
          : `must be a town or a hex of this map, not “${text}”`,
    };
  }

  return (
    <>
      <TypedField
        {...rest}
        text={shown}
        list={list}
        read={read}
        onFocus={() => setHasHadFocus(true)}
        onType={(text) => setTyped(normalizeText(text))}
        onCommit={(hex) => (hex ? onCommit(hex) : onClear?.())}
      />
      <datalist id={list}>
        {[...towns, ...villages.slice(0, MAX_VILLAGES_LISTED)].map(({ name }, index) => (
          <option key={index} value={name} />
        ))}
      </datalist>
    </>
  );
}
