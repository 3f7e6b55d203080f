import { counted, itemAt } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { CruxEuropaHealInput } from '../inputs/actions';
import { checkMembers, type Member, membersWho, type Squad, type Unit, withMember } from '../squad';
import { type Doing, onAlly } from './ability';
import type { Done } from './action';

/** One member with health given back, up to its full health. */
export function healed({ unit, path }: Squad, member: number, amount: number): { unit: Unit; recovered: number } {
  const { health, maxHealth } = itemAt(unit.members, member);
  const after = Math.min(
    health + amount,
    needed(maxHealth, `${path}.members.${member}.maxHealth`, 'its health when unhurt'),
  );
  return { unit: withMember(unit, member, { health: after, status: 'STANDING' }), recovered: after - health };
}

export function isHurt({ health, maxHealth = Infinity }: Member): boolean {
  return health < maxHealth;
}

/** Heals the wounded and the incapacitated, by the amount written with the keyword. */
export function heal(given: CruxEuropaHealInput, doing: Doing): Done | null {
  return onAlly(given, doing, (ally) => {
    checkMembers(ally, given.patients, 'patients');
    if (ally.unit.type !== 'INFANTRY')
      return doing.refuse('CANNOT_TARGET', 'A vehicle is repaired, not healed.', ally.path);
    const curable = membersWho(ally.unit, (member) => isHurt(member) && member.status !== 'KILLED');
    if (curable.length === 0)
      return doing.refuse(
        'CANNOT_TARGET',
        'Nobody is wounded or incapacitated, and the killed are past healing.',
        ally.path,
      );
    const patients = new Set(
      curable.length > 1
        ? needed(given.patients, 'patients', `some of ${curable.join(', ')}`)
        : (given.patients ?? curable),
    );
    let [unit, recovered] = [ally.unit, 0];
    for (const patient of patients) {
      if (!curable.includes(patient))
        return doing.refuse('CANNOT_TARGET', `Member ${patient} is either unhurt or killed.`, 'patients');
      const cure = healed({ ...ally, unit }, patient, doing.amount());
      [unit, recovered] = [cure.unit, recovered + cure.recovered];
    }
    return { unit, recovered, summary: `${recovered} health is restored to ${counted(patients.size, 'member')}.` };
  });
}
