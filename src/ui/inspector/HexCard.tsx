import { Castle, Newspaper, SquarePlus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { capital, figure, men, supportSum } from '../../formats';
import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import {
  dayText,
  groundOf,
  menIn,
  spentUntil,
  supplyTonight,
  supportOf,
  townAt,
  unitsAt,
} from '../../rules';
import type { Town } from '../../rules';
import { dispatch, select, useTable } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Callout, Card, Section } from '../controls/Card';
import { UnitRow } from '../controls/Row';
import { Explained } from '../controls/Tip';
import { SIZE_NAMES } from '../town/TownFields';
import { TownSections } from '../town/TownSections';

function Support({ at, town }: { at: Hex; town: Town | undefined }): ReactElement {
  const campaign = useTable((table) => table.campaign);
  const here = menIn(unitsAt(campaign, at));
  const onLines = ((town && supplyTonight(campaign).loads.get(town.id)?.men) ?? here) - here;
  const supports = supportOf(campaign, at);
  const spent = spentUntil(campaign, at);
  return (
    <Callout
      tone={here > supports || spent ? 'warning' : 'good'}
      title={
        <>
          Supports <Explained sum={supportSum(campaign, at)}>{men(supports)}</Explained> this season
        </>
      }
    >
      <p>
        {figure(here)} here{town && ` + ${figure(onLines)} standing on its lines`}
        {here > supports
          ? `: ${figure(here - supports)} too many.`
          : `: room for ${figure(supports - here - onLines)}.`}
      </p>
      {spent && <p>Foraged bare. It yields again on {dayText(spent)}.</p>}
    </Callout>
  );
}

export function HexCard({ at }: { at: Hex }): ReactElement {
  const campaign = useTable((table) => table.campaign);
  const ground = groundOf(campaign.map);
  const town = townAt(campaign, at);
  const units = unitsAt(campaign, at);
  const stragglers = campaign.stragglers.filter((each) => sameHex(each.at, at));
  const hex = `Hex ${ground.number(at)}`;
  const features = [
    ...(town ? [SIZE_NAMES[town.size], hex.toLowerCase()] : [capital(ground.terrain(at))]),
    ground.links(at).length > 0 ? 'on a road or railway' : 'no road or railway',
  ];
  return (
    <Card title={town?.name ?? hex} subtitle={features.join(' · ')}>
      <Section>
        <Support at={at} town={town} />
        {units.length > 0 && (
          <div>
            {units.map((unit) => (
              <UnitRow key={unit.id} unit={unit} />
            ))}
          </div>
        )}
      </Section>
      {town && <TownSections town={town} />}
      {stragglers.length > 0 && (
        <Section title="Stragglers">
          {stragglers.map((each, index) => (
            <p key={index}>
              From {each.unit}, which was {figure(each.men)} strong until {dayText(each.date)}.
            </p>
          ))}
          <Buttons>
            <Button onClick={() => dispatch({ do: 'clear-stragglers', at })}>
              Clear them away
            </Button>
          </Buttons>
        </Section>
      )}
      <Section>
        <Buttons>
          <Button icon={Newspaper} onClick={() => select({ kind: 'news', at })}>
            News here
          </Button>
          <Button icon={SquarePlus} onClick={() => select({ kind: 'new', what: 'unit', at })}>
            Add a unit here
          </Button>
          {town ? (
            <Button
              look="danger"
              icon={Trash2}
              onClick={() => dispatch({ do: 'remove-town', town: town.id })}
            >
              Remove the town
            </Button>
          ) : (
            <Button icon={Castle} onClick={() => select({ kind: 'new', what: 'town', at })}>
              Add a town here
            </Button>
          )}
        </Buttons>
      </Section>
    </Card>
  );
}
