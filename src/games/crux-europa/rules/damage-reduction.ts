import { needed } from '../../../engine/core/refusal';
import { ability, underEffect } from '../actions/ability';
import { attackExample, riflemen, squadOf } from '../examples';
import { type Referee, rule } from '../hooks';
import { CruxEuropaBlockInput } from '../inputs/actions';
import type { Shot } from '../types';
import { UNTIL_NEXT_TURN } from '../unit';
import { cardAmount } from './card-values';

export const damageReduction = rule({
  name: 'Damage Reduction',
  aliases: ['DR'],
  searchTerms: ['soak', 'body armor', 'resistance'],
  text: 'Each hit on this unit deals that much less damage, down to none. Reduction from different sources adds up. Write the amount with the keyword, as in Damage Reduction (0.5).',
  belongsOn: ['UNIT', 'EFFECT'],
  value: cardAmount,
  related: ['Block', 'Brace for Impact', 'Iron Will!', 'Stand Firm!', 'Armor Piercing'],
  example: attackExample({ target: squadOf(3, 2, { rules: ['Damage Reduction (0.5)'] }) }),
  effects: [{ hook: 'reduction', role: 'target', value: 'X' }],
});

export const braceForImpact = rule({
  name: 'Brace for Impact',
  searchTerms: ['explosive', 'blast protection', 'grenadier'],
  text: 'This unit always has Damage Reduction against explosive attacks, and spends nothing for it. An attack is explosive if it has an area of effect and is not Flame. The manual does not give the amount: write it with the keyword, as in Brace for Impact (0.5).',
  belongsOn: ['UNIT', 'EFFECT'],
  value: cardAmount,
  example: attackExample({
    attacker: riflemen({}, ['Area of Effect']),
    target: squadOf(2, 1, { rules: ['Brace for Impact (0.5)'] }),
  }),
  effects: [{ hook: 'reduction', role: 'target', value: 'X', when: [{ fact: 'area', is: true }] }],
});

function facesAttack({ target: { input, path }, exposure, fromImpact, at }: Shot, warn: Referee['warn']): boolean {
  const { direction, distance } = exposure;
  // An attack from within the squad's own hex comes through none of its sides.
  if (input.blockFacing && !direction && distance === 0 && fromImpact === 0) return false;
  if (input.blockFacing)
    return needed(direction, `${at}direction`, 'the side that the attack comes through') === input.blockFacing;
  warn(`Block is taken to face this attack. Give ${path}.blockFacing and ${at}direction to have that checked.`);
  return true;
}

export const block = rule({
  name: 'Block',
  aliases: ['Shield Block'],
  explains: { prompts: ['facing'] },
  searchTerms: ['shield wall', 'voltigeur', 'facing'],
  text: "The squad names one facing, and through the enemy's turn has Damage Reduction against attacks from it. Every standing member must spend the action, unless the Block comes free for running. The manual does not give the amount: write it with the keyword, as in Block (0.5).",
  belongsOn: ['EFFECT', 'UNIT'],
  value: cardAmount,
  example: attackExample({
    target: squadOf(3, 2, { effects: ['Block (0.5)'], blockFacing: 'WEST' }),
    direction: 'WEST',
  }),
  asTarget: {
    reduction: ({ shot }, { keyword, warn }) => (shot && facesAttack(shot, warn) ? keyword.amount : undefined),
  },
  effects: [UNTIL_NEXT_TURN],
});

export const raiseShields = ability(
  {
    input: CruxEuropaBlockInput,
    rule: block,
    cost: 1,
    everyone: true,
    description: 'Block: the squad guards one facing.',
  },
  ({ facing }, use) => ({
    unit: { ...underEffect(use, use.amount()), blockFacing: facing },
    summary: `The squad blocks to the ${facing.toLowerCase().replace('_', '-')}.`,
  }),
);
