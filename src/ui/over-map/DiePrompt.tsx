import type { ReactElement } from 'react';
import { activeDiePrompt, dispatch, useAppStore } from '../../store';
import { Button } from '../controls/Button';
import { RealDieForm } from '../controls/RealDieForm';
import styles from './Prompt.module.css';

/** Asks the GM to roll a real die for the command that is waiting for one. */
export function DiePrompt(): ReactElement | null {
  const prompt = useAppStore(activeDiePrompt);
  if (!prompt) return null;
  const { command, request } = prompt;
  const typed = command.dice ?? [];
  return (
    <div className={styles.prompt} data-wide>
      <RealDieForm
        prefix="Roll a"
        autoFocus
        request={request}
        typed={typed}
        onDice={(dice) => dispatch({ ...command, dice: [...typed, ...dice] }).status !== 'refused'}
      />
      <Button onClick={() => dispatch({ ...command, ask: false })}>Roll the rest for me</Button>
    </div>
  );
}
