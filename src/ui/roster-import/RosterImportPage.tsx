import { FileInput } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { formatNumber, listOf } from '../../text';
import { CODE_PAGES } from '../../files';
import type { CodePage } from '../../files';
import {
  findingText,
  previewImport,
  planImport,
  readRoster,
  remapColumn,
  importSummary,
  withFactionRelations,
} from '../../files/roster';
import type { Finding, ImportPlan, RosterFile } from '../../files/roster';
import { setupAfterImport, STARTING_FACTIONS } from '../../rules';
import { pluralize } from '../../util';
import {
  addToLastStep,
  closeDialog,
  dispatch,
  fitHexesAfterResize,
  notify,
  openDialog,
  readBytes,
  showRoster,
  undo,
  useAppStore,
} from '../../store';
import { importPastedCells, chooseFiles, ROSTER_FILES } from '../import-file';
import { Button, Buttons } from '../controls/Button';
import { Callout, Muted } from '../controls/Card';
import { Checkbox, Fields, SelectField } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import { Problems } from '../controls/Problems';
import { FittedCanvas } from '../controls/FittedCanvas';
import { useAsyncResult } from '../controls/use-async-result';
import { PreviewLayout } from '../controls/PreviewLayout';
import { useIncomingFiles } from '../dialogs/incoming-files';
import { ImportPreviewTable } from './ImportPreviewTable';

const MAX_LISTED = 40;
const CODE_PAGE_OPTIONS = Object.entries(CODE_PAGES) as SelectOption<CodePage>[];

function chooseRosterFile(): void {
  chooseFiles(ROSTER_FILES, (files) => openDialog('roster-import', { kind: 'roster', files }));
}

function Findings({
  plan,
  findings,
  fileNotes = [],
}: {
  plan: ImportPlan;
  findings: Finding[];
  fileNotes?: string[];
}): ReactElement {
  return (
    <>
      {fileNotes.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {findings.slice(0, MAX_LISTED).map((finding, position) => (
        <p key={position}>{findingText(plan, finding)}</p>
      ))}
      {findings.length > MAX_LISTED && (
        <p>…and {formatNumber(findings.length - MAX_LISTED)} more.</p>
      )}
    </>
  );
}

/** Shows what a roster would change, and lets the GM correct how it is read before importing it. */
function Preview({
  roster,
  onCodePage,
}: {
  roster: RosterFile;
  onCodePage: (page: CodePage) => void;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const [sheetIndex, setSheetIndex] = useState(0);
  const [corrected, setCorrected] = useState<Partial<ImportPlan>>({});
  const [atWar, setAtWar] = useState<boolean | null>(null);
  const guessed = useMemo(
    () => planImport(roster, campaign, sheetIndex),
    [roster, campaign, sheetIndex],
  );
  const plan = useMemo(() => ({ ...guessed.plan, ...corrected }), [guessed, corrected]);
  const preview = useMemo(() => previewImport(campaign, plan), [campaign, plan]);

  const [errors = [], notes = []] = (['error', 'note'] as const).map((level) =>
    preview.findings.filter((each) => each.level === level),
  );
  const errorRows = new Set(errors.map(({ row }) => row));
  // An error in the whole table or in its headings blocks the import. One in a row only skips that
  // row.
  const blocked =
    errorRows.has(undefined) ||
    errorRows.has(plan.headingRow) ||
    preview.added + preview.changed === 0;
  const newFactions = preview.command.factions?.length ?? 0;
  const hostile = atWar ?? newFactions === 2;
  const { giveTowns, unusedFactions } = useMemo(
    () => setupAfterImport(campaign, preview.command, STARTING_FACTIONS),
    [campaign, preview],
  );
  const [shouldGiveTowns, setShouldGiveTowns] = useState(true);
  const [shouldRemoveUnused, setShouldRemoveUnused] = useState(true);

  function runImport(): void {
    const outcome = dispatch(withFactionRelations(preview.command, roster, hostile));
    if (outcome.status !== 'done') return;
    if (shouldGiveTowns) giveTowns.forEach(addToLastStep);
    if (shouldRemoveUnused)
      for (const { id } of unusedFactions) addToLastStep({ do: 'remove-faction', faction: id });
    closeDialog();
    showRoster();
    const places = outcome.campaign.units
      .slice(campaign.units.length)
      .flatMap(({ at }) => (at ? [at] : []));
    fitHexesAfterResize(places);
    notify({
      tone: 'info',
      title: 'The units are in',
      lines: [importSummary(preview)],
      action: { label: 'Undo', run: undo },
    });
  }

  return (
    <PreviewLayout
      preview={
        <ImportPreviewTable
          plan={plan}
          preview={preview}
          onRemap={(col, field) =>
            setCorrected({ ...corrected, mapping: remapColumn(plan.mapping, col, field) })
          }
        />
      }
      caption={importSummary(preview)}
      footer={
        <Buttons>
          <Button look="primary" disabled={blocked} onClick={runImport}>
            {errors.length > 0 && !blocked
              ? `Import all but ${pluralize(errorRows.size, 'row')}`
              : 'Import'}
          </Button>
          <Button icon={FileInput} onClick={chooseRosterFile}>
            Another file
          </Button>
        </Buttons>
      }
    >
      {errors.length > 0 ? (
        <div role="alert">
          <Callout tone="danger" title={pluralize(errors.length, 'problem')}>
            <Findings plan={plan} findings={errors} />
          </Callout>
        </div>
      ) : (
        <Callout
          tone="good"
          title={blocked ? 'The campaign has all of this already' : 'Ready to import'}
        >
          A unit whose code is known is updated, and any other is added.
        </Callout>
      )}
      <Fields>
        {roster.sheets.length > 1 && (
          <SelectField
            label="Sheet"
            span={6}
            value={sheetIndex}
            options={roster.sheets.map(({ name }, each) => [each, name])}
            onChange={(to) => {
              setSheetIndex(to);
              setCorrected({});
            }}
          />
        )}
        {roster.codePage && (
          <SelectField
            label="Its letters are"
            span={6}
            value={roster.codePage}
            options={CODE_PAGE_OPTIONS}
            onChange={onCodePage}
          />
        )}
        {guessed.plan.headingRow < 0 && (
          <Checkbox
            checked={plan.headingRow >= 0}
            onChange={(on) =>
              setCorrected({
                ...corrected,
                headingRow: on ? plan.sheet.rows.findIndex(({ length }) => length > 0) : -1,
              })
            }
          >
            The first row holds headings
          </Checkbox>
        )}
        {newFactions > 1 && (
          <Checkbox checked={hostile} onChange={setAtWar}>
            The new factions are at war with each other
          </Checkbox>
        )}
        {giveTowns.length > 0 && (
          <Checkbox checked={shouldGiveTowns} onChange={setShouldGiveTowns}>
            Give each faction the free towns that it stands in
          </Checkbox>
        )}
        {unusedFactions.length > 0 && (
          <Checkbox checked={shouldRemoveUnused} onChange={setShouldRemoveUnused}>
            Remove {listOf(unusedFactions.map(({ name }) => name))}, with no units or towns
          </Checkbox>
        )}
      </Fields>
      {guessed.plan.headingRow < 0 && (
        <Muted>No headings were recognised. Say what each column holds, above it.</Muted>
      )}
      {notes.length + guessed.notes.length > 0 && (
        <Callout tone="warning" title="Worth knowing">
          <Findings plan={plan} findings={notes} fileNotes={guessed.notes} />
        </Callout>
      )}
    </PreviewLayout>
  );
}

export function RosterImportPage(): ReactElement {
  const [file] = useIncomingFiles('roster');
  const [choice, setChoice] = useState<{ file?: File; page?: CodePage }>({});
  const page = choice.file === file ? choice.page : undefined;
  const { value, problems, busy } = useAsyncResult(
    useMemo(
      () =>
        file ? async () => ({ file, roster: await readRoster(await readBytes(file), page) }) : null,
      [file, page],
    ),
  );
  if (value && value.file === file)
    return (
      <Preview
        key={`${file.name} ${file.lastModified}`}
        roster={value.roster}
        onCodePage={(to) => setChoice({ file, page: to })}
      />
    );
  return (
    <PreviewLayout
      preview={
        <FittedCanvas paint={null}>
          <p>
            {busy
              ? 'Reading the file…'
              : 'Drop a file here: CSV, TSV, .xlsx or an ORBAT Mapper scenario.'}
          </p>
          <Button look="primary" icon={FileInput} onClick={chooseRosterFile}>
            Choose a file
          </Button>
          <textarea
            aria-label="Paste cells here"
            placeholder="Or copy cells in your spreadsheet, with their headings, and paste them here"
            rows={3}
            autoFocus
            value=""
            onChange={() => undefined}
            onPaste={({ clipboardData }) => importPastedCells(clipboardData.getData('text/plain'))}
          />
        </FittedCanvas>
      }
      footer={null}
    >
      <Problems title={`${file?.name} was not read`} problems={problems} />
      <Muted>
        These headings, and their short forms, are understood: Unit Code, Unit Name, Faction,
        Morale, Mutiny, Commander, CCR, Men, AFVs, Combat Strength, Travel Mode, Notes, Location,
        Parent, Type and Echelon. You can say what any other means.
      </Muted>
      <Muted>
        Only a name and a number of men are needed. A location is a hex number or a town; a unit
        without one waits in a tray.
      </Muted>
    </PreviewLayout>
  );
}
