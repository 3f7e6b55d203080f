import { counted, itemAt } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { CruxEuropaHealInput } from '../inputs/actions';
import type { ActionResult, Member, Unit, UnitInput } from '../types';
import { checkMembers, membersWho, withMember } from '../unit';
import { type AbilityUse, onAlly } from './ability';

/** One member with health given back, up to its full health. */
export function healed({ input, path }: Unit, member: number, amount: number): { unit: UnitInput; recovered: number } {
  const { health, maxHealth } = itemAt(input.members, member);
  const full = needed(maxHealth, `${path}.members.${member}.maxHealth`, 'its health when unhurt');
  const after = Math.min(health + amount, full);
  return { unit: withMember(input, member, { health: after, status: 'STANDING' }), recovered: after - health };
}

export function isHurt({ health, maxHealth = Infinity }: Member): boolean {
  return health < maxHealth;
}

export const curableIn = ({ input }: Unit): number[] =>
  membersWho(input, (member) => isHurt(member) && member.status !== 'KILLED');

export function whyIncurable(unit: Unit): string | false {
  if (unit.input.type !== 'INFANTRY') return 'A vehicle is repaired, not healed.';
  return curableIn(unit).length === 0 && 'Nobody is wounded or incapacitated, and the killed are past healing.';
}

/** Heals the wounded and the incapacitated, by the amount written with the keyword. */
export function heal(given: CruxEuropaHealInput, use: AbilityUse): ActionResult | null {
  return onAlly(given, use, (ally) => {
    checkMembers(ally, given.patients, 'patients');
    const refuse = (message: string, path = ally.path): null => use.refuse('CANNOT_TARGET', message, path);
    const incurable = whyIncurable(ally);
    if (incurable) return refuse(incurable);
    const curable = curableIn(ally);
    const named =
      curable.length > 1 ? needed(given.patients, 'patients', `some of ${curable.join(', ')}`) : given.patients;
    const patients = new Set(named ?? curable);
    let [input, recovered] = [ally.input, 0];
    for (const patient of patients) {
      if (!curable.includes(patient)) return refuse(`Member ${patient} is either unhurt or killed.`, 'patients');
      const cure = healed({ ...ally, input }, patient, use.amount());
      [input, recovered] = [cure.unit, recovered + cure.recovered];
    }
    const summary = `${recovered} health is restored to ${counted(patients.size, 'member')}.`;
    return { unit: input, recovered, summary };
  });
}
