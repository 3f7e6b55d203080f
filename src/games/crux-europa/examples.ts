import { listOf } from '../../engine/core/lists';
import type { Example, Written } from '../../engine/kit';
import type { CruxEuropaAttackInput } from './inputs/attack';
import type { CruxEuropaWeaponInput } from './inputs/weapon';
import type { UnitInput } from './types';

type WrittenUnit = Written<UnitInput>;
type WrittenWeapon = Written<CruxEuropaWeaponInput>;

// The figures in examples only show how a request is written, except where a rule's text gives them.

export function squadOf(size: number, health: number, more: WrittenUnit = {}): WrittenUnit {
  return { members: listOf(size, () => ({ health })), ...more };
}

export function vehicleOf(armor: number, more: WrittenUnit = {}): WrittenUnit {
  return squadOf(1, armor, { type: 'ARMOR', ...more });
}

/** A weapon with a made-up profile and these keywords. */
export function gunWith(rules: string[], more: WrittenWeapon = {}): WrittenWeapon {
  return { count: 1, rating: 6, damage: 1, range: 8, rules, ...more };
}

export function riflemen(more: WrittenUnit = {}, rules: string[] = []): WrittenUnit {
  return squadOf(3, 1.5, { weapons: [gunWith(rules, { name: 'Rifle', count: 3 })], ...more });
}

export function engineers(): WrittenUnit {
  return squadOf(3, 1, { weapons: [{ name: 'Kit', count: 3, rules: ['Engineering Kit'] }] });
}

export function geomancer(spell: string): WrittenUnit {
  return squadOf(1, 1, { essence: 3, rules: [spell] });
}

/** Three riflemen at three heavy infantry 4 hexes away, but for what is given. */
export function attackExample(given: Written<CruxEuropaAttackInput>): Example {
  const cruxEuropa = { attacker: riflemen(), target: squadOf(3, 2), distance: 4, ...given };
  return { query: 'resolveAttack', arguments: { attack: { cruxEuropa } } };
}

export function actionExample(cruxEuropa: object): Example {
  return { query: 'resolveAction', arguments: { action: { cruxEuropa } } };
}

/** A unit at column 6, row 6. With `buildingColumn`, that row has a building and Urban Combat is in play. */
export function movesExample(input: WrittenUnit, buildingColumn?: number): Example {
  const urban = buildingColumn !== undefined;
  const board = { columns: 13, rows: 13, terrain: urban ? [{ column: buildingColumn, row: 6, kind: 'BUILDING' }] : [] };
  return {
    query: 'legalMoves',
    arguments: { position: { cruxEuropa: { unit: input, at: { column: 6, row: 6 }, board, urban } } },
  };
}
