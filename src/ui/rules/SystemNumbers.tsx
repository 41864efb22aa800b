import type { ReactElement } from 'react';
import { capitalize } from '../../text';
import { numbersOf, SYSTEMS } from '../../rules';
import type { Settings } from '../../rules';
import { dispatch } from '../../store';
import { Checkbox, Fields, NumberField, SelectField } from '../controls/Field';
import { useBoardText } from '../controls/use-board-text';
import { editSettings } from './edit';
import { sectionId } from './TableOfContents';

export function DefaultSystemField({ settings }: { settings: Settings }): ReactElement {
  return (
    <Fields>
      <SelectField
        label="The battle panel opens on"
        value={settings.usualSystem}
        options={Object.entries(SYSTEMS).map(([system, { name }]) => [system, name])}
        onChange={(usualSystem) => editSettings({ usualSystem })}
      />
    </Fields>
  );
}

/** A section of settings for each battle system that has its own numbers. */
export function SystemNumbers({ settings }: { settings: Settings }): ReactElement[] {
  return [...useBoardText()].flatMap(([system, { labels, switches }]) => {
    const rules = SYSTEMS[system]?.board;
    if (!rules) return [];
    const numbers = numbersOf(settings, system, rules);
    function change(key: string, to: number): void {
      dispatch({ do: 'edit-system', system, set: { [key]: to } });
    }
    return (
      <section key={system} id={sectionId(system)} aria-label={rules.name}>
        <h3>{rules.name}</h3>
        <Fields>
          {Object.entries(labels).map(([key, label]) =>
            switches?.includes(key) ? (
              <Checkbox
                key={key}
                checked={!!numbers[key]}
                onChange={(on) => change(key, Number(on))}
              >
                {label}
              </Checkbox>
            ) : (
              <NumberField
                key={key}
                label={capitalize(
                  numbers[key] === rules.numbers[key]
                    ? label
                    : `${label} (was ${rules.numbers[key]})`,
                )}
                span={2}
                whole
                value={numbers[key] ?? 0}
                onCommit={(to) => change(key, to)}
              />
            ),
          )}
        </Fields>
      </section>
    );
  });
}
