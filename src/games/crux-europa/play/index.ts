import { type PlayRules, skirmish } from '../../../engine/play';
import { CruxEuropaDetails } from '../inputs/details';
import { CruxEuropaUnitInput } from '../inputs/unit';
import { readUnit, standing } from '../unit';
import { armies } from './armies';
import { boardOf } from './board';
import { liftTerrain } from './markers';
import { because } from './rulings';
import { phases, USUAL_TURNS } from './turn';
import type { Types } from './types';
import { badgesOf } from './units';

export const playRules: PlayRules<Types> = {
  details: CruxEuropaDetails,
  scenarios: [{ ...skirmish<Types>(USUAL_TURNS), setUp: liftTerrain }],
  armies,
  phases,
  units: {
    shape: CruxEuropaUnitInput,
    onHexes: true,
    read: readUnit,
    isDestroyed: (input) => standing(input).length === 0,
    bases: () => 1,
    baseRadius: () => 0,
    piece: () => ({}),
    badges: badgesOf,
    carrying: () => because('NOT_A_TRANSPORT', 'Crux Europa has no transports.'),
    boardOf,
  },
};
