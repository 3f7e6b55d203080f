import { counted, groupBy, listOf, remembered, sum } from '../../engine/core/lists';
import { Names, squeezed } from '../../engine/core/names';
import { badInput, needed, quoted } from '../../engine/core/refusal';
import {
  type Answered,
  checkNotDestroyed,
  type Conclusion,
  type Convention,
  eachOnce,
  type Keywords,
  type ObjectionCode,
  weaponName,
} from '../../engine/kit';
import { figure } from './attack/figures';
import type { Referee } from './hooks';
import type { ColdWarTeamTypeInput } from './inputs/unit';
import type { Activity, Team, TeamKind, Unit, UnitInput, Weapon } from './types';
import { carrying, firedBy } from './weapons';

interface Slot {
  readonly type?: ColdWarTeamTypeInput;
  readonly bailed: boolean;
  readonly weapons: Weapon[];
}

/** The teams of no named type come first. The last of each type are the bailed-out ones. */
function slotsOf({ type: unitType, teams, bailedOut, teamTypes }: UnitInput, path: string): Slot[] {
  const plain = {
    count: teams - sum(teamTypes, ({ count }) => count),
    bailedOut: bailedOut - sum(teamTypes, (type) => type.bailedOut),
  };
  if (plain.count < 0)
    throw badInput(`${path}.teamTypes`, `these count more teams than the unit has: give ${teams} at most`);
  if (bailedOut > 0 && unitType !== 'TANK') throw badInput(`${path}.bailedOut`, 'only armoured tanks bail out: give 0');
  return [undefined, ...teamTypes].flatMap((type, index) => {
    const { count, bailedOut: bailed } = type ?? plain;
    if (bailed < 0 || bailed > count) {
      const [at, least] = type ? [`${path}.teamTypes.${index - 1}`, 0] : [path, bailedOut - bailed];
      throw badInput(`${at}.bailedOut`, `does not fit the teams that are listed: give ${least} to ${least + count}`);
    }
    return listOf(count, (place) => ({ type, bailed: place >= count - bailed, weapons: [] }));
  });
}

/** A weapon that only some teams have goes to the next in line, so that 4 rifles and 3 rockets arm 7 different teams. */
function handOut(weapons: readonly Weapon[], slots: readonly Slot[]): void {
  let next = 0;
  for (const weapon of weapons.filter(({ count }) => count > 0)) {
    const skipped = weapon.count < slots.length ? next : 0;
    for (const slot of [...slots.slice(skipped), ...slots.slice(0, skipped)].slice(0, weapon.count))
      slot.weapons.push(weapon);
    if (weapon.count < slots.length) next = (next + weapon.count) % slots.length;
  }
}

export function readUnit(input: UnitInput, path: string, referee: Referee): Unit {
  const own = referee.keywords(input.rules, 'UNIT', path);
  const ofType = new Map<ColdWarTeamTypeInput | undefined, Keywords>([[undefined, own]]);
  const taken = new Set<string>();
  input.teamTypes.forEach((type, index) => {
    if (taken.add(squeezed(type.name)).size <= index)
      throw badInput(`${path}.teamTypes.${index}.name`, `${quoted(type.name)} is taken: give each type its own name`);
    ofType.set(type, eachOnce(referee.keywords(type.rules, 'UNIT', path, `teamTypes.${index}.rules`), own));
  });
  const carried = new Map<ColdWarTeamTypeInput | undefined, Weapon[]>();
  let types: Names<ColdWarTeamTypeInput> | undefined;
  const weapons = input.weapons.map((given, index) => {
    const at = `${path}.weapons.${index}`;
    if ((given.minimumRange ?? 0) > given.range) throw badInput(`${at}.minimumRange`, 'give no more than its range');
    const type =
      given.team === undefined
        ? undefined
        : (types ??= new Names(input.teamTypes, ({ name }) => [name])).get(given.team, `${at}.team`);
    const keywords = eachOnce(referee.keywords(given.rules, 'WEAPON', at), ofType.get(type) ?? own);
    const weapon = { ...given, name: weaponName(given, index), path: at, keywords };
    remembered(carried, type, () => []).push(weapon);
    return weapon;
  });

  const slots = slotsOf(input, path);
  for (const [type, its] of carried) handOut(its, type ? slots.filter((slot) => slot.type === type) : slots);
  const kinds = new Map<string, TeamKind>();
  const teams = slots.map(({ type, bailed, weapons: its }, index) => {
    const kind = remembered(kinds, [type?.name, ...its.map((weapon) => weapon.path)].join(), () => {
      const ofWeapons = its.flatMap(({ keywords }) => keywords.filter((held) => !own.includes(held)));
      return { type, weapons: its, keywords: eachOnce(ofWeapons, ofType.get(type) ?? own) };
    });
    const label = type?.name ?? its.find(({ count }) => count < slots.length)?.name;
    return { name: `team ${index + 1}${label === undefined ? '' : ` (${label})`}`, kind, bailed };
  });
  const keywords = eachOnce(own, ...[...kinds.values()].map((kind) => kind.keywords));
  return { path, input, keywords, destroyed: teams.length === 0, weapons, teams };
}

export function readUnits(cards: readonly UnitInput[], path: string, referee: Referee): Unit[] {
  return cards.map((input, index) => readUnit(input, `${path}.${index}`, referee));
}

/** The unit with only these teams left, and only their weapons. */
export function withTeams(unit: Unit, left: readonly Team[]): UnitInput {
  const { input, weapons } = unit;
  const counts = (teams: readonly Team[]): { count: number; bailedOut: number } => ({
    count: teams.length,
    bailedOut: teams.filter(({ bailed }) => bailed).length,
  });
  return {
    ...input,
    teams: left.length,
    fired: firedBy(left, unit),
    bailedOut: counts(left).bailedOut,
    teamsLost: Math.min(999, input.teamsLost + input.teams - left.length),
    teamTypes: input.teamTypes.map((type) => ({ ...type, ...counts(left.filter(({ kind }) => kind.type === type)) })),
    weapons: weapons.map((weapon, index) => ({
      ...weapon,
      name: input.weapons[index]?.name,
      count: carrying(left, weapon).length,
    })),
  };
}

export function without(unit: Unit, lost: readonly Team[]): UnitInput {
  const left = unit.teams.filter((team) => !lost.includes(team));
  return withTeams(unit, left);
}

type Rating =
  'hitOn' | 'courage' | 'morale' | 'remount' | 'rally' | 'skill' | 'assault' | 'counterattack' | 'cross' | 'save';

export function ratingOf({ input, path }: Unit, rating: Rating, referee: Referee): number {
  const accepted = `the score on its card, from ${rating === 'hitOn' ? 2 : 1} to 6`;
  return figure(input[rating], `${path}.${rating}`, accepted, referee);
}

export const USUAL = { save: 3, cross: 1 };

/** Infantry nearly all save on 3+ and cross without a roll, so those two may be left off, and the answer says so. */
export function ratingOrInfantry(unit: Unit, rating: keyof typeof USUAL, referee: Referee): number {
  if (unit.input.type !== 'INFANTRY' || unit.input[rating] !== undefined) return ratingOf(unit, rating, referee);
  referee.warn(`${unit.path}.${rating} was left out, and is taken to be ${USUAL[rating]}+, as is usual for infantry.`);
  return USUAL[rating];
}

/** The rating that a convention names, which is leaned on only if the card's two ratings differ. */
export function moraleRating(unit: Unit, which: Convention<'courage' | 'morale'>, referee: Referee): number {
  return (
    referee.chooseIfItMatters(which, (rating) => unit.input[rating]) ?? ratingOf(unit, referee.choose(which), referee)
  );
}

/** An HQ that is all vehicles may have the rule too, and is still the HQ. */
export function isPartOfHq({ input, keywords }: Unit, referee: Referee): boolean {
  return !input.commander && !onFoot(input) && referee.one('partOfHq', undefined, { asUnit: keywords }) === true;
}

/** Armoured tanks and aircraft cannot be pinned down. */
export function canBePinned({ type }: UnitInput): boolean {
  return type !== 'TANK' && type !== 'AIRCRAFT';
}

export function hitsToPin(teams: number): number {
  return teams >= 12 ? 8 : 5;
}

export function onFoot({ type }: UnitInput): boolean {
  return type === 'INFANTRY' || type === 'GUN';
}

/** Fire at aircraft comes in the enemy's turn, so it is kept apart from `shot`, which would bar the unit's own move. */
export function hasFired({ shot, fired, firedAtAircraft }: UnitInput): boolean {
  return shot || fired.length > 0 || firedAtAircraft.length > 0;
}

/** How far a movement order takes a unit. */
export const ORDER_MOVE = 4;

/** A dash is a move, and a failed Blitz counts as one. The short move of a passed Blitz does not. */
export function hasMoved({ moved, dashed, distanceMoved = 0, order, orderFailed }: UnitInput): boolean {
  return moved || dashed || (order === 'BLITZ' ? orderFailed || distanceMoved > ORDER_MOVE : distanceMoved > 0);
}

export function checkStanding(unit: Unit, referee: Referee): boolean {
  return checkNotDestroyed(unit, referee, 'This unit has no teams left.');
}

/** The teams that may do all of these things. Objects with `code` if none may, and warns if only some may. */
export function teamsAbleTo(unit: Unit, among: Activity[], code: ObjectionCode, referee: Referee): Team[] {
  if (!checkStanding(unit, referee)) return [];
  const barred = new Set<Team>();
  const reasons: Answered<string>[] = [];
  for (const ofKind of groupBy(unit.teams, ({ kind }) => kind).values()) {
    for (const like of groupBy(ofKind, ({ bailed }) => bailed).values()) {
      const [team] = like;
      const answers = among.flatMap((activity) =>
        referee.ask('cannotAct', { unit: unit.input, team, activity, among }, { asUnit: team.kind.keywords }),
      );
      if (answers.length > 0) for (const each of like) barred.add(each);
      const place = ({ rule }: Answered<string>): number => referee.rulebook.placeOf(rule);
      reasons.push(...[...groupBy(answers, place).values()].map(([one]) => one).sort((a, b) => place(a) - place(b)));
    }
  }
  const able = unit.teams.filter((team) => !barred.has(team));
  const why = [...new Set(reasons.map(({ value }) => value))].join(' ');
  if (able.length === 0) referee.forbid(reasons, code, unit.path);
  else if (why) referee.warn(`${unit.path}: ${counted(barred.size, 'team takes', 'teams take')} no part. ${why}`);
  return able;
}

/** Units as a ruling returns them when nothing has happened to them. */
export function unchanged(units: readonly Unit[]): Conclusion['units'] {
  return units.map(({ path, input }) => ({ path, unit: input }));
}

export function speedsOf({ input, path }: Unit): NonNullable<UnitInput['speeds']> {
  return needed(input.speeds, `${path}.speeds`, 'the four speeds on its card');
}
