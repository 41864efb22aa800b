import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { HOUSE_RULES, listOf, RULING_LABELS, SETTING_LABELS, SETTING_REACH } from '../../text';
import type { Chapter } from '../../text';
import { freeId, groupBy, idsOf } from '../../util';
import { MONTHS, settingsSchema, SYSTEMS } from '../../rules';
import type { HouseRule, Ruling, Settings, TravelMode } from '../../rules';
import { leaveInput } from '../../store';
import { ACTIONS } from '../actions';
import { Button, Buttons } from '../controls/Button';
import { Muted } from '../controls/Card';
import { Checkbox, Fields, NumberField, SelectField, TextField } from '../controls/Field';
import { sectionId, TableOfContents } from './TableOfContents';
import { editSettings } from './edit';
import { BlindTablesEditor } from './BlindTables';
import { BreakdownTable } from './BreakdownTable';
import styles from './RulesPage.module.css';
import { SystemNumbers, DefaultSystemField } from './SystemNumbers';
import {
  ClassTable,
  MoraleTable,
  MutinyTable,
  ResultsEditor,
  TerrainTable,
  useSettings,
} from './Tables';

const DEFAULTS = settingsSchema.parse({});
const DEFAULT_LONGEST_LINE = 10;

function valueAt(settings: Settings, path: string): number {
  return path
    .split('.')
    .reduce<unknown>((value, key) => (value as Record<string, unknown>)[key], settings) as number;
}

function withValue(path: string, value: number): Record<string, unknown> {
  const [key = '', inner] = path.split('.');
  return { [key]: inner ? { [inner]: value } : value };
}

function takesFraction(path: string): boolean {
  return Object.entries(withValue(path, 1.5)).every(
    ([key, value]) => settingsSchema.shape[key as keyof Settings].safeParse(value).success,
  );
}

function NumberSettings({
  settings,
  chapter,
}: {
  settings: Settings;
  chapter: Chapter;
}): ReactElement {
  return (
    <Fields>
      {Object.entries(SETTING_LABELS[chapter]).map(([path, label]) => {
        const [value, defaultValue] = [valueAt(settings, path), valueAt(DEFAULTS, path)];
        return (
          <NumberField
            key={path}
            label={value === defaultValue ? label : `${label} (was ${defaultValue})`}
            span={2}
            whole={!takesFraction(path)}
            value={value}
            onCommit={(to) => editSettings(withValue(path, to))}
          />
        );
      })}
    </Fields>
  );
}

/** Names the chapter's settings that do not simply reach every unit at once. */
function ReachNotes({ chapter }: { chapter: Chapter }): ReactElement[] {
  const notes = new Map(Object.entries(SETTING_REACH));
  const noted = Object.entries(SETTING_LABELS[chapter]).filter(([path]) => notes.has(path));
  return [...groupBy(noted, ([path]) => notes.get(path))].map(([note, settings]) => (
    <Muted key={note}>
      <b>{listOf(settings.map(([, label]) => label))}:</b> {note}
    </Muted>
  ));
}

function HouseRules({ settings: { house } }: { settings: Settings }): ReactElement {
  const toggle = (rule: HouseRule, on: boolean): void =>
    editSettings({
      house: { [rule]: rule === 'longestLine' ? (on ? DEFAULT_LONGEST_LINE : null) : on },
    });
  return (
    <section aria-label="House rules">
      <h3>House rules</h3>
      {(Object.keys(HOUSE_RULES) as HouseRule[]).map((rule) => (
        <Checkbox key={rule} checked={!!house[rule]} onChange={(on) => toggle(rule, on)}>
          {HOUSE_RULES[rule]}
        </Checkbox>
      ))}
      {house.longestLine !== null && (
        <Fields>
          <NumberField
            label="Longest line (hexes)"
            span={2}
            whole
            value={house.longestLine}
            onCommit={(longestLine) => editSettings({ house: { longestLine } })}
          />
        </Fields>
      )}
    </section>
  );
}

function Rulings({
  settings: { rulings },
  chapter,
}: {
  settings: Settings;
  chapter: Chapter;
}): ReactElement[] {
  return Object.entries(RULING_LABELS[chapter] ?? {}).map(([ruling, label]) => (
    <Checkbox
      key={ruling}
      checked={rulings[ruling as Ruling]}
      onChange={(on) => editSettings({ rulings: { [ruling]: on } })}
    >
      {label}
    </Checkbox>
  ));
}

function Seasons({ settings: { hemisphere, winterMonths } }: { settings: Settings }): ReactElement {
  const toggle = (month: number, on: boolean): void =>
    editSettings({
      winterMonths: on ? [...winterMonths, month] : winterMonths.filter((each) => each !== month),
    });
  return (
    <>
      <Buttons>
        Winter and spring, in the north:
        {MONTHS.map((name, index) => (
          <Button
            key={name}
            aria-label={name}
            aria-pressed={winterMonths.includes(index + 1)}
            onClick={() => toggle(index + 1, !winterMonths.includes(index + 1))}
          >
            {name.slice(0, 3)}
          </Button>
        ))}
      </Buttons>
      <Fields>
        <SelectField
          label="The map lies"
          value={hemisphere}
          options={[
            ['north', 'North of the equator'],
            ['south', 'South: six months later'],
          ]}
          onChange={(to) => editSettings({ hemisphere: to })}
        />
      </Fields>
    </>
  );
}

function TravelModes({ settings: { travel } }: { settings: Settings }): ReactElement {
  const change = (mode: TravelMode, set: Partial<TravelMode>): void =>
    editSettings({ travel: travel.map((each) => (each === mode ? { ...mode, ...set } : each)) });
  return (
    <>
      {travel.map((mode) => (
        <div key={mode.id} className={styles.mode}>
          <Fields>
            <TextField
              label="Travel mode"
              value={mode.name}
              onCommit={(name) => change(mode, { name })}
            />
            <NumberField
              label="Hexes a shift"
              whole
              value={mode.speed}
              onCommit={(speed) => change(mode, { speed })}
            />
          </Fields>
          <Checkbox checked={mode.fuel} onChange={(fuel) => change(mode, { fuel })}>
            Burns fuel
          </Checkbox>
          <Button
            look="quiet"
            icon={Trash2}
            tip={`Remove ${mode.name}`}
            onClick={() => editSettings({ travel: travel.filter((each) => each !== mode) })}
          />
        </div>
      ))}
      <Muted>
        Units that are keeping to a slower companion’s pace keep it until their march ends.
      </Muted>
      <Buttons>
        <Button
          icon={Plus}
          onClick={() =>
            editSettings({
              travel: [...travel, { id: freeId(travel, 'mode'), name: 'Horse', speed: 3 }],
            })
          }
        >
          Add a travel mode
        </Button>
      </Buttons>
    </>
  );
}

export function SettingsPage(): ReactElement {
  const settings = useSettings();
  const editors: Partial<Record<Chapter, ReactNode>> = {
    Time: <Seasons settings={settings} />,
    Movement: (
      <>
        <TravelModes settings={settings} />
        {settings.house.terrainCosts && <TerrainTable editable />}
      </>
    ),
    Supply: <ClassTable editable />,
    Battle: (
      <>
        <ResultsEditor />
        <MoraleTable editable />
      </>
    ),
    Mutiny: <MutinyTable editable />,
    'The board': <DefaultSystemField settings={settings} />,
    Blinds: <BlindTablesEditor />,
    'Elements and ground': <BreakdownTable editable />,
  };
  // A reset keeps the GM's custom travel modes and tables, since units may be using them. It
  // keeps the hemisphere too, which is a fact of the map.
  const defaultsPlusCustom = (list: 'travel' | 'blindTables'): unknown[] => [
    ...DEFAULTS[list],
    ...settings[list].filter(({ id }) => !idsOf(DEFAULTS[list]).includes(id)),
  ];
  return (
    <div className={styles.page}>
      <p className={styles.lead}>
        <span>
          Saved with this campaign. A change reaches the units on the map at once, unless a note
          under it says otherwise, and can be undone.
        </span>
        <Button onClick={() => leaveInput('dialog', ACTIONS.rules.run)}>Read the rules</Button>
      </p>
      <TableOfContents
        sections={[
          ...Object.keys(SETTING_LABELS).map((key) => ({ key, label: key })),
          ...Object.entries(SYSTEMS).flatMap(([key, { board }]) =>
            board ? { key, label: board.name } : [],
          ),
        ]}
      />
      <HouseRules settings={settings} />
      {(Object.keys(SETTING_LABELS) as Chapter[]).map((chapter) => (
        <section key={chapter} id={sectionId(chapter)} aria-label={chapter}>
          <h3>{chapter}</h3>
          <Rulings settings={settings} chapter={chapter} />
          <NumberSettings settings={settings} chapter={chapter} />
          <ReachNotes chapter={chapter} />
          {editors[chapter]}
        </section>
      ))}
      <SystemNumbers settings={settings} />
      <section>
        <Buttons>
          <Button
            look="danger"
            onClick={() =>
              editSettings({
                ...DEFAULTS,
                hemisphere: settings.hemisphere,
                travel: defaultsPlusCustom('travel'),
                blindTables: defaultsPlusCustom('blindTables'),
              })
            }
          >
            Reset every number and house rule
          </Button>
        </Buttons>
      </section>
    </div>
  );
}
