import { legalActions } from './legal-actions';
import { lookups } from './lookup';
import { matchups } from './matchups';
import { moves } from './moves';
import type { Query } from './query';
import { importRoster } from './rosters';
import { rulings } from './rulings';
import { validateArmy } from './validate-army';

/** Every field of Query. */
export const queries: readonly Query[] = [
  ...lookups,
  ...rulings,
  legalActions,
  ...moves,
  validateArmy,
  importRoster,
  matchups,
];
