import { Snowflake } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatNumber, men, shortDay } from '../../text';
import { WARNING_DAYS, warningsOf } from '../../rules';
import type { Town } from '../../rules';
import { goToHex, goToUnit, toggleWinterQuarters, unitFace, useAppStore } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Muted, Section } from '../controls/Card';
import { Chip, Swatch } from '../controls/Chip';
import { ListRow } from '../controls/ListRow';

function TownRow({ town, note }: { town: Town; note: string }): ReactElement {
  const colour = useAppStore(
    ({ campaign }) => campaign.factions.find(({ id }) => id === town.holder)?.colour,
  );
  return (
    <ListRow
      emblem={<Swatch colour={colour} />}
      title={town.name}
      note={note}
      onClick={() => goToHex(town.at)}
    />
  );
}

export function Warnings(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const showsWinter = useAppStore(({ overlay }) => overlay?.kind === 'winter');
  const { units, winter, garrisons } = warningsOf(campaign);
  return (
    <>
      <Section title="Hunger and mutiny">
        {units.map(({ unit, hungry, mutinies }) => (
          <ListRow
            key={unit.id}
            emblem={<Chip face={unitFace(campaign, unit)} />}
            title={unit.name}
            note={[
              hungry && `Hungry on ${shortDay(hungry)}`,
              mutinies && `${hungry ? 'mutinies' : 'Mutinies'} on ${shortDay(mutinies)}`,
            ]
              .filter(Boolean)
              .join('; ')}
            onClick={() => goToUnit(unit)}
          />
        ))}
        <Muted>
          {units.length === 0 ? 'None in' : 'Within'} the next {WARNING_DAYS} days, if the marches
          run their course and nobody makes new plans.
        </Muted>
      </Section>
      <Section title="Overcrowded in winter">
        {winter.map(({ town, ...load }) => (
          <TownRow
            key={town.id}
            town={town}
            note={`${men(load.men)} here, and food for ${formatNumber(load.supports)}`}
          />
        ))}
        {winter.length === 0 && <Muted>No town, with the men who are in it now.</Muted>}
        <Buttons>
          <Button icon={Snowflake} aria-pressed={showsWinter} onClick={toggleWinterQuarters}>
            Show where there is room
          </Button>
        </Buttons>
      </Section>
      <Section title="Short garrisons">
        {garrisons.map(({ town, short }) => (
          <TownRow
            key={town.id}
            town={town}
            note={`${men(short)} short of ${formatNumber(campaign.settings.garrison[town.size])}`}
          />
        ))}
        {garrisons.length === 0 && <Muted>None.</Muted>}
      </Section>
    </>
  );
}
