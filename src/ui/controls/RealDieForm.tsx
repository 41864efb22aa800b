import { useEffect, useRef } from 'react';
import type { KeyboardEvent, ReactElement, SubmitEvent } from 'react';
import type { DieRequest } from '../../rules';
import { hasJustUndoneDie, undo, undoTakesBackDie, useAppStore } from '../../store';
import { Button, Buttons } from './Button';
import styles from './RealDieForm.module.css';
import type { DiceEntry, TakeDice } from './use-dice-entry';
import { useUnsavedInput } from './use-unsaved-input';

interface RealDieProps {
  prefix: string;
  request: DieRequest;
  typed: number[];
  entry: DiceEntry;
  autoFocus?: boolean;
  onDice: TakeDice;
}

function FacesQuestion({
  faces: [a, b],
  answer,
}: NonNullable<DiceEntry['question']>): ReactElement {
  return (
    <div className={styles.question} role="group" aria-label="What the two numbers mean">
      <span>
        Are {a} and {b} the two dice of the 2D6?
      </span>
      <Buttons>
        <Button autoFocus onClick={() => answer(true)}>
          Yes, {a + b} in all
        </Button>
        <Button onClick={() => answer(false)}>No, the 2D6 is {a}</Button>
      </Buttons>
    </div>
  );
}

/** Asks for the next die that the rules need. Several may be typed at once. */
export function RealDieForm(props: RealDieProps): ReactElement {
  const { prefix, request, typed, entry, autoFocus, onDice } = props;
  const field = useRef<HTMLInputElement>(null);
  const undoneDie = useAppStore((state) => hasJustUndoneDie(state) && state.lastChange);
  useUnsavedInput(entry.text !== '');
  useEffect(() => {
    if (undoneDie) field.current?.focus();
  }, [undoneDie]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // Selects the text, so that typing replaces it if it is refused.
    field.current?.select();
    entry.submit(onDice);
  }

  // Shortcuts never fire from a text field, but here Ctrl+Z straight after a die takes that die back.
  function undoDie(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
    if (!isUndo) return;
    event.stopPropagation();
    if (entry.edited) return;
    event.preventDefault();
    if (undoTakesBackDie(useAppStore.getState())) undo();
  }

  function answer(areFaces: boolean): void {
    field.current?.select();
    entry.question?.answer(areFaces);
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <label>
        <span>
          {prefix} <strong>{request.die}</strong>
          <small>
            {request.prompt}
            {typed.length > 0 && `. So far: ${typed.join(', ')}; Undo takes one back`}
          </small>
        </span>
        <input
          ref={field}
          inputMode="numeric"
          autoComplete="off"
          autoFocus={autoFocus}
          value={entry.text}
          data-typing={entry.text !== ''}
          onChange={({ target }) => entry.setText(target.value)}
          onKeyDown={undoDie}
        />
      </label>
      <Button type="submit" disabled={!entry.text.trim()}>
        Enter
      </Button>
      {entry.question && <FacesQuestion faces={entry.question.faces} answer={answer} />}
    </form>
  );
}
