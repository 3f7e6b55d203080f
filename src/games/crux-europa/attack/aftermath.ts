import { itemAt } from '../../../engine/core/lists';
import type { Answered, SpecialRule } from '../../../engine/kit';
import { sentence } from '../actions/action';
import { fired } from '../ammunition';
import type { Crew } from '../crew';
import { withEffect, withoutEffects } from '../effects';
import { essenceSpent } from '../essence';
import type { Aim, Referee } from '../hooks';
import type { Squad, Unit } from '../squad';
import { spellOf } from '../weapons';
import { holdersOf } from './aim';
import type { Firing } from './firing';
import type { Volley } from './harm';

/** What an attack does to a unit, whatever the dice. */
interface Aftermath {
  readonly sentences: readonly string[];
  readonly apply: (unit: Unit) => Unit;
}

const rulesIn = (answers: readonly Answered<unknown>[]): SpecialRule[] => [...new Set(answers.map(({ rule }) => rule))];

/** The attacker loses actions, Essence, the effects that attacking ends and, given its hits, ammunition. */
export function costToAttacker(
  attacker: Squad,
  firing: readonly Firing[],
  crew: Crew,
  referee: Referee,
): { sentences: string[]; after: (hits: readonly Volley[]) => Unit } {
  const aims = firing.map((each) => itemAt(each.aims, 0));
  const ended = rulesIn(aims.flatMap((aim) => referee.ask('usedUp', aim, { asAttacker: holdersOf(aim).asAttacker })));
  const paid = firing
    .flatMap(({ weapon }) => spellOf(weapon) ?? [])
    .reduce(
      (unit, spell) => essenceSpent({ ...attacker, unit }, () => spell.amount, referee),
      withoutEffects(crew.paid(), ended, referee),
    );
  return {
    sentences: ended.map(({ name }) => sentence(`The attack ends the attacker's ${name}`)),
    after: (hits) =>
      firing.reduce((unit, { weapon, hands }) => {
        if (weapon.planted) return unit;
        const spent = weapon.spentOnlyOnHit
          ? hits.filter((hit) => hit.roll.weapon === weapon.name).length
          : hands.length;
        return hands.slice(0, spent).reduce((left, { copy }) => fired({ ...attacker, unit: left }, weapon, copy), unit);
      }, paid),
  };
}

/** The effects that a target gains and loses by being aimed at. `label` is what to call it. */
export function effectsOnTarget(aims: readonly Aim[], label: string, referee: Referee): Aftermath {
  const ended = rulesIn(aims.flatMap((aim) => referee.ask('usedUp', aim, { asTarget: aim.squad.inPlay })));
  const inflicted = [
    ...new Set(aims.flatMap((aim) => referee.ask('inflicts', aim, holdersOf(aim))).map(({ value }) => value)),
  ];
  for (const effect of inflicted) referee.cite(effect);
  const inOwnTurn = inflicted.length > 0 && aims.some((aim) => referee.one('reacting', aim.attacker, holdersOf(aim)));
  return {
    sentences: [
      ...ended.map(({ name }) => `${name} on ${label} is used up.`),
      ...inflicted.map(({ name }) => sentence(`Hit or not, ${label} suffers ${name}`)),
    ],
    apply: (unit) =>
      inflicted.reduce(
        (marked, effect) => withEffect(marked, effect, referee),
        withoutEffects(inOwnTurn ? { ...unit, fearLingers: true } : unit, ended, referee),
      ),
  };
}
