import { badInput } from '../../../engine/core/refusal';
import type { Referee } from '../hooks';
import { isOnTheTable } from '../units';
import type { Fighter } from './fighter';
import type { Arm } from './weapons';

/** The friends that may take the target's hits in its place. One whose `role` is not given is taken for a Troop. */
export function bodyguardsOf(
  referee: Referee,
  { unit: target }: Fighter,
  friends: readonly Fighter[],
  arms: readonly Arm[],
): Fighter[] {
  const troops = friends.filter(({ unit }) => isOnTheTable(unit) && (unit.card.role ?? 'TROOP') === 'TROOP');
  if (troops.length === 0 || !isOnTheTable(target)) return [];
  const passed = arms.filter(({ holders }) =>
    referee.one('passesHitsOn', target, { ...holders, asTarget: target.keywords }),
  );
  if (passed.length === 0) return [];
  if (passed.length < arms.length)
    throw badInput('using', 'a bodyguard can take the hits of only some of these weapons: name one kind at a time');
  return troops.filter(({ unit: { card, path } }) => {
    if (card.role) return true;
    const hasSave = card.saveDie !== undefined || card.saves.length > 0;
    referee.warn(
      `${path} has no \`role\`${hasSave ? ', and is taken for a Troop that can' : ' and no save, so it cannot'} take the target's hits.`,
    );
    return hasSave;
  });
}
