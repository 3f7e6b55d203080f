import { anyText, anyWhole, list, nested, output, required, type ValueOf } from '../../engine/inputs';
import { printed, shapeOf } from '../../engine/inputs/shapes';
import type { SpecialRule } from '../../engine/rules/special-rule';
import { LengthUnit } from '../../engine/queries/inputs/options';
import { fieldsFor } from '../../engine/queries/per-game';
import { outputPerGame } from '../per-game';
import { Entry } from './entries';
import { Game, specialRule } from './types';

export const Weapon = shapeOf(
  'Weapon',
  [
    { name: 'name', kind: anyText, description: "Its name in the game's table.", optional: false },
    ...fieldsFor(({ weapons }) => weapons && printed(weapons.shape)),
  ],
  output("A row of a weapon table. One game's field is set, with the fields of that game's weapon input."),
);

const PrintedUnit = outputPerGame(
  'PrintedUnit',
  'A unit with the figures that its game prints, and null for the rest.',
  (game) => printed(game.unit),
);

@output("A unit as its game's book describes it.")
export class UnitCard {
  @required(anyText, 'Its name.')
  readonly name!: string;

  @required(anyText, "What it is, in Umpire's own words.")
  readonly text!: string;

  @required(nested(() => PrintedUnit), 'Fill in the figures that are null, and it can be sent as a unit.')
  readonly unit!: object;
}

@output("All of a game's look-ups in one answer, to be stored for use offline.")
export class Rulebook {
  @required(anyWhole, 'The layout of this answer. New fields may appear without it changing.')
  readonly formatVersion!: number;

  @required(anyText, 'Fetch the rulebook again when an answer carries another.')
  readonly rulesVersion!: string;

  @required(LengthUnit, 'The unit of the distances in `weapons` and `unitCards`.')
  readonly lengthUnit!: ValueOf<typeof LengthUnit>;

  @required(nested(() => Game), 'The game, with its conventions.')
  readonly game!: Game;

  @required(list(specialRule), 'Every named rule.')
  readonly rules!: readonly SpecialRule[];

  @required(list(nested(() => Entry)), 'As the query `coreRules` gives them.')
  readonly coreRules!: readonly Entry[];

  @required(list(nested(() => Weapon)), 'As the query `weapons` gives them.')
  readonly weapons!: readonly object[];

  @required(list(nested(() => UnitCard)), 'As the query `unitCards` gives them.')
  readonly unitCards!: readonly UnitCard[];
}
