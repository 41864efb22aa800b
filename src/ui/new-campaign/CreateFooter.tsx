import { useState } from 'react';
import type { ReactElement } from 'react';
import type { PictureFile } from '../../files';
import type { Campaign } from '../../rules';
import { closeDialog, errorNotice, notify, startCampaign } from '../../store';
import { Button } from '../controls/Button';
import { LabelledField } from '../controls/Field';

interface CreateFooterProps {
  /** Null until the tab has a valid map. */
  campaign: Campaign | null;
  picture?: PictureFile;
}

/** The footer of every tab: the campaign's name, and the button that creates it. */
export function CreateFooter({ campaign, picture }: CreateFooterProps): ReactElement {
  const [name, setName] = useState('');

  function create(): void {
    if (!campaign) return;
    try {
      startCampaign({ ...campaign, name: name.trim() || campaign.name }, picture);
      closeDialog();
    } catch (error) {
      notify(errorNotice('The campaign was not created', error));
    }
  }

  return (
    <>
      <LabelledField label="Campaign name" span={1}>
        {(id) => (
          <input
            id={id}
            value={name}
            maxLength={100}
            autoComplete="off"
            placeholder={campaign?.name}
            onChange={({ target }) => setName(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && create()}
          />
        )}
      </LabelledField>
      <Button look="primary" disabled={!campaign} onClick={create}>
        Create
      </Button>
    </>
  );
}
