import { useEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import type { Entry } from '../../rules';
import { chooseWithdrawal, lastBattle, useTable } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Section } from '../controls/Card';
import { EntryLines } from '../journal/EntryLines';

export function BattleLog({ entries }: { entries: Entry[] }): ReactElement | null {
  const amendable = useTable((table) => lastBattle(table) !== null);
  const end = useRef<HTMLDivElement>(null);
  const newest = entries.at(-1);

  useEffect(() => {
    end.current?.parentElement?.scrollIntoView?.({ block: 'end' });
  }, [newest]);

  if (!newest) return null;
  return (
    <Section title="What happened">
      {entries.map((entry, index) => (
        <div key={index} ref={entry === newest ? end : undefined}>
          <EntryLines entry={entry} />
          {entry.kind === 'withdrew' && amendable && (
            <Buttons>
              <Button onClick={() => chooseWithdrawal(entry)}>Withdraw to another hex</Button>
            </Buttons>
          )}
        </div>
      ))}
    </Section>
  );
}
