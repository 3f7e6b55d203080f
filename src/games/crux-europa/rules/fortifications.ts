import { needed } from '../../../engine/core/refusal';
import { type Plan, question } from '../../../engine/kit';
import type { HexSide } from '../../../engine/movement';
import { ability } from '../actions/ability';
import { checkReach, type CruxAction, planOf } from '../actions/action';
import { attackExample } from '../examples';
import { type Referee, rule } from '../hooks';
import { CruxEuropaFortifyInput, CruxEuropaWearInput } from '../inputs/actions';
import { hexSide } from '../inputs/figures';

export const KIT_RANGE = 1;
export const FULL_STRENGTH = 2;

export function adjoin(facings: readonly HexSide[]): boolean {
  const [one = 0, other = 0] = facings.map((facing) => hexSide.values.indexOf(facing));
  return [1, hexSide.values.length - 1].includes(Math.abs(one - other));
}

export const fortifications = rule({
  name: 'Fortifications!',
  explains: { topics: ['fortify', 'wearFortification'], prompts: ['facings', 'guarded'] },
  aliases: ['Fortify'],
  searchTerms: ['sandbags', 'entrench', 'dig in', 'double cover', 'barricade'],
  text: 'An Engineer spends a kit on a hex within 1, and names two adjoining facings. Attacks through them on any unit in that hex are at -2. After each turn in which it made an attack miss, it wears down a step: to -1, and then to nothing.',
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Engineering Kit', 'Mend Fortification'],
  example: attackExample({ cover: 'FORTIFICATION' }),
  always: {
    cover({ exposure: { cover, fortification, direction }, at }) {
      if (!fortification) return cover === 'FORTIFICATION' ? -FULL_STRENGTH : undefined;
      const { strength, facings } = fortification;
      const guards =
        strength > 0 &&
        (facings?.includes(needed(direction, `${at}direction`, 'the side that the attack comes through')) ?? true);
      return guards ? -strength : undefined;
    },
  },
});

export const fortify = ability(
  {
    input: CruxEuropaFortifyInput,
    rule: fortifications,
    supplied: true,
    reach: KIT_RANGE,
    description: 'Fortifications!: guard two sides of a hex.',
  },
  ({ facings, distance }, { referee, refuse }) => {
    checkReach(distance, KIT_RANGE, fortifications, referee);
    if (!adjoin(facings)) return refuse('CANNOT_ACT', 'The two facings must adjoin.', 'facings');
    return {
      summary: 'The hex is fortified: attacks through those two sides are at -2.',
      details: { fortifications: [{ fortification: { facings, strength: FULL_STRENGTH, struck: false } }] },
    };
  },
);

function wear({ fortification }: CruxEuropaWearInput, referee: Referee): Plan {
  referee.cite(fortifications);
  const strength = Math.max(0, fortification.strength - Number(fortification.struck));
  const state =
    strength === 0 ? 'has collapsed' : `${fortification.struck ? 'wears down to' : 'still gives'} -${strength}`;
  const worn = { path: 'fortification', fortification: { ...fortification, strength, struck: false } };
  return planOf('wearFortification', { summary: `The fortification ${state}.`, details: { fortifications: [worn] } });
}

export const wearFortification: CruxAction = () =>
  question(CruxEuropaWearInput, wear, 'As a turn ends, a fortification that stopped an attack wears down.');
