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
  /** Returns false if the text is refused. */
  onCommit: (text: string) => boolean;
  /** `key` is the key that ended the edit, if one did. */
  onEnd: (key?: KeyboardEvent) => void;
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
  onCommit,
  onEnd,
}: CellInputProps): ReactElement {
  const [text, setText] = useState(initialText);
  const ended = useRef(false);
  const [refused, setRefused] = useState<string | null>(null);
  const listId = useId();
  useUnsavedInput(startedByTyping || text !== initialText);
  // An <input> would drop the line breaks in notes.
  const Control = column.field === 'notes' ? 'textarea' : 'input';

  /** Whether the edit may end: its text was taken, or changes nothing. */
  function commit(): boolean {
    return (text === initialText && !startedByTyping) || onCommit(text);
  }

  /** As in a spreadsheet, the arrows leave a cell whose edit began by typing over it. */
  function endsEdit(key: string): boolean {
    if (key === 'ArrowUp' || key === 'ArrowDown')
      return startedByTyping || (!column.choices && Control === 'input');
    return (
      ['Enter', 'Tab', 'Escape'].includes(key) || (startedByTyping && /^(Arrow|Page)/.test(key))
    );
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement | HTMLTextAreaElement>): void {
    event.stopPropagation();
    if (!endsEdit(event.key) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    ended.current = event.key === 'Escape' || commit();
    if (ended.current) return onEnd(event);
    // Refused text stays, to be corrected or typed over.
    setRefused(text);
    event.currentTarget.select();
  }

  function onBlur(): void {
    if (ended.current) return;
    ended.current = true;
    if (text !== refused) commit();
    onEnd();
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
        aria-invalid={text === refused}
        onBlur={onBlur}
        onKeyDown={onKeyDown}
      />
      <Suggestions id={listId} column={column} />
    </>
  );
}
