import type { ReactElement } from 'react';
import { withoutOverrides } from '../../util';
import { Callout } from './Card';

export function Problems({
  title,
  problems,
}: {
  title: string;
  problems: string[];
}): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <div role="alert">
      <Callout tone="danger" title={withoutOverrides(title)}>
        {problems.map((problem, index) => (
          <p key={index}>{problem}</p>
        ))}
      </Callout>
    </div>
  );
}
