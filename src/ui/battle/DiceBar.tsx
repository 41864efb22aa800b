import { Dices, Grid3x3, RotateCcw, SkipForward } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  fightOn,
  fightOut,
  jumpToResult,
  lastBattle,
  nextDie,
  NOTHING,
  rollAgain,
  select,
  setUpBoard,
  typeDice,
  useAppStore,
} from '../../store';
import type { BattleDraft } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { RealDie } from '../controls/RealDie';
import { capabilitiesOf, stageOf } from '../../rules';

function RollAgain(): ReactElement | null {
  const amendable = useAppStore((table) => lastBattle(table) !== null);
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

/** A battle that is opened from the map is one Enter from its first roll. */
function takeFocusFromMap(button: HTMLButtonElement | null): void {
  if (document.activeElement?.matches('[role=application]')) button?.focus({ preventScroll: true });
}

interface DiceBarProps {
  draft: BattleDraft;
  round: number;
  overrun: boolean;
}

export function DiceBar({ draft, round, overrun }: DiceBarProps): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const [request, phase] = [nextDie(campaign, draft), stageOf(campaign, draft)];
  const { foughtInRounds, hasBoard } = capabilitiesOf(draft.system);
  // A second referee's result never counts here, so even the table is fought out and held.
  if ((!foughtInRounds || campaign.refereeing) && phase === 'round') {
    return (
      <Buttons>
        {hasBoard && (
          <Button
            ref={takeFocusFromMap}
            look="primary"
            icon={Grid3x3}
            onClick={() => setUpBoard(draft)}
          >
            Set up the board
          </Button>
        )}
        <Button icon={SkipForward} onClick={() => jumpToResult(draft)}>
          Jump to the result
        </Button>
        <RollAgain />
      </Buttons>
    );
  }
  const next = {
    blinds: 'Reveal the blinds',
    scouting: 'Send out the scouts',
    round: overrun ? 'Overrun' : `Roll round ${round}`,
  };
  const label = draft.typed.length > 0 ? 'Roll the rest' : next[phase];
  return (
    <>
      <Buttons>
        <Button ref={takeFocusFromMap} look="primary" icon={Dices} onClick={() => fightOn(draft)}>
          {label}
        </Button>
        {foughtInRounds && (!overrun || phase !== 'round') && (
          <Button onClick={() => fightOut(draft)}>Fight to the end</Button>
        )}
        <RollAgain />
      </Buttons>
      {request && (
        <RealDie
          lead="Or type your own"
          request={request}
          typed={draft.typed}
          onDice={(dice) => typeDice(draft, dice)}
        />
      )}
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
