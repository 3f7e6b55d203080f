// The figures here are made up to show the rules at work. They are no unit's card.
import type { Example, Written } from '../../engine/kit';
import type { ColdWarAttackInput } from './inputs/attack';
import type { ColdWarPositionInput } from './inputs/position';
import type { ColdWarWeaponInput } from './inputs/weapon';
import type { UnitInput } from './types';

type Unit = Written<UnitInput>;
type Attack = Written<ColdWarAttackInput>;

const RATINGS = { hitOn: 4, courage: 4, morale: 4, skill: 4, assault: 4, counterattack: 4 };

export function gun(...rules: string[]): Written<ColdWarWeaponInput> {
  return { name: 'Gun', count: 3, range: 32, haltedRof: 2, movingRof: 1, antiTank: 15, firepower: 3, rules };
}

export function tanks(more: Unit = {}): Unit {
  const speeds = { tactical: 10, terrainDash: 12, crossCountryDash: 18, roadDash: 22 };
  return { type: 'TANK', teams: 3, ...RATINGS, remount: 4, cross: 3, front: 12, side: 7, top: 1, speeds, ...more };
}

export function infantry(more: Unit = {}): Unit {
  return { type: 'INFANTRY', teams: 5, ...RATINGS, rally: 4, save: 3, ...more };
}

export function aircraft(...rules: string[]): Unit {
  return { type: 'AIRCRAFT', teams: 2, hitOn: 4, save: 5, rules };
}

export function howitzers(...rules: string[]): Unit {
  const weapons = [{ name: 'Howitzer', count: 3, range: 72, antiTank: 3, firepower: 3, rules }];
  return { type: 'GUN', teams: 3, ...RATINGS, save: 4, weapons };
}

export function attack(coldWar: Attack): Example {
  return { query: 'resolveAttack', arguments: { attack: { coldWar } } };
}

/** Three tanks fire guns with these rules at three others, unless `more` says otherwise. */
export function gunfire(rules: string[], more: Attack = {}): Example {
  return attack({ attacker: tanks({ weapons: [gun(...rules)] }), target: tanks(), distance: 12, ...more });
}

export function bombardment(rules: string[], more: Attack = {}): Example {
  const units = { attacker: howitzers(...rules), target: infantry() };
  return attack({ kind: 'BOMBARDMENT', ...units, distance: 40, teamsUnderTemplate: 4, ...more });
}

export function assault(attacker: Unit, target: Unit = infantry()): Example {
  return attack({ kind: 'MELEE', attacker, target, distance: 3 });
}

export function action(coldWar: object): Example {
  return { query: 'resolveAction', arguments: { action: { coldWar } } };
}

export function moves(coldWar: Written<ColdWarPositionInput>): Example {
  return { query: 'legalMoves', arguments: { position: { coldWar: { at: { x: 24, y: 8 }, ...coldWar } } } };
}
