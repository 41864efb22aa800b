/** The inspector's sections that an action can open. Each is given to its section as `id`. */
export type SectionId =
  | 'blind'
  | 'contacts'
  | 'unseen'
  | 'elements'
  | 'enemies'
  | 'ground'
  | 'label-and-notes'
  | 'recruit'
  | 'seen-by'
  | 'ships'
  | 'split-or-merge'
  | 'standing-orders'
  | 'stragglers'
  | 'tabletop'
  | 'town-fields'
  | 'turn-stop'
  | 'unit-fields';

/** Focuses the map, unless another element has the focus. */
export function focusMapIfIdle(): void {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>('[role=application]')?.focus();
}

/** Focuses a control. Its text is selected, so that typing replaces it. */
export function focusAndSelect(control: HTMLElement | null | undefined): void {
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement && control === document.activeElement) control.select();
}

/**
 * Expands a section and focuses the first of its `controls`. It waits a frame for the card to render.
 */
export function focusSection(
  id: SectionId,
  controls: string = 'input, select, textarea, button',
): void {
  requestAnimationFrame(() => {
    const section = document.querySelector(`[data-section=${id}]`);
    section?.querySelector('details')?.setAttribute('open', '');
    focusAndSelect(section?.querySelector<HTMLElement>(controls));
    section?.scrollIntoView({ block: 'nearest' });
  });
}
