import type { ReactElement } from 'react';
import { capital } from '../../text';
import { numbersOf, SYSTEMS } from '../../rules';
import type { Settings } from '../../rules';
import { Check, Fields, NumberField, SelectField } from '../controls/Field';
import { useWords } from '../controls/use-words';
import { editSettings, editField } from './edit';

export function UsualSystem({ settings }: { settings: Settings }): ReactElement {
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
  return [...useWords()].flatMap(([system, { labels, switches }]) => {
    const rules = SYSTEMS[system]?.board;
    if (!rules) return [];
    const numbers = numbersOf(settings, system, rules);
    function change(key: string, label: string, to: number): void {
      editField({ do: 'edit-system', system, set: { [key]: to } }, label);
    }
    return (
      <section key={system} aria-label={rules.name}>
        <h3>{rules.name}</h3>
        <Fields>
          {Object.entries(labels).map(([key, label]) =>
            switches?.includes(key) ? (
              <Check
                key={key}
                checked={!!numbers[key]}
                onChange={(on) => change(key, label, Number(on))}
              >
                {label}
              </Check>
            ) : (
              <NumberField
                key={key}
                label={capital(
                  numbers[key] === rules.numbers[key]
                    ? label
                    : `${label} (was ${rules.numbers[key]})`,
                )}
                span={2}
                whole
                value={numbers[key] ?? 0}
                onCommit={(to) => change(key, label, to)}
              />
            ),
          )}
        </Fields>
      </section>
    );
  });
}
