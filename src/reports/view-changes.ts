import { placeName } from '../rules';
import type { View } from '../rules';
import { appearanceText, contactName, figure } from '../text';

/** What the players should notice from one view to the next. It knows nothing that the two views do not. */
export function changesBetween(before: View, now: View): string[] {
  const living = new Map(now.units.map((unit) => [unit.id, unit]));
  const own = before.units.flatMap(({ id, name, at, force }) => {
    const unit = living.get(id);
    if (!unit) return [`${name} is gone${at ? ` from ${placeName(before, at)}` : ''}.`];
    if (!unit.force || unit.force.men === force?.men) return [];
    return [
      `${name} has ${figure(unit.force.men)} men${force ? `, from ${figure(force.men)}` : ''}.`,
    ];
  });
  const inSight = ({ contacts }: View): View['contacts'] => contacts.filter((each) => each.inSight);
  const known = new Set(inSight(before).map(contactName));
  const sighted = inSight(now)
    .filter((contact) => !known.has(contactName(contact)))
    .map(
      (contact) =>
        `In sight at ${placeName(now, contact.at)}: ${contactName(contact)}. ${appearanceText(contact)}.`,
    );
  return [...own, ...sighted];
}
