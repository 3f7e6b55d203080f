import { holds, takes } from '../../../rulebook';
import { gunner, shooting, squad } from '../examples';
import { rule } from '../points';
import { vehicle } from './moving';

// Rules that deal wounds or cancel them.

const impact = rule({
  name: 'Impact',
  value: takes.whole(1, 99),
  searchTerms: ['multiple wounds', 'damage'],
  text: 'Each unsaved hit deals X wounds in place of one. All of them fall on a single model, and any that it does not take to kill it are lost.',
  belongsOn: ['WEAPON'],
  related: ['Cleave'],
  example: shooting({ attacker: gunner('Impact (2)'), target: { ...squad(), wounds: 2 } }),
  asWeapon: { woundsPerHit: (_, { keyword }) => keyword.amount },
});

const cleave = rule({
  name: 'Cleave',
  searchTerms: ['spill over', 'overkill', 'excess damage'],
  text: "When the weapon's Impact is more than it takes to kill a model, the wounds left over pass to another model of that unit.",
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('Impact (2)', 'Cleave') }),
  asWeapon: { carriesWoundsOn: () => true },
});

export const medic = rule({
  name: 'Medic',
  searchTerms: ['heal', 'feel no pain', 'apothecary', 'ignore wounds'],
  text: 'Roll a D6 for each wound about to fall on another unit no more than 3" away: a 6 cancels it. A Medic cannot help a Vehicle, or its own unit.',
  belongsOn: ['UNIT'],
  related: ['Engineer', 'Florna'],
  example: shooting({ nearTarget: [{ models: 1, rules: ['Medic'] }] }),
  asNearby: { cancelsWound: ({ keywords }) => (holds(keywords, vehicle) ? undefined : 6) },
});

const engineer = rule({
  name: 'Engineer',
  searchTerms: ['repair', 'mechanic', 'ignore wounds'],
  text: 'Roll a D6 for each wound about to fall on a Vehicle no more than 3" away: a 6 cancels it. An Engineer cannot help its own unit.',
  belongsOn: ['UNIT'],
  related: ['Vehicle'],
  example: shooting({ target: { ...gunner(), rules: ['Vehicle'] }, nearTarget: [{ models: 1, rules: ['Engineer'] }] }),
  asNearby: { cancelsWound: ({ keywords }) => (holds(keywords, vehicle) ? 6 : undefined) },
});

const costly = rule({
  name: 'Costly',
  value: takes.whole(1, 99),
  searchTerms: ['overheat', 'hazardous', 'self damage', 'gets hot'],
  text: 'Each use of the weapon deals X wounds to its own unit, with no save.',
  belongsOn: ['WEAPON'],
  related: ['Mortal'],
  example: shooting({ attacker: gunner('Costly (1)') }),
  asWeapon: { woundsToUser: (_, { keyword }) => keyword.amount },
});

const mortal = rule({
  name: 'Mortal',
  value: takes.whole(1, 99),
  searchTerms: ['sacrifice', 'friendly fire'],
  text: 'Firing the weapon deals X wounds to a friend no more than 3" away, and one more for each extra time that a Firing Line adds it to the pool. With no such friend, it cannot fire.',
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('Mortal (1)'), nearAttacker: [squad()] }),
  asWeapon: {
    cannotUse: ({ hasFriend }, { length }) =>
      hasFriend ? undefined : `Mortal needs a friend within ${length(3)} to wound.`,
    woundsToFriend: ({ extraTimes }, { keyword }) => keyword.amount + extraTimes,
  },
});

export const woundRules = [impact, cleave, medic, engineer, costly, mortal];
