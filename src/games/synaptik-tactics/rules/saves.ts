import { takes } from '../../../rulebook';
import { shieldCarryOver } from '../conventions';
import { gunner, shooting, squad } from '../examples';
import { rule } from '../points';

// Rules that act on the save dice.

export const heavyArmor = rule({
  name: 'Heavy Armor',
  searchTerms: ['double saves', 'plate'],
  text: 'A save die that shows 8 or more cancels two hits. A D6 can never do so.',
  belongsOn: ['UNIT'],
  example: shooting({ target: { ...squad('Heavy Armor'), saveDie: 10 } }),
  asTarget: { doubleSaveOn: ({ sides }) => (sides >= 8 ? 8 : undefined) },
});

const duplicatePlate = rule({
  name: 'Duplicate Plate',
  value: takes.whole(1, 99),
  searchTerms: ['reroll armour', 'reroll defence'],
  text: 'Each time it is attacked, the unit may reroll up to X failed saves. The second result stands.',
  belongsOn: ['UNIT'],
  related: ['High Calibre'],
  example: shooting({ target: squad('Duplicate Plate (2)') }),
  asTarget: { saveRerolls: (_, { keyword }) => keyword.amount },
});

const highCalibre = rule({
  name: 'High Calibre',
  searchTerms: ['no rerolls'],
  text: "The defender gets no rerolls against this weapon's hits.",
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('High Calibre'), target: squad('Duplicate Plate (2)') }),
  asWeapon: { saveRerolls: (_, { cancel }) => cancel(duplicatePlate) },
});

const shield = rule({
  name: 'Shield',
  value: takes.whole(1, 99),
  searchTerms: ['force field', 'energy shield', 'tokens', 'absorb'],
  text: 'Every turn begins with the unit receiving X Shield tokens. While hits against it remain uncancelled, it has to spend them: each token turns one failed save into a success.',
  belongsOn: ['UNIT'],
  related: ['Disruptor'],
  example: shooting({ target: squad('Shield (2)') }),
  asTarget: { shieldTokens: ({ card }, { keyword }) => (card.shieldTokens ?? keyword.amount) || undefined },
  asUnit: {
    newShieldTokens: ({ card: { shieldTokens = 0 } }, { keyword, lean }) =>
      keyword.amount + lean(shieldCarryOver, (kept) => (kept ? shieldTokens : 0)),
  },
});

const disruptor = rule({
  name: 'Disruptor',
  aliases: ['Disrupter'],
  searchTerms: ['EMP', 'ion', 'strip shields'],
  text: 'Before saves are rolled, the weapon takes as many Shield tokens from the target as its Impact value: one, if it has no Impact.',
  belongsOn: ['WEAPON'],
  related: ['Impact'],
  example: shooting({ attacker: gunner('Disruptor', 'Impact (2)'), target: squad('Shield (3)') }),
  asWeapon: { stripsShields: () => true },
});

const variable = rule({
  name: 'Variable',
  value: takes.text('a damage type, as the cards name it'),
  searchTerms: ['damage type', 'ammunition', 'weakness'],
  text: 'The weapon may deal damage of type X in place of its own, where that gives the target a smaller save die.',
  belongsOn: ['WEAPON'],
  example: shooting({
    attacker: gunner('Variable (Heat)'),
    target: { ...squad(), saveDie: 10, saves: [{ damageType: 'Heat', die: 6 }] },
  }),
  asWeapon: {
    saveDie: ({ usual, against }, { keyword: { value } }) => (against(value) < usual ? against(value) : undefined),
  },
});

export const saveRules = [heavyArmor, duplicatePlate, highCalibre, shield, disruptor, variable];
