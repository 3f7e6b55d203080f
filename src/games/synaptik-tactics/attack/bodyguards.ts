import { badInput } from '../../../engine/core/refusal';
import { isOnTheTable } from '../unit';
import type { Engagement } from './engagement';
import type { Fighter } from './fighter';

/** The friends that may take the target's hits in its place. One whose `role` is not given is taken for a Troop. */
export function bodyguardsOf({ scene: { referee }, nearTarget, weapons, ...engagement }: Engagement): Fighter[] {
  const target = engagement.target.unit;
  const troops = nearTarget.filter(({ unit }) => isOnTheTable(unit) && (unit.input.role ?? 'TROOP') === 'TROOP');
  if (troops.length === 0 || !isOnTheTable(target)) return [];
  const passed = weapons.filter((used) =>
    referee.one('passesHitsOn', used, { ...used.holders, asTarget: target.keywords }),
  );
  if (passed.length === 0) return [];
  if (passed.length < weapons.length)
    throw badInput('using', 'a bodyguard can take the hits of only some of these weapons: name one kind at a time');
  return troops.filter(({ unit: { input, path } }) => {
    if (input.role) return true;
    const hasSave = input.saveDie !== undefined || input.saves.length > 0;
    referee.warn(
      `${path} has no \`role\`${hasSave ? ', and is taken for a Troop that can' : ' and no save, so it cannot'} take the target's hits.`,
    );
    return hasSave;
  });
}
