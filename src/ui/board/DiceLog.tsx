import { useState } from 'react';
import type { ReactElement } from 'react';
import { count, groupBy } from '../../rules';
import type { LogLine } from '../../rules';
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
function Turn({ turn, lines }: { turn: number; lines: LogLine[] }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.turn} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {turn === 0 ? 'Setting up' : `Turn ${turn}`} <small>{count(lines.length, 'line')}</small>
      </summary>
      {open && <Lines lines={lines} />}
    </details>
  );
}

/** The lines from `since` on, which are new, and then each turn, the latest first. */
export function DiceLog({
  log,
  since = Infinity,
}: {
  log: LogLine[];
  since?: number;
}): ReactElement {
  return (
    <div role="log" aria-label="Every die" aria-live="off">
      <Lines lines={log.slice(since)} />
      {[...groupBy(log, ({ turn }) => turn)].reverse().map(([turn, lines]) => (
        <Turn key={turn} {...{ turn, lines }} />
      ))}
    </div>
  );
}
