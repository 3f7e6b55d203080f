import { gameOf, type ListedGame } from '../../games';
import { anyText, anyWhole, args, defaulted, list, nested, output, required, type ValueOf } from '../../engine/inputs';
import { fromInches } from '../../engine/inputs/lengths';
import { printed, shapeOf } from '../../engine/inputs/shapes';
import type { SpecialRule } from '../../engine/rules/special-rule';
import { LengthUnit } from '../options';
import { fieldsFor, outputPerGame } from '../per-game';
import { query } from '../query';
import { described, Game, GameArgs, specialRule } from './types';

/** Users store the bundle. Raise this only if a field of it changes its meaning or goes. */
const FORMAT_VERSION = 1;

const Weapon = shapeOf(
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
class UnitCard {
  @required(anyText, 'Its name.')
  readonly name!: string;

  @required(anyText, "What it is, in Umpire's own words.")
  readonly text!: string;

  @required(nested(() => PrintedUnit), 'Fill in the figures that are null, and it can be sent as a unit.')
  readonly unit!: object;
}

@output("All of a game's look-ups in one answer, to be stored for use offline.")
class Rulebook {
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

  @required(list(nested(() => Weapon)), 'As the query `weapons` gives them.')
  readonly weapons!: readonly object[];

  @required(list(nested(() => UnitCard)), 'As the query `unitCards` gives them.')
  readonly unitCards!: readonly UnitCard[];
}

@args()
class TableArgs extends GameArgs {
  @defaulted(LengthUnit, 'INCH', 'The unit of the table distances in weapons and unit cards.')
  readonly lengthUnit!: ValueOf<typeof LengthUnit>;
}

function rulebookOf({ game: id, lengthUnit }: TableArgs): Rulebook {
  const game: ListedGame = gameOf(id);
  const { field, rulebook, weapons, cards = [] } = game;
  const perInch = lengthUnit === 'CM' ? rulebook.cmPerInch : 1;
  return {
    formatVersion: FORMAT_VERSION,
    rulesVersion: game.rulesVersion,
    lengthUnit,
    game: described(game),
    rules: rulebook.rules,
    weapons: weapons?.rows.map((row) => ({ ...row, [field]: fromInches(weapons.shape, row, perInch) })) ?? [],
    unitCards: cards.map((card) => ({ ...card, unit: { [field]: fromInches(game.unit, card.unit, perInch) } })),
  };
}

export const tables = [
  query({
    name: 'weapons',
    description: "A game's weapon table. Empty where the game has none, and the caller gives each weapon's figures.",
    args: TableArgs,
    returns: list(nested(() => Weapon)),
    lookup: true,
    answer: (given) => rulebookOf(given).weapons,
  }),
  query({
    name: 'unitCards',
    description: "The units that a game's book describes. Empty where Umpire has none.",
    args: TableArgs,
    returns: list(nested(() => UnitCard)),
    lookup: true,
    answer: (given) => rulebookOf(given).unitCards,
  }),
  query({
    name: 'rulebook',
    description: "A game's rules, conventions, weapons and unit cards in one answer, for use offline.",
    args: TableArgs,
    returns: nested(() => Rulebook),
    lookup: true,
    answer: rulebookOf,
  }),
];
