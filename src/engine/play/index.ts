// What a game needs to write its turn.
export {
  boardFor,
  edgeStrip,
  measure,
  type Place,
  sight,
  standing,
  tableFor,
  terrainOf,
  USUAL_TABLE,
  zoneOf,
} from './board';
export { type Asked, askNumber, choose, type Option, pass, type Range, yesOrNo } from './choose';
export { drawFromBag, rollDice, rollOff } from './dice';
export {
  askFact,
  distanceBetween,
  figure,
  forgetPlaceOf,
  isWithin,
  knownDistance,
  knownFact,
  nearby,
} from './knowledge';
export { rememberDistance, type TableFact } from './knowledge';
export type { Badge, Marker, Match, Scenario, Types, UnitOf, UnitRules } from './match';
export { lift, move } from './move';
export { described, type Moved, type MoveOrder, objectionsToMove } from './move-order';
export { pickHex } from './pick-hex';
export { type Playable, playable, type PlayRules, type ReadyArmy } from './playable';
export { available, bind, type Bound, matters, objectionsTo, type Request } from './requests';
export { resolve, type Resolved } from './resolve';
export { deploy, deployNext, finish, kills, leader, nextTurn, pointsOf, skirmish } from './turns';

export { overlaps, rounded } from './spacing';
