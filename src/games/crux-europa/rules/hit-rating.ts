import { clamp } from '../../../engine/core/lists';
import type { Roll } from '../../../engine/dice';
import type { Bonus } from '../../../engine/kit';
import { ratingBounds } from '../conventions';
import { attackExample } from '../examples';
import { type Referee, rule } from '../hooks';

export const hitRating = rule({
  name: 'Hit Rating',
  explains: { steps: ['to-hit', 'to-hit-reroll'] },
  aliases: ['Bullethazard'],
  searchTerms: ['to hit', 'accuracy', 'd10', 'roll under', 'core mechanic'],
  text: 'A profile such as 2 x 6 gives a number of attacks and a rating from 1 to 9. Each standing member who takes part rolls that many D10s, and every die at or under the rating is a hit. Modifiers add up and change the rating, so a minus is bad for the attacker. A hit deals set damage, and there is no saving roll.',
  belongsOn: ['SITUATION'],
  related: ['Cover', 'Damage Reduction'],
  example: attackExample({}),
});

export function bounded(rating: number, referee: Referee): number {
  return referee.chooseIfItMatters(ratingBounds, ({ least, most }) => clamp(rating, least, most));
}

/** A D10 against a rating, lacking only its text. `total` is the sum of its modifiers. */
export function hitRoll(
  about: Pick<Roll, 'key' | 'roller' | 'weapon'>,
  rating: number,
  bonuses: readonly Bonus[],
  referee: Referee,
): { thrown: Omit<Roll, 'text'> & { readonly needs: number }; total: number } {
  referee.cite(hitRating);
  const { total, modifiers } = referee.modified(about, bonuses);
  return {
    thrown: { ...about, sides: 10, lowIsGood: true, needs: bounded(rating + total, referee), modifiers },
    total,
  };
}
