import { useId } from 'react';
import type { ComponentProps, ReactElement } from 'react';

import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { normalizeText } from '../../util';
import { groundOf } from '../../rules';
import { useAppStore } from '../../store';
import { TextField } from './Field';
import { refuseInput } from './refusal';

interface PlaceProps extends Pick<
  ComponentProps<typeof TextField>,
  'label' | 'span' | 'placeholder'
> {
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

  function commit(text: string): void {
    if (!text.trim()) return onClear?.();
    const hex =
      towns.find(({ name }) => normalizeText(name) === normalizeText(text))?.at ??
      ground.numbered(text);
    const prefixMatches = towns.filter(
      ({ name }) => normalizeText(text) && normalizeText(name).startsWith(normalizeText(text)),
    );
    if (hex) onCommit(hex);
    else if (prefixMatches.length === 1 && prefixMatches[0]) onCommit(prefixMatches[0].at);
    else if (prefixMatches.length > 1)
      refuseInput(
        rest.label,
        `“${text}” could be ${prefixMatches
          .slice(0, 4)
          .map(({ name }) => name)
          .join(' or ')}.`,
      );
    else refuseInput(rest.label, `“${text}” is neither a town nor a hex of this map.`);
  }

  return (
    <>
      <TextField
        {...rest}
        value={
          value
            ? (!byNumber && towns.find(({ at }) => sameHex(at, value))?.name) ||
              ground.number(value)
            : ''
        }
        list={list}
        onCommit={commit}
      />
      <datalist id={list}>
        {towns.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}
