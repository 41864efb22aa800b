import type { ReactNode } from 'react';
import { useIsReadingHistory } from '../../store';
import { Muted, Section } from '../controls/Card';

/** Holds back what reads the whole history, for the few seconds until a long one is unpacked. */
export function WithWholeHistory({ children }: { children: ReactNode }): ReactNode {
  if (!useIsReadingHistory()) return children;
  return (
    <Section>
      <Muted>Reading the journal…</Muted>
    </Section>
  );
}
