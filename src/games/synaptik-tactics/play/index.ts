import type { PlayRules } from '../../../engine/play';
import { SynaptikTacticsDetails } from '../inputs/details';
import { armies } from './armies';
import { scenarios } from './scenarios';
import { phases } from './turn';
import type { Types } from './types';
import { units } from './units';

export const playRules: PlayRules<Types> = { units, details: SynaptikTacticsDetails, scenarios, armies, phases };
