import {
  anyText,
  anyWhole,
  enumeration,
  list,
  nested,
  optional,
  output,
  required,
  returned,
  type ValueOf,
} from '../../../engine/inputs';
import { several } from './figures';
import { CruxEuropaFortificationInput } from './fortification';
import { AREA_SPELLS } from './spells';

const MarkerKind = enumeration('CruxEuropaMarkerKind', 'Something that a ruling puts on the board.', {
  SMOKE: 'A cloud of smoke.',
  FLARE: 'Light that lifts the fog of war.',
  SHRED_MINE: 'It goes off at the end of the round in which it is triggered.',
  VOLCANO_MINE: 'It goes off as soon as a vehicle triggers it.',
  DEMOLITION_PACK: 'It goes off when its timer runs out.',
  AMMO_CACHE: 'It lasts until the phase ends.',
  SIGIL: "A Geomancer's sigil.",
  VANISH: 'Where a unit vanished.',
  RUBBLE: 'A collapsed building.',
  ...AREA_SPELLS,
});

@output('Something to put on the board.')
export class CruxEuropaMarker {
  @required(MarkerKind, 'What it is.')
  readonly kind!: ValueOf<typeof MarkerKind>;

  @optional(anyWhole, 'How many hexes it spreads from its own.')
  readonly radius?: number;

  @optional(anyWhole, 'For an area spell: how many hexes it covers.')
  readonly hexes?: number;

  @optional(anyWhole, "The turn at whose start it takes effect: 1 is the enemy's next, and 2 its own side's next.")
  readonly startsOnTurn?: number;

  @optional(anyWhole, 'The turn at whose end it goes, counted in the same way; 0 is this one.')
  readonly endsOnTurn?: number;
}

const Fortification = returned(CruxEuropaFortificationInput);

@output('A fortification as a ruling leaves it.')
class CruxEuropaFortificationAfter {
  @optional(anyText, 'Where the request had it; null for one that has just been built.')
  readonly path?: string;

  @required(nested(() => Fortification), 'The fortification, ready to be sent in the next request.')
  readonly fortification!: CruxEuropaFortificationInput;
}

@output('Outcomes of a Crux Europa ruling that an app must act on.')
export class CruxEuropaDetails {
  @optional(nested(() => CruxEuropaMarker), 'What to put on the board.')
  readonly marker?: CruxEuropaMarker;

  @optional(several(CruxEuropaFortificationAfter), 'The fortifications that the ruling built or was given.')
  readonly fortifications?: readonly CruxEuropaFortificationAfter[];

  @optional(list(anyWhole), 'The traps that were found, by their places in `distances`.')
  readonly detected?: readonly number[];
}
