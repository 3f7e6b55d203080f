import { defaulted, enumeration, flag, id, input, length, optional, required, text } from '../../../engine/inputs';
import type { ValueOf } from '../../../engine/inputs';
import { Konflikt47TestInput, Konflikt47UnitActionInput } from './actions';
import { aUnit, type Konflikt47UnitInput, someUnits } from './unit';

export const Support = enumeration('Konflikt47Support', 'Fire from off the table.', {
  PREPARATORY: "A scenario's bombardment of the enemy's set-up, before the first turn.",
  BARRAGE: "An artillery observer's barrage.",
  SMOKE_BARRAGE: "An artillery observer's smoke.",
  AIR_STRIKE: "An air observer's strike.",
});
export type Support = ValueOf<typeof Support>;

const CALLER = 'The observer who called it, or any unit of the army that fires it, for its national rules.';

@input('A mortar or howitzer fires smoke at a point, in place of its shot. Its order test is taken as passed.')
export class Konflikt47SmokeInput extends Konflikt47UnitActionInput {
  @optional(text(), 'The weapon, by name. Left out, it is the first that has smoke.')
  readonly weapon?: string;

  @optional(length, 'To the point. Left out, it is taken to be in range.')
  readonly distance?: number;

  @defaulted(flag, false, 'It is the point at which the unit last fired smoke, so its ranging in holds.')
  readonly samePoint!: boolean;
}

@input('An observer makes his one call of the game. It takes a Fire order, whose test is taken as passed.')
export class Konflikt47CallInput extends Konflikt47UnitActionInput {
  @optional(Support, 'What he calls. Left out, a barrage or an air strike, as his rule has it.')
  readonly support?: Support;

  @defaulted(flag, false, 'He cannot see the point or unit that he names.')
  readonly outOfSight!: boolean;
}

@input(
  'Rolls whether fire support arrives: a preparatory bombardment before the game, and the rest at the start of each turn after the call.',
)
export class Konflikt47ArrivalInput {
  @required(Support, 'What is awaited.')
  readonly support!: Support;

  @optional(aUnit, CALLER)
  readonly caller?: Konflikt47UnitInput;
}

@input('Rolls what becomes of one cloud of smoke at the start of a turn.')
export class Konflikt47DriftInput {
  @optional(id, "The caller's own id for the cloud, for the summary.")
  readonly cloud?: string;
}

@input('A unit that something other than a unit on the table may harm.')
export class Konflikt47HarmInput extends Konflikt47TestInput {
  @defaulted(someUnits, [], 'The units that ride in it.')
  readonly passengers!: readonly Konflikt47UnitInput[];
}

const Mines = enumeration('Konflikt47Mines', 'What a minefield is sown with.', {
  ANTI_PERSONNEL: 'Pen +2, or +3 against vehicles.',
  ANTI_TANK: 'Pen +5, against vehicles only.',
  MIXED: 'Pen +2, or +5 against vehicles.',
});

@input('A unit that enters a minefield. Its `order` says whether it is running.')
export class Konflikt47MinefieldInput extends Konflikt47HarmInput {
  @optional(Mines, 'Left out, the convention `mines` decides.')
  readonly mines?: ValueOf<typeof Mines>;
}

@input('What fire support that has arrived does to one unit under it.')
export class Konflikt47BombardInput extends Konflikt47HarmInput {
  @required(Support, 'What falls on it. Smoke does no harm.')
  readonly support!: Support;

  @optional(aUnit, CALLER)
  readonly caller?: Konflikt47UnitInput;

  @defaulted(
    flag,
    false,
    'For an air strike: the aircraft only passes over, so the unit takes D3-1 pins. Ask this first, for each unit within 12 inches of the target.',
  )
  readonly flyover!: boolean;
}
