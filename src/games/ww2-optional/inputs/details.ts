import { anyWhole, enumeration, flag, list, nested, optional, output, required } from '../../../engine/inputs';
import { text, type ValueOf } from '../../../engine/inputs';

const TemplateShape = enumeration('Ww2OptionalTemplateShape', 'A Games Workshop template.', {
  SMALL: 'The small round template.',
  LARGE: 'The large round template.',
  FLAME: 'The flame template.',
});

@output('Templates to lay, all touching.')
export class Ww2OptionalTemplates {
  @required(TemplateShape, 'Which template.')
  readonly shape!: ValueOf<typeof TemplateShape>;

  @required(anyWhole, 'How many of it.')
  readonly count!: number;
}

@output('Outcomes of a ruling under the WW2 Optional Rules that an app must act on.')
export class Ww2OptionalDetails {
  @optional(
    flag,
    'Cavalry must test their courage, by `courageTest` or the core rules; if they fail, ask for `retreat`.',
  )
  readonly courageTest?: boolean;

  @optional(list(text()), 'When a minefield blows up: the paths of the cavalry in it who must test their courage.')
  readonly courageTestsFor?: readonly string[];

  @optional(flag, 'The attackers have killed a defender, and may take his place in the trench.')
  readonly mayEnterTrench?: boolean;

  @optional(flag, 'The minefield has blown up, and comes off the table.')
  readonly detonated?: boolean;

  @optional(anyWhole, 'How many vehicles have tipped into the trench.')
  readonly vehiclesStuck?: number;

  @optional(anyWhole, 'Turns of work that the job still needs; 0 once it is done.')
  readonly turnsLeft?: number;

  @optional(flag, 'Whether the bridge may be crossed at once, and not only from the next turn.')
  readonly bridgeOpen?: boolean;

  @optional(list(nested(() => Ww2OptionalTemplates)), 'The ways of laying the template: the player picks one.')
  readonly templates?: readonly Ww2OptionalTemplates[];
}
