import type { ReactElement } from 'react';
import { capital, elementName } from '../../formats';
import type { Traits as Values, TraitField, Unit } from '../../rules';
import { dispatch } from '../../store';
import { Muted } from '../controls/Card';
import { Fields, SelectField } from '../controls/Field';
import { useWords } from '../controls/use-words';

function TraitFields({
  fields,
  values,
  onChange,
}: {
  fields: TraitField[];
  values: Values;
  onChange: (values: Values) => void;
}): ReactElement {
  return (
    <Fields>
      {fields.map(({ trait, label, choices }) => (
        <SelectField
          key={trait}
          label={label}
          span={trait === 'card' ? 4 : 2}
          value={choices.find(([value]) => value === values[trait])?.[0] ?? null}
          options={choices.map(([value, name]) => [value, capital(name)])}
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
  const fields = [...useWords().values()].flatMap(({ traits }) => traits);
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
