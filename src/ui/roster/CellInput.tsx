import { useId, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement } from 'react';
import { useAppStore } from '../../store';
import type { Column } from './columns';
import { useTyping } from '../controls/use-typing';

interface CellInputProps {
  column: Column;
  text: string;
  /** Begun by typing, so what is there is not selected. */
  begun: boolean;
  /** Null text takes the typing back. The key is the one that ended it, if any. */
  onEnd: (text: string | null, key?: KeyboardEvent) => void;
}

export function Offers({ id, column }: { id: string; column: Column }): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  return (
    <datalist id={id}>
      {column.choices?.(campaign).map((choice) => (
        <option key={choice} value={choice} />
      ))}
    </datalist>
  );
}

export function CellInput({ column, text: first, begun, onEnd }: CellInputProps): ReactElement {
  const [text, setText] = useState(first);
  const ended = useRef(false);
  const list = useId();
  useTyping(begun || text !== first);
  // An input would drop the line breaks of a note.
  const Control = column.field === 'notes' ? 'textarea' : 'input';

  function end(value: string | null, key?: KeyboardEvent): void {
    if (ended.current) return;
    ended.current = true;
    onEnd(value === first && !begun ? null : value, key);
  }

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (!['Enter', 'Tab', 'Escape'].includes(event.key) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    end(event.key === 'Escape' ? null : text, event);
  }

  return (
    <>
      <Control
        autoFocus
        aria-label={column.heading}
        autoComplete="off"
        data-typing
        list={list}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onFocus={({ target }) => target.setSelectionRange(begun ? text.length : 0, text.length)}
        onBlur={() => end(text)}
        onKeyDown={onKeyDown}
      />
      <Offers id={list} column={column} />
    </>
  );
}
