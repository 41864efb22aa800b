import { useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { EXPORTS } from '../../files';
import { pluralize } from '../../util';
import { exportAs, selectedUnits, useAppStore } from '../../store';
import { Muted } from '../controls/Card';
import { Checkbox, Fields, SelectField } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import { Problems } from '../controls/Problems';
import { useAsyncResult } from '../controls/use-async-result';
import { PrintPreview } from './PrintPreview';

const [ALL, SELECTED] = [Symbol('all'), Symbol('selected')];

export function PrintUnitsPage(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const selection = useAppStore((state) => state.selection);
  const [kind, setKind] = useState<'cards' | 'report'>('cards');
  const [unitFilter, setUnitFilter] = useState<string | symbol>(ALL);
  const [notes, setNotes] = useState(false);

  const selected = useMemo(() => selectedUnits(campaign, selection), [campaign, selection]);
  const units = useMemo(
    () =>
      unitFilter === SELECTED
        ? selected
        : campaign.units.filter(({ faction }) => unitFilter === ALL || faction === unitFilter),
    [campaign, selected, unitFilter],
  );
  const page = useAsyncResult(
    useMemo(
      () => () => EXPORTS[kind].write(campaign, { units, notes }),
      [campaign, kind, units, notes],
    ),
  );
  const filterOptions: SelectOption<string | symbol>[] = [
    [ALL, 'All'],
    ...(selected.length > 0
      ? [[SELECTED, `The ${selected.length} selected`] as SelectOption<symbol>]
      : []),
    ...campaign.factions.map(({ id, name }): SelectOption<string> => [id, name]),
  ];

  return (
    <PrintPreview
      page={page.busy ? null : page.value}
      caption={pluralize(units.length, 'unit')}
      onSave={() => void exportAs(kind, { units, notes })}
    >
      <Fields>
        <SelectField<typeof kind>
          label="What to print"
          span={6}
          value={kind}
          options={[
            ['cards', 'Unit cards'],
            ['report', 'Situation report'],
          ]}
          onChange={setKind}
        />
        <SelectField
          label="Units"
          span={6}
          value={unitFilter}
          options={filterOptions}
          onChange={setUnitFilter}
        />
        {kind === 'cards' && (
          <Checkbox checked={notes} onChange={setNotes}>
            With your notes
          </Checkbox>
        )}
      </Fields>
      <Muted>
        {kind === 'cards'
          ? 'Eight cards go on a page.'
          : 'It shows each faction’s orders and supply, so it is for your eyes, or for that faction’s.'}
      </Muted>
      <Problems title="The page was not made" problems={page.problems} />
    </PrintPreview>
  );
}
