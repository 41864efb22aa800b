// The palette loads on demand. What is typed between `/` and its arrival waits here.

const NOTHING = { text: '', isEntered: false };
let typed = NOTHING;

export function typeAhead(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey } = event;
  if (typed.isEntered || ctrlKey || metaKey) return;
  if (key === 'Enter') typed = { ...typed, isEntered: true };
  else if (key === 'Backspace') typed = { ...typed, text: typed.text.slice(0, -1) };
  else if (key.length === 1) typed = { ...typed, text: typed.text + key };
  else return;
  event.preventDefault();
}

export function takeTypedAhead(): typeof typed {
  const taken = typed;
  typed = NOTHING;
  return taken;
}
