import type { Example, Written } from '../../engine/kit';
import type { Konflikt47BoardInput, Konflikt47OrderTestInput, Konflikt47ReactionInput } from './inputs/actions';
import type { Konflikt47AttackInput } from './inputs/attack';
import type { Konflikt47CallInput } from './inputs/support';
import type { Konflikt47UnitInput } from './inputs/unit';

type Unit = Written<Konflikt47UnitInput>;
type Attack = Written<Konflikt47AttackInput>;

export function riflemen(models: number, ...rules: string[]): Unit {
  return { models, weapons: [{ name: 'Rifle', count: models }], ...(rules.length > 0 && { rules }) };
}

export function crew(name: string, more: Unit = {}): Unit {
  return { models: 3, weapons: [{ name, count: 1 }], ...more };
}

export function tank(damageValue: number, more: Unit = {}): Unit {
  return { type: 'TRACKED', models: 1, damageValue, ...more };
}

export function shooting(attacker: Unit, target: Unit, distance: number, more: Attack = {}): Example {
  return { query: 'resolveAttack', arguments: { attack: { konflikt47: { attacker, target, distance, ...more } } } };
}

export function melee(attacker: Unit, target: Unit): Example {
  return shooting(attacker, target, 5, { kind: 'MELEE' });
}

export function action(konflikt47: {
  orderTest?: Written<Konflikt47OrderTestInput>;
  react?: Written<Konflikt47ReactionInput>;
  callSupport?: Written<Konflikt47CallInput>;
  board?: Written<Konflikt47BoardInput>;
}): Example {
  return { query: 'resolveAction', arguments: { action: { konflikt47 } } };
}

export function moving(unit: Unit): Example {
  return { query: 'legalMoves', arguments: { position: { konflikt47: { unit, at: { x: 36, y: 24, heading: 0 } } } } };
}
