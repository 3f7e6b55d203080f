import { LIMITS } from '../../../engine/core/limits';
import { sum } from '../../../engine/core/lists';
import { foldedWords } from '../../../engine/core/names';
import type { Objection, SpecialRule } from '../../../engine/kit';
import { type Badge, badge, objectionsOf, reader } from '../../../engine/play';
import { actionsPerTurn } from '../conventions';
import type { Referee } from '../hooks';
import type { Member, Unit, UnitInput } from '../types';
import { readUnit } from '../unit';
import type { Match, Played, Types } from './types';

export const read = reader<Types, Unit>(readUnit);

/** It stands on the board, as a unit that has vanished does not. */
export function isPresent(match: Match, unit: Played): boolean {
  // Only an effect takes a unit off the board, and most units have none, so they need not be read.
  if (!unit.onTable || unit.input.effects.length === 0) return unit.onTable;
  const parsed = read(match, unit);
  return match.referee.peek('offBoard', parsed, { asUnit: parsed.keywords }).length === 0;
}

export function enemiesPresent(match: Match, unit: Played): Played[] {
  return match.enemiesOf(unit).filter((enemy) => isPresent(match, enemy));
}

export function isOnOverwatch(match: Match, unit: Played): boolean {
  const parsed = read(match, unit);
  return match.referee.peek('firesOutOfTurn', parsed, { asAttacker: parsed.keywords }).length > 0;
}

/** The rules that keep a unit from being attacked until it has been found. */
export function hiddenBy(match: Match, unit: Played): SpecialRule[] {
  const parsed = read(match, unit);
  return match.referee.peek('hidden', parsed, { asUnit: parsed.keywords }).map(({ rule }) => rule);
}

/** What a check of the single queries objects to. */
export function objectionsToUnit(
  match: Match,
  unit: Played,
  check: (unit: Unit, referee: Referee) => unknown,
): readonly Objection[] {
  return objectionsOf(match, (referee) => check(read(match, unit), referee));
}

/** The name of the attack that any soldier has, and no card lists. */
export const ORDINARY_MELEE = 'Hand-to-hand';

/** A whole game counts everyone's actions, and gives the ordinary melee attack to infantry that have no other. */
export function enlist(match: Match, unit: Played): void {
  const { referee } = match;
  const parsed = read(match, unit);
  const { id, members, weapons, type } = unit.input;
  // A keyword among the unit's own may pass to all its weapons, and would pass to this one too.
  const sharesKeywords = parsed.weapons.some(({ keywords }) => keywords.some(({ owner }) => owner === parsed.path));
  const lacksMelee =
    type === 'INFANTRY' &&
    weapons.length < LIMITS.weapons &&
    !sharesKeywords &&
    !parsed.weapons.some(({ melee }) => melee);
  if (!lacksMelee && id === unit.id && members.every(({ actions }) => actions !== undefined)) return;
  const usual = (): number =>
    referee.one('actions', parsed, { asUnit: parsed.keywords }) ?? referee.choose(actionsPerTurn);
  match.replace(unit, {
    ...unit.input,
    id: unit.id,
    members: members.map((member) => ({ ...member, actions: member.actions ?? usual() })),
    weapons: lacksMelee ? [...weapons, { name: ORDINARY_MELEE, count: members.length, rules: ['Melee'] }] : weapons,
  });
}

export function actionsLeft({ health, actions = 0, actionsSpent }: Member): number {
  return health > 0 ? Math.max(0, actions - actionsSpent) : 0;
}

export const spentBy = ({ input }: Played): number => sum(input.members, ({ actionsSpent }) => actionsSpent);

export function memberInWords({ members }: UnitInput, index: number): string {
  // An amendment may have taken the member away since the question was begun.
  const { role, health = 0 } = members[index] ?? {};
  return `member ${index + 1} (${role ? `${role.toLowerCase().replace('_', ' ')}, ` : ''}health ${health})`;
}

export function badgesOf({ input, notes }: Played): (Badge | undefined)[] {
  const { type, members, effects, essence } = input;
  const health = members.map((member) => member.health).join(' / ');
  return [
    type === 'INFANTRY' ? badge('health', 'Health', health) : badge('armor', 'Armor', health),
    badge('actions', 'Actions left', sum(members, actionsLeft)),
    badge('essence', 'Essence', essence?.toString()),
    badge('moved', notes.text('moved') === 'RUN' ? 'Ran' : 'Moved', notes.has('moved')),
    badge('activated', 'Activated', notes.flag('done')),
    ...effects.map((effect) => badge(foldedWords(effect.replace(/\(.*/, '')).join('-'), effect, true)),
  ];
}
