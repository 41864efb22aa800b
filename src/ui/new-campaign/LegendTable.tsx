import type { ReactElement } from 'react';
import { capitalize, formatNumber, LINE_NAMES, SIZE_NAMES } from '../../text';
import { MEANINGS } from '../../files/maps';
import type { LegendCorrection, Legend, LegendEntry } from '../../files/maps';
import { Muted } from '../controls/Card';
import { Select } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import styles from './LegendTable.module.css';

const PARTS: Record<keyof Legend, { title: string; nothing: string }> = {
  terrain: { title: 'Terrain', nothing: 'Unknown: open' },
  places: { title: 'Features', nothing: 'Leave out' },
  lines: { title: 'Lines', nothing: 'Leave out' },
};

const NAMES: Record<string, string> = { ...LINE_NAMES, ...SIZE_NAMES };
const MAX_ROWS = 200;

/**
 * Lists each terrain, feature and line of an imported map, and lets the GM choose what it becomes.
 */
export function LegendTable({
  legend,
  onCorrect,
}: {
  legend: Legend;
  onCorrect: (correction: LegendCorrection) => void;
}): ReactElement {
  return (
    <>
      {(Object.keys(PARTS) as (keyof Legend)[]).map((part) => {
        const readings: Map<string, LegendEntry<string>> = legend[part];
        const options: SelectOption<string | null>[] = [
          [null, PARTS[part].nothing],
          ...MEANINGS[part].map((each): SelectOption<string> => [
            each,
            capitalize(NAMES[each] ?? each),
          ]),
        ];
        return (
          readings.size > 0 && (
            <section key={part} className={styles.legend}>
              <h3>{PARTS[part].title}</h3>
              {[...readings].slice(0, MAX_ROWS).map(([kind, { count, means }]) => (
                <div key={kind} data-unknown={means === null}>
                  <span title={kind}>{kind}</span>
                  <small>{formatNumber(count)}</small>
                  <Select
                    aria-label={kind}
                    value={means}
                    options={options}
                    onChange={(to) => onCorrect({ part, kind, means: to })}
                  />
                </div>
              ))}
              {readings.size > MAX_ROWS && (
                <Muted>The {formatNumber(readings.size - MAX_ROWS)} rarest are not listed.</Muted>
              )}
            </section>
          )
        );
      })}
    </>
  );
}
