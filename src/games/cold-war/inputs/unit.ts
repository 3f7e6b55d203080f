import {
  defaulted,
  enumeration,
  flag,
  input,
  keywords,
  length,
  list,
  nested,
  optional,
  required,
  text,
  UnitFields,
  upTo,
  type ValueOf,
  whole,
} from '../../../engine/inputs';
import { ColdWarWeaponInput } from './weapon';

export const UnitType = enumeration('ColdWarUnitType', 'What kind of teams a unit has.', {
  TANK: 'Armoured vehicles, which save with their armour.',
  UNARMOURED_TANK: 'Vehicles with a plain save.',
  INFANTRY: 'Soldiers on foot.',
  GUN: 'Crewed guns.',
  AIRCRAFT: 'Strike aircraft, or helicopters if the unit has the Helicopter keyword.',
});
export type UnitType = ValueOf<typeof UnitType>;

export const Order = enumeration('ColdWarOrder', 'A movement order. A unit may have one a turn.', {
  BLITZ: 'A short move that keeps Halted ROF.',
  SHOOT_AND_SCOOT: 'A short move after shooting.',
  FOLLOW_ME: 'An extra move straight ahead.',
  CROSS_HERE: 'An easier Cross check.',
  DIG_IN: 'Foxholes in place of a move.',
});
export type Order = ValueOf<typeof Order>;

const OwedMove = enumeration('ColdWarOwedMove', 'A move that a ruling has ordered or allowed.', {
  COUNTERATTACK: 'Back into contact.',
  BREAK_OFF: 'Away from an assault that it has lost.',
  FALL_BACK: 'Back from a charge that was stopped.',
  CONSOLIDATE: 'After an assault that it has won.',
  DISEMBARK: 'Out of its transport.',
  BAIL_OUT: 'Out of a transport that has been destroyed.',
});
export type OwedMove = ValueOf<typeof OwedMove>;

const rating = whole(1, 6);
const armour = whole(0, 40);
const [teamType, weapon] = [nested(() => ColdWarTeamTypeInput), nested(() => ColdWarWeaponInput)];

@input("The four speeds on a unit's card. A dash is 0.")
class ColdWarSpeedsInput {
  @required(length, 'Over any passable ground, still able to shoot.')
  readonly tactical!: number;

  @required(length, 'A dash that crosses terrain.')
  readonly terrainDash!: number;

  @required(length, 'A dash over open ground.')
  readonly crossCountryDash!: number;

  @required(length, 'A dash wholly on a road.')
  readonly roadDash!: number;
}

@input("Some teams of a mixed unit. A rating that is left out is the unit's own.")
export class ColdWarTeamTypeInput {
  @required(text(), 'What weapons and attacks call them.')
  readonly name!: string;

  @required(upTo('models'), "How many of the unit's teams they are.")
  readonly count!: number;

  @defaulted(upTo('models'), 0, "How many of the unit's bailed-out tanks are among them.")
  readonly bailedOut!: number;

  @optional(armour, 'Their Front armour.')
  readonly front?: number;

  @optional(armour, 'Their Side armour.')
  readonly side?: number;

  @optional(armour, 'Their Top armour.')
  readonly top?: number;

  @optional(rating, 'Their save.')
  readonly save?: number;

  @optional(rating, 'Their score to hit in an assault.')
  readonly assault?: number;

  @defaulted(keywords, [], "Their special rules, besides the unit's.")
  readonly rules!: readonly string[];
}

@input('Teams that have fired this turn.')
export class ColdWarFiredInput {
  @required(text(), 'The name of the weapon that they fired.')
  readonly weapon!: string;

  @required(upTo('models'), 'How many they are. A vehicle that fired several machine-guns is counted once.')
  readonly teams!: number;

  @defaulted(flag, false, 'It was a bombardment, which may still be ruled on for other units under its template.')
  readonly bombardment!: boolean;
}

/** What is printed on the card. */
class CardFields extends UnitFields {
  @required(UnitType, 'What kind of teams it has.')
  readonly type!: UnitType;

  @required(upTo('models'), 'Teams still on the table, bailed-out ones included; 0 once the unit is destroyed.')
  readonly teams!: number;

  @defaulted(list(teamType, 'weapons'), [], 'For a mixed unit: the teams that differ from the rest.')
  readonly teamTypes!: readonly ColdWarTeamTypeInput[];

  @optional(whole(2, 6), 'Its Is Hit On number.')
  readonly hitOn?: number;

  @optional(armour, "A tank's Front armour.")
  readonly front?: number;

  @optional(armour, "A tank's Side armour, which covers its rear too.")
  readonly side?: number;

  @optional(armour, "A tank's Top armour.")
  readonly top?: number;

  @optional(rating, 'The save of anything but an armoured tank. Left out, infantry save on 3+, with a warning.')
  readonly save?: number;

  @optional(rating, 'Its Courage, for Follow Me.')
  readonly courage?: number;

  @optional(rating, 'Its Morale, for a Last Stand.')
  readonly morale?: number;

  @optional(rating, 'The score on which a crew gets back into its tank.')
  readonly remount?: number;

  @optional(rating, 'The score on which it recovers from being pinned down.')
  readonly rally?: number;

  @optional(rating, 'Its Skill, for movement orders and ranging in.')
  readonly skill?: number;

  @optional(rating, 'Its score to hit in an assault.')
  readonly assault?: number;

  @optional(rating, 'The score on which it fights back in an assault.')
  readonly counterattack?: number;

  @optional(rating, 'The score that passes a Cross check; 1 for AUTO.')
  readonly cross?: number;

  @optional(nested(() => ColdWarSpeedsInput), 'Its speeds.')
  readonly speeds?: ColdWarSpeedsInput;

  @defaulted(list(weapon, 'weapons'), [], 'The weapons that it carries.')
  readonly weapons!: readonly ColdWarWeaponInput[];
}

@input('A Cold War unit: its card, and all that must be remembered between rulings.')
export class ColdWarUnitInput extends CardFields {
  @optional(text(), 'For a whole game: the name of its formation. A support unit has none.')
  readonly formation?: string;

  @defaulted(flag, false, "For a whole game: it is its formation's HQ, and has the Formation Commander.")
  readonly commander!: boolean;

  @defaulted(upTo('models'), 0, 'How many of its tanks are bailed out.')
  readonly bailedOut!: number;

  @defaulted(whole(0, 999), 0, 'How many teams it has lost in this game.')
  readonly teamsLost!: number;

  @defaulted(flag, false, 'It is pinned down.')
  readonly pinned!: boolean;

  @defaulted(flag, false, 'It is Gone to Ground, which counts only while it is also concealed.')
  readonly goneToGround!: boolean;

  @defaulted(flag, false, 'It is in foxholes, and so concealed and in bulletproof cover.')
  readonly dugIn!: boolean;

  @defaulted(
    flag,
    false,
    `Its Formation Commander is within 6" and in sight of its leader or, for a remount, of the tank.`,
  )
  readonly nearCommander!: boolean;

  @defaulted(flag, false, 'It moved this turn. The short move of a passed Blitz does not count.')
  readonly moved!: boolean;

  @optional(length, 'How far it moved this turn, which limits a charge.')
  readonly distanceMoved?: number;

  @defaulted(flag, false, 'It moved at a Dash speed this turn.')
  readonly dashed!: boolean;

  @defaulted(flag, false, 'The teams that act are Out of Command.')
  readonly outOfCommand!: boolean;

  @optional(Order, 'The movement order that it was given this turn.')
  readonly order?: Order;

  @defaulted(flag, false, 'It failed the test for that order.')
  readonly orderFailed!: boolean;

  @defaulted(flag, false, 'It shot at a ground target or bombarded this turn.')
  readonly shot!: boolean;

  @defaulted(
    list(
      nested(() => ColdWarFiredInput),
      'models',
    ),
    [],
    'Its teams that have fired, and so may not again this turn.',
  )
  readonly fired!: readonly ColdWarFiredInput[];

  @defaulted(flag, false, 'That fire was more than it could have given on the move, which rules out a charge.')
  readonly shotHalted!: boolean;

  @defaulted(flag, false, 'It launched an assault this turn.')
  readonly assaulted!: boolean;

  @defaulted(
    list(text(), 'weapons'),
    [],
    'The weapons that it has fired at aircraft since its last turn ended, by name.',
  )
  readonly firedAtAircraft!: readonly string[];

  @defaulted(flag, false, 'It dashed in its last turn, so a Gun Shield does not cover it.')
  readonly dashedLastTurn!: boolean;

  @defaulted(flag, false, 'It fired in its last turn, so it is seen at any range at night.')
  readonly shotLastTurn!: boolean;

  @optional(length, 'How far it sees tonight, as rolled this turn.')
  readonly nightSight?: number;

  @defaulted(whole(0, 99), 0, 'Hits that it has taken in this Shooting Step, which add up to pin it.')
  readonly hitsThisStep!: number;

  @defaulted(
    upTo('models'),
    0,
    'Teams that it has lost in this Shooting Step, which still count towards its size for pinning.',
  )
  readonly lostThisStep!: number;

  @optional(flag, 'Whether it has a ranged-in marker on the table. Left out, a repeat bombardment is taken on trust.')
  readonly rangedIn?: boolean;

  @defaulted(flag, false, 'It has fired its one smoke bombardment of the game.')
  readonly smokeBombardmentUsed!: boolean;

  @optional(flag, 'It has laid its one minefield of the game.')
  readonly mineletsUsed?: boolean;

  @defaulted(flag, false, 'It is aboard a transport.')
  readonly mounted!: boolean;

  @optional(upTo('models'), 'For vehicles with a Milan or Dragon Mount: how many missile teams ride in them.')
  readonly missileTeamsAboard?: number;

  @optional(flag, 'For helicopters: it has landed this turn, as it does to load or unload.')
  readonly landed?: boolean;

  @defaulted(flag, false, 'It has mounted or dismounted this turn.')
  readonly transferred!: boolean;

  @optional(OwedMove, 'The kind of move that its last ruling ordered or allowed.')
  readonly moveOwed?: OwedMove;
}

export const unit = nested(() => ColdWarUnitInput);
