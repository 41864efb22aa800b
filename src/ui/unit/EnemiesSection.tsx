import { Binoculars, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { namesOf, subjectAndVerb } from '../../text';
import { areHostile, bestScouts, blindsNear, inContact, moraleOf } from '../../rules';
import { idsOf } from '../../util';
import type { PlacedUnit } from '../../rules';
import { dispatch, findPlaced, openBattle, resumeBattle, select, useAppStore } from '../../store';
import { fightsOpenTo } from '../actions/attack';
import { Button, Buttons } from '../controls/Button';
import { Muted, Section } from '../controls/Card';
import { RealDiceCheckbox } from '../controls/RealDiceCheckbox';

/** The GM clicked an enemy, then these units, but the two are too far apart to fight. */
function TooFar({ rivals, units }: { rivals: PlacedUnit[]; units: PlacedUnit[] }): ReactElement {
  function marchOnThem(): void {
    const outcome = dispatch({
      do: 'march',
      unit: idsOf(rivals),
      via: units.slice(0, 1).map(({ at }) => at),
    });
    if (outcome.status === 'done') select({ kind: 'units', ids: idsOf(rivals) });
  }
  return (
    <>
      <Muted>{subjectAndVerb(rivals, 'is', 'are')} too far off to attack here.</Muted>
      <Buttons>
        <Button onClick={marchOnThem}>March to contact</Button>
        <Button onClick={() => openBattle(rivals, units)}>Fight anyway</Button>
      </Buttons>
    </>
  );
}

/** The battles that these units are in, or could start. */
export function EnemiesSection({ units }: { units: PlacedUnit[] }): ReactElement | null {
  const campaign = useAppStore((state) => state.campaign);
  const selection = useAppStore((state) => state.selection);
  const clicked = findPlaced(campaign, (selection.kind === 'units' && selection.rivals) || []);
  // They may have come alongside, or made peace, since they were clicked.
  const rivals = clicked.filter(
    (rival) =>
      units.some(({ faction }) => areHostile(campaign, faction, rival.faction)) &&
      !units.some(({ at }) => inContact(campaign, at, rival.at)),
  );
  const { engaged, targets } = fightsOpenTo(campaign, units);
  const scouts = bestScouts(campaign, units);
  const blinds = scouts ? blindsNear(campaign, scouts) : [];
  if (!engaged && targets.length + rivals.length + blinds.length === 0) return null;
  return (
    <Section id="enemies" title="Enemies">
      {rivals.length > 0 && <TooFar rivals={rivals} units={units} />}
      {engaged && (
        <Button look="danger" icon={Swords} onClick={() => resumeBattle(engaged)}>
          Go on with the battle
        </Button>
      )}
      {targets.map((stack) => (
        <Button
          key={stack[0].id}
          look="danger"
          icon={Swords}
          onClick={() => openBattle(units, stack)}
        >
          Attack {namesOf(stack)}
        </Button>
      ))}
      {scouts &&
        blinds.map((blind) => (
          <Button
            key={blind.id}
            icon={Binoculars}
            tip={`${scouts.name} succeeds on a D6 of ${moraleOf(scouts)} or less`}
            onClick={() => dispatch({ do: 'reconnoitre', unit: scouts.id, blind: blind.id })}
          >
            Reconnoitre {blind.name}
          </Button>
        ))}
      {blinds.length > 0 && scouts?.blind === null && <RealDiceCheckbox />}
    </Section>
  );
}
