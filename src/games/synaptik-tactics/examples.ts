import type { Example, Written } from '../../engine/kit';
import type * as actions from './inputs/actions';
import type { SynaptikTacticsAttackInput } from './inputs/attack';
import type { SynaptikTacticsPositionInput } from './inputs/position';
import type { UnitInput } from './types';

// The figures in examples are for illustration: none is from a card of the game.

type Attack = Written<SynaptikTacticsAttackInput>;
type Position = Written<SynaptikTacticsPositionInput>;
type Table = NonNullable<Position['table']>;
type Terrain = NonNullable<Table['terrain']>[number];

interface Actions {
  readonly activate: actions.SynaptikTacticsActivateInput;
  readonly command: actions.SynaptikTacticsCommandInput;
  readonly tactical: actions.SynaptikTacticsCommandInput;
  readonly load: actions.SynaptikTacticsLoadInput;
  readonly disgorge: actions.SynaptikTacticsDisgorgeInput;
  readonly transportDestroyed: actions.SynaptikTacticsWreckInput;
}

/** Five models with these keywords. */
export function squad(...rules: string[]): Written<UnitInput> {
  return { models: 5, saveDie: 6, rules };
}

/** Five models with two attacks each. */
export function armed(...rules: string[]): Written<UnitInput> {
  return { ...squad(...rules), weapons: [{ name: 'Rifle', count: 5, attacks: 2 }] };
}

/** One model, whose weapon has these keywords. */
export function gunner(...rules: string[]): Written<UnitInput> {
  return { models: 1, wounds: 3, saveDie: 8, weapons: [{ name: 'Gun', count: 1, attacks: 4, rules }] };
}

export function carrier(...rules: string[]): Written<UnitInput> {
  return { ...gunner(), rules: ['Transport (10)', ...rules] };
}

export function shooting(attack: Attack): Example {
  const synaptikTactics = { attacker: armed(), target: squad(), band: 'STANDARD', ...attack };
  return { query: 'resolveAttack', arguments: { attack: { synaptikTactics } } };
}

export function melee(attack: Attack): Example {
  const synaptikTactics = { kind: 'MELEE', attacker: armed(), target: armed(), ...attack };
  return { query: 'resolveAttack', arguments: { attack: { synaptikTactics } } };
}

export function action(synaptikTactics: Written<Actions>): Example {
  return { query: 'resolveAction', arguments: { action: { synaptikTactics } } };
}

export function strip(left: number, right: number): NonNullable<Terrain['outline']> {
  return [
    { x: left, y: 0 },
    { x: right, y: 0 },
    { x: right, y: 48 },
    { x: left, y: 48 },
  ];
}

export function moving(keyword: string | undefined, table: Table, more: Position = {}): Example {
  const unit = { models: 1, move: 8, rules: keyword === undefined ? [] : [keyword] };
  return {
    query: 'legalMoves',
    arguments: { position: { synaptikTactics: { unit, at: { x: 30, y: 24 }, table, ...more } } },
  };
}

/** A unit with the keyword, two inches from a piece that runs right across the table. */
export function facing(keyword: string, piece: Terrain): Example {
  return moving(keyword, { terrain: [{ ...piece, outline: strip(32, 33) }] });
}
