import {
  defaulted,
  flag,
  halves,
  id,
  input,
  list,
  nested,
  optional,
  required,
  text,
  whole,
} from '../../../engine/inputs';
import type { HexSide } from '../../../engine/movement';
import { Cover } from './attack';
import { actionCost, hexes, hexSide, memberNumber, several } from './figures';
import { CruxEuropaFortificationInput } from './fortification';
import { anyUnit, CruxEuropaUnitInput } from './unit';

@input('A unit at the start or end of a turn.')
export class CruxEuropaUnitActionInput {
  @required(anyUnit, 'The unit.')
  readonly unit!: CruxEuropaUnitInput;
}

@input('A unit uses an ability.')
export class CruxEuropaAbilityInput extends CruxEuropaUnitActionInput {
  @optional(list(memberNumber, 'models', 1), 'The members who may be called on, counted from 0. Left out, any who can.')
  readonly by?: readonly number[];

  @optional(
    actionCost,
    "The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted.",
  )
  readonly actionCost?: number;
}

@input('A unit uses an ability on a hex or on another unit.')
export class CruxEuropaReachInput extends CruxEuropaAbilityInput {
  @optional(hexes, 'How many hexes away that is. Needed where the manual gives a range.')
  readonly distance?: number;
}

@input('A unit uses an ability on itself or on an ally.')
export class CruxEuropaAllyInput extends CruxEuropaReachInput {
  @optional(anyUnit, 'The ally. Left out, the unit itself.')
  readonly target?: CruxEuropaUnitInput;
}

@input('A unit heals its own members or those of an ally.')
export class CruxEuropaHealInput extends CruxEuropaAllyInput {
  @optional(list(memberNumber, 'models', 1), 'The members to heal, counted from 0. Needed if several are hurt.')
  readonly patients?: readonly number[];
}

@input('A Lieutenant calls Flank!')
export class CruxEuropaFlankInput extends CruxEuropaAllyInput {
  @defaulted(flag, false, 'The unit that gains the hex has moved already this turn, and takes it at once.')
  readonly alreadyMoved!: boolean;
}

@input('A Supply Officer hands out a reload or a single-shot item.')
export class CruxEuropaResupplyInput extends CruxEuropaAllyInput {
  @required(text(), 'The name of the weapon that gets it.')
  readonly weapon!: string;
}

@input('An Engineer repairs a vehicle.')
export class CruxEuropaRepairInput extends CruxEuropaReachInput {
  @required(anyUnit, 'The vehicle.')
  readonly target!: CruxEuropaUnitInput;

  @required(halves(0.5, 100), 'The Armor that a success restores, from the unit card.')
  readonly amount!: number;

  @optional(whole(1, 9), 'The Hit Rating, where an upgrade changes it from 7.')
  readonly rating?: number;
}

@input('A unit spots an enemy for its allies.')
export class CruxEuropaSpotInput extends CruxEuropaAbilityInput {
  @required(anyUnit, 'The enemy.')
  readonly target!: CruxEuropaUnitInput;

  @optional(id, 'The `id` of the ally that is to get the bonus. Left out, the first to attack gets it.')
  readonly recipient?: string;
}

@input('A squad raises its shields.')
export class CruxEuropaBlockInput extends CruxEuropaAbilityInput {
  @required(hexSide, 'The side that they face.')
  readonly facing!: HexSide;

  @defaulted(flag, false, 'It gets the Block free, for running.')
  readonly fromRunning!: boolean;
}

@input('A vehicle redlines its engine.')
export class CruxEuropaRedlineInput extends CruxEuropaAbilityInput {
  @optional(hexes, "How far it moves. Left out, give the unit's own `hexesMoved` once it has moved.")
  readonly hexesMoved?: number;
}

@input('A unit tries to slip out of sight.')
export class CruxEuropaHideInput extends CruxEuropaAbilityInput {
  @required(Cover, 'What it hides in.')
  readonly cover!: Cover;
}

@input('A unit tries something that no rule covers.')
export class CruxEuropaImproviseInput extends CruxEuropaAbilityInput {
  @defaulted(whole(1, 20), 1, 'How many D10s to roll.')
  readonly dice!: number;
}

@input('A unit looks for traps and hidden terrain.')
export class CruxEuropaDetectInput extends CruxEuropaUnitActionInput {
  @required(list(hexes, 'entries'), 'How many hexes away each trap or piece of hidden terrain is.')
  readonly distances!: readonly number[];
}

@input('A unit loads a weapon.')
export class CruxEuropaReloadInput extends CruxEuropaAbilityInput {
  @optional(text(), 'The name of the weapon, shell or grenade. It may be left out where there is only one.')
  readonly weapon?: string;
}

@input('A vehicle starts the mission with a shell in its gun.')
export class CruxEuropaPreloadInput extends CruxEuropaUnitActionInput {
  @required(text(), 'The name of the shell.')
  readonly weapon!: string;

  @defaulted(flag, false, 'The first turn has begun.')
  readonly missionStarted!: boolean;
}

@input('What some members take from an ammo cache.')
class CruxEuropaCachePickInput {
  @required(text(), 'The name of the weapon.')
  readonly weapon!: string;

  @optional(
    list(memberNumber, 'models', 1),
    'The members who pick it, counted from 0. Left out, all who have it and have picked nothing else.',
  )
  readonly by?: readonly number[];

  @defaulted(flag, false, 'For a weapon with limited reloads: they also spend an action to fill its magazine.')
  readonly reload!: boolean;
}

@input('A unit draws on an ammo cache.')
export class CruxEuropaCacheInput extends CruxEuropaUnitActionInput {
  @required(hexes, 'How many hexes away the cache is.')
  readonly distance!: number;

  @required(several(CruxEuropaCachePickInput, 'weapons', 1), 'One weapon for each member.')
  readonly picks!: readonly CruxEuropaCachePickInput[];

  @defaulted(flag, false, 'This very unit dropped the cache.')
  readonly ownCache!: boolean;
}

@input('A unit lays a mine.')
export class CruxEuropaMineInput extends CruxEuropaAbilityInput {
  @defaulted(flag, false, 'The hex has a mine in it already.')
  readonly alreadyMined!: boolean;
}

@input('A unit sets a demolition pack.')
export class CruxEuropaDemolitionInput extends CruxEuropaReachInput {
  @required(
    whole(0, 99),
    "The turn at whose start it goes off, counting both sides' turns: 1 is the enemy's next, and 2 its own side's next.",
  )
  readonly timer!: number;
}

@input('An Engineer fortifies a hex.')
export class CruxEuropaFortifyInput extends CruxEuropaReachInput {
  @required(list(hexSide, 2, 2), 'The two adjoining sides to guard.')
  readonly facings!: readonly HexSide[];
}

@input('A fortification at the end of a turn.')
export class CruxEuropaWearInput {
  @required(nested(() => CruxEuropaFortificationInput), 'The fortification, as the last attack left it.')
  readonly fortification!: CruxEuropaFortificationInput;
}

@input('A building falls on a unit.')
export class CruxEuropaCollapseInput extends CruxEuropaUnitActionInput {
  @defaulted(flag, false, 'The attack that brought the building down hit this unit too.')
  readonly alreadyHit!: boolean;
}

@input('A Crux Europa unit whose options are wanted.')
export class CruxEuropaSituationInput extends CruxEuropaUnitActionInput {
  @optional(
    several(CruxEuropaUnitInput, 'units'),
    'The allies within reach of its abilities. Left out, it can use them only on itself.',
  )
  readonly allies?: readonly CruxEuropaUnitInput[];
}
