import { useState } from 'react';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from './Button';

interface SureButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  question: string;
  onSure: () => void;
}

/**
 * For what cannot be undone: the first click asks, and a second confirms. A double click does not
 * confirm.
 */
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
