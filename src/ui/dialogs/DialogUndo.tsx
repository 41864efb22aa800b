import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { undo, useAppStore } from '../../store';
import { Button } from '../controls/Button';

/** No shortcut works in a dialog, so this takes back what was done in it, and nothing earlier. */
export function DialogUndo(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const [atOpening] = useState(campaign);
  return (
    <Button icon={Undo2} data-repeats disabled={campaign === atOpening} onClick={undo}>
      Undo
    </Button>
  );
}
