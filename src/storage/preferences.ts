// Small things about this browser, not about a campaign. Losing one does no harm,
// so blocked storage is not reported here.

type Preference = 'theme' | 'hints' | 'realDice' | 'fight' | 'until';

export function readPreference(name: Preference): string | null {
  try {
    return localStorage.getItem(`cantonment:${name}`);
  } catch {
    return null;
  }
}

export function writePreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(`cantonment:${name}`, value);
  } catch {
    // It then holds until the page is closed.
  }
}
