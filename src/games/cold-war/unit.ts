import { listOf, remembered, sum } from '../../engine/core/lists';
import { Names, squeezed } from '../../engine/core/names';
import { badInput, needed, quoted } from '../../engine/core/refusal';
import { type Convention, eachOnce, weaponName } from '../../engine/kit';
import type { ColdWarTeamTypeInput } from './inputs/unit';
import type { Card, Keywords, Referee, Team, TeamKind, Weapon } from './hooks';

/** A unit of the request, with its keywords read and its teams told apart. */
export interface Unit {
  readonly path: string;
  readonly card: Card;
  /** All that it has, on any team or weapon. */
  readonly keywords: Keywords;
  readonly weapons: readonly Weapon[];
  readonly teams: readonly Team[];
}

interface Seat {
  readonly type?: ColdWarTeamTypeInput;
  readonly bailed: boolean;
  readonly weapons: Weapon[];
}

/** The teams of no named type come first. The last of each type are the bailed-out ones. */
function seatsOf({ type: unitType, teams, bailedOut, teamTypes }: Card, path: string): Seat[] {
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
function handOut(weapons: readonly Weapon[], seats: readonly Seat[]): void {
  let next = 0;
  for (const weapon of weapons.filter(({ count }) => count > 0)) {
    const skipped = weapon.count < seats.length ? next : 0;
    for (const seat of [...seats.slice(skipped), ...seats.slice(0, skipped)].slice(0, weapon.count))
      seat.weapons.push(weapon);
    if (weapon.count < seats.length) next = (next + weapon.count) % seats.length;
  }
}

export function readUnit(card: Card, path: string, referee: Referee): Unit {
  const own = referee.keywords(card.rules, 'UNIT', path);
  const ofType = new Map<ColdWarTeamTypeInput | undefined, Keywords>([[undefined, own]]);
  const taken = new Set<string>();
  card.teamTypes.forEach((type, index) => {
    if (taken.add(squeezed(type.name)).size <= index)
      throw badInput(`${path}.teamTypes.${index}.name`, `${quoted(type.name)} is taken: give each type its own name`);
    ofType.set(type, eachOnce(referee.keywords(type.rules, 'UNIT', path, `teamTypes.${index}.rules`), own));
  });
  const carried = new Map<ColdWarTeamTypeInput | undefined, Weapon[]>();
  let types: Names<ColdWarTeamTypeInput> | undefined;
  const weapons = card.weapons.map((given, index) => {
    const at = `${path}.weapons.${index}`;
    if ((given.minimumRange ?? 0) > given.range) throw badInput(`${at}.minimumRange`, 'give no more than its range');
    const type =
      given.team === undefined
        ? undefined
        : (types ??= new Names(card.teamTypes, ({ name }) => [name])).get(given.team, `${at}.team`);
    const keywords = eachOnce(referee.keywords(given.rules, 'WEAPON', at), ofType.get(type) ?? own);
    const weapon = { ...given, name: weaponName(given, index), path: at, keywords };
    remembered(carried, type, () => []).push(weapon);
    return weapon;
  });

  const seats = seatsOf(card, path);
  for (const [type, its] of carried) handOut(its, type ? seats.filter((seat) => seat.type === type) : seats);
  const kinds = new Map<string, TeamKind>();
  const teams = seats.map(({ type, bailed, weapons: its }, index) => {
    const kind = remembered(kinds, [type?.name, ...its.map((weapon) => weapon.path)].join(), () => {
      const ofWeapons = its.flatMap(({ keywords }) => keywords.filter((held) => !own.includes(held)));
      return { type, weapons: its, keywords: eachOnce(ofWeapons, ofType.get(type) ?? own) };
    });
    const label = type?.name ?? its.find(({ count }) => count < seats.length)?.name;
    return { name: `team ${index + 1}${label === undefined ? '' : ` (${label})`}`, kind, bailed };
  });
  return {
    path,
    card,
    weapons,
    teams,
    keywords: eachOnce(own, ...[...kinds.values()].map(({ keywords }) => keywords)),
  };
}

export function readUnits(cards: readonly Card[], path: string, referee: Referee): Unit[] {
  return cards.map((card, index) => readUnit(card, `${path}.${index}`, referee));
}

export function carrying(teams: readonly Team[], weapon: Weapon): Team[] {
  return teams.filter(({ kind }) => kind.weapons.includes(weapon));
}

/** The unit with only these teams left, and only their weapons. */
export function withTeams({ card, weapons }: Unit, left: readonly Team[]): Card {
  const counts = (teams: readonly Team[]): { count: number; bailedOut: number } => ({
    count: teams.length,
    bailedOut: teams.filter(({ bailed }) => bailed).length,
  });
  return {
    ...card,
    teams: left.length,
    bailedOut: counts(left).bailedOut,
    teamsLost: Math.min(999, card.teamsLost + card.teams - left.length),
    teamTypes: card.teamTypes.map((type) => ({ ...type, ...counts(left.filter(({ kind }) => kind.type === type)) })),
    weapons: weapons.map((weapon, index) => ({
      ...weapon,
      name: card.weapons[index]?.name,
      count: carrying(left, weapon).length,
    })),
  };
}

type Rating =
  'hitOn' | 'courage' | 'morale' | 'remount' | 'rally' | 'skill' | 'assault' | 'counterattack' | 'cross' | 'save';

export function ratingOf({ card, path }: Unit, rating: Rating): number {
  return needed(card[rating], `${path}.${rating}`, `the score on its card, from ${rating === 'hitOn' ? 2 : 1} to 6`);
}

const USUAL = { save: 3, cross: 1 };

/** Infantry nearly all save on 3+ and cross without a roll, so those two may be left off, and the answer says so. */
export function ratingOrInfantry(unit: Unit, rating: keyof typeof USUAL, referee: Referee): number {
  if (unit.card.type !== 'INFANTRY' || unit.card[rating] !== undefined) return ratingOf(unit, rating);
  referee.warn(`${unit.path}.${rating} was left out, and is taken to be ${USUAL[rating]}+, as is usual for infantry.`);
  return USUAL[rating];
}

/** The rating that a convention names, which is leaned on only if the card's two ratings differ. */
export function nerveOf(unit: Unit, which: Convention<'courage' | 'morale'>, referee: Referee): number {
  return referee.chooseIfItMatters(which, (rating) => unit.card[rating]) ?? ratingOf(unit, referee.choose(which));
}

/** Armoured tanks and aircraft cannot be pinned down. */
export function canBePinned({ type }: Card): boolean {
  return type !== 'TANK' && type !== 'AIRCRAFT';
}

export function hitsToPin(teams: number): number {
  return teams >= 12 ? 8 : 5;
}

export function onFoot({ type }: Card): boolean {
  return type === 'INFANTRY' || type === 'GUN';
}

/** Fire at aircraft comes in the enemy's turn, so it is kept apart from `shot`, which would bar the unit's own move. */
export function hasFired({ shot, firedAtAircraft }: Card): boolean {
  return shot || firedAtAircraft.length > 0;
}

/** A dash is a move, and a failed Blitz counts as one. */
export function hasMoved({ moved, dashed, distanceMoved = 0, order, orderFailed }: Card): boolean {
  return moved || dashed || distanceMoved > 0 || (order === 'BLITZ' && orderFailed);
}
