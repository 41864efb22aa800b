import { useRef, useState } from 'react';
import type { ReactElement, SubmitEvent } from 'react';
import type { DieRequest } from '../../rules';
import { notify } from '../../store';
import { Button } from './Button';
import styles from './RealDieForm.module.css';

interface RealDieProps {
  prefix: string;
  request: DieRequest;
  typed: number[];
  autoFocus?: boolean;
  /** Returns whether the dice were accepted. */
  onDice: (dice: number[]) => boolean;
}

/** Asks for the next die that the rules need. Several may be typed at once. */
export function RealDieForm({
  prefix,
  request,
  typed,
  autoFocus,
  onDice,
}: RealDieProps): ReactElement {
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // Selects the text, so that typing replaces it if it is refused.
    field.current?.select();
    const words = text.split(/[\s,;]+/).filter(Boolean);
    const invalid = words.find((word) => !/^\d+$/.test(word));
    if (invalid) {
      notify({
        tone: 'refusal',
        title: 'That is not a die',
        lines: [`“${invalid}” is not a number. Type 2D6 as its total.`],
      });
    } else if (onDice(words.map((word) => (word === '00' ? 100 : Number(word))))) {
      setText('');
    }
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
          value={text}
          data-typing={text !== ''}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <Button type="submit" disabled={!text.trim()}>
        Enter
      </Button>
    </form>
  );
}
