import type { ComponentProps, ReactElement } from 'react';
import { tipOf } from '../actions';
import type { Action } from '../actions';
import { Button } from './Button';

interface ActionButtonProps extends Omit<ComponentProps<typeof Button>, 'children'> {
  action: Action;
  /** The visible text. It stays the accessible name when a narrow window shows only the icon. */
  label?: string;
}

/** A toolbar button for an action. Its tooltip gives the action’s shortcut. */
export function ActionButton({ action, label, ...rest }: ActionButtonProps): ReactElement {
  return (
    <Button
      look="quiet"
      aria-label={label ?? tipOf(action)}
      tip={tipOf(action)}
      data-repeats={action.repeats}
      onClick={action.run}
      {...rest}
    >
      {label}
    </Button>
  );
}
