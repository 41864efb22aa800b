import type { Campaign } from '../../rules';
import type * as storage from '../../storage';
import type { KnownRevision, UndoStacks } from '../../storage';
import type { History, UndoStep } from '../campaign/history';
import { pictureOf } from '../display/pictures';
import type { AppStore, Notice, SaveError } from '../state';
import { stepsToSave } from './saved-history';
import { libraryIdOf, moveSlot, openCampaignId } from './slots';

export type AutosaveStorage = Pick<
  typeof storage,
  'requestPersistence' | 'updateLibraryCard' | 'newId' | 'saveCampaign' | 'writeOpenCampaign'
>;

const RETRY_MS = 10_000;

export const SAVE_ERROR_TEXT: Record<SaveError, string> = {
  full: 'the disk is full',
  blocked: 'storage is blocked',
  newer: 'a newer version has the library',
  deleted: 'it was deleted in another tab',
};

function saveErrorOf(error: unknown): SaveError {
  const name = error instanceof Error ? error.name : '';
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
}

function clashNotice(diskFileName: string | undefined): Notice {
  const withFile = diskFileName === undefined ? '' : ` and ${diskFileName}`;
  return {
    tone: 'refusal',
    title: 'This campaign was also changed in another tab',
    lines: [
      `Both versions are kept. The other one is in the library, with the older snapshots${withFile}.`,
    ],
    about: 'library',
  };
}

/** Saves every change of a store's campaign to the library, and shows in the store how that went. */
export class Autosave {
  /** What this tab last read or wrote, by library id. */
  private readonly seen = new Map<string, KnownRevision>();
  /** By slot, so that opening another campaign never drops the last edit of the one before. */
  private readonly queue = new Map<string, History>();
  private flushing: Promise<void> | null = null;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  /** `download` is offered to the GM when a save fails. */
  constructor(
    private readonly store: AppStore,
    private readonly storage: AutosaveStorage,
    private readonly download: () => void,
  ) {}

  /** Saves the open campaign now, and again after every change. */
  start(): void {
    let askedToPersist = false;
    this.saveOpenCampaign();
    this.store.subscribe((now, before) => {
      if (now.campaign === before.campaign && now.slot === before.slot) return;
      this.saveOpenCampaign();
      // Firefox shows the GM a prompt for this, so it waits until he has something to lose.
      if (!askedToPersist) void this.storage.requestPersistence();
      askedToPersist = true;
    });
  }

  saveOpenCampaign(): void {
    const { slot, campaign, past, future, saveStatus } = this.store.getState();
    // Deleting first moves it to the end of the queue.
    this.queue.delete(slot);
    this.queue.set(slot, { slot, campaign, past, future });
    // An error stays on screen until a save has worked.
    if (saveStatus === 'saved') this.store.setState({ saveStatus: 'saving' });
    void this.waitForSaves();
  }

  /** Resolves once every change is saved, or has failed to be. */
  async waitForSaves(): Promise<void> {
    if (this.queue.size > 0) await (this.flushing ??= this.flush());
  }

  /** The campaigns that are waiting to be saved, by library id. */
  pending(): Map<string, Campaign> {
    const state = this.store.getState();
    return new Map(
      [...this.queue].map(([slot, each]) => [libraryIdOf(state, slot), each.campaign]),
    );
  }

  lastSeen(id: string): KnownRevision {
    return this.seen.get(id) ?? { revision: 0 };
  }

  setLastSeen(id: string, seen: KnownRevision): void {
    this.seen.set(id, seen);
  }

  /** Saves one campaign, open or not. If another tab has changed it, both versions are kept. */
  async write(slot: string, campaign: Campaign, steps?: UndoStacks<UndoStep>): Promise<void> {
    const { store, storage } = this;
    const id = libraryIdOf(store.getState(), slot);
    const seen = this.lastSeen(id);
    // Even an unchanged campaign may have been deleted, and then reopened by an undo.
    if (
      seen.campaign === campaign &&
      (await storage.updateLibraryCard(id, { deletedAt: undefined }))
    )
      return;
    const card = await storage.saveCampaign(id, campaign, seen, pictureOf(campaign.map), steps);
    if (card) return this.setLastSeen(id, { revision: card.revision, campaign });

    const copyId = storage.newId();
    moveSlot(store, slot, copyId);
    await this.write(slot, campaign, steps);
    await storage.updateLibraryCard(copyId, { origin: 'parted' });
    store.setState(({ diskFile }) => ({ notice: clashNotice(diskFile?.name) }));
  }

  private async flush(): Promise<void> {
    clearTimeout(this.retryTimer);
    try {
      while (this.queue.size > 0) {
        for (const [slot, history] of [...this.queue]) {
          await this.write(slot, history.campaign, stepsToSave(history));
          if (this.queue.get(slot) === history) this.queue.delete(slot);
        }
      }
      this.storage.writeOpenCampaign(openCampaignId(this.store.getState()));
      this.flushing = null;
      this.store.setState(({ notice }) => ({
        saveStatus: 'saved',
        notice: notice?.about === 'saving' ? null : notice,
      }));
    } catch (error) {
      this.flushing = null;
      this.reportSaveError(saveErrorOf(error));
      this.retryTimer = setTimeout(() => void this.waitForSaves(), RETRY_MS);
    }
  }

  /** The same error is announced only once, however often the retry fails. */
  private reportSaveError(saveStatus: SaveError): void {
    if (this.store.getState().saveStatus === saveStatus) return;
    const notice: Notice = {
      tone: 'error',
      title: `Not saved: ${SAVE_ERROR_TEXT[saveStatus]}`,
      lines: ['Your changes are only in this tab. Download the campaign before you close it.'],
      action: { label: 'Download', run: this.download },
      about: 'saving',
    };
    this.store.setState({ saveStatus, notice });
  }
}
