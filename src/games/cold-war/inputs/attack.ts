import {
  AttackFields,
  defaulted,
  Facing,
  flag,
  input,
  length,
  list,
  optional,
  required,
  text,
  upTo,
  whole,
} from '../../../engine/inputs';
import { type ColdWarUnitInput, unit } from './unit';

@input('Cold War shooting, a bombardment, or one round of an assault.')
export class ColdWarAttackInput extends AttackFields {
  @required(unit, 'The unit that attacks.')
  readonly attacker!: ColdWarUnitInput;

  @required(unit, 'The unit that is attacked.')
  readonly target!: ColdWarUnitInput;

  @optional(
    length,
    'To the target or the aiming point. In an assault, the length of the charge: 0 is already in contact.',
  )
  readonly distance?: number;

  @defaulted(
    Facing,
    'FRONT',
    'Where the shots strike. SIDE and REAR both meet Side armour, get round a Gun Shield, and are out of the arc of defensive fire.',
  )
  readonly facing!: Facing;

  @defaulted(
    flag,
    false,
    'The attacker cannot see the target. It may then only bombard, with a spotter or by a repeat.',
  )
  readonly outOfSight!: boolean;

  @optional(
    upTo('models', 1),
    'For shooting: how many teams fire, the rest holding their fire. Left out, all that can.',
  )
  readonly teamsFiring?: number;

  @defaulted(flag, false, 'The target is concealed.')
  readonly concealed!: boolean;

  @defaulted(
    flag,
    false,
    'The target is in bulletproof cover. Under a bombardment, merely being behind terrain is not.',
  )
  readonly bulletproofCover!: boolean;

  @defaulted(flag, false, 'The shots pass through a smoke marker, or the template lies over smoke.')
  readonly throughSmoke!: boolean;

  @defaulted(flag, false, "The shots pass through a smoke bombardment's screen.")
  readonly throughSmokeScreen!: boolean;

  @defaulted(flag, false, 'It is night.')
  readonly night!: boolean;

  @defaulted(flag, false, 'The target or aiming point is not wholly in front of the attacker.')
  readonly outOfArc!: boolean;

  @defaulted(flag, false, 'For shooting: friendly teams are in the line of fire.')
  readonly overFriends!: boolean;

  @defaulted(flag, false, 'For shooting: smoke ammunition is fired, which places markers and does no harm.')
  readonly firingSmoke!: boolean;

  @optional(text(), "The target's team that takes the first hit: the name of one of its `teamTypes` or weapons.")
  readonly aimAt?: string;

  @optional(
    text(),
    "For shooting: the defender tries Mistaken Target, to swap the first team's hits with those of a team so named.",
  )
  readonly mistakenFor?: string;

  @optional(
    upTo('models', 1),
    `How many of the target's teams can take hits: in shooting, those in range and sight and within 6" of the first; in an assault, those in contact. Left out, all can.`,
  )
  readonly validTargets?: number;

  @defaulted(list(unit, 5), [], 'Units that ride in the target, seated evenly among its teams.')
  readonly passengers!: readonly ColdWarUnitInput[];

  @optional(upTo('models'), "For a bombardment: how many of the target's teams lie under the template.")
  readonly teamsUnderTemplate?: number;

  @optional(
    whole(1, 3),
    'For a bombardment: the attempt on which it ranged in this turn. Left out, ranging in is rolled. Not a repeat bombardment.',
  )
  readonly rangedInOn?: number;

  @defaulted(flag, false, 'For a bombardment: it repeats on the aiming point that it has already ranged in on.')
  readonly repeat!: boolean;

  @optional(unit, 'For a bombardment: the team that spots, if it is not of the battery.')
  readonly spotter?: ColdWarUnitInput;

  @defaulted(flag, false, 'For a bombardment: the spotter cannot see the aiming point, which only a repeat allows.')
  readonly unseen!: boolean;

  @defaulted(
    whole(0, 3),
    0,
    "For a bombardment: how many of the spotter's three attempts other batteries have used this turn.",
  )
  readonly attemptsUsed!: number;

  @defaulted(flag, false, 'For a bombardment: the template lies over terrain.')
  readonly overTerrain!: boolean;

  @optional(length, 'For a bombardment: from the template to the nearest friendly team. Left out, it is far enough.')
  readonly nearestFriend?: number;

  @defaulted(flag, false, 'For an assault: the attacker was assaulted, and has passed its test to counterattack.')
  readonly counterattacking!: boolean;

  @optional(
    upTo('models', 1),
    "For an assault: how many of the attacker's teams get into the fight. Left out, all that may.",
  )
  readonly teamsInContact?: number;

  @optional(
    upTo('models', 1),
    `For an assault: how many of the target's teams are within 4" of the attacker, those in contact included. Left out, all are.`,
  )
  readonly teamsInReach?: number;

  @defaulted(
    flag,
    false,
    'For an assault: the attacker charges out of terrain, so it is concealed from defensive fire and may sneak up.',
  )
  readonly fromTerrain!: boolean;

  @optional(
    list(text(), 'weapons'),
    "For an assault: the target's weapons that give defensive fire, by name; an empty list holds fire. Left out, the most dangerous do.",
  )
  readonly defendingWith?: readonly string[];

  @defaulted(
    list(unit, 'units'),
    [],
    `For an assault: the target's friends within 8" of the attacker, which add their defensive fire.`,
  )
  readonly nearTarget!: readonly ColdWarUnitInput[];

  @defaulted(
    list(upTo('models'), 'models'),
    [],
    `For an assault: how many teams are within 8" of the attacker and see it, first of the target and then of each of \`nearTarget\`. Only those give defensive fire. Left out, all do.`,
  )
  readonly teamsDefending!: readonly number[];

  @defaulted(
    flag,
    false,
    `For an assault: the attacker could reach a team of \`nearTarget\` that can fight, within 4". Beating the target does not then win.`,
  )
  readonly nearTargetInReach!: boolean;
}
