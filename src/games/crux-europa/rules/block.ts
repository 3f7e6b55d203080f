import { needed } from '../../../engine/core/refusal';
import { ability, underEffect } from '../actions/ability';
import { cardAmount } from '../card-values';
import { until } from '../effects';
import { attackExample, squadOf } from '../examples';
import { CruxEuropaBlockInput } from '../inputs/actions';
import { type Aim, type Referee, rule } from '../hooks';

function facesAttack({ squad: { unit, path }, exposure: { direction }, at }: Aim, warn: Referee['warn']): boolean {
  if (unit.blockFacing)
    return needed(direction, `${at}direction`, 'the side that the attack comes through') === unit.blockFacing;
  warn(`Block is taken to face this attack. Give ${path}.blockFacing and ${at}direction to have that checked.`);
  return true;
}

export const block = rule({
  name: 'Block',
  aliases: ['Shield Block'],
  searchTerms: ['shield wall', 'voltigeur', 'facing'],
  text: "The squad names one facing, and through the enemy's turn has Damage Reduction against attacks from it. Every standing member must spend the action, unless the Block comes free for running. The manual does not give the amount: write it with the keyword, as in Block (0.5).",
  belongsOn: ['EFFECT', 'UNIT'],
  value: cardAmount,
  example: attackExample({
    target: squadOf(3, 2, { effects: ['Block (0.5)'], blockFacing: 'WEST' }),
    direction: 'WEST',
  }),
  asTarget: { reduction: ({ aim }, { keyword, warn }) => (aim && facesAttack(aim, warn) ? keyword.amount : undefined) },
  asUnit: { expires: until('START') },
});

export const raiseShields = ability(
  {
    key: 'block',
    input: CruxEuropaBlockInput,
    rule: block,
    cost: 1,
    everyone: true,
    free: ({ fromRunning }) => fromRunning,
    description: 'Block: the squad guards one facing.',
  },
  ({ facing }, doing) => ({
    unit: { ...underEffect(doing, doing.amount()), blockFacing: facing },
    summary: `The squad blocks to the ${facing.toLowerCase().replace('_', '-')}.`,
  }),
);
