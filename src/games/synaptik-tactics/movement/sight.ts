import { look, type Sight, type Terrain } from '../../../engine/movement';
import { terrainKinds } from '../conventions';
import type { Referee } from '../hooks';
import type { SynaptikTacticsSightInput } from '../inputs/position';
import { readUnit } from '../unit';
import { coverOf } from './terrain';

const BLOCKING: readonly Terrain['kind'][] = ['BUILDING', 'IMPASSABLE', 'SMOKE'];
const BONUS_FIELDS = { LIGHT: 'lightCoverBonus', HEAVY: 'heavyCoverBonus', UNITS: 'unitCoverBonus' } as const;

export const SETTLED = ['distance', 'outOfSight', 'occupiedCover', 'interveningCover', 'unitCover'];

export function sight(input: SynaptikTacticsSightInput, referee: Referee): Sight {
  for (const path of ['attacker', 'target'] as const) if (input[path]) readUnit(input[path], path, referee);
  const view = look(input, { terrain: ({ kind }) => BLOCKING.includes(kind) && referee.choose(terrainKinds) }, referee);
  for (const { rules, path } of view.table.others) referee.keywords(rules, 'UNIT', path);

  const bonusFor = (source: keyof typeof BONUS_FIELDS, where: string): number | undefined => {
    const field = BONUS_FIELDS[source];
    if (input[field] === undefined)
      referee.warn(`The target has cover from ${where}, but \`${field}\` does not say what it is worth.`);
    return input[field];
  };
  const bestOf = (pieces: readonly Terrain[], where: string): number | undefined => {
    const covers = pieces.map((piece) => coverOf(piece, referee));
    const best = (['HEAVY', 'LIGHT'] as const).find((cover) => covers.includes(cover));
    return best ? bonusFor(best, where) : 0;
  };
  const { betweenCentres: distance, visible } = view;
  return {
    view,
    distance,
    visible,
    attack: {
      distance,
      outOfSight: !visible,
      occupiedCover: bestOf(view.targetIn, 'terrain that it is in'),
      interveningCover: bestOf(view.between, 'terrain in the way'),
      unitCover: view.basesBetween.some(({ ownUnit }) => !ownUnit) ? bonusFor('UNITS', 'units in the way') : 0,
    },
  };
}
