import { useState } from 'react';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from './Button';

interface SureButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  question: string;
  onSure: () => void;
}

/** For the few acts that have no way back: the first press asks, and the second does it. */
export function SureButton({ question, onSure, children, ...rest }: SureButtonProps): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <Button
      {...rest}
      look={asking ? 'danger' : rest.look}
      onClick={({ detail }) => (asking ? detail < 2 && onSure() : setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      {asking ? question : children}
    </Button>
  );
}
