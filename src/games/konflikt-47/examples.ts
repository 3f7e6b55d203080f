import type { Example, Written } from '../../engine/kit';
import type { Konflikt47LimberInput, Konflikt47TestInput } from './inputs/actions';
import type { Konflikt47ArmyInput } from './inputs/army';
import type { Konflikt47PositionInput } from './inputs/position';
import type { Konflikt47BoardInput, Konflikt47OrderTestInput, Konflikt47ReactionInput } from './inputs/actions';
import type { Konflikt47AttackInput } from './inputs/attack';
import type {
  Konflikt47ArrivalInput,
  Konflikt47BombardInput,
  Konflikt47CallInput,
  Konflikt47MinefieldInput,
} from './inputs/support';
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
  crossMinefield?: Written<Konflikt47MinefieldInput>;
  limber?: Written<Konflikt47LimberInput>;
  moraleCheck?: Written<Konflikt47TestInput>;
  secondOrder?: Written<Konflikt47TestInput>;
  supportArrives?: Written<Konflikt47ArrivalInput>;
  bombard?: Written<Konflikt47BombardInput>;
}): Example {
  return { query: 'resolveAction', arguments: { action: { konflikt47 } } };
}

export function moving(unit: Unit, table?: Written<Konflikt47PositionInput>['table']): Example {
  return {
    query: 'legalMoves',
    arguments: { position: { konflikt47: { unit, at: { x: 36, y: 24, heading: 0 }, ...(table && { table }) } } },
  };
}

export function listed(...platoons: NonNullable<Written<Konflikt47ArmyInput>['platoons']>): Example {
  return { query: 'validateArmy', arguments: { army: { konflikt47: { platoons } } } };
}
