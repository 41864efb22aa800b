import { breakOffBattles } from '../battle/paused';
import type { ParsedCommand } from '../commands';
import type { Context } from '../context';
import { elementCount, requireRevealed } from '../elements';
import { oneByOne } from '../model/element';
import type { Unit } from '../model/unit';
import { unitById } from '../units';
import { logEdit } from './changes';

function kindsOf({ elements }: Pick<Unit, 'elements'>): string {
  return elements.map(({ kind, name }) => `${kind} ${name}`).join();
}

export function listElements(context: Context, order: ParsedCommand<'list-elements'>): void {
  const { settings } = context.campaign;
  const unit = unitById(context.campaign, order.unit);
  if (order.elements) requireRevealed(unit);
  const set = {
    elements: order.elements ? oneByOne(order.elements) : unit.elements,
    traits: order.traits ?? unit.traits,
  };
  if (JSON.stringify([set.elements, set.traits]) === JSON.stringify([unit.elements, unit.traits]))
    return;
  const [from, isRelisted] = [elementCount(settings, unit), kindsOf(set) !== kindsOf(unit)];
  // A board knows an element by its place in the list.
  if (isRelisted) breakOffBattles(context, [unit]);
  Object.assign(unit, set);
  logEdit(context, 'unit', unit, [
    { field: isRelisted ? 'elements' : 'traits', from, to: elementCount(settings, unit) },
  ]);
}
