import { recordOf } from '../../core/lists';
import { overLimit } from '../../core/refusal';
import type { ListedGame } from '../../../games';
import { args, defaulted, input, type Kind, list, nested, required } from '../../inputs';
import { type FieldSpec, fieldsOf } from '../../inputs/fields';
import { shapeOf } from '../../inputs/shapes';
import type { Measure } from '../../rules/plan';
import type { Shape } from '../../rules/question';
import { fieldsFor } from '../per-game';
import { WithOptions } from './options';
import { measure } from './rulings';

const LONGEST_SIDE = 100;
const MOST_CELLS = 500;

/** The fields of an attack that a grid takes a list of, outermost first. A game has those that its attack has. */
const AXES = new Map([
  ['attacker', 'The units that attack.'],
  ['target', 'The units that each of them attacks.'],
  ['distance', 'The distances to try each pair at.'],
  ['band', 'The range bands to try each pair in.'],
]);

/** Each cell checks its own constraints, so that one bad unit spoils only its own cells. */
const unchecked = ({ type, shape, values }: Kind): Kind => ({ type, shape, values, deferred: true });

/** A game's attack input, with a list in place of each axis, and `using` moved on to the attackers. */
function gridInput(game: ListedGame): Shape {
  const { name: attackName } = game.attack.input;
  const fields = fieldsOf(game.attack.input);
  const using = fields.filter(({ name }) => name === 'using');
  const attacker = shapeOf(
    attackName.replace('Attack', 'Attacker'),
    [...fieldsOf(game.unit), ...using],
    input(`A unit of ${game.name}, and the weapons that it uses in a matchup.`),
  );
  const gridField = (spec: FieldSpec): FieldSpec => {
    const description = AXES.get(spec.name);
    if (description === undefined) return spec;
    const item = unchecked(spec.name === 'attacker' ? nested(() => attacker) : spec.kind);
    const optional = spec.optional && spec.name !== 'target';
    return { name: `${spec.name}s`, kind: list(item, LONGEST_SIDE, 1), description, optional };
  };
  return shapeOf(
    attackName.replace('Attack', 'Matchups'),
    fields.filter((spec) => !using.includes(spec)).map(gridField),
    input(`Attacks in ${game.name}. Every field but the lists is as in an attack, and holds for every cell.`),
  );
}

export interface Cell {
  /** As a caller would write it, not yet checked. */
  readonly attack: Readonly<Record<string, unknown>>;
  /** Where it stands in each list. */
  readonly at: Readonly<Record<string, number>>;
}

export function cellsOf(grid: object, path: string): Cell[] {
  let cells: Cell[] = [{ attack: { ...grid }, at: {} }];
  for (const axis of AXES.keys()) {
    const values: unknown = Reflect.get(grid, `${axis}s`);
    if (!Array.isArray(values)) continue;
    if (cells.length * values.length > MOST_CELLS) {
      throw overLimit(
        'matchups',
        `these lists make over ${MOST_CELLS} cells, which is the limit; ask in several requests`,
        path,
      );
    }
    cells = cells.flatMap(({ attack, at }) =>
      values.map((value: unknown, index): Cell => ({
        attack: { ...attack, [axis]: value, [`${axis}s`]: undefined },
        at: { ...at, [axis]: index },
      })),
    );
  }
  return cells.map(({ attack, at }) => {
    const { using, ...attacker } = recordOf(attack.attacker);
    return { attack: { ...attack, attacker, using }, at };
  });
}

/** A path into a cell's attack, as a path into the grid: `target.rules.0` is `targets.2.rules.0`. */
export function pathInGrid({ at }: Cell, path: string): string {
  return path
    .replace(/^using\b/, 'attacker.using')
    .replace(/^\w+/, (axis) => (axis in at ? `${axis}s.${String(at[axis])}` : axis));
}

const MatchupsInput = shapeOf(
  'MatchupsInput',
  fieldsFor(gridInput),
  input('Attackers, targets and distances. Set the field of one game.', { oneOf: true }),
);

@args()
export class MatchupsArgs extends WithOptions {
  @required(nested(() => MatchupsInput), 'The attacks.')
  readonly matchups!: object;

  @defaulted(
    list(measure, 50),
    ['HITS', 'DAMAGE', 'CASUALTIES'],
    'The measures to give the means of: HITS, DAMAGE and CASUALTIES unless given. One that a ruling does not count is passed over.',
  )
  readonly measures!: readonly Measure[];
}
