import { withinDiceLimit } from '../../../engine/core/limits';
import { groupBy, sum } from '../../../engine/core/lists';
import { badInput, quoted } from '../../../engine/core/refusal';
import { highestOf, writeNotation } from '../../../engine/dice';
import { weaponsInUse } from '../../../engine/kit';
import type { Firing, Holders, Referee } from '../hooks';
import type { Unit } from '../units';
import type { Weapon } from '../weapons';
import { LATER_ROWS, rowNamed } from '../weapons/table';

export function holdersFor({ unit, weapon }: Firing): Holders {
  return { asAttacker: unit.keywords, asWeapon: weapon.keywords };
}

/** Objects to whatever keeps one weapon from firing, and gives it as it would be fired. */
export function readyWeapon(asked: Firing, distance: number | undefined, referee: Referee): Firing {
  const { name, path, count, shots, minimumRange } = asked.weapon;
  const holders = holdersFor(asked);
  const object = (code: string, message: string): void => referee.object({ code, message, path });
  if (count === 0) object('OUT_OF_AMMUNITION', `The unit has no ${name} left.`);
  if (highestOf(shots) === 0) object('CANNOT_FIRE', `${name} has no shots.`);
  if (!referee.legal) return asked;

  const firing = { ...asked, indirect: referee.one('indirect', { asked: asked.indirect ?? false }, holders) };
  referee.forbid(referee.ask('cannotFire', firing, holders), 'CANNOT_FIRE', path);
  if (firing.aircraft && !referee.one('hitsAircraft', undefined, holders)) {
    object('CANNOT_FIRE', `${name} is not a flak weapon, and cannot fire at aircraft.`);
  }
  const range = referee.one('range', firing, holders) ?? asked.weapon.range;
  if (distance !== undefined && distance > range) object('OUT_OF_RANGE', `${name} reaches ${referee.length(range)}.`);
  if (distance !== undefined && firing.indirect && distance < minimumRange) {
    object('OUT_OF_RANGE', `${name} cannot fire indirectly at less than ${referee.length(minimumRange)}.`);
  }
  return { ...firing, weapon: { ...asked.weapon, range } };
}

/** `using` may call a weapon by any of the table's names for it. */
function namedIn({ weapons }: Unit, using: readonly string[] | undefined): readonly Weapon[] {
  const asCarried = using?.map((name) => {
    const row = weapons.some((weapon) => weapon.name === name) ? undefined : rowNamed(name);
    return weapons.find((weapon) => row && weapon.row === row)?.name ?? name;
  });
  return weaponsInUse(weapons, asCarried);
}

function merged(firings: readonly Firing[]): Firing[] {
  if (firings.length < 2) return [...firings];
  const profileOf = ({ weapon: { name, range, shots, pen, vehiclePen, shellPen, keywords, doubt } }: Firing): string =>
    [
      name,
      range,
      writeNotation(shots),
      pen,
      vehiclePen,
      shellPen,
      doubt?.key,
      ...keywords.map(({ rule, value = '' }) => rule.id + value),
    ].join();
  return [...groupBy(firings, profileOf).values()].map((alike) => ({
    ...alike[0],
    weapon: { ...alike[0].weapon, count: sum(alike, ({ weapon }) => weapon.count) },
  }));
}

function settled(firing: Firing, referee: Referee): Firing {
  const { weapon } = firing;
  if (weapon.row && LATER_ROWS.includes(weapon.row)) {
    referee.warn(`${weapon.name} is from a later book. Its figures are used, but any rule of its own is not known.`);
  }
  return weapon.doubt ? { ...firing, weapon: { ...weapon, ...referee.choose(weapon.doubt) } } : firing;
}

function checkHands(unit: Unit, firings: readonly Firing[], referee: Referee): void {
  const modes = new Set(firings.flatMap(({ weapon }) => (weapon.isMode ? [weapon.name] : [])));
  const carried = sum(firings, ({ weapon }) => weapon.count);
  if (modes.size > 1) {
    throw badInput('using', `must name one mode of the weapon: ${[...modes].map(quoted).join(' or ')}`);
  }
  if (!unit.vehicle && carried > unit.models) {
    referee.warn(
      `${unit.path} fires ${carried} weapons with ${unit.models} models. Name fewer in \`using\` if a man has two.`,
    );
  }
  withinDiceLimit(
    sum(firings, ({ weapon }) => weapon.count * (weapon.shots.dice || weapon.shots.plus)),
    `${unit.path}.weapons`,
  );
}

/** The weapons that fire. One that cannot is left out with a warning, unless it was named or none can. */
export function weaponsFiring(
  how: Omit<Firing, 'weapon'>,
  using: readonly string[] | undefined,
  ready: (firing: Firing) => Firing,
  referee: Referee,
): Firing[] {
  const { unit } = how;
  const carried = namedIn(unit, using);
  const usable = carried.filter(({ count, shots }) => count > 0 && highestOf(shots) > 0);
  const tried = (using || usable.length === 0 ? carried : usable).map((weapon) =>
    referee.dryRun(() => ready({ ...how, weapon })),
  );
  const able = tried.flatMap(({ value, objections }) => (objections.length === 0 ? [value] : []));
  for (const objection of tried.flatMap(({ objections }) => objections)) {
    if (using || able.length === 0) referee.object(objection);
    else referee.warn(`${objection.message} It was left out.`);
  }
  if (able.length === 0)
    referee.object({ code: 'NO_WEAPON', message: 'No weapon can fire.', path: `${unit.path}.weapons` });
  if (!referee.legal) return [];
  const firings = merged(able).map((firing) => settled(firing, referee));
  checkHands(unit, firings, referee);
  return firings;
}
