import { takes } from '../../../engine/kit';
import { shieldCarryOver } from '../conventions';
import { shooting, squad } from '../examples';
import { rule } from '../hooks';

export const shield = rule({
  name: 'Shield',
  value: takes.whole(1, 99),
  searchTerms: ['force field', 'energy shield', 'tokens', 'absorb'],
  text: 'Every turn begins with the unit receiving X Shield tokens. While hits against it remain uncancelled, it has to spend them: each token turns one failed save into a success.',
  belongsOn: ['UNIT'],
  related: ['Disruptor'],
  example: shooting({ target: squad('Shield (2)') }),
  asUnit: {
    shieldTokens: ({ unit: { input }, turnStarts }, { keyword: { amount }, chooseIfItMatters }) =>
      turnStarts
        ? amount + chooseIfItMatters(shieldCarryOver, (kept) => (kept ? (input.shieldTokens ?? 0) : 0))
        : (input.shieldTokens ?? amount) || undefined,
  },
});
