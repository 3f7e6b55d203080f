import {
  defaulted,
  enumeration,
  input,
  list,
  nested,
  optional,
  points,
  required,
  text,
  type ValueOf,
} from '../../../engine/inputs';
import { type ColdWarUnitInput, unit } from './unit';

const BoxKind = enumeration('ColdWarBoxKind', 'Whether a box of a force diagram must be filled.', {
  HQ: "The formation's headquarters, which it must have.",
  COMPULSORY: 'A black box.',
  OPTIONAL: 'A grey box, or a support box.',
});

@input('A box of a force diagram, which holds one unit. List it again for each further box of the same name.')
export class ColdWarBoxInput {
  @required(text(), 'What entries call it.')
  readonly name!: string;

  @defaulted(BoxKind, 'OPTIONAL', 'Whether it must be filled.')
  readonly kind!: ValueOf<typeof BoxKind>;

  @optional(list(text(), 'keywords'), 'The names of the entries that it offers. Left out, it takes any.')
  readonly offers?: readonly string[];
}

@input('One unit of a Cold War army.')
export class ColdWarEntryInput {
  @optional(text(), 'Its name.')
  readonly name?: string;

  @required(points, 'What it costs.')
  readonly points!: number;

  @optional(text(), 'The name of the box that it fills. Left out, the box that offers it or has its name.')
  readonly box?: string;

  @optional(unit, 'The unit itself, whose keywords are then checked.')
  readonly unit?: ColdWarUnitInput;
}

const [box, entry] = [nested(() => ColdWarBoxInput), nested(() => ColdWarEntryInput)];
const [boxes, entries] = [list(box, 'entries'), list(entry, 'entries')];
const formation = nested(() => ColdWarFormationInput);

@input('A formation: a company of platoons, or a battalion of companies.')
export class ColdWarFormationInput {
  @optional(text(), 'Its name.')
  readonly name?: string;

  @optional(boxes, 'The boxes of its diagram. Left out, its units are not checked against any.')
  readonly boxes?: readonly ColdWarBoxInput[];

  @required(entries, 'Its units.')
  readonly entries!: readonly ColdWarEntryInput[];
}

@input('A Cold War force: its formations and their support.')
export class ColdWarArmyInput {
  @optional(points, 'The most that it may cost.')
  readonly pointsLimit?: number;

  @required(list(formation, 20), 'Its formations.')
  readonly formations!: readonly ColdWarFormationInput[];

  @optional(boxes, 'The support boxes of its force diagram. Left out, support is not checked against any.')
  readonly supportBoxes?: readonly ColdWarBoxInput[];

  @defaulted(entries, [], 'Its support units.')
  readonly support!: readonly ColdWarEntryInput[];
}
