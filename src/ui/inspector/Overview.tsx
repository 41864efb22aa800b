import { FileInput, Mail, Plus, Swords } from 'lucide-react';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { aimText, formatNumber, listOf, men, SIZE_NAMES } from '../../text';
import { groupBy, pluralize } from '../../util';
import {
  areHostile,
  areRebelsGone,
  flattenFormations,
  hasPlayers,
  menIn,
  placeText,
  subordinatesOf,
  supplyTonight,
} from '../../rules';
import type { Campaign, Faction } from '../../rules';
import {
  findPlaced,
  goToHex,
  goToParty,
  resumeBattle,
  select,
  toggleList,
  useAppStore,
  useDock,
} from '../../store';
import type { ListName } from '../../store';
import { ACTIONS } from '../actions';
import { Button, Buttons } from '../controls/Button';
import { Section } from '../controls/Card';
import { PartyIcon, Swatch } from '../controls/Chip';
import { ListRow } from '../controls/ListRow';
import { UnitRows } from '../unit/UnitRows';
import { onDemand } from '../on-demand';
import { PlacePartyButton } from '../party/PlacePartyButton';
import styles from './Overview.module.css';

function AddSection({
  label,
  run,
  children,
}: {
  label: string;
  run: () => void;
  children?: ReactNode;
}): ReactElement {
  return (
    <Section>
      <Buttons>
        <Button icon={Plus} onClick={run}>
          {label}
        </Button>
        {children}
      </Buttons>
    </Section>
  );
}

function PausedBattles(): ReactElement[] {
  const campaign = useAppStore((state) => state.campaign);
  return campaign.battles.flatMap(({ defender }) =>
    findPlaced(campaign, defender.units.slice(0, 1)).map((unit) => (
      <Section key={unit.id}>
        <Button look="danger" icon={Swords} onClick={() => resumeBattle(unit)}>
          Go on with the battle {placeText(campaign, unit.at)}
        </Button>
      </Section>
    )),
  );
}

/** Leads back to the turn, once the battle that stopped it has been fought. */
function PausedTurn(): ReactElement | null {
  const campaign = useAppStore((state) => state.campaign);
  if (!campaign.turn.ends || !hasPlayers(campaign)) return null;
  return (
    <Section>
      <Button look="primary" icon={Mail} onClick={ACTIONS.turn.run}>
        Back to turn {campaign.turn.number}
      </Button>
    </Section>
  );
}

function Units(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const topUnits = groupBy(
    subordinatesOf(campaign.units).get(null) ?? [],
    ({ faction }) => faction,
  );
  return (
    <>
      {campaign.party && (
        <Section>
          <ListRow
            emblem={<PartyIcon />}
            title={campaign.party.name}
            note={placeText(campaign, campaign.party.at)}
            onClick={goToParty}
          />
        </Section>
      )}
      {campaign.factions
        .filter(({ id }) => topUnits.has(id))
        .map(({ id, name }) => {
          const tree = flattenFormations(campaign.units, topUnits.get(id) ?? []);
          return (
            <Section key={id} title={name}>
              <UnitRows
                units={tree.map(({ unit }) => unit)}
                depthOf={(index) => tree[index]?.depth ?? 0}
              />
            </Section>
          );
        })}
      <AddSection {...ACTIONS.addUnit}>
        <Button icon={FileInput} onClick={ACTIONS.importRoster.run}>
          Import units
        </Button>
        {!campaign.party && <PlacePartyButton />}
      </AddSection>
    </>
  );
}

function Towns(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { loads } = supplyTonight(campaign);
  const towns = campaign.towns.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <Section>
        <div>
          {towns.map(({ id, name, at, size, holder }) => {
            const faction = campaign.factions.find((each) => each.id === holder);
            const { men = 0, supports = 0 } = loads.get(id) ?? {};
            return (
              <ListRow
                key={id}
                emblem={<Swatch colour={faction?.colour} />}
                title={name}
                note={`${SIZE_NAMES[size]} · ${faction?.name ?? 'nobody’s'}`}
                end={
                  <small title="Men fed, of the men it supports">{`${formatNumber(men)} / ${formatNumber(supports)}`}</small>
                }
                onClick={() => goToHex(at)}
              />
            );
          })}
        </div>
      </Section>
      <AddSection {...ACTIONS.addTown} />
    </>
  );
}

function listedFactions(campaign: Campaign): Faction[] {
  return campaign.factions.filter((faction) => !areRebelsGone(campaign, faction));
}

function factionNote(campaign: Campaign, { id, aim, fate, played }: Faction): string {
  if (played) return fate === 'beaten' ? 'Beaten' : 'Played by a person';
  if (aim) {
    const towns = pluralize(campaign.towns.filter(({ holder }) => holder === id).length, 'town');
    return fate === 'beaten' ? 'Beaten' : `${towns} · Aim: ${aimText(campaign, aim)}`;
  }
  const enemies = listedFactions(campaign).filter((other) => areHostile(campaign, id, other.id));
  return enemies[0] ? `Hostile to ${listOf(enemies.map(({ name }) => name))}` : 'At peace';
}

function Factions(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);

  return (
    <>
      <Section>
        <div>
          {listedFactions(campaign).map((faction) => {
            const { id, name, colour } = faction;
            const units = campaign.units.filter((unit) => unit.faction === id);
            return (
              <ListRow
                key={id}
                emblem={<Swatch colour={colour} />}
                title={name}
                note={factionNote(campaign, faction)}
                end={<small title={men(menIn(units))}>{pluralize(units.length, 'unit')}</small>}
                onClick={() => select({ kind: 'faction', id })}
              />
            );
          })}
        </div>
      </Section>
      <AddSection {...ACTIONS.addFaction} />
    </>
  );
}

const Warnings = onDemand(() => import('../time/Warnings'), 'Warnings', 'soon');

const LISTS: Record<ListName, { label: string; List: ComponentType }> = {
  units: { label: 'Units', List: Units },
  towns: { label: 'Towns', List: Towns },
  factions: { label: 'Factions', List: Factions },
  warnings: { label: 'Warnings', List: Warnings },
};

/** What the inspector shows while nothing is selected. */
export function Overview(): ReactElement {
  const { list: tab, listOpen } = useDock();
  const { List } = LISTS[tab];
  return (
    <>
      <nav className={styles.tabs} aria-label="Lists" data-open={listOpen}>
        {(Object.keys(LISTS) as ListName[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab}
            onClick={() => toggleList(name)}
          >
            {LISTS[name].label}
          </button>
        ))}
      </nav>
      <div key={tab} className={styles.list}>
        <PausedBattles />
        <PausedTurn />
        <List />
      </div>
    </>
  );
}
