import { expect, test } from 'vitest';
import { play } from '../support/campaigns';
import { mirroredWar } from '../support/mirrored-war';

// The games take minutes, so only `npm run test:staff` plays them.
test.runIf(process.env.npm_lifecycle_event === 'test:staff')(
  'a staff ends with more towns than standing orders do in at least 14 of 20 mirrored games',
  { timeout: 900_000 },
  async () => {
    const leads = [];
    for (let seed = 1; seed <= 10; seed++) {
      for (const [led, other] of [
        ['blue', 'red'],
        ['red', 'blue'],
      ]) {
        const end = play(mirroredWar(seed, [led]), {
          do: 'advance',
          to: '2002-01-01',
          fight: true,
        });
        const townsOf = (side) => end.towns.filter(({ holder }) => holder === side).length;
        leads.push(townsOf(led) - townsOf(other));
        // Lets the runner hear from this worker between games.
        await new Promise((resume) => setTimeout(resume));
      }
    }
    console.log(`The staff's lead in towns: ${leads.join(', ')}`);
    expect(leads.filter((lead) => lead > 0).length).toBeGreaterThanOrEqual(14);
  },
);
