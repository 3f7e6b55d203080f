import { defaulted, flag, input, length, list, optional, required, text, upTo, whole } from '../../../engine/inputs';
import { type ColdWarUnitInput, unit } from './unit';

@input('An action that needs nothing but the unit.')
export class ColdWarUnitActionInput {
  @required(unit, 'The unit.')
  readonly unit!: ColdWarUnitInput;
}

@input('The test of a unit that is not in Good Spirits.')
export class ColdWarLastStandInput extends ColdWarUnitActionInput {
  @optional(
    upTo('models'),
    'How many of its teams are In Command and not bailed out. Left out, all that are not bailed out.',
  )
  readonly teamsInCommand?: number;
}

@input('Whether a formation fights on. No die is rolled.')
export class ColdWarFormationStandInput {
  @required(list(unit, 'units'), 'Its units on the table or in reserve, with its HQ and without transports.')
  readonly units!: readonly ColdWarUnitInput[];
}

@input('Cross checks for one piece of difficult terrain.')
export class ColdWarCrossCheckInput extends ColdWarUnitActionInput {
  @optional(upTo('models', 1), 'How many of its teams cross. Left out, all that can move.')
  readonly teams?: number;

  @defaulted(flag, true, `After Cross Here: the teams cross within 6" of where their leader does.`)
  readonly nearLeader!: boolean;
}

@input("The defenders' one roll to fight back after a round of an assault.")
export class ColdWarCounterattackInput extends ColdWarUnitActionInput {
  @defaulted(list(unit, 'units'), [], 'The other defending units, which share the roll.')
  readonly nearby!: readonly ColdWarUnitInput[];
}

@input('The end of the move of a unit that has lost an assault.')
export class ColdWarBreakOffInput extends ColdWarUnitActionInput {
  @defaulted(
    upTo('models'),
    0,
    `How many of its teams, bailed-out tanks included, are still within 6" of the attackers.`,
  )
  readonly teamsCaught!: number;
}

@input('Teams that move in one minefield.')
export class ColdWarMinefieldInput extends ColdWarUnitActionInput {
  @optional(upTo('models', 1), 'How many of its teams do. Left out, all that can move.')
  readonly teams?: number;

  @defaulted(list(unit, 4), [], 'The units that ride in them.')
  readonly passengers!: readonly ColdWarUnitInput[];
}

@input('What a battery fires at a point in place of a bombardment.')
export class ColdWarSpecialFireInput extends ColdWarUnitActionInput {
  @optional(list(text(), 'weapons'), 'The weapons that fire, by name. Left out, all that can.')
  readonly using?: readonly string[];

  @optional(length, 'To the aiming point.')
  readonly distance?: number;

  @defaulted(flag, false, 'The aiming point is not wholly in front of the battery.')
  readonly outOfArc!: boolean;

  @defaulted(flag, false, 'Whoever spots cannot see the aiming point.')
  readonly outOfSight!: boolean;

  @optional(unit, 'The team that spots, if it is not of the battery.')
  readonly spotter?: ColdWarUnitInput;

  @defaulted(whole(0, 3), 0, "How many of the spotter's three attempts other batteries have used this turn.")
  readonly attemptsUsed!: number;

  @defaulted(flag, false, 'The aiming point is over terrain or smoke.')
  readonly overTerrain!: boolean;

  @defaulted(flag, false, 'It is night.')
  readonly night!: boolean;
}

@input("A battery's one smoke screen of the game.")
export class ColdWarSmokeBombardmentInput extends ColdWarSpecialFireInput {
  @defaulted(flag, false, 'Something other than a smoke bombardment has been fired in this Shooting Step.')
  readonly afterOtherFire!: boolean;
}

@input('Passengers and their transport.')
export class ColdWarTransportInput extends ColdWarUnitActionInput {
  @required(unit, 'The unit of vehicles or aircraft.')
  readonly transport!: ColdWarUnitInput;
}

@input('Getting into a transport.')
export class ColdWarMountInput extends ColdWarTransportInput {
  @defaulted(list(unit, 4), [], 'The units that are aboard already.')
  readonly passengers!: readonly ColdWarUnitInput[];

  @optional(length, 'From the furthest team to a vehicle. Left out, the teams are taken to reach one.')
  readonly distance?: number;
}

@input('The saves of passengers whose vehicles were lost to defensive fire, a break-off or a Last Stand.')
export class ColdWarEscapeInput extends ColdWarTransportInput {
  @optional(upTo('models', 1), 'How many teams were in those vehicles. Left out, all were.')
  readonly teams?: number;
}

@input('A roll of the Starting Step that gains a die each turn.')
export class ColdWarTurnRollInput {
  @required(whole(1, 30), 'The number of this turn.')
  readonly turn!: number;

  @optional(whole(1, 30), 'The turn on which the first die is rolled. Left out, 1 for reserves and 3 for the light.')
  readonly firstTurn?: number;

  @defaulted(flag, false, 'For reserves, as in a mission: once three dice are rolled, at least one unit arrives.')
  readonly atLeastOne!: boolean;
}

@input('A Cold War unit whose choices are wanted.')
export class ColdWarSituationInput extends ColdWarUnitActionInput {
  @optional(unit, 'An enemy to weigh its weapons and a charge against.')
  readonly target?: ColdWarUnitInput;

  @defaulted(flag, false, 'The unit cannot see that enemy.')
  readonly outOfSight!: boolean;

  @optional(unit, 'A friendly transport to weigh mounting or dismounting against.')
  readonly transport?: ColdWarUnitInput;

  @optional(length, 'To that enemy. Left out, ranges are not checked.')
  readonly distance?: number;

  @defaulted(flag, false, 'It is night.')
  readonly night!: boolean;
}
