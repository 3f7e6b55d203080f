import { itemAt } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { eachOnce } from '../../engine/kit';
import { armed, homeOf } from './arming';
import type { CruxEuropaMemberInput, CruxEuropaUnitInput, Role } from './inputs/unit';
import type { CruxRule, Keywords, Referee } from './hooks';
import type { Weapon } from './weapons';

export type Unit = CruxEuropaUnitInput;
export type Member = CruxEuropaMemberInput;

/** A unit of the request with its keywords read. A vehicle is a squad of one. */
export interface Squad {
  readonly path: string;
  /** With every member's status, role and full health filled in. */
  readonly unit: Unit;
  /** All that it has, in use or not, its weapons' keywords among them. */
  readonly abilities: Keywords;
  readonly effects: Keywords;
  /** The effects, and the abilities that work without being used. */
  readonly inPlay: Keywords;
  readonly used: Keywords;
  readonly weapons: readonly Weapon[];
}

/** What steps and summaries call it. */
export function labelOf({ unit, path }: Squad): string {
  return unit.name ?? unit.id ?? path;
}

export function membersWho(unit: Unit, test: (member: Member) => boolean): number[] {
  return unit.members.flatMap((member, index) => (test(member) ? [index] : []));
}

export function standing(unit: Unit): number[] {
  return membersWho(unit, ({ health }) => health > 0);
}

export function withMember(unit: Unit, index: number, change: Partial<Member>): Unit {
  return { ...unit, members: unit.members.with(index, { ...itemAt(unit.members, index), ...change }) };
}

export function checkMembers({ unit }: Squad, numbers: readonly number[] | undefined, path: string): void {
  const stray = numbers?.find((number) => number >= unit.members.length);
  if (stray !== undefined) throw badInput(path, `there is no member ${stray}: give 0 to ${unit.members.length - 1}`);
}

function readMember(member: Member, path: string, role: Role | undefined): Member {
  const { health, maxHealth = health || undefined, status = health > 0 ? 'STANDING' : 'INCAPACITATED' } = member;
  if (health > (maxHealth ?? 0))
    throw badInput(`${path}.health`, `give no more than its \`maxHealth\`, ${maxHealth ?? 0}`);
  if (health > 0 !== (status === 'STANDING')) {
    throw badInput(`${path}.status`, `${status} does not go with health ${health}: only a member above 0 is STANDING`);
  }
  return { ...member, maxHealth, status, role: member.role ?? role };
}

export function readSquad(given: Unit, path: string, referee: Referee): Squad {
  if (given.type !== 'INFANTRY' && given.members.length > 1) {
    throw badInput(`${path}.members`, `a vehicle is one member, but ${given.members.length} came`);
  }
  const own = referee.keywords(given.rules, 'UNIT', path);
  const weapons = armed(given, path, own, referee);
  const abilities = eachOnce(
    own,
    weapons.flatMap(({ keywords }) => keywords),
  );
  // An effect that is written without its amount has that of the unit's own ability.
  const effects = referee
    .keywords(given.effects, 'EFFECT', path, 'effects')
    .map((effect) => abilities.find(({ rule, value }) => rule === effect.rule && value && !effect.value) ?? effect);
  const rules: readonly CruxRule[] = given.members.some(({ role }) => role) ? [] : abilities.map(({ rule }) => rule);
  const roles = rules.find((each) => each.roles)?.roles?.(given.members);
  const members = given.members.map((member, index) => readMember(member, `${path}.members.${index}`, roles?.[index]));
  return {
    path,
    unit: { ...given, members },
    abilities,
    effects,
    inPlay: eachOnce(
      effects,
      abilities.filter((keyword) => homeOf(keyword) === 'UNIT'),
    ),
    used: referee.keywords(given.used, 'UNIT', path, 'used'),
    weapons,
  };
}

/** Objects if nobody in the unit is standing. */
export function checkStanding({ unit, path }: Squad, referee: Referee): void {
  if (standing(unit).length === 0)
    referee.object({ code: 'DESTROYED', message: 'Nobody in the unit is standing.', path });
}

export function checkActive(squad: Squad, referee: Referee, code = 'CANNOT_ACT'): void {
  checkStanding(squad, referee);
  referee.forbid(referee.ask('mayAct', squad, { asUnit: squad.inPlay }), code, squad.path);
}
