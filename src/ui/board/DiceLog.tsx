import { useState } from 'react';
import type { ReactElement } from 'react';
import { groupBy, pluralize } from '../../util';
import type { Board, LogLine } from '../../rules';
import { useBoardText } from '../controls/use-board-text';
import styles from './DiceLog.module.css';

function Lines({ lines }: { lines: LogLine[] }): ReactElement {
  return (
    <ol className={styles.log}>
      {lines.map(({ side, text, shot }, index) => (
        <li key={index} data-side={side} data-hit={shot?.hit}>
          {text}
        </li>
      ))}
    </ol>
  );
}

/** A long battle has thousands of lines, so a turn's are drawn only once it is opened. */
function Turn({ name, lines }: { name: string; lines: LogLine[] }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.turn} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {name} <small>{pluralize(lines.length, 'line')}</small>
      </summary>
      {open && <Lines lines={lines} />}
    </details>
  );
}

/** Shows the new lines, from index `since` on, and then a fold for each turn, the latest first. */
export function DiceLog({
  board: { log, system },
  since = Infinity,
}: {
  board: Board;
  since?: number;
}): ReactElement {
  const word = useBoardText().get(system)?.turn ?? 'Turn';
  return (
    <div role="log" aria-label="Every die" aria-live="off">
      <Lines lines={log.slice(since)} />
      {[...groupBy(log, ({ turn }) => turn)].reverse().map(([turn, lines]) => (
        <Turn key={turn} lines={lines} name={turn === 0 ? 'Setting up' : `${word} ${turn}`} />
      ))}
    </div>
  );
}
