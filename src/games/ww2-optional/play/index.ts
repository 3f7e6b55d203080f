import { type PlayRules, skirmish } from '../../../engine/play';
import { Ww2OptionalDetails } from '../inputs/details';
import { armies } from './armies';
import { phases } from './turn';
import type { Types } from './types';
import { units } from './units';

export const TURNS = 6;

export const playRules: PlayRules<Types> = {
  units,
  details: Ww2OptionalDetails,
  scenarios: [skirmish(TURNS)],
  armies,
  phases,
};
