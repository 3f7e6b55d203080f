import type { Example, Written } from '../../engine/kit';
import type { Ww2OptionalArmyInput } from './inputs/army';
import type { Ww2OptionalAttackInput } from './inputs/attack';
import type { UnitInput } from './types';

type Attack = Written<Ww2OptionalAttackInput>;

/** The figures in examples stand for a caller's own: none of them is the core game's. */
export function squad(models: number, ...weaponRules: string[]): Written<UnitInput> {
  return { models, weapons: [{ count: models, range: 24, rules: weaponRules }] };
}

function attack(ww2Optional: Attack): Example {
  return { query: 'resolveAttack', arguments: { attack: { ww2Optional } } };
}

export function shooting(given: Attack): Example {
  return attack({ attacker: squad(6), target: { models: 10 }, distance: 5, hitOn: 4, woundOn: 4, ...given });
}

export function melee(attacker: Written<UnitInput>, given: Attack = {}): Example {
  return attack({ kind: 'MELEE', attacker, target: { models: 5 }, woundOn: 4, ...given });
}

export function actionExample(ww2Optional: object): Example {
  return { query: 'resolveAction', arguments: { action: { ww2Optional } } };
}

export function army(ww2Optional: Written<Ww2OptionalArmyInput>): Example {
  return { query: 'validateArmy', arguments: { army: { ww2Optional } } };
}

export function moves(unit: Written<UnitInput>): Example {
  return { query: 'legalMoves', arguments: { position: { ww2Optional: { unit, at: { x: 30, y: 24 } } } } };
}
