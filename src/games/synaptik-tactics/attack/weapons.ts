import { squeezed } from '../../../engine/core/names';
import { badInput } from '../../../engine/core/refusal';
import { checkHasRounds, chooseWeapons, RuleInstance, weaponsInUse, weaponsNamed } from '../../../engine/kit';
import type { Holders, ObjectionCode } from '../../../engine/kit';
import { firingLineFire } from '../conventions';
import type { Referee } from '../hooks';
import type { SynaptikTacticsAttackInput } from '../inputs/attack';
import type { Shot, Unit, Weapon } from '../types';
import { isUsedFor } from '../weapons';
import type { Fighter } from './fighter';

/** How a unit attacks, whatever its weapons. */
export type Circumstances = Omit<Shot, 'user' | 'keywords' | 'extraTimes'> &
  Partial<Pick<SynaptikTacticsAttackInput, 'band' | 'outOfSight' | 'paint' | 'using' | 'firingLine'>>;

/** A weapon profile that takes part in an attack. */
export interface UsedWeapon extends Shot {
  readonly name: string;
  readonly owner: Fighter;
  readonly weapon: Weapon;
  readonly holders: Holders<'attacker' | 'weapon'>;
}

type Carried = Pick<UsedWeapon, 'name' | 'owner' | 'weapon'>;

/** Raises an objection for everything that stops this weapon, whoever else may attack. */
export function checkWeapon(referee: Referee, user: Unit, weapon: Weapon, circumstances: Circumstances): void {
  const { melee, distance, outOfSight, paint, target } = circumstances;
  const { name, path, keywords, input } = weapon;
  const shot = { ...circumstances, user, keywords };
  const holders = { asAttacker: user.keywords, asWeapon: keywords };
  const object = (code: ObjectionCode, message: string): void => referee.object({ code, message, path });
  const none = { code: 'CANNOT_FIRE', message: `No model carries ${name}.` } as const;
  if (!checkHasRounds({ count: input.count, path }, referee, none)) return;
  if (!isUsedFor(weapon, melee)) {
    object('CANNOT_FIRE', `${name} is not for ${melee ? 'melee' : 'shooting'}.`);
    return;
  }
  referee.forbid(referee.ask('cannotFire', shot, holders), 'CANNOT_FIRE', path);
  if (target)
    referee.forbid(referee.ask('cannotTarget', shot, { ...holders, asTarget: target.keywords }), 'CANNOT_TARGET', path);
  if (paint && !referee.one('paints', shot, holders))
    object('CANNOT_FIRE', 'Only Paint the Target places Paint tokens.');
  if (melee) return;
  if (user.input.fired.some((fired) => squeezed(fired) === squeezed(name)))
    object('ALREADY_USED', `${name} has fired this turn.`);
  const reach = input.bands?.cold ?? Infinity;
  if (distance !== undefined && distance > reach) object('OUT_OF_RANGE', `${name} reaches ${referee.length(reach)}.`);
  if (outOfSight && !referee.one('needsNoSight', shot, holders))
    object('NO_LINE_OF_SIGHT', `${name} needs a line of sight.`);
}

/** What `using` calls a weapon. A passenger's that has no name is told apart by the passenger's path. */
export function nameInPool({ name, input }: Weapon, passenger?: string): string {
  return passenger === undefined ? name : (input.name ?? `${passenger} ${name}`);
}

/** The extra times that a Firing Line adds each chosen weapon. */
function chosenFor(referee: Referee, own: readonly Carried[], circumstances: Circumstances): Map<Carried, number> {
  const { melee, order, firingLine } = circumstances;
  const isFiringLine = !melee && order === 'FIRING_LINE';
  if (firingLine && !isFiringLine)
    throw badInput('firingLine', 'is accepted only for shooting under the order FIRING_LINE');
  if (!firingLine) return new Map(isFiringLine ? own.map((each) => [each, referee.choose(firingLineFire)]) : []);
  return new Map(
    firingLine.flatMap(({ weapon, extraTimes }, index) =>
      weaponsNamed(own, weapon, `firingLine.${index}.weapon`).map((each) => [each, extraTimes] as const),
    ),
  );
}

/** The weapons that take part, the passengers' among them. An `optional` attack, such as a reply, may have none. */
export function weaponsUsed(
  referee: Referee,
  [user, ...passengers]: readonly [Fighter, ...Fighter[]],
  circumstances: Circumstances,
  optional = false,
): UsedWeapon[] {
  const { melee, order, target, distance, hasFriend, using } = circumstances;
  const carriedBy = (owner: Fighter): Carried[] =>
    owner.unit.weapons.map((weapon) => {
      const name = nameInPool(weapon, owner === user ? undefined : owner.unit.path);
      return { owner, weapon, name };
    });
  const own = carriedBy(user);
  const chosen = chosenFor(referee, own, circumstances);
  const { value: able, objections } = referee.dryRun(() =>
    chooseWeapons(referee, {
      weapons: weaponsInUse([...own, ...passengers.flatMap(carriedBy)], using),
      check: (carried) => (checkWeapon(referee, carried.owner.unit, carried.weapon, circumstances), carried),
      insists: () => using !== undefined,
      leftOut: ({ name, weapon }, { message }) =>
        weapon.input.count > 0 && isUsedFor(weapon, melee)
          ? `${weapon.path}: ${name} is left out. ${message}`
          : undefined,
      optional,
    }),
  );
  // In this game NO_WEAPON comes before the reasons for it.
  const path = `${user.unit.path}.weapons`;
  if (able.length === 0 && !optional)
    referee.object({ code: 'NO_WEAPON', message: 'No weapon can make this attack.', path });
  for (const objection of objections) referee.object(objection);
  return able.map((carried) => {
    const { owner, weapon } = carried;
    // Passengers have no order of their own.
    const how = { melee, target, distance, hasFriend, order: owner === user ? order : undefined };
    const shot = { ...how, user: owner.unit, keywords: weapon.keywords, extraTimes: chosen.get(carried) };
    const gained = referee.ask('gains', shot, { asAttacker: owner.unit.keywords });
    const keywords = [...weapon.keywords, ...gained.map(({ value }) => new RuleInstance(value))];
    return { ...carried, ...shot, keywords, holders: { asAttacker: owner.unit.keywords, asWeapon: keywords } };
  });
}
