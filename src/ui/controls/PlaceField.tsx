import { useId } from 'react';
import type { ReactElement } from 'react';
import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { groundOf } from '../../rules';
import { useAppStore } from '../../store';
import { normalizeText } from '../../util';
import { TypedField } from './TypedField';
import type { FieldProps, Reading } from './TypedField';

const MAX_GUESSES = 4;

interface PlaceProps extends FieldProps {
  value: Hex | null;
  /** Shows a town's hex by its number, not by its name. */
  byNumber?: boolean;
  onCommit: (hex: Hex) => void;
  /** Without this, the field cannot be left empty. */
  onClear?: () => void;
}

/** A hex, typed as its number or as the name of its town. */
export function PlaceField({
  value,
  byNumber,
  onCommit,
  onClear,
  ...rest
}: PlaceProps): ReactElement {
  const towns = useAppStore(({ campaign }) => campaign.towns);
  const ground = useAppStore(({ campaign }) => groundOf(campaign.map));
  const list = useId();
  const town = byNumber ? undefined : towns.find(({ at }) => sameHex(at, value));
  const shown = town?.name ?? (value ? ground.number(value) : '');

  function read(text: string): Reading<Hex | null> {
    if (!text.trim()) return onClear ? { value: null } : { cause: 'must not be empty' };
    if (text === shown) return { value };
    const start = normalizeText(text);
    const guesses = towns.filter(({ name }) => start && normalizeText(name).startsWith(start));
    const hex =
      guesses.find(({ name }) => normalizeText(name) === start)?.at ??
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
        onCommit={(hex) => (hex ? onCommit(hex) : onClear?.())}
      />
      <datalist id={list}>
        {towns.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}
