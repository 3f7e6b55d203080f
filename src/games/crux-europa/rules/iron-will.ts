import { ability, underEffect } from '../actions/ability';
import { until } from '../effects';
import { attackExample, squadOf } from '../examples';
import { CruxEuropaAbilityInput } from '../inputs/actions';
import { rule } from '../hooks';

export const ironWill = rule({
  name: 'Iron Will!',
  searchTerms: ['soak', 'sturmgrenadier', 'tough'],
  text: "Once in a mission, one member spends half an action. Through the enemy's next turn, the whole squad takes 0.5 less damage from every attack that is not Armor Piercing.",
  belongsOn: ['EFFECT', 'UNIT'],
  related: ['Armor Piercing'],
  example: attackExample({ target: squadOf(3, 2, { effects: ['Iron Will!'] }) }),
  asTarget: { reduction: () => 0.5 },
  asUnit: { expires: until('START') },
});

export const steelWill = ability(
  {
    key: 'ironWill',
    input: CruxEuropaAbilityInput,
    rule: ironWill,
    cost: 0.5,
    once: true,
    description: "Iron Will!: the squad soaks damage through the enemy's turn.",
  },
  (_, doing) => ({
    unit: underEffect(doing),
    summary: 'The squad soaks 0.5 damage from each attack until its next turn.',
  }),
);
