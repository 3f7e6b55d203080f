import type { ListedGame } from '../../games';
import { anyText, args, computed, flag, length, nested, optional, output, required } from '../../engine/inputs';
import { fieldsOf } from '../../engine/inputs/fields';
import { fromInches, inCallersUnit } from '../../engine/inputs/lengths';
import { shapeOf } from '../../engine/inputs/shapes';
import type { Shape } from '../../engine/rules/question';
import type { Named } from '../../engine/movement/answers';
import { WithOptions } from '../options';
import { outputPerGame, perGame } from '../per-game';
import { query } from '../query';
import { Verdict, VerdictFields } from '../verdict';
import { pictureOfSight } from './pictures';
import { PICTURED } from './position';
import { pieceList } from './types';

const sights = perGame('SightInput', 'Two units, where they stand, and the board.', (game) => game.sight);

function settledBy({ sight, attack, name }: ListedGame): Shape | undefined {
  const fields = fieldsOf(attack.input).filter((spec) => sight?.settles.includes(spec.name));
  const description = `The fields of an attack in ${name} that the board settles.`;
  return sight && shapeOf(attack.input.name.replace(/AttackInput$/, 'Sight'), fields, output(description));
}

const SettledAttack = outputPerGame('SettledAttack', 'Part of an attack, ready to be sent with its units.', settledBy);

@output('What lies between two units.', { implementing: Verdict })
class LineOfSight extends VerdictFields {
  @required(length, 'As the game measures it: between edges, between centres, or in hexes.')
  readonly distance!: number;

  @required(flag, 'Whether the attacker sees the target.')
  readonly visible!: boolean;

  @optional(
    flag,
    "Whether the target is in the attacker's forward arc; null without a heading, or in a game with no arcs.",
  )
  readonly inArc?: boolean;

  @required(pieceList, 'On a measured table: the terrain and bases that lie across at least half of the view.')
  readonly between!: readonly Named[];

  @required(nested(() => SettledAttack), 'Distance, cover, smoke and facing, as `resolveAttack` takes them.')
  readonly attack!: object;

  @computed(anyText, PICTURED)
  readonly svg!: () => string;
}

@args()
class LineOfSightArgs extends WithOptions {
  @required(nested(() => sights.input), 'The two units and the board.')
  readonly sight!: object;
}

export const lineOfSight = query({
  name: 'lineOfSight',
  description: 'Measures from one unit to another: distance, sight, cover, smoke, facing and arc.',
  args: LineOfSightArgs,
  returns: nested(() => LineOfSight),
  answer({ sight, options }, { work }): LineOfSight {
    const { game, log, answer } = sights.ask('sight', sight, options, work);
    const { view, visible, inArc, distance, attack } = answer;
    const onTable = 'table' in view;
    return {
      ...log.close(),
      visible,
      inArc,
      distance: onTable ? inCallersUnit(distance, log.perInch) : distance,
      between: onTable ? [...view.between, ...view.basesBetween].map(({ path, id }) => ({ path, id })) : [],
      attack: { [game.field]: fromInches(game.attack.input, attack, log.perInch) },
      svg: () => pictureOfSight(answer, work),
    };
  },
});
