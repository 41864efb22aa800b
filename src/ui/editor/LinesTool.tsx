import { Pencil, Route, Scissors, TrainTrack, Waves } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalize, LINE_NAMES } from '../../text';
import { LINES } from '../../rules';
import { setEditor, useAppStore, useEditor } from '../../store';
import { Muted, Section } from '../controls/Card';
import { Choices } from '../controls/Choices';

const ICONS = {
  road: <Route size={18} aria-hidden />,
  rail: <TrainTrack size={18} aria-hidden />,
  river: <Waves size={18} aria-hidden />,
};
const KINDS = LINES.map((line) => ({
  value: line,
  label: capitalize(LINE_NAMES[line]),
  sign: ICONS[line],
}));
const MODES = [
  { value: false, label: 'Draw', sign: <Pencil size={18} aria-hidden /> },
  { value: true, label: 'Cut', sign: <Scissors size={18} aria-hidden /> },
];

export function LinesTool(): ReactElement {
  const { line, cutting } = useEditor();
  const railways = useAppStore(({ campaign }) => campaign.settings.railways);
  return (
    <Section title={railways ? 'Roads, railways and rivers' : 'Roads and rivers'}>
      <Choices
        label="Kind"
        look="tiles"
        value={line}
        choices={KINDS.filter(({ value }) => railways || value !== 'rail' || line === 'rail')}
        onChange={(to) => setEditor({ line: to })}
      />
      <Choices
        label="Draw or cut"
        look="tiles"
        value={cutting}
        choices={MODES}
        onChange={(to) => setEditor({ cutting: to })}
      />
      <Muted>
        {cutting
          ? `Drag along a ${LINE_NAMES[line]} to take out that stretch. Click a hex to cut it there${line === 'river' ? '' : ', as when a bridge is blown'}.`
          : 'Drag from hex to hex. Or click from point to point, and click the last point again to end.'}
      </Muted>
      {!cutting && (
        <Muted>
          {line === 'river'
            ? 'Open hexes on its course become river hexes.'
            : 'Supply runs along it, and it bridges water. Two lines join only where they share a hex.'}
        </Muted>
      )}
    </Section>
  );
}
