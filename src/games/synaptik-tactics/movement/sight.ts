import { look, type Sight, type Terrain, type View } from '../../../engine/movement';
import { terrainKinds } from '../conventions';
import type { Referee } from '../hooks';
import type { SynaptikTacticsSightInput } from '../inputs/position';
import type { CoverSource } from '../types';
import { readUnit } from '../unit';
import { coverOf } from './terrain';

const BLOCKING: readonly Terrain['kind'][] = ['BUILDING', 'IMPASSABLE', 'SMOKE'];
const BONUS_FIELDS = { LIGHT: 'lightCoverBonus', HEAVY: 'heavyCoverBonus', UNITS: 'unitCoverBonus' } as const;

export const SETTLED = ['distance', 'outOfSight', 'occupiedCover', 'interveningCover', 'unitCover'];

export type CoverKind = keyof typeof BONUS_FIELDS;

/** The best kind of cover that a target has from each source. */
export type Shelter = Readonly<Partial<Record<CoverSource, CoverKind>>>;

export function coverSeen({ targetIn, between, basesBetween }: View, referee: Referee): Shelter {
  const bestOf = (pieces: readonly Terrain[]): CoverKind | undefined => {
    const covers = pieces.map((piece) => coverOf(piece, referee));
    return (['HEAVY', 'LIGHT'] as const).find((cover) => covers.includes(cover));
  };
  const units = basesBetween.some(({ ownUnit }) => !ownUnit) ? 'UNITS' : undefined;
  return { occupied: bestOf(targetIn), intervening: bestOf(between), units };
}

export function sight(input: SynaptikTacticsSightInput, referee: Referee): Sight {
  for (const path of ['attacker', 'target'] as const) if (input[path]) readUnit(input[path], path, referee);
  const view = look(input, { terrain: ({ kind }) => BLOCKING.includes(kind) && referee.choose(terrainKinds) }, referee);
  for (const { rules, path } of view.table.others) referee.keywords(rules, 'UNIT', path);

  const bonusFor = (kind: CoverKind | undefined, where: string): number | undefined => {
    if (!kind) return 0;
    const field = BONUS_FIELDS[kind];
    if (input[field] === undefined)
      referee.warn(`The target has cover from ${where}, but \`${field}\` does not say what it is worth.`);
    return input[field];
  };
  const { occupied, intervening, units } = coverSeen(view, referee);
  const { betweenCentres: distance, visible } = view;
  return {
    view,
    distance,
    visible,
    attack: {
      distance,
      outOfSight: !visible,
      occupiedCover: bonusFor(occupied, 'terrain that it is in'),
      interveningCover: bonusFor(intervening, 'terrain in the way'),
      unitCover: bonusFor(units, 'units in the way'),
    },
  };
}
