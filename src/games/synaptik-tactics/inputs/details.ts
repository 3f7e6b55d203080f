import { anyText, enumeration, flag, list, nested, output, required, type ValueOf } from '../../../engine/inputs';

const Remains = enumeration('SynaptikTacticsRemains', 'The terrain that a destroyed unit becomes.', {
  HEAVY_COVER: "A Vehicle's wreck.",
  IMPASSABLE: 'A fallen Titan.',
});
export type Remains = ValueOf<typeof Remains>;

@output('A destroyed unit that stays on the table.')
class SynaptikTacticsWreck {
  @required(anyText, 'Where the request had the unit.')
  readonly path!: string;

  @required(Remains, 'What it now counts as.')
  readonly terrain!: Remains;
}

@output('Outcomes of a Synaptik Tactics ruling that an app must act on.')
export class SynaptikTacticsDetails {
  @required(list(nested(() => SynaptikTacticsWreck)), 'Units that have just become terrain.')
  readonly wrecks!: readonly SynaptikTacticsWreck[];

  @required(list(anyText), 'Paths of transports just destroyed: ask `transportDestroyed` for each unit inside.')
  readonly transportsDestroyed!: readonly string[];

  @required(flag, 'The two units separate, and the melee is over.')
  readonly disengaged!: boolean;

  @required(list(anyText), 'Paths of the units that now act at once, without being drawn from the bag.')
  readonly actNow!: readonly string[];
}

/** Every ruling's details start from these. */
export const NO_DETAILS: SynaptikTacticsDetails = {
  wrecks: [],
  transportsDestroyed: [],
  disengaged: false,
  actNow: [],
};
