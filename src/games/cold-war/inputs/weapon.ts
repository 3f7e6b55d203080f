import { defaulted, input, keywords, length, optional, required, text, upTo, whole } from '../../../engine/inputs';

@input("One weapon line of a unit's card. `count` is the number of teams that fire it.")
export class ColdWarWeaponInput {
  @optional(text(), 'Its name. One that says MG, machine-gun or coaxial marks it as a machine-gun.')
  readonly name?: string;

  @required(upTo('models'), 'How many teams have it, bailed-out ones included.')
  readonly count!: number;

  @optional(text(), "The name of the one of the unit's `teamTypes` that carries it.")
  readonly team?: string;

  @required(length, 'Its longest range.')
  readonly range!: number;

  @optional(length, 'Its shortest range, if it has one.')
  readonly minimumRange?: number;

  @optional(upTo('dice'), 'Dice for each team when halted. Left out or 0, the card has a dash.')
  readonly haltedRof?: number;

  @optional(upTo('dice'), 'Dice for each team that moved or is pinned. Left out or 0, the card has a dash.')
  readonly movingRof?: number;

  @required(whole(0, 40), 'Its Anti-tank rating.')
  readonly antiTank!: number;

  @required(whole(1, 6), 'The score that passes a Firepower test; 1 for AUTO.')
  readonly firepower!: number;

  @defaulted(keywords, [], 'Its special rules, as keywords. A ROF of Artillery or Salvo is written here.')
  readonly rules!: readonly string[];
}
