import type { ReactElement } from 'react';
import type { Hex } from '../../hex';
import type { Unit } from '../../rules';
import { useAppStore } from '../../store';
import type { ButtonRow } from '../actions/action';
import { ALL_ACTIONS } from '../actions/all';
import { Button } from './Button';

interface CardButtonsProps {
  row: ButtonRow;
  units?: Unit[];
  at?: Hex;
}

/** A button for each action that lists this row, applied to these units or this hex. */
export function CardButtons({ row, units = [], at }: CardButtonsProps): ReactElement[] {
  const campaign = useAppStore((state) => state.campaign);
  const target = { campaign, units, at: at ?? null };
  return (
    ALL_ACTIONS.flatMap((action) => action.buttonIn?.(row, target) ?? [])
      // Destructive buttons come last.
      .sort((a, b) => Number(a.look === 'danger') - Number(b.look === 'danger'))
      // Keyed by position, so that the focus stays when "Encamp" turns into "Break camp".
      .map(({ label, run, ...props }, index) => (
        <Button key={index} {...props} onClick={run}>
          {label}
        </Button>
      ))
  );
}
