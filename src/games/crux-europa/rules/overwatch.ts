import { holds } from '../../../engine/kit';
import { ability, underEffect } from '../actions/ability';
import { overwatchCost, overwatchLimit } from '../conventions';
import { attackExample, riflemen } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaAbilityInput } from '../inputs/actions';
import { UNTIL_NEXT_TURN } from '../unit';

export const overwatch = rule({
  name: 'Overwatch',
  searchTerms: ['reaction fire', 'opportunity fire', 'ambush', 'interrupt'],
  text: "A unit prepares in its own turn, and then attacks an enemy that moves in the other side's turn. The manual says no more, and the rest is Umpire's reading. An attack by a unit with this effect is that attack: it is paid for already, and gives each member one use of one weapon. Who pays, and whether one attack ends the Overwatch, are the overwatch-cost and overwatch-limit conventions. It lapses when the unit's next turn begins.",
  belongsOn: ['EFFECT', 'UNIT'],
  example: attackExample({ attacker: riflemen({ effects: ['Overwatch'] }, ['Overwatch Bonus']) }),
  asAttacker: { firesOutOfTurn: () => true, usedUp: (_, { choose }) => choose(overwatchLimit) || undefined },
  effects: [UNTIL_NEXT_TURN],
});

export const prepareOverwatch = ability(
  {
    input: CruxEuropaAbilityInput,
    rule: overwatch,
    common: true,
    everyone: overwatchCost,
    description: "Go on Overwatch for the enemy's turn.",
    unless: ({ weapons, effects }) =>
      weapons.length === 0 ? 'It has no weapon.' : holds(effects, overwatch) && 'It is on Overwatch already.',
  },
  (_, use) => ({ unit: underEffect(use), summary: 'The unit is on Overwatch until it fires or its next turn begins.' }),
);
