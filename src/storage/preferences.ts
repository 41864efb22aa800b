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

const OPEN = 'cantonment:open';

/** The id of the campaign that this tab had open or, in a new tab, the last that any had. */
export function readOpenCampaign(): string | null {
  try {
    return sessionStorage.getItem(OPEN) ?? localStorage.getItem(OPEN);
  } catch {
    return null;
  }
}

export function writeOpenCampaign(id: string): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(OPEN, id);
  } catch {
    // The campaign that was saved last opens instead.
  }
}
