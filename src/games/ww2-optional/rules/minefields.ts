import type { MoveTest } from '../../../engine/movement';
import { mineLengths, severalMinefields } from '../conventions';
import { actionExample } from '../examples';
import { rule, type Rule } from '../hooks';
import type { Unit } from '../types';

export const INCHES_A_DIE = 3;

export const minefields: Rule = rule({
  name: 'Minefields',
  aliases: ['Mines'],
  searchTerms: ['landmine', 'detonate', 'mined ground'],
  text: 'A model rolls a D6 for every 3 inches that it moves in a minefield. A soldier takes a hit of strength 6h on 1 to 3; a vehicle is hit on its flank armour on 1 or 2. A hit of strength 8h or more on the field sets it off on a roll of 6: the field is gone, and every model in it takes a hit of strength 5h, vehicles on the flank. Both are h-class hits, so cavalry who take one test their courage.',
  explains: { topics: ['crossMinefield', 'detonateMinefield'], prompts: ['minefield', 'caught'] },
  belongsOn: ['SITUATION'],
  related: ['Hidden Units'],
  example: actionExample({ crossMinefield: { unit: { models: 3 }, distance: 6, woundOn: 3 } }),
  always: {
    terrainEffect: ({ unit, piece, table }, { choose, length }) => {
      if (piece.kind !== 'MINEFIELD') return undefined;
      const rounded = choose(mineLengths);
      const needs = safeOn(unit);
      const text = `Each model rolls a D6 for every ${length(INCHES_A_DIE)} in the minefield, and is hit on less than ${needs}.`;
      const test = { key: 'minefield', text, sides: 6, needs, action: 'crossMinefield', rule: minefields };
      const several = table.terrain.filter(({ kind }) => kind === 'MINEFIELD').length > 1;
      return {
        sharesTest: several && choose(severalMinefields),
        test: (inches): MoveTest | undefined => {
          const count = inches === undefined ? undefined : rounded(Number(inches.toFixed(4)) / INCHES_A_DIE);
          return count === 0 ? undefined : { ...test, count };
        },
      };
    },
  },
});

/** The least roll that a model comes through on. That is what a step `needs`: high rolls are good for whoever crosses. */
export function safeOn({ input }: Unit): number {
  return input.type === 'VEHICLE' ? 3 : 4;
}
