import { placeName, placeText, unitsIn } from '../../rules';
import type { Campaign, JournalEntryOf, JournalRef, MutinyResult, Reason } from '../../rules';
import { listOf, objectiveText, reasonText } from '../../text';
import { sum } from '../../util';
import { factionOf, forceOn } from './battles';
import { factionsIn, isStruggle } from './episodes';
import type { Episode } from './episodes';
import { isOfKind } from './incidents';
import type { Incident } from './incidents';
import { Namer } from './namer';
import { sideName } from './side-names';
import { tellStruggle } from './tell-struggle';
import { fewOf, inWords, originText, roundMen, roundNumber, narration, sentence } from './words';

const MUTINY_ENDS: Record<MutinyResult, string | null> = {
  // The next entry tells how these two turn out.
  bands: null,
  defects: null,
  refuses: 'refused to move',
  homeward: 'turned for home',
};

const SETBACKS: Partial<Record<Reason['cause'], string>> = {
  stronger: 'on finding the enemy too strong',
  'driven-back': 'after a defeat',
  'no-food': 'for want of food',
  'no-way': 'on finding no way through',
  'too-slow': 'after long delays',
  vanished: 'when the enemy moved off',
  winter: 'for the winter',
};

function troubleOf(names: Namer, { entry }: Incident): string[] {
  switch (entry.kind) {
    case 'hungry':
      return [`ran out of food${names.where(entry.at)}`];
    case 'mutiny':
      return [`mutinied${names.where(entry.at)}`, MUTINY_ENDS[entry.result] ?? []].flat();
    case 'disbanded':
      return [
        `broke up into ${entry.bands[1] ? `${inWords(entry.bands.length)} bands` : 'a band'} of marauders`,
      ];
    case 'dissolved':
      return [`melted away${names.where(entry.at)}`];
    case 'defected':
      return [`went over to ${names.side(entry.faction.id)}`];
    default:
      return [`left the war${names.where(entry.at)}`];
  }
}

/** Hunger and mutiny may come many times, so only the last of each is told. */
function troubleText(names: Namer, episode: Episode, unit: JournalRef): string {
  const subject = names.unit(unit);
  const lasts = new Map(episode.map((each) => [each.entry.kind, each]));
  const latest = episode.filter((each) => lasts.get(each.entry.kind) === each);
  return `${subject} ${listOf(latest.flatMap((each) => troubleOf(names, each)))}`;
}

function operationText(
  names: Namer,
  episode: Episode,
  last: JournalEntryOf<'operation' | 'operation-ended'>,
): string {
  const { campaign } = names;
  const side = names.side(last.faction.id);
  const start = episode.findLast(isOfKind('operation'))?.entry;
  const target = start?.target ?? last.at;
  const aim = target ? objectiveText(campaign, last.operation, target) : 'act';
  const sent = start && `${side} sent ${roundMen(start.men)} to ${aim}`;
  if (last.kind === 'operation') return sent ?? '';
  if (last.why.cause === 'done')
    return sent ? `${sent}, and later stood them down` : `${side} ended the operation to ${aim}`;
  const why = SETBACKS[last.why.cause] ? ` ${SETBACKS[last.why.cause]}` : '';
  return sent ? `${sent}, but called them off${why}` : `${side} dropped a plan to ${aim}${why}`;
}

function marchText(names: Namer, episode: Episode, { id, entry: { at }, when }: Incident): string {
  const { campaign } = names;
  const subject = names.subject(
    forceOn(
      campaign,
      episode.flatMap(({ entry }) => unitsIn(entry)),
      when.date,
    ),
    id,
  );
  const origins = episode.flatMap((each) =>
    unitsIn(each.entry).map(({ id }) => each.origins.get(id)),
  );
  const from = originText(campaign, origins, at);
  return `${subject} ${from ? `marched from ${from}` : 'came'}${at ? ` to ${placeName(campaign, at)}` : ''}`;
}

function clauseOf(names: Namer, episode: Episode): string {
  const { campaign } = names;
  const last = episode.at(-1) ?? episode[0];
  const { entry } = last;
  const everyone = episode.flatMap((each) => unitsIn(each.entry));
  const force = (units: JournalRef[]): string =>
    names.force(forceOn(campaign, units, last.when.date), true);
  const places = episode.toReversed().flatMap((each) => (each.entry.at ? [each.entry.at] : []));
  switch (entry.kind) {
    case 'hungry':
    case 'mutiny':
    case 'disbanded':
    case 'dissolved':
    case 'defected':
    case 'left':
      return troubleText(names, episode, unitsIn(episode[0].entry)[0] ?? entry.unit);
    case 'operation':
    case 'operation-ended':
      return operationText(names, episode, entry);
    case 'foraged':
      return `${force(everyone)} stripped the farms ${listOf([...new Set(places.map((at) => placeText(campaign, at)))].slice(0, 2))}`;
    case 'recruited': {
      const drafts = episode.filter(isOfKind('recruited')).map((each) => each.entry);
      const count = sum(drafts, ({ draft }) => draft.men);
      const towns = fewOf(
        drafts.map(({ town }) => town.name),
        'towns',
      );
      const deed = entry.pressed
        ? `pressed ${roundMen(count)} into service`
        : `took on ${count === 1 ? 'one volunteer' : `${roundNumber(count)} volunteers`}`;
      return `${names.side(entry.unit.faction ?? null)} ${deed} at ${towns}`;
    }
    case 'contact':
      return `${force([entry.unit])} came face to face with ${names.enemy(forceOn(campaign, entry.enemies, last.when.date), true)}${names.where(entry.at)}`;
    case 'battle-waits':
      return `${force(entry.attackers)} stood ready to attack ${force(entry.defenders)}${names.where(entry.at)}. That battle was left for you to fight`;
    case 'landed':
      return `${force(entry.units)} came ashore${names.where(entry.at)}`;
    case 'lost-aboard':
      return `the loss of ${names.unit(entry.ship)}${names.where(entry.at)} took with it ${force(entry.units)}`;
    case 'came-over':
      return `the people of ${entry.town.name} came over to ${names.side(entry.faction.id)} after a long occupation`;
    case 'went-home':
      return `with ${entry.town.name} free and quiet, ${roundMen(entry.men.from - entry.men.to)} of its rising went home`;
    case 'raised': {
      const isNamedForPlace = entry.at && entry.unit.name.includes(placeName(campaign, entry.at));
      return `${names.side(entry.faction.id)} raised ${entry.unit.name}${isNamedForPlace ? '' : names.where(entry.at)}: ${roundMen(entry.men)} under ${entry.commander}`;
    }
    case 'event': {
      if (!entry.units[0]) return entry.title;
      const arrivals = names.force(
        { units: entry.units, men: sum(entry.units, ({ men }) => men) },
        true,
      );
      return `${sentence(entry.title)} ${narration(`${arrivals} ${entry.at ? `arrived${names.where(entry.at)}` : 'waited off the map'}`)}`;
    }
    case 'made-public':
      return entry.title;
    case 'staff-waits':
      return `${fewOf(
        [...new Set(episode.flatMap(factionsIn))].map((id) => names.side(id)),
        'factions',
      )} laid no new plans: ${reasonText(entry.why)}`;
    case 'party-met': {
      const ours = entry.units.filter(({ faction }) => faction === entry.units[0]?.faction);
      const isRepeated = episode[0].when.date !== last.when.date;
      const who = isRepeated
        ? sideName(campaign, factionOf(entry), names.form).troops
        : force(ours);
      const isInHex = episode.every((each) => each.entry.kind === 'party-met' && each.entry.inHex);
      const deed = (isRepeated ? isInHex : entry.inHex)
        ? 'crossed the party’s path'
        : 'came close to the party';
      return `${who} ${deed}${names.where(entry.at)}${isRepeated ? ', more than once' : ''}`;
    }
    case 'beaten':
      return `${names.side(entry.faction.id)} lost the war, with ${entry.towns > 0 ? 'no army' : entry.men > 0 ? `no town and only ${roundMen(entry.men)}` : 'neither a town nor a soldier'} left`;
    case 'related': {
      const deed = {
        hostile: 'went to war',
        friendly: 'became allies',
        neutral: 'agreed to leave each other alone',
      }[entry.relation];
      return `${listOf(entry.factions.map(({ id }) => names.side(id)))} ${deed}`;
    }
    case 'war-started':
      return `war broke out between ${fewOf(
        entry.sides.map(({ id }) => names.side(id)),
        'factions',
        4,
      )}`;
    default:
      return marchText(names, episode, last);
  }
}

/** An episode in a sentence or two, for the GM. A short telling leaves out marches and losses. */
export function tell(
  campaign: Campaign,
  episode: Episode,
  length: 'full' | 'short' = 'full',
): string {
  const names = new Namer(campaign, length);
  if (isStruggle(episode[0])) return tellStruggle(names, episode);
  const clause = clauseOf(names, episode);
  return isOfKind('event', 'made-public')(episode[0]) ? sentence(clause) : narration(clause);
}
