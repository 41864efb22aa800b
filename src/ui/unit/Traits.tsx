import type { ReactElement } from 'react';
import { capital, elementName } from '../../text';
import { numbersOf, SYSTEMS } from '../../rules';
import type { TraitField, Traits as Values, Unit } from '../../rules';
import { dispatch, useAppStore } from '../../store';
import { Muted } from '../controls/Card';
import { Fields, SelectField } from '../controls/Field';
import { useWords } from '../controls/use-words';

type Shown = TraitField & { now: (values: Values) => number | null };

function TraitFields({
  fields,
  values,
  onChange,
}: {
  fields: Shown[];
  values: Values;
  onChange: (values: Values) => void;
}): ReactElement {
  return (
    <Fields>
      {fields.map(({ trait, label, choices, now }) => (
        <SelectField
          key={trait}
          label={label}
          span={trait === 'card' ? 4 : 2}
          value={choices.find(([value]) => value === values[trait])?.[0] ?? null}
          options={choices.map(([value, name]) => [
            value,
            value === null && now(values) !== null ? `${now(values)}, as rolled` : capital(name),
          ])}
          onChange={(to) =>
            onChange(
              Object.fromEntries([
                ...Object.entries(values).filter(([key]) => key !== trait),
                ...(to === null ? [] : [[trait, to] as const]),
              ]),
            )
          }
        />
      ))}
    </Fields>
  );
}

/** What the board's systems keep from battle to battle: each listed element's own, or else the unit's. */
export function Traits({ unit }: { unit: Unit }): ReactElement {
  const { settings, date } = useAppStore((table) => table.campaign);
  const fields = [...useWords()].flatMap(([system, { traits }]) => {
    const rules = SYSTEMS[system]?.board;
    return traits.map((field): Shown => ({
      ...field,
      now: (values) =>
        (rules && field.usual?.(values, numbersOf(settings, system, rules), date)) ?? null,
    }));
  });
  const { id, elements } = unit;
  const ofUnit = fields.filter(({ kinds }) =>
    kinds ? kinds.includes('wagon') : elements.length === 0,
  );
  return (
    <details>
      <summary>Cards and values, for the board</summary>
      <TraitFields
        fields={ofUnit}
        values={unit.traits}
        onChange={(traits) => dispatch({ do: 'list-elements', unit: id, traits })}
      />
      {elements.map((element, index) => (
        <div key={index} role="group" aria-label={`Element ${index + 1}`} style={{ marginTop: 8 }}>
          <Muted>
            <b>
              {index + 1}. {elementName(element)}
            </b>
          </Muted>
          <TraitFields
            fields={fields.filter(({ kinds }) => kinds?.includes(element.kind) ?? true)}
            values={element.traits}
            onChange={(traits) =>
              dispatch({
                do: 'list-elements',
                unit: id,
                elements: elements.with(index, { ...element, traits }),
              })
            }
          />
        </div>
      ))}
    </details>
  );
}
