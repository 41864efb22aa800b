import { Copy, Download, Trash2 } from 'lucide-react';
import { use } from 'react';
import type { ReactElement } from 'react';
import { clockText } from '../../text';
import { eraseCampaign } from '../../storage';
import type { LibraryCard, Snapshot } from '../../storage';
import {
  closeDialog,
  deleteCampaign,
  duplicateCampaign,
  exportStored,
  openCampaignId,
  openFromLibrary,
  renameCampaign,
  undeleteCampaign,
} from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Callout } from '../controls/Card';
import { Fields, TextField } from '../controls/Field';
import { ConfirmButton } from '../controls/ConfirmButton';
import { LibraryActionContext } from './library-action';
import { BackupSection } from './BackupSection';
import { Snapshots } from './Snapshots';

interface CampaignDetailsProps {
  card: LibraryCard;
  snapshots: Snapshot[];
  onPick: (id: string) => void;
}

export function CampaignDetails({ card, snapshots, onPick }: CampaignDetailsProps): ReactElement {
  const runAction = use(LibraryActionContext);
  const isOpen = card.id === openCampaignId();
  const open = (): void => void openFromLibrary(card).then(closeDialog);
  const exportButton = (
    <Button icon={Download} onClick={() => runAction(() => exportStored(card))}>
      Export
    </Button>
  );
  const deleteButton = (
    <Button look="danger" icon={Trash2} onClick={() => runAction(() => deleteCampaign(card))}>
      Delete
    </Button>
  );

  if (card.deletedAt && !isOpen)
    return (
      <>
        <Callout tone="warning" title={`${card.name} was deleted on ${clockText(card.deletedAt)}`}>
          It stays here, with its snapshots, until you delete it for good.
        </Callout>
        <Buttons>
          <Button look="primary" onClick={() => runAction(() => undeleteCampaign(card))}>
            Bring it back
          </Button>
          {exportButton}
        </Buttons>
        <section aria-label="Free up space">
          <h3>Free up space</h3>
          <Buttons>
            <ConfirmButton
              look="danger"
              question="Delete? This cannot be undone"
              onConfirm={() => runAction(() => eraseCampaign(card.id))}
            >
              Delete for good
            </ConfirmButton>
          </Buttons>
        </section>
      </>
    );

  if (card.damaged)
    return (
      <>
        <Callout tone="danger" title={`This saved copy of ${card.name} would not open`}>
          Its last good snapshot has taken its place. To see what is wrong, and on which lines,
          export this copy and then import the file.
        </Callout>
        <Buttons>
          <Button onClick={open}>Try to open it</Button>
          {exportButton}
          {deleteButton}
        </Buttons>
      </>
    );

  return (
    <>
      <Fields>
        <TextField
          label="Name"
          span={6}
          value={card.name}
          onCommit={(name) => runAction(() => renameCampaign(card, name))}
        />
      </Fields>
      <Buttons>
        {!isOpen && (
          <Button look="primary" onClick={open}>
            Open
          </Button>
        )}
        {exportButton}
        <Button icon={Copy} onClick={() => runAction(() => duplicateCampaign(card).then(onPick))}>
          Duplicate
        </Button>
        {deleteButton}
      </Buttons>
      {isOpen && <BackupSection card={card} />}
      <Snapshots card={card} snapshots={snapshots} />
    </>
  );
}
