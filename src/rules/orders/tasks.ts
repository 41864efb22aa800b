import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { fractionOf } from '../dice';
import { factionById } from '../factions';
import { groundOf, placeName } from '../ground';
import { rankBy } from '../../util';
import type { Task } from '../model/orders';
import { supportOf } from '../supply/support';
import type { Idea, Survey } from './survey';

/** A little chance in the order of like choices, so that a unit does not tread one path for ever. */
function whim({ campaign, unit }: Survey, hex: Hex): number {
  return fractionOf([campaign.seed, campaign.date, unit.id, ...hex].join());
}

function goTo(survey: Survey, hex: Hex | null | undefined): Idea[] {
  const { campaign, unit, open } = survey;
  if (!hex || sameHex(hex, unit.at) || !open(hex)) return [];
  return [{ name: `Go to ${placeName(campaign, hex)}`, via: [hex], stay: 8 }];
}

function nearestFriendlyTown({ friendlyTowns, away, open }: Survey): Hex | undefined {
  return rankBy(friendlyTowns(), ({ at }) => away(at)).find(({ at }) => open(at))?.at;
}

/** With its post in stronger hands, a unit makes for the nearest friendly town. */
function fallBack(survey: Survey): Idea[] {
  return goTo(survey, nearestFriendlyTown(survey));
}

function toPost(survey: Survey): Idea[] {
  const { post } = survey.unit.orders;
  return post && survey.open(post) ? goTo(survey, post) : fallBack(survey);
}

function targets(survey: Survey, ideas: Idea[]): Idea[] {
  const { away, open } = survey;
  const goal = ({ via }: Idea): Hex => via[0] as Hex;
  const sound = ideas.filter((idea) => away(goal(idea)) > 0 && open(goal(idea)));
  return rankBy(sound, (idea) => away(goal(idea)) + 3 * whim(survey, goal(idea)));
}

function attacks(survey: Survey, stay: number): Idea[] {
  const { campaign, enemiesInRange } = survey;
  return enemiesInRange().map(([{ name, at }]) => ({
    name: `Attack ${name} at ${placeName(campaign, at)}`,
    via: [at],
    stay,
  }));
}

function onTowns(survey: Survey, verb: string, stay: number): Idea[] {
  const { hostileTownsInRange, enemiesAt } = survey;
  return hostileTownsInRange()
    .filter(({ at }) => enemiesAt(at).length === 0)
    .map(({ name, at }) => ({ name: `${verb} ${name}`, via: [at], stay }));
}

/** Safe hexes well out from the post, on a road if there is any, in no set order. */
function outings(survey: Survey, range: number): Hex[] {
  const { campaign, unit, around, between, safe } = survey;
  const from = unit.orders.post ?? unit.at;
  const { links } = groundOf(campaign.map);
  const hexes = around(from, range).filter(
    (hex) => between(from, hex) * 2 >= range && !sameHex(hex, unit.at) && safe(hex),
  );
  return rankBy(hexes, (hex) => whim(survey, hex) + (links(hex).length > 0 ? 0 : 1));
}

function patrol(survey: Survey): Idea[] {
  const { campaign, unit } = survey;
  const { range } = unit.orders;
  const post = unit.orders.post ?? unit.at;
  if (!survey.open(post)) return fallBack(survey);
  const rounds = outings(survey, range)
    .slice(0, 3)
    .map((hex) => ({
      name: `Patrol to ${placeName(campaign, hex)} and back`,
      via: [hex, post],
      stay: 16,
    }));
  return [
    ...targets(survey, [...attacks(survey, 4), ...onTowns(survey, 'Seize', 10)]).slice(0, 2),
    ...rounds,
  ];
}

function raid(survey: Survey): Idea[] {
  const { campaign, unit } = survey;
  const lairs = outings(survey, Math.min(4, unit.orders.range)).filter(
    (hex) => supportOf(campaign, hex) >= unit.men,
  );
  const ambushes = lairs.slice(0, 3).map((hex) => ({
    name: `Lie in wait at ${placeName(campaign, hex)}`,
    via: [hex],
    stay: 12,
  }));
  const ideas = [
    ...targets(survey, [...onTowns(survey, 'Raid', 14), ...attacks(survey, 5)]),
    ...ambushes,
  ];
  return ideas.length > 0 ? ideas : toPost(survey);
}

function attack(survey: Survey): Idea[] {
  const ideas = targets(survey, [...attacks(survey, 14), ...onTowns(survey, 'Take', 24)]);
  return ideas.length > 0 ? ideas : toPost(survey);
}

/** What each task might have a unit do next, the best first. None means that it stays. */
export const IDEAS_FOR: Record<Task, (survey: Survey) => Idea[]> = {
  hold: (survey) => goTo(survey, survey.unit.orders.forage ? null : survey.unit.orders.post),
  garrison: toPost,
  patrol,
  raid,
  attack,
  home: (survey) => {
    const { campaign, unit } = survey;
    return goTo(
      survey,
      unit.orders.post ?? factionById(campaign, unit.faction).home ?? nearestFriendlyTown(survey),
    );
  },
};
