import { AttackFields, defaulted, enumeration, Facing, flag, input, length } from '../../../engine/inputs';
import { list, optional, required, text, type ValueOf, whole } from '../../../engine/inputs';
import { aUnit, type Konflikt47UnitInput, someUnits } from './unit';

export const Cover = enumeration('Konflikt47Cover', 'What about half or more of the target is behind.', {
  NONE: 'Nothing.',
  SOFT: 'Hedges, crops or woods: -1 to hit.',
  HARD: 'Walls, ruins or earthworks: -2 to hit.',
});
export type Cover = ValueOf<typeof Cover>;

const Round = enumeration('Konflikt47Round', 'What a gun with two kinds of round fires.', {
  ANTI_TANK: 'Solid shot, at its printed Pen.',
  HIGH_EXPLOSIVE: 'An HE shell.',
});
export type Round = ValueOf<typeof Round>;

const Fighting = enumeration('Konflikt47Fighting', 'How one side fights at close quarters.', {
  HAND_TO_HAND: 'With its attack dice.',
  POINT_BLANK_FIRE: 'With its small arms, before any hand-to-hand blows.',
});
export type Fighting = ValueOf<typeof Fighting>;

export const NEARBY = 'Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12.';

@input("A Konflikt '47 attack. A melee is hand-to-hand on both sides unless a side chooses point blank fire.")
export class Konflikt47AttackInput extends AttackFields {
  @required(aUnit, 'The unit that attacks.')
  readonly attacker!: Konflikt47UnitInput;

  @required(aUnit, 'The unit that is attacked.')
  readonly target!: Konflikt47UnitInput;

  @optional(length, 'From the attacker to the target. Shooting needs it; a melee without it is taken to reach.')
  readonly distance?: number;

  @defaulted(Cover, 'NONE', "The target's cover.")
  readonly cover!: Cover;

  @defaulted(Facing, 'FRONT', 'The side of a vehicle or gun that is struck.')
  readonly facing!: Facing;

  @defaulted(flag, false, 'The target is inside a building.')
  readonly inBuilding!: boolean;

  @defaulted(flag, false, 'The attacker cannot see the target, so only indirect fire can reach it.')
  readonly outOfSight!: boolean;

  @defaulted(flag, false, 'The line of fire crosses smoke.')
  readonly throughSmoke!: boolean;

  @defaulted(flag, false, 'The scenario is fought at night.')
  readonly night!: boolean;

  @optional(length, 'At night: how far the scenario lets the attacker see. Not needed with IR Vision.')
  readonly visibility?: number;

  @defaulted(flag, false, "The target is outside the attacker's front arc, so Fixed weapons do not bear.")
  readonly outOfArc!: boolean;

  @optional(Round, 'Left out, a gun with both fires anti-tank at vehicles and HE at the rest.')
  readonly round?: Round;

  @defaulted(flag, false, 'Howitzers fire indirectly, and not over open sights. Mortars always do.')
  readonly indirect!: boolean;

  @defaulted(flag, false, 'The target has moved since the attacker last fired indirectly at it.')
  readonly targetMoved!: boolean;

  @defaulted(flag, false, 'The shots are a Firefight or Stand and Shoot reaction, whose test has been passed.')
  readonly reaction!: boolean;

  @defaulted(flag, false, 'The target is an attacking aircraft. Only the hits are rolled.')
  readonly aircraft!: boolean;

  @defaulted(Fighting, 'HAND_TO_HAND', 'In a melee: how the attacker fights.')
  readonly attackerFights!: Fighting;

  @defaulted(Fighting, 'HAND_TO_HAND', 'In a melee: how the target fights.')
  readonly targetFights!: Fighting;

  @defaulted(flag, false, 'In a melee: this is a follow-on round, with the same attacker as the first.')
  readonly followOn!: boolean;

  @defaulted(flag, false, 'In a melee: the assault crosses rough ground.')
  readonly throughRough!: boolean;

  @defaulted(flag, false, 'In a melee: the target has already taken its check for Horror, as `horrorCheck`.')
  readonly horrorChecked!: boolean;

  @defaulted(someUnits, [], `Near the attacker. ${NEARBY}`)
  readonly nearAttacker!: readonly Konflikt47UnitInput[];

  @defaulted(someUnits, [], `Near the target. ${NEARBY}`)
  readonly nearTarget!: readonly Konflikt47UnitInput[];

  @defaulted(whole(0, 4), 0, 'The bonus of an officer within 6 inches of the attacker, in place of listing him.')
  readonly attackerOfficerBonus!: number;

  @defaulted(whole(0, 4), 0, 'The bonus of an officer within 6 inches of the target, in place of listing him.')
  readonly targetOfficerBonus!: number;

  @defaulted(flag, false, 'A horror that the request does not list is within 6 inches of the attacker.')
  readonly attackerNearHorror!: boolean;

  @defaulted(flag, false, 'A horror that the request does not list is within 6 inches of the target.')
  readonly targetNearHorror!: boolean;

  @optional(
    text(),
    "Whom a sniper or exceptional damage takes first: `leader`, or the bearer of the target's weapon of this name.",
  )
  readonly aimAt?: string;

  @optional(
    list(text(), 'weapons'),
    "The target's own choice of casualties: the weapons whose bearers fall first, in order.",
  )
  readonly targetLoses?: readonly string[];

  @optional(list(text(), 'weapons'), 'In a melee: the same for the attacker.')
  readonly attackerLoses?: readonly string[];

  @defaulted(someUnits, [], 'The units that ride in the target.')
  readonly passengers!: readonly Konflikt47UnitInput[];
}
