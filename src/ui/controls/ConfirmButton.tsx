import { useState } from 'react';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from './Button';

interface ConfirmButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  question: string;
  onConfirm: () => void;
}

/** For what cannot be undone: the first click asks, and a second confirms. */
export function ConfirmButton({
  question,
  onConfirm,
  children,
  ...rest
}: ConfirmButtonProps): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <Button
      {...rest}
      look={asking ? 'danger' : rest.look}
      onClick={() => (asking ? onConfirm() : setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      {asking ? question : children}
    </Button>
  );
}
