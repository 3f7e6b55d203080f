import { allNeeded, type Need, needed } from '../../../engine/core/refusal';
import { check, Counters, effect, nothing, once } from '../../../engine/dice';
import { measures, type Modified, type Plan, question, withoutDice } from '../../../engine/kit';
import { unitsAfter } from '../attack/engagement';
import { checkCharge } from '../attack/melee';
import { opposedRoll } from '../attack/rolls';
import { courageRoll, priorityDie } from '../conventions';
import type { Referee } from '../hooks';
import { Ww2OptionalDisruptionInput, Ww2OptionalPriorityInput, Ww2OptionalUnitActionInput } from '../inputs/actions';
import { cavalryMovement, cavalryPriority, disruption } from '../rules/cavalry';
import { cavalryUnderHighExplosive } from '../rules/templates';
import type { Unit } from '../types';
import { changed, checkFree, checkStanding, isMounted, owing, readUnit, readUnits } from '../unit';
import { action, checkFresh, checkThat, rolledDistance, testsCourage } from './action';

export const dismount = action({
  input: Ww2OptionalUnitActionInput,
  description: 'Turns cavalry into infantry, for good.',
  kind: 'ACTION',
  check: (unit, referee) => {
    checkFree(unit, ['MOVE'], 'CANNOT_ACT', referee);
    checkThat(cavalryMovement, unit, !isMounted(unit) && 'Only mounted cavalry dismount.', referee);
    checkFresh(cavalryMovement, unit, 'Dismounting', referee);
  },
  plan: (unit) =>
    withoutDice('dismount', {
      summary: 'Take the horses away: the unit is infantry from now on, and neither moves nor shoots this turn.',
      units: changed(unit, { type: 'INFANTRY', spentOn: 'DISMOUNTING' }),
    }),
});

function checkTests(unit: Unit, referee: Referee): void {
  checkStanding(unit, referee);
  const onFoot = !isMounted(unit) && 'Only mounted cavalry retreat in this way.';
  const steady = !testsCourage(unit, referee) && 'The unit takes no such courage test.';
  checkThat(cavalryUnderHighExplosive, unit, onFoot || steady, referee);
}

export const courageTest = action({
  input: Ww2OptionalUnitActionInput,
  description: 'Tests the courage of cavalry whom high explosive has hit. If they fail, ask for `retreat`.',
  plan: (unit, referee) => {
    checkTests(unit, referee);
    if (!referee.legal) return undefined;
    const courage = needed(unit.input.courage, 'unit.courage', "the squadron's courage in the core game");
    const { dice, lowIsGood } = referee.choose(courageRoll);
    const test = { key: 'courage-test', roller: 'unit' };
    const { total, modifiers } = referee.modified(test, referee.ask('morale', unit, { asUnit: unit.keywords }));
    const needs = lowIsGood ? courage + total : courage - total;
    const text = `Roll ${dice === 1 ? 'a D6' : `${dice}D6`}: the squadron stands on ${needs} or ${lowIsGood ? 'less' : 'more'}.`;
    const counters = new Counters();
    const stood = counters.add(1);
    const thrown = { ...test, text, sides: 6, dice, lowIsGood, needs, modifiers };
    return {
      counters,
      steps: [
        once(
          check(
            thrown,
            effect((state) => stood.add(state)),
          ),
        ),
      ],
      measures: measures({ SUCCESS: stood.of }),
      conclude: ({ state }) => ({
        summary: stood.of(state) === 1 ? 'The squadron stands.' : 'The squadron fails, and must retreat.',
        units: changed(unit),
      }),
    };
  },
});

export const retreat = action({
  input: Ww2OptionalUnitActionInput,
  description: 'Rolls the retreat of cavalry who have failed their courage test under high explosive.',
  plan: (unit, referee) => {
    checkTests(unit, referee);
    const text = 'Roll 3D6: the squadron retreats that many inches.';
    return rolledDistance({ key: 'retreat', text, dice: 3 }, (distance) => ({
      summary: `The squadron retreats ${referee.length(distance)}.`,
      ...owing(changed(unit), [
        {
          path: 'unit',
          kind: 'PANIC',
          forced: true,
          direction: 'AWAY',
          distance,
          reason: 'It failed its courage test.',
        },
      ]),
    }));
  },
});

export function checkOnFoot(target: Unit, referee: Referee): void {
  const unfit = (isMounted(target) || target.input.type === 'VEHICLE') && 'Only troops on foot are disrupted.';
  checkThat(disruption, { code: 'CANNOT_TARGET', path: 'target' }, unfit, referee);
}

export const disruptFormation = action({
  input: Ww2OptionalDisruptionInput,
  kind: 'ACTION',
  check: (unit, referee) => {
    checkFree(unit, ['CHARGE', 'FIGHT'], 'CANNOT_ATTACK', referee);
    checkThat(disruption, unit, !isMounted(unit) && 'Only mounted cavalry disrupt a formation.', referee);
  },
  plan: (attacker, referee, { distance, shelter, ...given }) => {
    const target = readUnit(given.target, 'target', referee);
    const charge = { kind: 'MELEE', attacker, target, distance, shelter } as const;
    checkCharge(charge, referee);
    checkOnFoot(target, referee);
    const after = unitsAfter(charge, referee)({ attacker: attacker.input, target: target.input });
    const units = [
      ...changed(attacker, { ...after.attacker, moved: true, spentOn: 'DISRUPTING' }),
      ...changed(target, { ...after.target, disruptedTurns: 2 }),
    ];
    const text = 'Roll a D6: the cavalry may ride on that many inches.';
    const plan = rolledDistance({ key: 'ride-on', text, dice: 1 }, (inches) => ({
      summary: `The infantry are laid down, and cannot fight next turn. The cavalry may ride on ${referee.length(inches)}.`,
      ...owing(units, [
        {
          path: 'unit',
          kind: 'RIDE_ON',
          forced: false,
          direction: 'FORWARD',
          distance: inches,
          reason: 'It rides through.',
        },
      ]),
    }));
    return { ...plan, measures: [...measures({ SUCCESS: () => 1 }), ...plan.measures] };
  },
});

export const LEAST_PERCENT = 51;
const KEY = 'priority-roll';
/** What is said of a roll that is lost, tied and won. */
const PRIORITY = ['The enemy has priority.', 'The roll is tied.', 'The player who asks has priority.'];

function isStrong(unit: Unit): boolean {
  return isMounted(unit) && 100 * unit.input.models >= LEAST_PERCENT * (unit.input.startingModels ?? Infinity);
}

/** One squadron that is known to be strong enough settles it for its side. */
function strengthsNeeded(units: readonly Unit[]): Need[] {
  const unknown = units.some(isStrong) ? [] : units.filter((unit) => isMounted(unit) && !unit.destroyed);
  return unknown.map(({ input, path }) => [
    input.startingModels,
    `${path}.startingModels`,
    'the models that the squadron began with',
  ]);
}

function bonusOf(units: readonly Unit[], roller: string, referee: Referee): Modified {
  const strong = units.some(isStrong);
  if (strong) referee.cite(cavalryPriority);
  return referee.modified({ key: KEY, roller }, [strong && { value: 1, rule: cavalryPriority }]);
}

export const priorityRoll = question(Ww2OptionalPriorityInput, (given, referee: Referee): Plan => {
  const [own, enemy] = [readUnits(given.own, 'own', referee), readUnits(given.enemy, 'enemy', referee)];
  allNeeded([own, enemy].flatMap(strengthsNeeded));
  const [ours, theirs] = [bonusOf(own, 'own', referee), bonusOf(enemy, 'enemy', referee)];
  const tied = referee.choose(priorityDie) ? undefined : nothing;
  const counters = new Counters();
  const [won, lost] = [counters.add(1), counters.add(1)];

  const text = `Each player rolls a D6, the asker's first, and adds his modifiers. The higher has priority${tied ? '' : ', and a tie is rolled again'}.`;
  const thrown = { key: KEY, text, roller: 'own', opposing: 1 };
  const results = { won: effect((state) => won.add(state)), lost: effect((state) => lost.add(state)), tied };
  return {
    counters,
    steps: [once(opposedRoll(thrown, 1, { ours, theirs, opponent: 'enemy' }, results))],
    measures: measures({ SUCCESS: won.of }),
    conclude: ({ state }) => ({
      summary: PRIORITY[won.of(state) - lost.of(state) + 1] ?? '',
      units: [...own, ...enemy].flatMap((unit) => changed(unit)),
    }),
  };
});
