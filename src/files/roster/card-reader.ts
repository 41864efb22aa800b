import { findFaction, LIMITS } from '../../rules';
import { freeId, slugOf } from '../../util';
import type { Campaign, Faction, TravelMode, UnitImport } from '../../rules';
import {
  isBlank,
  createPlaceReader,
  readCcr,
  readDecimal,
  readEchelon,
  readMorale,
  readNotes,
  readSidc,
  readText,
  readTravel,
  readType,
  readInteger,
  CellError,
} from './cells';
import type { RosterField } from './fields';

export type CardChange = Omit<UnitImport, 'id'>;

/** The fields that can be read from one cell alone, without the rest of the table. */
export type CardField = Exclude<RosterField, 'id' | 'parent' | 'strength'>;

function uniqueId(others: { id: string }[], name: string): string {
  const slug = slugOf(name) || 'unnamed';
  return others.some(({ id }) => id === slug) ? freeId(others, slug) : slug;
}

/**
 * Turns cells into changes to unit cards, and collects the new factions and travel modes that they
 * name.
 */
export class CardReader {
  readonly factions: Pick<Faction, 'id' | 'name'>[] = [];
  readonly travel: TravelMode[] = [];
  readonly #place: ReturnType<typeof createPlaceReader>;

  constructor(readonly campaign: Campaign) {
    this.#place = createPlaceReader(campaign);
  }

  /** The id of the faction with this name, which is added to `factions` if it is new. */
  faction(text: string): string {
    const all = [...this.campaign.factions, ...this.factions];
    const known = findFaction(all, text);
    if (known) return known.id;
    if (all.length >= LIMITS.factions)
      throw new CellError(`would be one more than the limit of ${LIMITS.factions} factions`);
    const id = uniqueId(all, readText(text));
    this.factions.push({ id, name: text });
    return id;
  }

  #travelMode(text: string, addNote: (text: string) => void): string {
    const all = [...this.campaign.settings.travel, ...this.travel];
    const { mode, name, speed } = readTravel(text, all);
    if (mode && speed !== undefined && speed !== mode.speed)
      addNote(`${mode.name} moves ${mode.speed} hexes a shift in this campaign, not ${speed}.`);
    if (mode) return mode.id;
    const id = uniqueId(all, name);
    this.travel.push({ id, name, speed: speed ?? 1, fuel: false });
    return id;
  }

  /**
   * An empty cell clears the notes, commander, type, echelon or symbol code, and leaves any other
   * field unchanged. Throws `CellError` for text that cannot be read.
   */
  read(
    field: CardField,
    text: string,
    addNote: (text: string) => void = () => undefined,
  ): CardChange {
    if (field === 'notes') return { notes: readNotes(text) };
    if (field === 'commander') return { commander: { name: readText(text) } };
    if (field === 'name' || field === 'faction')
      return text ? { [field]: field === 'name' ? readText(text) : this.faction(text) } : {};
    if (isBlank(text))
      return field === 'type' || field === 'echelon' || field === 'sidc' ? { [field]: null } : {};
    switch (field) {
      case 'men':
        return { men: readInteger(text, 1) };
      case 'afvs':
        return { afvs: readInteger(text, 0) };
      case 'morale':
        return { morale: readMorale(text) };
      case 'ccr':
        return { commander: { ccr: readCcr(text) } };
      case 'mutiny':
      case 'mutinyCeiling':
        return { [field]: readInteger(text, 0, 1000) };
      case 'supplies':
        return { supplies: readDecimal(text, 0, 3650) };
      case 'travel':
        return { travel: this.#travelMode(text, addNote) };
      case 'at':
        return { at: /^(tray|off ?(the )?map|reserve)$/i.test(text) ? null : this.#place(text) };
      case 'type':
        return { type: readType(text) };
      case 'echelon':
        return { echelon: readEchelon(text) };
      case 'sidc':
        return { sidc: readSidc(text) };
    }
  }
}
