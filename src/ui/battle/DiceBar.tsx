import { Dices, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, SubmitEvent } from 'react';
import {
  fight,
  lastBattle,
  nextDie,
  NOTHING,
  notify,
  rollAgain,
  select,
  typeDice,
  useTable,
} from '../../store';
import type { BattleDraft } from '../../store';
import { Button, Buttons } from '../controls/Button';
import styles from './DiceBar.module.css';

function RollAgain(): ReactElement | null {
  const amendable = useTable((table) => lastBattle(table) !== null);
  if (!amendable) return null;
  return (
    <Button
      look="quiet"
      icon={RotateCcw}
      tip="Takes back the last roll and makes it with new dice. The journal marks it as an override."
      onClick={rollAgain}
    >
      Roll again
    </Button>
  );
}

/** Asks for each die as the round comes to need it. Several may be typed at once. */
function RealDice({ draft }: { draft: BattleDraft }): ReactElement | null {
  const campaign = useTable((table) => table.campaign);
  const [text, setText] = useState('');
  const request = nextDie(campaign, draft);
  if (!request) return null;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const words = text.split(/[\s,;]+/).filter(Boolean);
    const stray = words.find((word) => !/^\d+$/.test(word));
    if (stray) {
      notify({
        tone: 'refusal',
        title: 'That is not a die',
        lines: [`“${stray}” is not a number. Type 2D6 as its total.`],
      });
    } else if (
      typeDice(
        draft,
        words.map((word) => (word === '00' ? 100 : Number(word))),
      )
    ) {
      setText('');
    }
  }

  return (
    <form className={styles.real} onSubmit={submit}>
      <label>
        <span>
          Or type your own <strong>{request.die}</strong>
          <small>
            {request.prompt}
            {draft.typed.length > 0 && ` (so far: ${draft.typed.join(', ')})`}
          </small>
        </span>
        <input
          inputMode="numeric"
          autoComplete="off"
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

interface DiceBarProps {
  draft: BattleDraft;
  round: number;
  overrun: boolean;
}

export function DiceBar({ draft, round, overrun }: DiceBarProps): ReactElement {
  const label = overrun
    ? 'Overrun'
    : draft.typed.length > 0
      ? 'Roll the rest'
      : `Roll round ${round}`;
  return (
    <>
      <Buttons>
        <Button look="primary" icon={Dices} onClick={() => fight(draft, 1)}>
          {label}
        </Button>
        {!overrun && <Button onClick={() => fight(draft)}>Fight to the end</Button>}
        {round > 1 && <RollAgain />}
      </Buttons>
      <RealDice draft={draft} />
    </>
  );
}

export function AfterBattle(): ReactElement {
  return (
    <Buttons>
      <Button look="primary" autoFocus onClick={() => select(NOTHING)}>
        Done
      </Button>
      <RollAgain />
    </Buttons>
  );
}
