import type { ReactElement } from 'react';
import { breakdownText, capitalize } from '../../text';
import type { Hex } from '../../hex';
import {
  breakdownAt,
  COVERS,
  HIGHEST_RATING,
  isFortified,
  openShare,
  ownBreakdown,
  terrainRating,
} from '../../rules';
import type { Command, Cover } from '../../rules';
import { dispatch, refuse, useAppStore } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { CollapsibleSection } from '../controls/Card';
import { Checkbox, Fields, NumberField } from '../controls/Field';
import { LabelledField } from '../controls/LabelledField';
import { Explained } from '../controls/Tip';
import styles from './HexGround.module.css';

/** The hex’s terrain breakdown and fortification, which battles use. */
export function HexGround({ at }: { at: Hex }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const breakdown = breakdownAt(campaign, at);
  const [open, fortified] = [openShare(breakdown), isFortified(campaign, at)];
  const edit = (set: Extract<Command, { do: 'edit-ground' }>['set']): void =>
    void dispatch({ do: 'edit-ground', at, set });

  function setShare(cover: Cover, share: number): void {
    const maxShare = breakdown[cover] + open;
    if (share > maxShare)
      refuse(`The others leave room for ${maxShare}%. Lower one of them first.`);
    else edit({ breakdown: { ...breakdown, [cover]: share } });
  }

  return (
    <CollapsibleSection
      id="ground"
      title="Ground"
      summary={`${fortified ? 'Fortified; ' : ''}${breakdownText(breakdown)}`}
    >
      <div className={styles.bar} aria-hidden>
        <span data-cover="open" style={{ flexGrow: open }} />
        {COVERS.map((cover) => (
          <span key={cover} data-cover={cover} style={{ flexGrow: breakdown[cover] }} />
        ))}
      </div>
      <Fields>
        {COVERS.map((cover) => (
          <NumberField
            key={cover}
            label={`${capitalize(cover)} %`}
            span={2}
            whole
            value={breakdown[cover]}
            onCommit={(share) => setShare(cover, share)}
          />
        ))}
        <LabelledField label="The rest is open" span={2}>
          {(id) => <output id={id}>{open}%</output>}
        </LabelledField>
        <LabelledField label="Terrain rating" span={2}>
          {(id) => (
            <output id={id}>
              <Explained sum={`${HIGHEST_RATING} × ${100 - open}% that is not open, rounded`}>
                {terrainRating(breakdown)}
              </Explained>
            </output>
          )}
        </LabelledField>
        <Checkbox checked={fortified} onChange={(on) => edit({ fortified: on })}>
          Fortified
        </Checkbox>
      </Fields>
      {ownBreakdown(campaign, at) && (
        <Buttons>
          <Button onClick={() => edit({ breakdown: null })}>Back to the usual ground</Button>
        </Buttons>
      )}
    </CollapsibleSection>
  );
}
