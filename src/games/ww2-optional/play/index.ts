import { type PlayRules, skirmish } from '../../../engine/play';
import { Ww2OptionalDetails } from '../inputs/details';
import { armies } from './armies';
import { phases, USUAL_TURNS } from './turn';
import type { Types } from './types';
import { units } from './units';

export const playRules: PlayRules<Types> = {
  units,
  details: Ww2OptionalDetails,
  scenarios: [skirmish(USUAL_TURNS)],
  armies,
  phases,
};
