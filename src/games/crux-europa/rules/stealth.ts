import { ability, underEffect } from '../actions/ability';
import { stealthGuard } from '../conventions';
import { attackExample, riflemen } from '../examples';
import { CruxEuropaHideInput } from '../inputs/actions';
import { rule } from '../hooks';

export const stealth = rule({
  name: 'Stealth',
  explains: { topics: ['hide'], prompts: ['found'] },
  aliases: ['Stealthed'],
  searchTerms: ['hidden', 'hide', 'concealed', 'sneak'],
  text: 'A unit can gain Stealth in most cover, buildings included, and loses it when it attacks or fires anything. The manual does not say how it is detected, so that is left to the referee: Umpire takes an attack on it to mean that it has been found, unless the stealth convention is changed.',
  belongsOn: ['EFFECT', 'UNIT'],
  example: attackExample({ attacker: riflemen({ effects: ['Stealth'] }) }),
  effects: [{ hook: 'hidden', role: 'unit' }],
  asAttacker: { usedUp: () => true },
  asTarget: {
    cannotTarget({ weapon, target }, { choose, warn }) {
      if (weapon.area || weapon.planted) return undefined;
      if (!choose(stealthGuard)) return 'It is in Stealth, and has not been found.';
      warn(`${target.path} is in Stealth, and is taken to have been found. That is for the referee to say.`);
      return undefined;
    },
  },
});

export const hide = ability(
  { input: CruxEuropaHideInput, rule: stealth, common: true, description: 'Gain Stealth in cover.' },
  ({ cover }, use) =>
    cover === 'NONE'
      ? use.refuse('CANNOT_ACT', 'Stealth needs cover.', 'cover')
      : { unit: underEffect(use), summary: 'The unit is in Stealth until it attacks or is found.' },
);
