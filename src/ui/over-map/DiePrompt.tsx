import type { ReactElement } from 'react';
import { activeViewer, tryPromptDice, typePromptDice, useAppStore } from '../../store';
import type { DiePromptMode } from '../../store';
import { Button } from '../controls/Button';
import { RealDieForm } from '../controls/RealDieForm';
import { useDiceEntry } from '../controls/use-dice-entry';
import styles from './Prompt.module.css';

/** Asks the GM to roll a real die for the command that is waiting for one. */
export function DiePrompt({ command, request }: DiePromptMode): ReactElement {
  const entry = useDiceEntry(request, tryPromptDice);
  // The rules' own prompt may name a unit or a town that this side has not seen.
  const inSideView = useAppStore((state) => activeViewer(state) !== null);
  return (
    <div className={styles.prompt} data-wide>
      <RealDieForm
        prefix="Roll a"
        autoFocus
        request={inSideView ? { ...request, prompt: 'Only the GM’s map says what for' } : request}
        typed={command.dice ?? []}
        entry={entry}
        onDice={typePromptDice}
      />
      <Button onClick={() => entry.submit((dice) => typePromptDice(dice, true))}>
        Roll the rest for me
      </Button>
    </div>
  );
}
