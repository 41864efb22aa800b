import type { ReactElement } from 'react';
import {
  capitalize,
  edgeSum,
  formatNumber,
  lossesSum,
  men,
  moraleSum,
  strengthSum,
} from '../../text';
import { sameHex } from '../../hex';
import {
  breakingPoint,
  capabilitiesOf,
  elementCount,
  elementScaleOf,
  groundOf,
  lossesSoFar,
  moraleOf,
  multiplierSchema,
  ROLES,
  strengthOf,
} from '../../rules';
import { sum } from '../../util';
import type { Engagement, Odds, PlacedUnit, Role } from '../../rules';
import { changeBattle, unitFace, useAppStore } from '../../store';
import type { BattleDraft } from '../../store';
import { Chip } from '../controls/Chip';
import { Checkbox, Fields, NumberField } from '../controls/Field';
import { Explained } from '../controls/Tip';
import styles from './SideList.module.css';

const FIELDS = {
  attacker: { units: 'attackers', multiplier: 'attack' },
  defender: { units: 'defenders', multiplier: 'defence' },
} as const;

interface SideListProps {
  role: Role;
  draft: BattleDraft;
  engagement: Engagement;
  odds: Odds;
  /** The units that are ticked in on this side, and those that could be. */
  candidates: PlacedUnit[];
}

export function SideList({
  role,
  draft,
  engagement,
  odds,
  candidates,
}: SideListProps): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { settings } = campaign;
  const { usesColumns, hasBoard } = capabilitiesOf(draft.system);
  const fields = FIELDS[role];
  const ticked = draft[fields.units];
  const { units, morale, losses, edge } = engagement[role];
  const { sum: strength, multiplier, total } = odds[role];
  const scale = elementScaleOf(
    settings,
    ROLES.map((each) => engagement[each].units),
  );
  const elements = sum(units, (unit) => elementCount(settings, unit, scale));
  const given = draft[fields.multiplier];

  function tick({ id }: PlacedUnit, joins: boolean): void {
    changeBattle({
      [fields.units]: joins ? [...ticked, id] : ticked.filter((each) => each !== id),
    });
  }

  function multiplyBy(factor: number): void {
    changeBattle({ [fields.multiplier]: factor });
  }

  return (
    <div className={styles.side} role="group" aria-label={`${capitalize(role)}s`}>
      <h3 style={{ borderColor: units[0] && unitFace(campaign, units[0]).colour }}>
        {capitalize(role)}s
      </h3>
      <ul>
        {candidates.map((unit) => (
          <li key={unit.id} data-ticked={ticked.includes(unit.id)}>
            <Checkbox
              checked={ticked.includes(unit.id)}
              disabled={ticked.length === 1 && ticked[0] === unit.id}
              onChange={(joins) => tick(unit, joins)}
            >
              <Chip face={unitFace(campaign, unit)} size={18} />
              <strong>{unit.name}</strong>
              {!sameHex(unit.at, units[0]?.at) && (
                <small>{groundOf(campaign.map).number(unit.at)}</small>
              )}
            </Checkbox>
            <small>
              {!usesColumns
                ? `${men(unit.men)}, morale\u00a0${moraleOf(unit)}, CCR\u00a0${unit.commander.ccr}`
                : ticked.includes(unit.id)
                  ? strengthSum(settings, unit)
                  : `would add ${formatNumber(strengthOf(settings, unit))}`}
            </small>
          </li>
        ))}
      </ul>
      <div className={styles.multiplier}>
        <Fields>
          <NumberField
            label={`${capitalize(fields.multiplier)} ×`}
            span={6}
            value={given}
            schema={multiplierSchema}
            onCommit={multiplyBy}
          />
        </Fields>
        {role === 'defender' && (
          <Checkbox
            checked={given === settings.preparedDefences}
            onChange={(dugIn) => multiplyBy(dugIn ? settings.preparedDefences : 1)}
          >
            Prepared defences
          </Checkbox>
        )}
      </div>
      <div className={styles.total}>
        {!usesColumns ? (
          <p>
            <strong>{elements}</strong> {elements === 1 ? 'element' : 'elements'}
            {multiplier !== 1 && hasBoard && <>, hitting × {multiplier}</>}
          </p>
        ) : (
          <>
            <p>
              {multiplier !== 1 && (
                <>
                  {formatNumber(strength)} ×{' '}
                  {edge ? (
                    <Explained sum={edgeSum(multiplier, edge)}>{multiplier}</Explained>
                  ) : (
                    multiplier
                  )}{' '}
                  ={' '}
                </>
              )}
              <strong>{formatNumber(total)}</strong>
            </p>
            <small>
              Morale{' '}
              <Explained
                sum={`The mean of its units’ morale, weighted by their men at the start${engagement.resumes ? '' : `:\n${moraleSum(units)}`}`}
              >
                {morale}
              </Explained>
              , lost{' '}
              <Explained sum={lossesSum(losses)}>{formatNumber(lossesSoFar(losses))}%</Explained>,
              breaks at {breakingPoint(settings, morale)}%
            </small>
          </>
        )}
      </div>
    </div>
  );
}
