import type { MouseEvent, ReactElement } from 'react';
import { Button, Buttons } from '../controls/Button';

/** Buttons that scroll to the sections of a long page, which are found by their `aria-label`. */
export function Contents({ sections }: { sections: string[] }): ReactElement {
  function goTo({ currentTarget }: MouseEvent, label: string): void {
    const all = currentTarget.closest('nav')?.parentElement?.querySelectorAll('section') ?? [];
    [...all].find((section) => section.ariaLabel === label)?.scrollIntoView();
  }
  return (
    <nav aria-label="Contents">
      <Buttons>
        {sections.map((label) => (
          <Button key={label} look="quiet" onClick={(event) => goTo(event, label)}>
            {label}
          </Button>
        ))}
      </Buttons>
    </nav>
  );
}
