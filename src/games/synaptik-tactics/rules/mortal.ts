import { takes } from '../../../engine/kit';
import { gunner, shooting, squad } from '../examples';
import { rule } from '../hooks';
import { NEAR } from '../unit';

export const mortal = rule({
  name: 'Mortal',
  value: takes.whole(1, 99),
  searchTerms: ['sacrifice', 'friendly fire'],
  text: 'Firing the weapon deals X wounds to a friend no more than 3" away, and one more for each extra time that a Firing Line adds it to the pool. If no such friend has a wound to lose, it cannot fire.',
  explains: { steps: ['mortal-in-reply'] },
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('Mortal (1)'), nearAttacker: [squad()] }),
  asWeapon: {
    cannotFire: ({ hasFriend }, { length }) =>
      hasFriend ? undefined : `Mortal needs a friend within ${length(NEAR)} to wound.`,
    woundsToFriend: ({ extraTimes = 0 }, { keyword }) => keyword.amount + extraTimes,
  },
});
