import { itemAt } from '../../../engine/core/lists';
import type { Answered, SpecialRule } from '../../../engine/kit';
import { sentence } from '../actions/action';
import { afterFiring } from '../actions/ammunition';
import type { Crew } from '../actions/crew';
import type { Referee } from '../hooks';
import type { Shot, Unit, UnitInput } from '../types';
import { essenceSpent, withEffect, withoutEffects } from '../unit';
import { spellOf } from '../weapons';
import { holdersOf } from './engagement';
import type { Firing } from './weapons';

/** What an attack does to a unit, whatever the dice. */
interface Aftermath {
  readonly sentences: readonly string[];
  readonly apply: (input: UnitInput) => UnitInput;
}

const rulesIn = (answers: readonly Answered<unknown>[]): SpecialRule[] => [...new Set(answers.map(({ rule }) => rule))];

/** The attacker loses actions, Essence, the effects that attacking ends and, given its hits, ammunition. */
export function costToAttacker(
  attacker: Unit,
  firing: readonly Firing[],
  crew: Crew,
  referee: Referee,
): { sentences: string[]; after: (toolHits: readonly boolean[]) => UnitInput } {
  const shots = firing.map((each) => itemAt(each.shots, 0));
  const ended = rulesIn(shots.flatMap((shot) => referee.ask('usedUp', shot, { ...holdersOf(shot), asTarget: [] })));
  const paid = firing
    .flatMap(({ weapon }) => spellOf(weapon) ?? [])
    .reduce(
      (input, spell) => essenceSpent({ ...attacker, input }, () => spell.amount, referee),
      withoutEffects(crew.paid(), ended, referee),
    );
  return {
    sentences: ended.map(({ name }) => sentence(`The attack ends the attacker's ${name}`)),
    after(toolHits) {
      const dice = [...toolHits];
      return firing.reduce((input, { weapon, hands }) => {
        const spending = hands.filter(
          () => !weapon.planted && (!weapon.tool || dice.splice(0, weapon.attacks).includes(true)),
        );
        return afterFiring({ ...attacker, input }, weapon, spending);
      }, paid);
    },
  };
}

/** The effects that a target gains and loses by being aimed at. `label` is what to call it. */
export function effectsOnTarget(shots: readonly Shot[], label: string, referee: Referee): Aftermath {
  const ended = rulesIn(shots.flatMap((shot) => referee.ask('usedUp', shot, { ...holdersOf(shot), asAttacker: [] })));
  const inflicted = [
    ...new Set(shots.flatMap((shot) => referee.ask('afterAttack', shot, holdersOf(shot))).map(({ value }) => value)),
  ];
  for (const effect of inflicted) referee.cite(effect);
  const inOwnTurn = inflicted.length > 0 && shots.some(({ outOfTurn }) => outOfTurn);
  return {
    sentences: [
      ...ended.map(({ name }) => `${name} on ${label} is used up.`),
      ...inflicted.map(({ name }) => sentence(`Hit or not, ${label} suffers ${name}`)),
    ],
    apply: (input) =>
      inflicted.reduce(
        (marked, effect) => withEffect(marked, effect, referee),
        withoutEffects(inOwnTurn ? { ...input, fearLingers: true } : input, ended, referee),
      ),
  };
}
