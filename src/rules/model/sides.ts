export const ROLES = ['attacker', 'defender'] as const;
export type Role = (typeof ROLES)[number];

export const REACTIONS = ['fight on', 'fall back', 'retreat', 'flee'] as const;
export type Reaction = (typeof REACTIONS)[number];

export function enemyOf(role: Role): Role {
  return role === 'attacker' ? 'defender' : 'attacker';
}

export function bySide<Value>(valueOf: (role: Role) => Value): Record<Role, Value> {
  return { attacker: valueOf('attacker'), defender: valueOf('defender') };
}
