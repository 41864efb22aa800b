import type { ReactElement } from 'react';
import type { Hex } from '../../hex';
import { blindForce } from '../../rules';
import type { Unit } from '../../rules';
import { dispatch, selectNewestUnit, useAppStore } from '../../store';
import { capitalize, placeLabel } from '../../text';
import { Button } from '../controls/Button';
import { Callout, InspectorCard, Section } from '../controls/Card';
import { Form } from '../controls/Form';
import { useDraft } from '../controls/use-draft';
import { BlindField } from './Blind';
import styles from './NewUnit.module.css';
import { UnitFields } from './UnitFields';
import { forceForType, newUnitDraft, withChange } from './drafts';
import { useIsOnCards } from './optional-sections';

function NewUnitForm({ at, defaults }: { at: Hex; defaults: Unit }): ReactElement {
  const settings = useAppStore(({ campaign }) => campaign.settings);
  const draft = useDraft('new unit', defaults);
  const unit = draft.values;
  const hasBlinds = useIsOnCards('blind') || unit.blind !== null;

  function add(): void {
    // The rules derive the mutiny factor from the final morale and CCR.
    dispatch({
      do: 'add-unit',
      unit: { ...unit, at, mutiny: undefined, mutinyCeiling: undefined },
    });
  }

  return (
    <Form label="New unit" draft={draft} onSubmit={add} onDone={selectNewestUnit}>
      <UnitFields
        unit={unit}
        autoFocus
        onChange={(set) =>
          draft.change({
            ...set,
            ...(set.type && forceForType(settings, unit, set.type)),
            commander: withChange(unit, set).commander,
          })
        }
        more={
          hasBlinds && (
            <BlindField
              value={unit.blind}
              onChange={(blind) =>
                draft.change({ blind, ...(blind !== null && blindForce(settings, blind)) })
              }
            />
          )
        }
      />
      <div className={styles.submit}>
        <Button look="primary" type="submit">
          Add the unit
        </Button>
      </div>
    </Form>
  );
}

export function NewUnit({ at }: { at: Hex }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const defaults = newUnitDraft(campaign, at);
  return (
    <InspectorCard
      title="New unit"
      subtitle={`${capitalize(placeLabel(campaign, at))}. Click the map to change that.`}
    >
      <Section>
        {defaults ? (
          <NewUnitForm at={at} defaults={defaults} />
        ) : (
          <Callout tone="warning" title="A unit needs a faction">
            Close this card, and add one under Factions.
          </Callout>
        )}
      </Section>
    </InspectorCard>
  );
}
