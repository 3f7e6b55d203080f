// What a game needs to write its turn.
export {
  boardFor,
  edgeStrip,
  measure,
  type Place,
  sees,
  sight,
  standing,
  tableFor,
  terrainOf,
  USUAL_TABLE,
  USUAL_ZONE_DEPTH,
  zoneOf,
} from './board';
export {
  about,
  askCount,
  type Asked,
  askNumber,
  type Choice,
  choose,
  offer,
  type Option,
  pass,
  pickUnits,
  type Range,
  yesOrNo,
} from './choose';
export { drawFromBag, drawUnit, rollDice, rollOff } from './dice';
export {
  askAbout,
  askFact,
  askWhoIsNear,
  distanceBetween,
  figure,
  forgetPlaceOf,
  isWithin,
  knownAbout,
  knownDistance,
  knownFact,
  knownWithin,
  nearby,
  rememberDistance,
  rememberFact,
  type TableFact,
  type TableQuestion,
} from './knowledge';
export type { Badge, Marker, Match, Scenario, Types, UnitOf, UnitRules } from './match';
export { lift, move } from './move';
export { described, type Moved, type MoveOrder, objectionsToMove } from './move-order';
export { pickHex } from './pick-hex';
export { type Playable, playable, type PlayRules, type ReadyArmy } from './playable';
export {
  available,
  bind,
  type Bound,
  matters,
  objectionsOf,
  objectionsOfRefusal,
  objectionsTo,
  type Request,
  tellRefused,
  trial,
} from './requests';
export { pickPoint } from './pick-point';
export { resolve, type Resolved, type Settle } from './resolve';
export { boxRound, overlaps, rounded } from './spacing';
export { awaitsDeployment, deploy, deployNext, finish, kills, leader, nextTurn, pointsOf, skirmish } from './turns';
export { badge, reader } from './units';
