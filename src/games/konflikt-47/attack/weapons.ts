import { withinDiceLimit } from '../../../engine/core/limits';
import { groupBy, sum } from '../../../engine/core/lists';
import { squeezed } from '../../../engine/core/names';
import { mustChoose, quoted } from '../../../engine/core/refusal';
import { highestOf, writeNotation } from '../../../engine/dice';
import { checkHasRounds, chooseWeapons, weaponsInUse, weaponsNamed } from '../../../engine/kit';
import type { Holders, ObjectionCode } from '../../../engine/kit';
import { LATER_ROWS, rowNamed } from '../data/weapons';
import type { Referee } from '../hooks';
import type { Firing, Shot, Unit, Weapon } from '../types';

export function shotHolders(shot: Shot): Holders<'attacker' | 'weapon' | 'target'> {
  return { ...holdersFor(shot), asTarget: shot.target.allKeywords };
}

export function holdersFor({ unit, weapon }: Firing): Holders<'attacker' | 'weapon'> {
  return { asAttacker: unit.keywords, asWeapon: weapon.keywords };
}

/** Objects to whatever keeps one weapon from firing, and gives it as it would be fired. */
export function readyWeapon(asked: Firing, distance: number | undefined, referee: Referee): Firing {
  const { name, path, shots, minimumRange } = asked.weapon;
  const holders = holdersFor(asked);
  const object = (code: ObjectionCode, message: string): void => referee.object({ code, message, path });
  checkHasRounds(asked.weapon, referee, { code: 'OUT_OF_AMMUNITION', message: `The unit has no ${name} left.` });
  if (highestOf(shots) === 0) object('CANNOT_FIRE', `${name} has no shots.`);
  // Reading the unit has made such weapons alternatives. This credits the rule for it.
  referee.ask('exclusive', asked.weapon, { asUnit: asked.unit.keywords });
  if (referee.legal && hasFired(asked) && !referee.one('firesAgain', undefined, holders))
    object('ALREADY_USED', `${name} has fired this turn.`);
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

/** A request may call a weapon by any of the table's names for it. */
function nameCarried({ weapons }: Unit, name: string): string {
  const row = weapons.some((weapon) => weapon.name === name) ? undefined : rowNamed(name);
  return weapons.find((weapon) => row && weapon.row === row)?.name ?? name;
}

export function weaponsCalled(unit: Unit, name: string, path: string): readonly Weapon[] {
  return weaponsNamed(unit.weapons, nameCarried(unit, name), path);
}

/** The name under which the unit lists a weapon, which both modes of a dual weapon share. */
function listedName({ input }: Unit, { index, name }: Weapon): string {
  return input.weapons[index]?.name ?? name;
}

/** What the unit has fired this turn, once these weapons have. A man who fires one of his weapons has fired them all. */
export function firedAfter(unit: Unit, weapons: readonly Weapon[]): string[] {
  const alternatives = unit.weapons.filter(({ oneOf }) => oneOf && weapons.some((weapon) => weapon.oneOf === oneOf));
  const names = [...weapons, ...alternatives].map((weapon) => listedName(unit, weapon));
  return [...new Set([...(unit.input.fired ?? []), ...names])];
}

/** The weapons that fire, and any that are linked to one of them. */
export function withLinked({ weapons }: Unit, firings: readonly Firing[], referee: Referee): Weapon[] {
  const isLinked = ({ keywords }: Weapon): boolean => referee.one('linked', undefined, { asWeapon: keywords }) ?? false;
  const firing = firings.map(({ weapon }) => weapon);
  return firing.some(isLinked) ? [...firing, ...weapons.filter(isLinked)] : firing;
}

function hasFired({ unit, weapon, pointBlank, aircraft }: Firing): boolean {
  return (
    !pointBlank &&
    !aircraft &&
    (unit.input.fired ?? []).some((name) => squeezed(name) === squeezed(listedName(unit, weapon)))
  );
}

function profileOf({ weapon: { name, range, shots, pen, vehiclePen, shellPen, keywords, disputed } }: Firing): string {
  const rules = keywords.map(({ rule, value = '' }) => rule.id + value);
  return [name, range, writeNotation(shots), pen, vehiclePen, shellPen, disputed?.key, ...rules].join();
}

function merged(firings: readonly Firing[]): Firing[] {
  if (firings.length < 2) return [...firings];
  return [...groupBy(firings, profileOf).values()].map((alike) => ({
    ...alike[0],
    weapon: { ...alike[0].weapon, count: sum(alike, ({ weapon }) => weapon.count) },
  }));
}

function settled(firing: Firing, referee: Referee): Firing {
  const { weapon } = firing;
  if (weapon.row && LATER_ROWS.includes(weapon.row) && !weapon.keywords.some(({ rule }) => rule.addedLater)) {
    referee.warn(`${weapon.name} is from a later book. Its figures are used, but any rule of its own is not known.`);
  }
  const agreed = weapon.disputed ? { ...firing, weapon: { ...weapon, ...referee.choose(weapon.disputed) } } : firing;
  const refits = referee.ask('refit', agreed, holdersFor(agreed));
  return refits.reduce((soFar, { value }) => ({ ...soFar, weapon: { ...soFar.weapon, ...value } }), agreed);
}

/** Of weapons that rule each other out, the request must name one. At point blank the one with most shots is taken. */
function oneOfEach(able: readonly Firing[], named: boolean, referee: Referee): Firing[] {
  const alternatives = groupBy(able, ({ weapon }) => weapon.oneOf ?? weapon);
  const unused = [...alternatives.values()].flatMap((group) => {
    const names = [...new Set(group.map(({ weapon }) => weapon.name))];
    if (names.length === 1) return [];
    const [best, ...rest] = group.toSorted((a, b) => highestOf(b.weapon.shots) - highestOf(a.weapon.shots));
    if (named || !best?.pointBlank) {
      const all = able.map(({ weapon }) => weapon.name);
      throw mustChoose('using', `must name one mode of the weapon: ${names.map(quoted).join(' or ')}`, all);
    }
    referee.warn(
      `${best.unit.path} must choose among ${names.join(' and ')}, and is taken to fire ${best.weapon.name}.`,
    );
    return rest;
  });
  return able.filter((firing) => !unused.includes(firing));
}

/** The dice that a rule adds to the shots of so many of one weapon. */
export function extraShots(firing: Firing, referee: Referee): (weapons: number) => number {
  const every = referee.one('extraShotEvery', firing, { asAttacker: firing.unit.keywords }) ?? Infinity;
  return (weapons) => Math.floor(weapons / every);
}

function checkHands(unit: Unit, firings: readonly Firing[], referee: Referee): void {
  const carried = sum(firings, ({ weapon }) => weapon.count);
  const crowded = `${unit.path} fires ${carried} weapons with ${unit.models} models.`;
  if (!unit.vehicle && carried > unit.models) referee.warn(`${crowded} Name fewer in \`using\` if a man has two.`);
  const dice = sum(firings, ({ weapon }) => weapon.count * (weapon.shots.dice || weapon.shots.plus));
  withinDiceLimit(dice, `${unit.path}.weapons`);
}

/** The weapons that fire. One that cannot is left out with a warning, unless it was named or none can. */
export function weaponsFiring(
  how: Omit<Firing, 'weapon'>,
  using: readonly string[] | undefined,
  ready: (firing: Firing) => Firing,
  referee: Referee,
): Firing[] {
  const { unit } = how;
  const named = using?.map((name) => nameCarried(unit, name));
  const carried = weaponsInUse(unit.weapons, named);
  const usable = carried.filter(({ count, shots }) => count > 0 && highestOf(shots) > 0);
  const able = chooseWeapons(referee, {
    weapons: using || usable.length === 0 ? carried : usable,
    check: (weapon) => ready({ ...how, weapon, alongside: usable }),
    insists: () => using !== undefined,
    leftOut: (_, { message }) => `${message} It was left out.`,
    none: { message: 'No weapon can fire.', path: `${unit.path}.weapons` },
  });
  if (!referee.legal) return [];
  const firings = merged(oneOfEach(able, using !== undefined, referee)).map((firing) => settled(firing, referee));
  checkHands(unit, firings, referee);
  return firings;
}
