import { ability, underEffect } from '../actions/ability';
import { stealthGuard } from '../conventions';
import { attackExample, squadOf } from '../examples';
import { CruxEuropaHideInput } from '../inputs/actions';
import { rule } from '../points';

export const stealth = rule({
  name: 'Stealth',
  aliases: ['Stealthed'],
  searchTerms: ['hidden', 'hide', 'concealed', 'sneak'],
  text: 'A unit can gain Stealth in most cover, buildings included, and loses it when it attacks. The manual does not say how it is detected, so that is left to the referee; until then, Umpire lets only area weapons harm it.',
  belongsOn: ['EFFECT', 'UNIT'],
  example: attackExample({ target: squadOf(1, 1.5, { effects: ['Stealth'] }) }),
  asAttacker: { usedUp: () => true },
  asTarget: {
    mayTarget: ({ weapon }, { choose }) =>
      weapon.area || weapon.planted || choose(stealthGuard) ? undefined : 'It is in Stealth, and has not been found.',
  },
});

export const hide = ability(
  { key: 'hide', input: CruxEuropaHideInput, rule: stealth, common: true, description: 'Gain Stealth in cover.' },
  ({ cover }, doing) =>
    cover === 'NONE'
      ? doing.refuse('CANNOT_ACT', 'Stealth needs cover.', 'cover')
      : { unit: underEffect(doing), summary: 'The unit is in Stealth until it attacks or is found.' },
);
