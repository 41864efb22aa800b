import { useState } from 'react';
import type { ReactElement } from 'react';
import type { PictureFile } from '../../files';
import type { Campaign } from '../../rules';
import { closeDialog, failure, notify, startCampaign } from '../../store';
import { Button } from '../controls/Button';
import { Field } from '../controls/Field';

interface BeginProps {
  /** Null until there is a map to begin on. */
  campaign: Campaign | null;
  picture?: PictureFile;
}

/** The foot of each way in: the campaign's name, and the button that creates it. */
export function Begin({ campaign, picture }: BeginProps): ReactElement {
  const [name, setName] = useState('');

  function begin(): void {
    if (!campaign) return;
    try {
      startCampaign({ ...campaign, name: name.trim() || campaign.name }, picture);
      closeDialog();
    } catch (error) {
      notify(failure('The campaign was not created', error));
    }
  }

  return (
    <>
      <Field label="Campaign name" span={1}>
        {(id) => (
          <input
            id={id}
            value={name}
            maxLength={100}
            autoComplete="off"
            placeholder={campaign?.name}
            onChange={({ target }) => setName(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && begin()}
          />
        )}
      </Field>
      <Button look="primary" disabled={!campaign} onClick={begin}>
        Create
      </Button>
    </>
  );
}
