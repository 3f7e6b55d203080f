import type { HexStep } from '../board/hex-reach';
import type { Hex } from '../board/hexes';
import type { Base, Point } from '../board/plane';
import type { Region } from '../board/regions';
import { groupBy } from '../core/lists';
import type { Objection } from '../rules/objections';
import type { MoveTest } from './description';
import type { MoveKind } from '../rules/move-kinds';
import type { TerrainKind } from './table';

/** Another unit's base. */
export interface Named {
  readonly path: string;
  readonly id?: string;
}

/** Where one kind of move can go. */
export interface Reach {
  readonly region?: Region;
  readonly hexes?: readonly HexStep[];
  readonly tests: readonly MoveTest[];
  readonly enemies: readonly Named[];
}

export interface MoveOption extends Reach {
  readonly kind: MoveKind;
  readonly legal: boolean;
  readonly objections: readonly Objection[];
  readonly allowance?: number;
}

export interface GivenMove {
  readonly kind: MoveKind;
  readonly points?: readonly Point[];
  readonly hexes?: readonly Hex[];
  readonly bases: readonly { readonly at: Base; readonly points: readonly Point[]; readonly leader?: boolean }[];
}

export interface Crossing extends Named {
  readonly kind: TerrainKind;
  readonly length: number;
  readonly removed: boolean;
}

/** What one base does. */
export interface Journey {
  readonly cost?: number;
  readonly allowance?: number;
  readonly points?: readonly Point[];
  readonly hexes?: readonly HexStep[];
  readonly heading?: number;
  readonly tests: readonly MoveTest[];
  readonly crossed: readonly Crossing[];
  readonly enemies: readonly Named[];
  readonly inCommand?: boolean;
}

export const NO_JOURNEY: Journey = { tests: [], crossed: [], enemies: [] };

export function limited(allowance: number): number | undefined {
  return allowance === Infinity ? undefined : allowance;
}

export function distinct(tests: readonly MoveTest[]): MoveTest[] {
  return [...groupBy(tests, ({ key, text, path }) => [key, text, path].join()).values()].map(([test]) => test);
}

/** How many faults of one route are reported. Past this they tell a player nothing more. */
export const MOST_FAULTS = 12;

export const NO_ENEMY_IN_REACH: Objection = { code: 'NO_ENEMY_IN_REACH', message: 'No enemy can be reached.' };
export const NOWHERE_TO_GO: Objection = { code: 'NOWHERE_TO_GO', message: 'There is nowhere that it could end.' };
