import { badInput } from '../../../engine/core/refusal';
import { weaponsInUse, weaponsNamed } from '../../../engine/kit';
import { RuleInstance } from '../../../engine/rules/keywords';
import { firingLineFire } from '../conventions';
import type { SynaptikTacticsAttackInput } from '../inputs/attack';
import type { Order } from '../inputs/kinds';
import type { Holders, Referee, Use } from '../hooks';
import type { Unit, Weapon } from '../units';
import type { Fighter } from './fighter';

/** How a unit attacks. */
export interface Manner extends Partial<
  Pick<SynaptikTacticsAttackInput, 'band' | 'distance' | 'outOfSight' | 'paint' | 'using' | 'firingLine'>
> {
  readonly melee: boolean;
  readonly order?: Order;
  readonly hasFriend: boolean;
}

/** A weapon profile that takes part in an attack. */
export interface Arm extends Use {
  readonly name: string;
  readonly owner: Fighter;
  readonly weapon: Weapon;
  readonly holders: Holders;
}

type Carried = Pick<Arm, 'name' | 'owner' | 'weapon'>;

/** Why the weapon has no place at all in this kind of attack. */
function lackOf({ name, card }: Weapon, melee: boolean): string | undefined {
  if (card.count === 0) return `No model carries ${name}.`;
  return card.usedFor === (melee ? 'SHOOTING' : 'MELEE')
    ? `${name} is not for ${melee ? 'melee' : 'shooting'}.`
    : undefined;
}

/** Raises an objection for everything that stops this weapon, whoever else may attack. */
export function checkWeapon(referee: Referee, user: Unit, weapon: Weapon, manner: Manner): void {
  const { melee, order, hasFriend, distance, outOfSight, paint = false } = manner;
  const { name, path, keywords, card } = weapon;
  const use = { user, keywords, melee, order, hasFriend, chosen: false, extraTimes: 0 };
  const holders = { asAttacker: user.keywords, asWeapon: keywords };
  const object = (code: string, message: string): void => referee.object({ code, message, path });
  const lack = lackOf(weapon, melee);
  if (lack !== undefined) {
    object('CANNOT_FIRE', lack);
    return;
  }
  referee.forbid(referee.ask('cannotUse', use, holders), 'CANNOT_FIRE', path);
  if (paint && !referee.one('paints', use, holders))
    object('CANNOT_FIRE', 'Only Paint the Target places Paint tokens.');
  if (melee) return;
  const reach = card.bands?.cold ?? Infinity;
  if (distance !== undefined && distance > reach) object('OUT_OF_RANGE', `${name} reaches ${referee.length(reach)}.`);
  if (outOfSight && !referee.one('needsNoSight', use, holders))
    object('NO_LINE_OF_SIGHT', `${name} needs a line of sight.`);
}

/** The extra times that a Firing Line adds each chosen weapon. */
function chosenFor(
  referee: Referee,
  own: readonly Carried[],
  { melee, order, firingLine }: Manner,
): Map<Carried, number> {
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

function armOf(referee: Referee, carried: Carried, manner: Manner, extraTimes: number | undefined): Arm {
  const {
    owner: { unit: user },
    weapon,
  } = carried;
  const { melee, order, hasFriend } = manner;
  const use = {
    user,
    keywords: weapon.keywords,
    melee,
    order,
    hasFriend,
    chosen: extraTimes !== undefined,
    extraTimes: extraTimes ?? 0,
  };
  const gained = referee.ask('gains', use, { asAttacker: user.keywords });
  const keywords = [...weapon.keywords, ...gained.map(({ value }) => new RuleInstance(value))];
  return { ...carried, ...use, keywords, holders: { asAttacker: user.keywords, asWeapon: keywords } };
}

/**
 * The weapons that take part, the passengers' among them. One that may not is an objection if the request named it, or
 * if `mustAttack` is set and no other can; otherwise it is left out with a warning.
 */
export function armsOf(
  referee: Referee,
  [user, ...passengers]: readonly [Fighter, ...Fighter[]],
  manner: Manner,
  mustAttack = true,
): Arm[] {
  const carriedBy = (owner: Fighter): Carried[] =>
    owner.unit.weapons.map((weapon) => ({
      owner,
      weapon,
      name: owner === user ? weapon.name : (weapon.card.name ?? `${owner.unit.path} ${weapon.name}`),
    }));
  const own = carriedBy(user);
  const chosen = chosenFor(referee, own, manner);
  const weighed = weaponsInUse([...own, ...passengers.flatMap(carriedBy)], manner.using).map((carried) => ({
    carried,
    ...referee.dryRun(() => checkWeapon(referee, carried.owner.unit, carried.weapon, manner)),
  }));
  const able = weighed.filter(({ objections }) => objections.length === 0);
  const isUnarmed = mustAttack && able.length === 0;
  if (isUnarmed)
    referee.object({
      code: 'NO_WEAPON',
      message: 'No weapon can make this attack.',
      path: `${user.unit.path}.weapons`,
    });
  for (const {
    carried: { name, weapon },
    objections,
  } of weighed) {
    const couldServe = lackOf(weapon, manner.melee) === undefined;
    for (const objection of objections) {
      if (manner.using || isUnarmed) referee.object(objection);
      else if (couldServe) referee.warn(`${weapon.path}: ${name} is left out. ${objection.message}`);
    }
  }
  return able.map(({ carried }) =>
    // Passengers have no order of their own.
    armOf(referee, carried, carried.owner === user ? manner : { ...manner, order: undefined }, chosen.get(carried)),
  );
}

export function namesOf(arms: readonly Pick<Arm, 'name'>[]): string {
  return [...new Set(arms.map(({ name }) => name))].join(', ');
}
