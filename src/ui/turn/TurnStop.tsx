import { Swords } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import type { ReactElement } from 'react';
import { placeText, stopsTurn, umpiresBattles } from '../../rules';
import type { Attack, Campaign, JournalEntry } from '../../rules';
import { openBattle, showHex, useAppStore } from '../../store';
import { entryText, namesOf } from '../../text';
import { journalSince } from '../../reports';
import { Button, Buttons } from '../controls/Button';
import { Callout, Muted, Section } from '../controls/Card';
import { focusSection } from '../focus';

function WaitingBattle({ attackers, defenders }: Attack): ReactElement | null {
  const campaign = useAppStore((state) => state.campaign);
  const at = defenders[0]?.at;
  if (!at) return null;
  const open = (): void => {
    openBattle(attackers, defenders);
    showHex(at);
  };
  return (
    <>
      <p>
        {namesOf(attackers)} would attack {namesOf(defenders)} {placeText(campaign, at)}.
      </p>
      <Buttons>
        <Button look="danger" icon={Swords} onClick={open}>
          Open the battle
        </Button>
      </Buttons>
    </>
  );
}

/** What stopped the turn, other than the waiting battles, which are told as they stand now. */
function otherCauses(before: Campaign, campaign: Campaign, battles: Attack[]): JournalEntry[] {
  const engaged = battles.flatMap(({ attackers, defenders }) => [...attackers, ...defenders]);
  return journalSince(before, campaign)
    .flatMap(({ entries }) => entries)
    .filter((entry) => stopsTurn(campaign, entry) && entry.kind !== 'battle-waits')
    .filter((entry) => entry.kind !== 'contact' || !engaged.some(({ id }) => id === entry.unit.id));
}

/** The battles that wait for the umpire, and whatever else has just stopped the turn. */
export function TurnStop(): ReactElement | null {
  const campaign = useAppStore((state) => state.campaign);
  const lastStep = useAppStore(({ past }) => past.at(-1));
  const battles = useMemo(() => umpiresBattles(campaign), [campaign]);
  const hasJustRun = lastStep?.command?.do === 'run-turn';
  const causes = hasJustRun ? otherCauses(lastStep.campaign, campaign, battles) : [];
  const at = hasJustRun ? (battles[0]?.defenders[0] ?? causes[0])?.at : null;

  useEffect(() => {
    if (!at) return;
    showHex(at);
    // On a phone the card is still scrolled to the last side that gave orders.
    focusSection('turn-stop');
  }, [at]);

  if (battles.length + causes.length === 0) return null;
  return (
    <Section id="turn-stop">
      <Callout
        tone="warning"
        title={campaign.turn.ends ? 'The turn has stopped for you' : 'Still in contact'}
      >
        {battles.map((battle, index) => (
          <WaitingBattle key={index} {...battle} />
        ))}
        {causes.map((entry, index) => (
          <p key={index}>{entryText(campaign, entry).headline}</p>
        ))}
        {battles.length > 0 && <Muted>If you go on instead, they face each other unfought.</Muted>}
      </Callout>
    </Section>
  );
}
