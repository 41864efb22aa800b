import { Eye, Newspaper, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { hexes } from '../../text';
import { PARTY, placeName } from '../../rules';
import type { Party } from '../../rules';
import { dispatch, select, useAppStore, viewAs } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { InspectorCard, Muted, Section } from '../controls/Card';
import { PartyIcon } from '../controls/Chip';
import { Fields, TextField } from '../controls/Field';
import { PlaceField } from '../controls/PlaceField';

export function PartyCard({ party }: { party: Party }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  return (
    <InspectorCard
      title={party.name}
      subtitle={`The player characters · ${placeName(campaign, party.at)}`}
      emblem={<PartyIcon size={36} />}
    >
      <Section>
        <Muted>
          Drag the marker wherever they go. They see {hexes(campaign.settings.sight.party)} round
          them, remember what they have seen, and hear the news wherever they are.
        </Muted>
        <Buttons>
          <Button icon={Eye} onClick={() => viewAs(PARTY)}>
            What they know
          </Button>
          <Button icon={Newspaper} onClick={() => select({ kind: 'party-news' })}>
            What they have heard
          </Button>
        </Buttons>
      </Section>
      <Section>
        <Fields>
          <TextField
            label="Name"
            value={party.name}
            onCommit={(name) => dispatch({ do: 'party', name })}
          />
          <PlaceField
            label="At hex or town"
            value={party.at}
            onCommit={(to) => dispatch({ do: 'party', to })}
          />
        </Fields>
        <Buttons>
          <Button look="danger" icon={Trash2} onClick={() => dispatch({ do: 'party', to: null })}>
            Remove the party
          </Button>
        </Buttons>
      </Section>
    </InspectorCard>
  );
}
