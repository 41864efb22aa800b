import type { ReactElement } from 'react';
import { capitalize, elementName } from '../../text';
import { numbersOf, SYSTEMS } from '../../rules';
import type { TraitField, Traits as Values, Unit } from '../../rules';
import { dispatch, useAppStore } from '../../store';
import { Muted } from '../controls/Card';
import { Fields, SelectField } from '../controls/Field';
import { useBoardText } from '../controls/use-board-text';

type TraitOption = TraitField & { rolledValue: (values: Values) => number | null };

function TraitFields({
  fields,
  values,
  onChange,
}: {
  fields: TraitOption[];
  values: Values;
  onChange: (values: Values) => void;
}): ReactElement {
  return (
    <Fields>
      {fields.map(({ trait, label, choices, rolledValue }) => (
        <SelectField
          key={trait}
          label={label}
          span={trait === 'card' ? 4 : 2}
          value={choices.find(([value]) => value === values[trait])?.[0] ?? null}
          options={choices.map(([value, name]) => [
            value,
            value === null && rolledValue(values) !== null
              ? `${rolledValue(values)}, as rolled`
              : capitalize(name),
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

/**
 * The values that board battles keep between battles: for each listed element, or else for the
 * unit.
 */
export function TraitsSection({ unit }: { unit: Unit }): ReactElement {
  const { settings, date } = useAppStore((state) => state.campaign);
  const fields = [...useBoardText()].flatMap(([system, { traits }]) => {
    const rules = SYSTEMS[system]?.board;
    return traits.map((field): TraitOption => ({
      ...field,
      rolledValue: (values) =>
        (rules && field.usual?.(values, numbersOf(settings, system, rules), date)) ?? null,
    }));
  });
  const { id, elements } = unit;
  const unitFields = fields.filter(({ kinds }) =>
    kinds ? kinds.includes('wagon') : elements.length === 0,
  );
  return (
    <details>
      <summary>Cards and values, for the board</summary>
      <TraitFields
        fields={unitFields}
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
