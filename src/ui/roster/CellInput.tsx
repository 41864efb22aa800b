import { useId, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement } from 'react';
import { useAppStore } from '../../store';
import type { RosterColumn } from './columns';
import { useUnsavedInput } from '../controls/use-unsaved-input';

interface CellInputProps {
  column: RosterColumn;
  text: string;
  /**
   * Whether a keystroke started the edit. If so, the text is not selected, so typing continues it.
   */
  startedByTyping: boolean;
  /**
   * `text` is null if the edit was cancelled or changed nothing. `key` is the key that ended it.
   */
  onEnd: (text: string | null, key?: KeyboardEvent) => void;
}

export function Suggestions({ id, column }: { id: string; column: RosterColumn }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  return (
    <datalist id={id}>
      {column.choices?.(campaign).map((choice) => (
        <option key={choice} value={choice} />
      ))}
    </datalist>
  );
}

export function CellInput({
  column,
  text: initialText,
  startedByTyping,
  onEnd,
}: CellInputProps): ReactElement {
  const [text, setText] = useState(initialText);
  const ended = useRef(false);
  const listId = useId();
  useUnsavedInput(startedByTyping || text !== initialText);
  // An <input> would drop the line breaks in notes.
  const Control = column.field === 'notes' ? 'textarea' : 'input';

  function end(value: string | null, key?: KeyboardEvent): void {
    if (ended.current) return;
    ended.current = true;
    onEnd(value === initialText && !startedByTyping ? null : value, key);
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
        list={listId}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onFocus={({ target }) =>
          target.setSelectionRange(startedByTyping ? text.length : 0, text.length)
        }
        onBlur={() => end(text)}
        onKeyDown={onKeyDown}
      />
      <Suggestions id={listId} column={column} />
    </>
  );
}
