import { takes } from '../../../rulebook';
import { blastWithCharge } from '../conventions';
import { armed, gunner, shooting, squad } from '../examples';
import { type Rule, rule, type Use } from '../points';
import { deployableCover } from './cover';
import { heavyArmor } from './saves';

// Rules that size the pool of attack dice.

const blast: Rule = rule({
  name: 'Blast',
  value: takes.whole(1, 99),
  searchTerms: ['template', 'explosive', 'area of effect', 'grenade'],
  text: 'The weapon makes one attack for each model in the target unit, to a limit of X. Cover that the target stands in does not count against it; cover in between still does.',
  belongsOn: ['WEAPON'],
  related: ['Deployable Cover', 'Open Topped', 'Volley'],
  example: shooting({ attacker: gunner('Blast (3)') }),
  asWeapon: {
    attacks: ({ models }, { keyword }) => ({ fixed: Math.min(models, keyword.amount) }),
    ignoresCover: (source) => source === 'occupied' || undefined,
    ownCover: (_, { cancel }) => cancel(deployableCover),
  },
});

const charge = rule({
  name: 'Charge',
  value: takes.die(2, 3, 4, 6, 8, 10, 12, 20),
  searchTerms: ['random attacks', 'variable shots'],
  text: 'The weapon has no fixed attacks: roll a die with X sides, and it makes that many. One roll serves every weapon of the same profile in the unit. This keyword has nothing to do with the Charge order.',
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('Charge (6)') }),
  asWeapon: {
    attacks: ({ use }, { keyword, cancel, choose }) => {
      if (use.keywords.some((held) => held.rule === blast) && choose(blastWithCharge).rolled) cancel(blast);
      return { die: keyword.amount };
    },
  },
});

const burnthrough = rule({
  name: 'Burnthrough',
  aliases: ['Burnthru'],
  searchTerms: ['melta', 'anti-armour', 'extra attacks'],
  text: "The better the target's save, the more attacks the weapon gains: 3 against a D6, 4 against a D8, 5 against a D10. Heavy Armor does not work against it.",
  belongsOn: ['WEAPON'],
  related: ['Heavy Armor'],
  example: shooting({ attacker: gunner('Burnthrough'), target: { ...squad('Heavy Armor'), saveDie: 10 } }),
  asWeapon: { extraAttacks: ({ saveDie }) => saveDie() / 2, doubleSaveOn: (_, { cancel }) => cancel(heavyArmor) },
});

const doubling = { multiplier: ({ order }: Use) => (order === 'FIRING_LINE' || order === 'CHARGE' ? 2 : undefined) };

const dualStrike = rule({
  name: 'Dual Strike',
  searchTerms: ['double attacks', 'twin', 'dual wield'],
  text: "Under a Firing Line or Charge order, each of the unit's weapons rolls twice as many attack dice.",
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: { ...armed('Dual Strike'), order: 'FIRING_LINE' } }),
  asAttacker: doubling,
  asWeapon: doubling,
});

export const poolRules = [blast, charge, burnthrough, dualStrike];
