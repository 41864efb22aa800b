import type { ReactElement } from 'react';
import { standingOrdersText } from '../../text';
import { COLUMNS, ordersWithTask, standingOrdersSchema } from '../../rules';
import { idsOf } from '../../util';
import type { Column, StandingOrders, Task, Unit } from '../../rules';
import { dispatch, useAppStore } from '../../store';
import { CollapsibleSection, Muted } from '../controls/Card';
import { DateField } from '../controls/DateField';
import { Checkbox, Fields, NumberField, SelectField } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import { PlaceField } from '../controls/PlaceField';

const TASK_OPTIONS: SelectOption<Task | null>[] = [
  [null, 'None'],
  ['hold', 'Hold'],
  ['garrison', 'Garrison a town'],
  ['patrol', 'Patrol'],
  ['raid', 'Raid'],
  ['attack', 'Seek out the enemy'],
  ['home', 'Go home'],
];

const TASK_DESCRIPTIONS: Record<Task, string> = {
  hold: 'It stays, and camps if it must. Living off the land, it moves on when that is spent.',
  garrison: 'It goes to its town, takes it if need be, and stays.',
  patrol: 'Now and then it goes out from its post and back, and falls on weak enemies nearby.',
  raid: 'It plunders hostile towns, falls on weak enemies, and lies in wait between raids.',
  attack: 'It marches on the enemies that it can beat and on their towns, leaving garrisons.',
  home: 'It marches to this place, or else to its faction’s home, and stays.',
};

const ODDS_OPTIONS: SelectOption<Column | null>[] = [
  [null, 'Never'],
  ...COLUMNS.map((column): SelectOption<Column> => [column, `${column} or better`]),
];

interface OrdersFieldsProps {
  unit: Pick<Unit, 'at' | 'men' | 'orders'>;
  /** The orders are for several units, each of which has a full strength of its own. */
  isShared?: boolean;
  /** `changed` names the fields that the GM has just set. */
  onChange: (orders: StandingOrders | null, changed: (keyof StandingOrders)[]) => void;
}

export function OrdersFields({
  unit: { at, men, orders },
  isShared = false,
  onChange,
}: OrdersFieldsProps): ReactElement {
  const change = (
    set: Partial<StandingOrders>,
    changed: (keyof StandingOrders)[] = Object.keys(set) as (keyof StandingOrders)[],
  ): void => onChange({ ...(orders ?? standingOrdersSchema.parse({})), ...set }, changed);
  const roams = orders && ['patrol', 'raid', 'attack'].includes(orders.task);

  function setTask(task: Task | null): void {
    if (!task) return onChange(null, []);
    change(ordersWithTask({ at, orders }, task), ['task']);
  }

  return (
    <>
      <Fields>
        <SelectField
          label="Task"
          span={orders ? 3 : 6}
          value={orders?.task ?? null}
          options={TASK_OPTIONS}
          onChange={setTask}
        />
        {orders && (
          <>
            <SelectField
              label="Attack at"
              value={orders.odds}
              options={ODDS_OPTIONS}
              onChange={(odds) => change({ odds })}
            />
            <PlaceField
              label={orders.task === 'home' ? 'Home' : 'Post'}
              span={roams ? 2 : 3}
              placeholder={roams ? 'Roams' : 'Town or hex'}
              value={orders.post}
              onCommit={(post) => change({ post, restUntil: null })}
              onClear={() => change({ post: null })}
            />
            {roams && (
              <NumberField
                label="Range"
                span={1}
                whole
                value={orders.range}
                schema={standingOrdersSchema.shape.range}
                onCommit={(range) => change({ range })}
              />
            )}
            <DateField
              label="Rest until"
              placeholder="Tonight"
              value={orders.restUntil}
              onCommit={(restUntil) => change({ restUntil })}
              onClear={() => change({ restUntil: null })}
            />
            <Checkbox checked={orders.forage} onChange={(forage) => change({ forage })}>
              Live off the land
            </Checkbox>
            <Checkbox checked={orders.winter} onChange={(winter) => change({ winter })}>
              Seek winter quarters
            </Checkbox>
            <Checkbox
              checked={orders.recruitTo !== null}
              onChange={(on) => change({ recruitTo: on ? men : null })}
            >
              Recruit up to {isShared && 'each unit’s own '}strength
            </Checkbox>
            {orders.recruitTo !== null && !isShared && (
              <NumberField
                label="Full strength (men)"
                whole
                value={orders.recruitTo}
                schema={standingOrdersSchema.shape.recruitTo}
                onCommit={(recruitTo) => change({ recruitTo })}
              />
            )}
          </>
        )}
      </Fields>
      {orders && <Muted>{TASK_DESCRIPTIONS[orders.task]} It makes its plans at night.</Muted>}
    </>
  );
}

/** With several units, it shows the first one’s orders, and an edit sets only that field on all. */
export function StandingOrdersSection({ units }: { units: [Unit, ...Unit[]] }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const texts = new Set(
    units.map(({ orders }) => (orders ? standingOrdersText(campaign, orders) : 'None')),
  );

  function giveOrders(orders: StandingOrders | null, changed: (keyof StandingOrders)[]): void {
    dispatch({
      do: 'orders',
      unit: idsOf(units),
      orders,
      only: units.length > 1 && orders ? changed : undefined,
      ownStrength: units.length > 1 && !!orders?.recruitTo,
    });
  }

  return (
    <CollapsibleSection
      id="standing-orders"
      title="Standing orders"
      summary={texts.size > 1 ? 'They differ' : [...texts].join()}
    >
      {texts.size > 1 && (
        <Muted>
          These are the orders of {units[0].name}. What you change is changed for all; the rest
          stays each unit’s own.
        </Muted>
      )}
      <OrdersFields unit={units[0]} isShared={units.length > 1} onChange={giveOrders} />
    </CollapsibleSection>
  );
}
