/** Gives the map the keys, unless something else has them. */
export function focusMapIfIdle(): void {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>('[role=application]')?.focus();
}

/** Unfolds the inspector's section of this title, once it is drawn, and puts the keys on its first control. */
export function focusSection(title: string): void {
  requestAnimationFrame(() => {
    const sections = [...document.querySelectorAll('aside section[aria-label]')];
    const section = sections.find(({ ariaLabel }) => ariaLabel?.replace(/ \(.*/, '') === title);
    section?.querySelector('details')?.setAttribute('open', '');
    section
      ?.querySelector<HTMLElement>('input, select, textarea, button')
      ?.focus({ preventScroll: true });
    section?.scrollIntoView({ block: 'nearest' });
  });
}
