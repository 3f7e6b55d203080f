import { defaulted, enumeration, flag, input, nested, optional, required, whole } from '../../../engine/inputs';
import { CruxEuropaAbilityInput } from './actions';
import { essencePoints, several } from './figures';
import { CruxEuropaFortificationInput } from './fortification';

@input('A Geomancer casts a spell.')
export class CruxEuropaSpellInput extends CruxEuropaAbilityInput {
  @optional(essencePoints, "What it costs, from the unit card. Needed if the unit's Essence is counted.")
  readonly essence?: number;
}

@input('A Geomancer mends a fortification.')
export class CruxEuropaMendInput extends CruxEuropaSpellInput {
  @required(nested(() => CruxEuropaFortificationInput), 'The fortification, damaged or collapsed.')
  readonly fortification!: CruxEuropaFortificationInput;
}

export const AREA_SPELLS = {
  STEAM_CLOUD: 'Steam Cloud.',
  MAKE_A_PATH: 'Make a Path.',
  RAISE_WALL: 'Raise Wall.',
  DIG_TRENCH: 'Dig Trench.',
};

@input('A Geomancer casts a spell that is priced by its area.')
export class CruxEuropaAreaSpellInput extends CruxEuropaAbilityInput {
  @required(enumeration('CruxEuropaAreaSpell', 'A spell that is priced by its area.', AREA_SPELLS), 'The spell.')
  readonly spell!: keyof typeof AREA_SPELLS;

  @required(whole(1, 1000), 'How many hexes it is to cover.')
  readonly hexes!: number;

  @required(essencePoints, 'The X of "X Essence / Y Hexes" on the unit card.')
  readonly essence!: number;

  @required(whole(1, 1000), 'The Y of "X Essence / Y Hexes".')
  readonly perHexes!: number;
}

@input('A sigil that is to be drained.')
class CruxEuropaSigilInput {
  @required(essencePoints, 'The Essence that it gives, from the unit card.')
  readonly essence!: number;

  @defaulted(flag, true, "It lies in the Geomancer's Control zone, directly or by a chain of sigils.")
  readonly controlled!: boolean;

  @defaulted(flag, false, 'Another Geomancer is detonating it this turn.')
  readonly beingDetonated!: boolean;
}

@input('A Geomancer drains sigils.')
export class CruxEuropaDrainInput extends CruxEuropaAbilityInput {
  @required(several(CruxEuropaSigilInput, 'entries', 1), 'The sigils.')
  readonly sigils!: readonly CruxEuropaSigilInput[];
}
