import { FileInput } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CodePage } from '../../files';
import { blocksImport, findingLines, importSummary, remapColumn } from '../../files/roster';
import type { ImportPreview, RosterFile } from '../../files/roster';
import {
  addToLastStep,
  closeDialog,
  dispatch,
  fitHexesAfterResize,
  notify,
  setRosterTarget,
  showRoster,
  undo,
  useAppStore,
} from '../../store';
import { pluralize } from '../../util';
import { Button, Buttons } from '../controls/Button';
import { Callout } from '../controls/Card';
import { Form } from '../controls/Form';
import { PreviewLayout } from '../controls/PreviewLayout';
import { ImportOptions } from './ImportOptions';
import { ImportPreviewTable } from './ImportPreviewTable';
import { ReadingOptions } from './ReadingOptions';
import { ShortageOffer } from './ShortageOffer';
import { useImportPlan } from './use-import-plan';
import { useImportPreview } from './use-import-preview';
import { useShowMore } from './use-show-more';

const FIRST_LINES = 40;

function Lines({ lines }: { lines: string[] }): ReactElement {
  const [shown, showMore] = useShowMore(lines, FIRST_LINES);
  return (
    <>
      {shown.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {showMore}
    </>
  );
}

/** Gives the commands that the preview has tried, as one undo step. */
function runImport(preview: ImportPreview): void {
  const { units } = useAppStore.getState().campaign;
  const [first, ...others] = preview.commands;
  // If a battle is broken off, the preview has said so.
  if (!first || dispatch(first, true).status !== 'done') return;
  others.forEach(addToLastStep);
  closeDialog();
  const added = preview.after.units.slice(units.length);
  showRoster();
  setRosterTarget(added[0]?.id ?? null);
  fitHexesAfterResize(added.flatMap(({ at }) => (at ? [at] : [])));
  notify({
    tone: 'info',
    title: 'The roster is imported',
    lines: [importSummary(preview)],
    action: { label: 'Undo', run: undo },
  });
}

interface RosterPreviewProps {
  roster: RosterFile;
  onCodePage: (page: CodePage) => void;
  onAnotherFile: () => void;
}

/** Shows what a roster would change, and lets the GM correct how it is read before importing it. */
export function RosterPreview({
  roster,
  onCodePage,
  onAnotherFile,
}: RosterPreviewProps): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const reading = useImportPlan(roster, campaign);
  const { plan } = reading;
  const chosen = useImportPreview(campaign, plan);
  const { preview } = chosen;

  const errors = preview.findings.filter(({ level }) => level === 'error');
  const notes = [
    ...reading.notes,
    ...findingLines(
      plan,
      preview.findings.filter(({ level }) => level === 'note'),
    ),
  ];
  const badRows = new Set(errors.flatMap(({ row = -1 }) => (row > plan.headingRow ? row : [])));
  const blocked = preview.added + preview.changed === 0 || errors.some(blocksImport);
  const lacksMen = preview.added > 0 && !plan.scenario && !plan.mapping.includes('men');
  const nothingToDo =
    preview.outdated > 0 ? 'The file has no edit to take' : 'The campaign has all of this already';

  return (
    <Form
      label="The import"
      draft={{ isChanged: reading.isChanged }}
      onSubmit={() => {
        reading.remember();
        runImport(preview);
      }}
    >
      <PreviewLayout
        preview={
          <ImportPreviewTable
            plan={plan}
            preview={preview}
            onRemap={(col, role) =>
              reading.correct({ mapping: remapColumn(plan.mapping, col, role) })
            }
          />
        }
        caption={importSummary(preview)}
        footer={
          <Buttons>
            <Button type="submit" look="primary" disabled={blocked}>
              {badRows.size > 0 && !blocked
                ? `Import all but ${pluralize(badRows.size, 'row')}`
                : 'Import'}
            </Button>
            <Button icon={FileInput} onClick={onAnotherFile}>
              Another file
            </Button>
          </Buttons>
        }
      >
        {errors.length > 0 && (
          <div role="alert">
            <Callout tone="danger" title={pluralize(errors.length, 'problem')}>
              <Lines lines={findingLines(plan, errors)} />
            </Callout>
          </div>
        )}
        {lacksMen && (
          <Callout tone="warning" title="No column is read as Men">
            New units get a usual number for their echelon. If a column counts them, choose Men
            above it.
          </Callout>
        )}
        <ReadingOptions roster={roster} reading={reading} onCodePage={onCodePage} />
        {preview.added > 0 && <ShortageOffer after={preview.after} />}
        {errors.length === 0 && !lacksMen && (
          <Callout tone="good" title={blocked ? nothingToDo : 'Ready to import'}>
            {!blocked && 'The table shows every unit that is added, and every change.'}
          </Callout>
        )}
        {preview.consequences.length > 0 && (
          <Callout tone="warning" title="This will happen too">
            <Lines lines={preview.consequences} />
          </Callout>
        )}
        <ImportOptions {...chosen} />
        {notes.length > 0 && (
          <Callout tone="warning" title="Worth knowing">
            <Lines lines={notes} />
          </Callout>
        )}
      </PreviewLayout>
    </Form>
  );
}
