import { defaulted, flag, id, input, length, list, nested, optional, required, text } from '../../../engine/inputs';
import { UnitFields, upTo, whole } from '../../../engine/inputs';
import type { Kind } from '../../../engine/inputs';
import { Order, Role, saveDie, Spent, tokens } from './kinds';
import { SynaptikTacticsWeaponInput } from './weapon';

@input('A save against one damage type.')
class SynaptikTacticsSaveInput {
  @required(text(), 'The damage type, as the cards name it.')
  readonly damageType!: string;

  @required(saveDie, 'The size of the save dice.')
  readonly die!: number;
}

@input('Paint tokens that one unit has placed, and so cannot use itself.')
class SynaptikTacticsPaintInput {
  @required(id, 'The `id` of the unit that placed them.')
  readonly unitId!: string;

  @required(tokens, 'How many.')
  readonly tokens!: number;
}

const saves = list(
  nested(() => SynaptikTacticsSaveInput),
  12,
);
const weapons = list(
  nested(() => SynaptikTacticsWeaponInput),
  'weapons',
);
const painters = list(
  nested(() => SynaptikTacticsPaintInput),
  'entries',
);

@input('A Synaptik Tactics unit: the figures on its card, and its state.')
export class SynaptikTacticsUnitInput extends UnitFields {
  @optional(text(), 'One of the eight factions. It may be written in `rules` instead.')
  readonly faction?: string;

  @optional(Role, 'Its type. Only a Troop can take hits for Get Down Sir.')
  readonly role?: Role;

  @required(upTo('models'), 'Models still in the unit; 0 once it is destroyed.')
  readonly models!: number;

  @optional(upTo('models', 1), 'Models that it began the game with, for Consume; `models` unless given.')
  readonly startingModels?: number;

  @defaulted(whole(1, 99), 1, 'Of each model, when unhurt.')
  readonly wounds!: number;

  @defaulted(whole(0, 98), 0, 'Wounds that its one wounded model has lost.')
  readonly woundsTaken!: number;

  @optional(saveDie, 'The size of its save dice, against any damage type that `saves` does not list.')
  readonly saveDie?: number;

  @defaulted(saves, [], 'Its save dice by damage type.')
  readonly saves!: readonly SynaptikTacticsSaveInput[];

  @optional(upTo('dice'), 'How many save dice it rolls against an attack, where `save-dice` is `on-the-card`.')
  readonly saveDice?: number;

  @optional(length, 'Its Movement value.')
  readonly move?: number;

  @optional(length, 'How far it can charge. Left out, the convention `charge-distance` decides.')
  readonly chargeMove?: number;

  @defaulted(weapons, [], 'The weapons that it carries.')
  readonly weapons!: readonly SynaptikTacticsWeaponInput[];

  @optional(Order, 'Its order this turn. An attacker without one has Standard when it shoots and Charge in a melee.')
  readonly order?: Order;

  @optional(flag, 'Whether its token is out of the bag this turn. Left out, it is if the unit has an `order`.')
  readonly activated?: boolean;

  @defaulted(flag, false, 'Tactical activated it this turn, so it cannot hand out activations itself.')
  readonly activatedByTactical!: boolean;

  @defaulted(flag, false, 'It has attacked this turn. It cannot again, except with weapons that `fired` leaves out.')
  readonly attacked!: boolean;

  @defaulted(list(text(), 'weapons'), [], 'The weapons that it has fired this turn, by name. The others still may.')
  readonly fired!: readonly string[];

  @defaulted(flag, false, 'Its attack this turn was a melee.')
  readonly fought!: boolean;

  @defaulted(list(Spent, Spent.values.length), [], 'What it can no longer do this turn.')
  readonly spent!: readonly Spent[];

  @defaulted(flag, false, 'It arrived by Deep Deploy this turn.')
  readonly deepDeployed!: boolean;

  @defaulted(flag, false, 'It has been given the Emplace order, in this turn or an earlier one.')
  readonly emplaced!: boolean;

  @defaulted(flag, false, 'It is inside a transport.')
  readonly embarked!: boolean;

  @defaulted(flag, false, 'It got out of a transport this turn, so its order must be Charge or Firing Line.')
  readonly disgorged!: boolean;

  @optional(tokens, 'Its Shield tokens. Left out, a unit with Shield (X) has X.')
  readonly shieldTokens?: number;

  @defaulted(tokens, 0, 'Paint tokens on it.')
  readonly paintTokens!: number;

  @defaulted(painters, [], 'Who placed those tokens, where the painter had an `id`.')
  readonly paintedBy!: readonly SynaptikTacticsPaintInput[];

  @defaulted(tokens, 0, 'Its suppression markers.')
  readonly suppression!: number;

  @defaulted(tokens, 0, 'Its Disorder tokens.')
  readonly disorder!: number;
}

export const unit: Kind = nested(() => SynaptikTacticsUnitInput);
export const units = list(unit, 'units');
