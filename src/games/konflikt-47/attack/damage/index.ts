import { check, nothing, type Path, type Roll } from '../../../../engine/dice';
import type { Bonus, Holders, Modified } from '../../../../engine/kit';
import type { Referee } from '../../hooks';
import type { Hit } from '../../types';

/** A hit before its Pen has been added up. */
export interface Blow extends Omit<Hit, 'pen'> {
  readonly bonuses: readonly (Bonus | false | undefined)[];
}

/** `a 6`, `4 or more`. */
export function orMore(needs: number): string {
  return needs === 6 ? 'a 6' : `${needs} or more`;
}

export function holdersOf({ striker, target, shot }: Omit<Hit, 'pen'>): Holders<'attacker' | 'weapon' | 'target'> {
  return { asAttacker: striker.keywords, asWeapon: shot?.weapon.keywords ?? [], asTarget: target.allKeywords };
}

/** The roll to damage, still without its text and what it needs, and the hit with its full Pen. */
export function damageRoll(blow: Blow, referee: Referee): [Omit<Roll, 'text'> & Pick<Modified, 'modifiers'>, Hit] {
  const roll = { key: 'to-damage', roller: blow.striker.path, weapon: blow.shot?.weapon.name, sides: 6 };
  const { total, modifiers } = referee.modified(roll, [{ value: blow.printedPen, reason: 'Pen' }, ...blow.bonuses]);
  const hit = { ...blow, pen: total };
  return [{ ...roll, modifiers }, hit];
}

/** A natural 1 always fails. Above 6, the target cannot be damaged. */
export function needsToDamage(damageValue: number, pen: number): number {
  return Math.max(2, damageValue - pen);
}

export interface Save {
  readonly needs?: number;
  /** Puts the target's roll to ignore damage, if it has one, before a path. */
  readonly unless: (damaged: Path) => Path;
}

export function saveAgainst(hit: Hit, referee: Referee): Save {
  const [answer] = referee.ask('save', hit, holdersOf(hit));
  if (!answer) return { unless: (damaged) => damaged };
  const thrown = { key: 'save', roller: hit.target.path, sides: 6 };
  const { total, modifiers } = referee.modified(thrown, []);
  const needs = Math.max(1, answer.value - total);
  const text = `${answer.rule.name}: roll a D6 for each hit that did damage, in the order of those dice. On ${orMore(needs)} the damage is ignored.`;
  const roll = { ...thrown, text, needs, modifiers };
  return { needs, unless: (damaged) => (needs > 6 ? damaged : check(roll, nothing, damaged)) };
}
