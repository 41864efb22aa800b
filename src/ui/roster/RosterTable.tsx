import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, useState } from 'react';
import type { KeyboardEvent, MouseEvent, ReactElement } from 'react';
import { clamp, idsOf, sum } from '../../util';
import { subordinatesOf } from '../../rules';
import type { FormationRow, Unit } from '../../rules';
import {
  goToUnit,
  isSelected,
  NO_SELECTION,
  refuse,
  select,
  selectedUnits,
  setRosterTarget,
  useAppStore,
  useDock,
} from '../../store';
import { CellInput } from './CellInput';
import { CURSOR_KEYS, moveAfterEdit } from './cursor-keys';
import type { CursorMove } from './cursor-keys';
import { applyCellEdits } from './edit-cells';
import { textToCopy, editsFromPaste } from './clipboard';
import { rosterColumns, STRENGTH_IS_DERIVED } from './columns';
import type { Sorting } from './listing';
import { RosterHeader } from './RosterHeader';
import { ROW_HEIGHT, RosterRow } from './RosterRow';
import styles from './RosterTable.module.css';
import { useClipboardEvents } from './use-clipboard-events';
import type { RosterColumn } from './columns';

interface RosterTableProps {
  /** All the units that pass the filter. */
  units: Unit[];
  /** The rows to show: `units`, without those inside a folded formation. */
  rows: FormationRow[];
  sorting: Sorting | null;
  folded: Set<string>;
  onSort: (sorting: Sorting | null) => void;
  onFold: (id: string) => void;
}

/**
 * The keyboard cursor. It holds a unit's id, so that it follows the unit when rows are reordered.
 */
interface Cursor {
  id: string;
  col: number;
  editing?: { text: string; startedByTyping: boolean };
}

function sizesOf(columns: RosterColumn[]): Record<string, string | number> {
  return {
    '--columns': columns.map(({ width }) => `${width}px`).join(' '),
    '--row': `${ROW_HEIGHT}px`,
    width: sum(columns, ({ width }) => width),
  };
}

function selectIds(ids: string[]): void {
  select(ids.length > 0 ? { kind: 'units', ids } : NO_SELECTION);
}

export function RosterTable({
  units,
  rows,
  sorting,
  folded,
  onSort,
  onFold,
}: RosterTableProps): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const columns = rosterColumns(campaign.settings);
  const selection = useAppStore((state) => state.selection);
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Cursor | null>(null);
  // The row where a Shift selection starts.
  const anchor = useRef(0);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => grid.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 4,
  });
  const indexOf = (id: string | undefined): number => rows.findIndex(({ unit }) => unit.id === id);
  const selectedIds = selection.kind === 'units' ? selection.ids : [];

  // Scroll to a unit that is selected outside the table, such as on the map.
  const [first] = selectedIds;
  useEffect(() => {
    if (indexOf(first) >= 0 && !grid.current?.contains(document.activeElement))
      virtualizer.scrollToIndex(indexOf(first));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only a new selection scrolls, not a new order
  }, [first]);

  const target = useDock(({ rosterTarget }) => rosterTarget);
  useEffect(() => {
    if (target === null) return;
    if (indexOf(target) >= 0) virtualizer.scrollToIndex(indexOf(target), { align: 'start' });
    setRosterTarget(null);
  });

  useEffect(
    () =>
      void document
        .getElementById('roster-cell')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [cursor?.col],
  );

  function selectRow(index: number, col: number, how: 'only' | 'range' | 'toggle'): void {
    const unit = rows[index]?.unit;
    if (!unit) return;
    setCursor({ id: unit.id, col });
    virtualizer.scrollToIndex(index);
    if (how !== 'range') anchor.current = index;
    if (how === 'only') goToUnit(unit);
    else if (how === 'toggle')
      selectIds(
        isSelected(selection, unit.id)
          ? selectedIds.filter((id) => id !== unit.id)
          : [...selectedIds, unit.id],
      );
    else
      selectIds(
        rows
          .slice(Math.min(anchor.current, index), Math.max(anchor.current, index) + 1)
          .map((row) => row.unit.id),
      );
  }

  function columnAfter(right: number): number {
    return clamp((cursor?.col ?? 0) + right, 0, columns.length - 1);
  }

  function moveCursor([down, right]: CursorMove, extend: boolean = false): void {
    const col = columnAfter(right);
    if (cursor && down === 0) setCursor({ id: cursor.id, col });
    else
      selectRow(
        clamp(indexOf(cursor?.id) + down, 0, rows.length - 1),
        col,
        extend ? 'range' : 'only',
      );
  }

  function startEditing(unit: Unit, col: number, typed?: string): void {
    const column = columns[col];
    if (!column?.field) refuse(STRENGTH_IS_DERIVED);
    else
      setCursor({
        id: unit.id,
        col,
        editing: {
          text: typed ?? String(column.value(unit, campaign)),
          startedByTyping: typed !== undefined,
        },
      });
  }

  function onCellClick(
    index: number,
    unit: Unit,
    col: number,
    { shiftKey, ctrlKey, metaKey }: MouseEvent,
  ): void {
    const isCursorCell = cursor?.id === unit.id && cursor.col === col;
    if (isCursorCell && cursor.editing) return;
    if (shiftKey || ctrlKey || metaKey) selectRow(index, col, shiftKey ? 'range' : 'toggle');
    else if (
      isCursorCell &&
      isSelected(selection, unit.id) &&
      selectedUnits(campaign, selection).length === 1
    )
      startEditing(unit, col);
    else selectRow(index, col, 'only');
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const [index, move] = [indexOf(cursor?.id), CURSOR_KEYS[key]];
    const unit = rows[index]?.unit;
    if (event.target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) return;
    if (move) moveCursor(move, shiftKey);
    else if ((ctrlKey || metaKey) && key === 'a') selectIds(idsOf(units));
    else if (!unit || !cursor || ctrlKey || metaKey || altKey) return;
    else if (key === ' ') selectRow(index, cursor.col, 'toggle');
    else if (key === 'Enter' || key === 'F2') startEditing(unit, cursor.col);
    // Delete empties a cell here, as in a spreadsheet; it must not remove the unit.
    else if (key === 'Delete' || key === 'Backspace') startEditing(unit, cursor.col, '');
    else if (key.length === 1) startEditing(unit, cursor.col, key);
    else return;
    event.preventDefault();
  }

  function onCopy(event: ClipboardEvent): void {
    const selected = units.filter(({ id }) => isSelected(selection, id));
    if (cursor?.editing || selected.length === 0) return;
    event.clipboardData?.setData('text/plain', textToCopy(campaign, selected, cursor?.col ?? 0));
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted =
      cursor &&
      !cursor.editing &&
      indexOf(cursor.id) >= 0 &&
      editsFromPaste(
        event.clipboardData?.getData('text/plain') ?? '',
        columns,
        rows,
        indexOf(cursor.id),
        cursor.col,
      );
    if (!pasted) return;
    event.preventDefault();
    applyCellEdits(pasted.edits, pasted.remarks);
  }

  useClipboardEvents(grid, { copy: onCopy, paste: onPaste });

  function editorFor(unit: Unit): ReactElement | undefined {
    const column = columns[cursor?.col ?? 0];
    if (!cursor?.editing || !column) return undefined;
    return (
      <CellInput
        column={column}
        {...cursor.editing}
        onCommit={(text) => applyCellEdits([{ unit, column, text }])}
        onEnd={(key) => {
          // The edit may have given the unit a new code.
          const index = campaign.units.indexOf(unit);
          const { id } = useAppStore.getState().campaign.units[index] ?? unit;
          setCursor({ id, col: cursor.col });
          if (!key) return;
          grid.current?.focus();
          const move = moveAfterEdit(key);
          if (move?.[0] === 0) setCursor({ id, col: columnAfter(move[1]) });
          else if (move) moveCursor(move);
        }}
      />
    );
  }

  return (
    <div
      ref={grid}
      className={styles.grid}
      role="treegrid"
      aria-label="Units"
      aria-multiselectable
      aria-rowcount={rows.length + 1}
      aria-activedescendant={cursor ? 'roster-cell' : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ ...sizesOf(columns), height: virtualizer.getTotalSize() }}>
        <RosterHeader {...{ units, sorting, onSort }} onSelect={selectIds} />
        {virtualizer.getVirtualItems().map(({ index }) => {
          const { unit, depth } = rows[index] as FormationRow;
          const isActive = cursor?.id === unit.id;
          return (
            <RosterRow
              key={unit.id}
              {...{ unit, depth, index }}
              folded={
                !sorting && subordinatesOf(units).has(unit.id) ? folded.has(unit.id) : undefined
              }
              activeCol={isActive ? cursor.col : undefined}
              editor={isActive && editorFor(unit)}
              onFold={() => onFold(unit.id)}
              onTick={({ shiftKey }) => selectRow(index, 0, shiftKey ? 'range' : 'toggle')}
              onCellClick={(col, event) => onCellClick(index, unit, col, event)}
            />
          );
        })}
      </div>
    </div>
  );
}
