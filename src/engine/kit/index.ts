// What a game needs to write its rules and procedures.
export { answers } from '../rules/answers';
export { type Answered, best, every, first, highest, lowest } from '../rules/combine';
export { type Convention, convention } from '../rules/convention';
export { type CoreRule, coreRulesOf } from '../rules/entry';
export { fact, type Facts, told } from '../rules/facts';
export { type Holders, hookPoint, type Hooks, type PointsOf } from '../rules/hooks';
export { eachOnce, holds, type Keywords, RuleInstance } from '../rules/keywords';
export type { Objection, ObjectionCode } from '../rules/objections';
export {
  type Conclusion,
  type Measured,
  measures,
  type MoveOwed,
  type Plan,
  simplePlan,
  withoutDice,
} from '../rules/plan';
export { type Question, question } from '../rules/question';
export type { Referee } from '../rules/referee';
export { type Rule, rulesOf } from '../rules/rule';
export { Rulebook } from '../rules/rulebook';
export type { Bonus, Modified, RulingLog } from '../rules/ruling-log';
export type { Example, SpecialRule, Written } from '../rules/special-rule';
export { takes } from '../rules/values';
export { type Action, actionsOf, availableActions } from './action';
export { type ArmyCheck, checkPoints, checkQuota } from './army';
export { type Availability, availability } from './availability';
export { deploymentZoneOf, whollyInZone } from './deployment';
export type { Game, UnitCard } from './game';
export { checkNotDestroyed, type UnitBase } from './unit';
export { checkHasRounds, chooseWeapons, weaponName, weaponsInUse, weaponsNamed } from './weapons';
