import { itemAt } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { checkNotDestroyed, eachOnce, type ObjectionCode, type SpecialRule } from '../../engine/kit';
import type { CruxRule, Referee } from './hooks';
import type { Role } from './inputs/unit';
import type { Acting, Member, Unit, UnitInput } from './types';
import { homeOf, readWeapons } from './weapons';

/** What steps and summaries call it. */
export function labelOf({ input, path }: Unit): string {
  return input.name ?? input.id ?? path;
}

export function membersWho(input: UnitInput, test: (member: Member) => boolean): number[] {
  return input.members.flatMap((member, index) => (test(member) ? [index] : []));
}

export function standing(input: UnitInput): number[] {
  return membersWho(input, ({ health }) => health > 0);
}

export function withMember(input: UnitInput, index: number, change: Partial<Member>): UnitInput {
  return { ...input, members: input.members.with(index, { ...itemAt(input.members, index), ...change }) };
}

export function checkMembers({ input }: Unit, numbers: readonly number[] | undefined, path: string): void {
  const stray = numbers?.find((number) => number >= input.members.length);
  if (stray !== undefined) throw badInput(path, `there is no member ${stray}: give 0 to ${input.members.length - 1}`);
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

export function readUnit(given: UnitInput, path: string, referee: Referee): Unit {
  if (given.type !== 'INFANTRY' && given.members.length > 1) {
    throw badInput(`${path}.members`, `a vehicle is one member, but ${given.members.length} came`);
  }
  const own = referee.keywords(given.rules, 'UNIT', path);
  const weapons = readWeapons(given, path, own, referee);
  const abilities = eachOnce(own, ...weapons.map(({ keywords }) => keywords));
  // An effect that is written without its amount has that of the unit's own ability.
  const effects = referee
    .keywords(given.effects, 'EFFECT', path, 'effects')
    .map((effect) => abilities.find(({ rule, value }) => rule === effect.rule && value && !effect.value) ?? effect);
  const rules: readonly CruxRule[] = given.members.some(({ role }) => role) ? [] : abilities.map(({ rule }) => rule);
  const roles = rules.find((each) => each.roles)?.roles?.(given.members);
  const members = given.members.map((member, index) => readMember(member, `${path}.members.${index}`, roles?.[index]));
  const passive = abilities.filter((keyword) => homeOf(keyword) === 'UNIT');
  return {
    path,
    input: { ...given, members },
    destroyed: members.every(({ health }) => health === 0),
    abilities,
    effects,
    keywords: eachOnce(effects, passive),
    used: referee.keywords(given.used, 'UNIT', path, 'used'),
    weapons,
  };
}

export function checkStanding(unit: Unit, referee: Referee): void {
  checkNotDestroyed(unit, referee, 'Nobody in the unit is standing.');
}

/** Objects if the unit is off the board for now. */
export function checkOnBoard(unit: Unit, referee: Referee, code: ObjectionCode = 'CANNOT_TARGET'): void {
  referee.forbid(referee.ask('offBoard', unit, { asUnit: unit.keywords }), code, unit.path);
}

const CODES = { ATTACK: 'CANNOT_ATTACK', ABILITY: 'CANNOT_ACT', MOVE: 'CANNOT_MOVE', RUN: 'CANNOT_MOVE' } as const;

/** Objects to whatever keeps the whole unit from this kind of activity. */
export function checkActive(unit: Unit, referee: Referee, activity: Acting['activity'] = 'ABILITY'): void {
  checkStanding(unit, referee);
  checkOnBoard(unit, referee, CODES[activity]);
  referee.forbid(referee.ask('cannotAct', { unit, activity }, { asUnit: unit.keywords }), CODES[activity], unit.path);
}

/** The unit without these effects, however they were spelt. */
export function withoutEffects(input: UnitInput, ended: readonly SpecialRule[], { rulebook }: Referee): UnitInput {
  return { ...input, effects: rulebook.without(input.effects, ended) };
}

/** The unit under this effect, in place of any earlier one of its name. */
export function withEffect(input: UnitInput, rule: SpecialRule, referee: Referee, amount?: number): UnitInput {
  const { effects } = withoutEffects(input, [rule], referee);
  return { ...input, effects: [...effects, amount === undefined ? rule.name : `${rule.name} (${amount})`] };
}

/** The row of an effect that lasts until its unit's next turn begins. */
export const UNTIL_NEXT_TURN = { hook: 'expires', role: 'unit', when: [{ fact: 'moment', is: 'START' }] } as const;

/** Pays for a spell. Its cost is asked for only if the unit's Essence is counted. */
export function essenceSpent({ input, path }: Unit, cost: () => number, referee: Referee): UnitInput {
  if (input.essence === undefined) return input;
  const [actual, limit] = [cost(), input.essence];
  if (actual > limit) {
    const message = `The spell takes ${actual} Essence, and the unit has ${limit}.`;
    referee.object({ code: 'OUT_OF_ESSENCE', message, path: `${path}.essence`, limit, actual });
  }
  return { ...input, essence: limit - actual };
}
