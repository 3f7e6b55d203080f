// What a game needs to write its rules and procedures.
export { type ArmyCheck, checkPoints, checkQuota } from './army';
export { type Convention, convention } from './convention';
export { type Deed, deed } from './deeds';
export { type Game, type Question, question, type UnitCard } from './game';
export { type Answered, best, type Combining, every, first, highest, lowest, type Point } from './hooks';
export { eachOnce, type Held, holds } from './keywords';
export type { Bonus, Modified, Objection } from './ledger';
export { type Conclusion, type Measured, measures, type MoveOwed, type Plan, simplePlan, withoutDice } from './plan';
export type { Holders, Keywords, Referee } from './referee';
export { type Example, type Rule, rulesOf, type SpecialRule, type Written } from './rule';
export { Rulebook } from './rulebook';
export { weaponName, weaponsInUse, weaponsNamed } from './using';
export { takes } from './values';
