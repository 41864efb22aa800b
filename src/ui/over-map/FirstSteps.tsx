import type { ReactElement } from 'react';
import { isWinter } from '../../rules';
import { activeTool, useAppStore } from '../../store';
import type { AppState } from '../../store';
import { ACTIONS } from '../actions';
import type { Action } from '../actions';
import { Button } from '../controls/Button';
import styles from './ToolPrompt.module.css';

const STEPS = {
  towns: {
    text: 'Armies are fed from towns, and this map has none yet.',
    actions: [ACTIONS.addTown],
  },
  sides: { text: 'No town belongs to anyone yet.', actions: [ACTIONS.startWar] },
  units: {
    text: 'The map is ready for its armies.',
    actions: [
      ACTIONS.startWar,
      ACTIONS.addUnit,
      { ...ACTIONS.importRoster, label: 'Import units' },
    ],
  },
  run: { text: 'The staffs will lead their armies as time passes.', actions: [ACTIONS.month] },
  winter: {
    text: 'It is winter here, and the armies will stay in quarters until summer.',
    actions: [{ ...ACTIONS.rename, label: 'Change the date' }],
  },
} satisfies Record<string, { text: string; actions: Action[] }>;

function nextStep({
  campaign,
  selection,
  mode,
  settingUp,
  notice,
}: AppState): keyof typeof STEPS | null {
  if (
    selection.kind !== 'none' ||
    activeTool({ mode }).name !== 'select' ||
    settingUp ||
    notice ||
    campaign.chronicle.length > 0
  )
    return null;
  if (campaign.towns.length === 0) return 'towns';
  if (campaign.towns.every(({ holder }) => holder === null)) return 'sides';
  if (campaign.units.length === 0) return 'units';
  if (campaign.journal.at(-1)?.entries.at(-1)?.kind !== 'war-started') return null;
  return isWinter(campaign) ? 'winter' : 'run';
}

/** Suggests what to do next in a new campaign, until its first night has passed. */
export function FirstSteps(): ReactElement | null {
  const step = useAppStore(nextStep);
  if (!step) return null;
  const { text, actions } = STEPS[step];
  return (
    <div className={styles.prompt} role="status">
      {text}
      {actions.map(({ label, run }) => (
        <Button key={label} onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}
