import type { Rule } from '../points';
import { activationRules } from './activation';
import { coverRules } from './cover';
import { deployingRules } from './deploying';
import { factions } from './factions';
import { hitRules } from './hits';
import { meleeRules } from './melee';
import { movingRules } from './moving';
import { poolRules } from './pool';
import { saveRules } from './saves';
import { transportRules } from './transport';
import { woundRules } from './wounds';

/** In the order of effects. Most rules are a hook or two, so those of one stage share a file. */
export const rules: readonly Rule[] = [
  ...poolRules,
  ...hitRules,
  ...coverRules,
  ...saveRules,
  ...woundRules,
  ...meleeRules,
  ...movingRules,
  ...transportRules,
  ...activationRules,
  ...deployingRules,
  ...factions,
];
