import type { ListedGame } from '../../games';
import { anyText, computed, flag, length, nested, optional, output, required } from '../../engine/inputs';
import { fieldsOf } from '../../engine/inputs/fields';
import { returned, shapeOf } from '../../engine/inputs/shapes';
import type { Shape } from '../../engine/rules/question';
import type { Named } from '../../engine/movement/answers';
import { outputPerGame } from '../per-game';
import { Verdict, VerdictFields } from '../verdict';
import { PICTURED } from './pictures';
import { pieceList } from './types';

function settledBy({ sight, attack, name }: ListedGame): Shape | undefined {
  const fields = fieldsOf(attack.input)
    .filter((spec) => sight?.settles.includes(spec.name))
    .map((spec) => {
      const twin = spec.kind.shape && returned(spec.kind.shape());
      return twin ? { ...spec, kind: nested(() => twin) } : spec;
    });
  const description = `The fields of an attack in ${name} that the board settles.`;
  return sight && shapeOf(attack.input.name.replace(/AttackInput$/, 'Sight'), fields, output(description));
}

const SettledAttack = outputPerGame('SettledAttack', 'Part of an attack, ready to be sent with its units.', settledBy);

@output('What lies between two units.', { implementing: Verdict })
export class LineOfSight extends VerdictFields {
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
