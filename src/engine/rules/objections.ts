import type { EntryReference } from './entry';
import type { SpecialRule } from './special-rule';

/** Every code that an objection can have. On the wire they are plain strings, so that the set can grow. */
export const OBJECTION_CODES = {
  ALREADY_USED: 'The unit has done this, or something that takes its place, already.',
  BLOCKED_BY_BASE: 'Another base is in the way.',
  BLOCKED_BY_TERRAIN: 'Terrain that the unit may not enter, cross or end in is in the way.',
  CANNOT_ACT: 'The unit may not take this order, test or action now.',
  CANNOT_ATTACK: 'The unit may not attack in this way now.',
  CANNOT_BE_CARRIED: 'The unit may not ride in this transport.',
  CANNOT_CARRY: 'The unit may not carry or tow this.',
  CANNOT_FIRE: 'This weapon may not be used now.',
  CANNOT_MOVE: 'The unit may not make this move now.',
  CANNOT_OCCUPY: 'The unit may not be in this shelter.',
  CANNOT_SPAN: 'The bridge cannot span this gap.',
  CANNOT_TARGET: 'This target may not be chosen.',
  DESTROYED: 'The unit has nobody left.',
  NOT_ADJACENT: 'One hex of the route is not next to the one before it.',
  NOT_A_TRANSPORT: 'The unit carries no passengers.',
  NOT_OFFERED: 'The list may not include this.',
  NOT_STRAIGHT: 'The move must be one straight line.',
  NOWHERE_TO_GO: 'There is no place where the move could end.',
  NO_BOX: 'The formation has no box for this unit.',
  NO_CHARGE_RANGE: "The unit's charge range is not known.",
  NO_DEPLOYMENT_ZONE: 'The table has no deployment zone.',
  NO_ENEMY_IN_REACH: 'The charge ends in reach of no enemy.',
  NO_LINE_OF_SIGHT: 'The target cannot be seen.',
  NO_ROUTE: 'No legal route leads there.',
  NO_WEAPON: 'The unit has no weapon that it could use.',
  OFF_ITS_GROUND: 'The route leaves the ground that the move must keep to.',
  OFF_TABLE: 'The base would leave the table.',
  OUTSIDE_ZONE: 'The move ends outside the area that it must end in.',
  OUT_OF_AMMUNITION: 'The weapon has nothing left to fire.',
  OUT_OF_COHESION: "The unit's bases end too far apart.",
  OUT_OF_COMMAND: 'A base ends too far from its leader.',
  OUT_OF_ESSENCE: 'The unit cannot pay the essence.',
  OUT_OF_RANGE: 'The target is too far away, or too near.',
  OVER_CAPACITY: 'The transport has too little room.',
  OVER_POINTS: 'The army costs more than its limit.',
  TOO_CLOSE: 'The move comes nearer to something than it may.',
  TOO_FAR: 'The route is longer than the move allows.',
  TOO_FEW: 'There are fewer than there must be.',
  TOO_MANY: 'There are more than there may be.',
  TOO_MANY_PIVOTS: 'The route turns more often than the vehicle may.',
  TOO_SOON: 'It is too early in the game for this.',
  UNAVAILABLE: 'The army may not take this unit again.',
  WRONG_COST: 'The points are not what the entry costs.',
} as const;

export type ObjectionCode = keyof typeof OBJECTION_CODES;

/** A reason why the rules forbid what was asked. */
export interface Objection {
  readonly code: ObjectionCode;
  readonly message: string;
  /** Into the game's own input: `platoons.0.entries.4`. */
  readonly path?: string;
  readonly rule?: SpecialRule;
  /** The log fills this in, from `rule` or from the entries that list the code, unless a core rule is given here. */
  readonly explainedBy?: EntryReference;
  readonly limit?: number;
  readonly actual?: number;
}
