import { holds } from '../../../engine/kit';
import { ability, underEffect } from '../actions/ability';
import { setUpToFire } from '../conventions';
import { withoutEffects } from '../effects';
import { movesExample, squadOf } from '../examples';
import { CruxEuropaAbilityInput } from '../inputs/actions';
import { rule } from '../hooks';

export const setUp = rule({
  name: 'Set Up / Break Down',
  aliases: ['Set Up'],
  searchTerms: ['deploy gun', 'pack up', 'tripod', 'immobile', 'emplace'],
  text: 'One gunner spends an action to set the gun up, or to break it down. While it is set up the team may not move, and in the turn that it breaks down it may not run. Put this keyword in `effects` while the gun is set up.',
  belongsOn: ['EFFECT', 'UNIT', 'WEAPON'],
  related: ['Team Actions'],
  example: movesExample(squadOf(2, 1.5, { move: 2, effects: ['Set Up / Break Down'] })),
  asUnit: { mayMove: () => 'The team may not move while its gun is set up.' },
  always: {
    mayMove: ({ squad, running }) =>
      running && squad.unit.brokeDown ? 'The team may not run in the turn that it breaks its gun down.' : undefined,
  },
  asWeapon: {
    mayFire({ attacker, weapon }, { keyword, choose, warn }) {
      if (holds(attacker.effects, keyword.rule)) return undefined;
      if (choose(setUpToFire)) return `${weapon.name} must be set up before it fires.`;
      warn(
        `${weapon.name} is not marked as set up, and is allowed to fire all the same. The manual's gunners set up first.`,
      );
      return undefined;
    },
  },
});

const gunDrill = { input: CruxEuropaAbilityInput, rule: setUp, cost: 1 };

export const setUpGun = ability(
  {
    ...gunDrill,
    key: 'setUp',
    description: 'Set the gun up.',
    unless: ({ effects }) => holds(effects, setUp) && 'The gun is set up already.',
  },
  (_, doing) => ({ unit: underEffect(doing), summary: 'The gun is set up, and the team may not move.' }),
);

export const breakDownGun = ability(
  {
    ...gunDrill,
    key: 'breakDown',
    common: true,
    description: 'Break the gun down.',
    unless: ({ effects }) => !holds(effects, setUp) && 'No gun is set up.',
  },
  (_, { squad, referee }) => ({
    unit: { ...withoutEffects(squad.unit, [setUp], referee), brokeDown: true },
    summary: 'The gun is broken down. The team may move, but may not run this turn.',
  }),
);
