import { effect, note, type State } from '../../../engine/dice';
import { holds, measures } from '../../../engine/kit';
import { changed, rolledDistance, unitAction } from '../actions';
import { shooting, squad } from '../examples';
import { Ww2OptionalUnitActionInput } from '../inputs/actions';
import { type Rule, rule, type Sequel, type Stage } from '../hooks';
import { checkStanding, checkThat, isMounted } from '../troop';

/** The core game's courage test is not known, so the ruling ends by saying that one is owed. */
function courageTest({ counters, targetDestroyed }: Stage): Sequel {
  const shelled = counters.add(1);
  const hit = effect((state) => shelled.add(state));
  const tests = (state: State): boolean => shelled.of(state) === 1 && !targetDestroyed(state);
  const owed = 'tests its courage in place of being pinned or suppressed, and retreats 3D6 inches if it fails.';
  return {
    steps: [note('courage-test', `If high explosive hits, what is left of the squadron ${owed}`)],
    onHit: (arm) => (holds(arm.keywords, cavalryUnderHighExplosive) ? hit : undefined),
    measures: measures({ MORALE_CHECK: (state) => Number(tests(state)) }),
    conclude: ({ state }) => ({
      summary: tests(state) ? `It ${owed}` : undefined,
      details: { courageTest: tests(state) },
    }),
  };
}

export const cavalryUnderHighExplosive: Rule = rule({
  name: 'Cavalry under High Explosive',
  searchTerms: ['horses panic', 'shelling', 'double templates', 'courage', 'retreat', 'dig in'],
  text: 'An h-class weapon that hits mounted cavalry lays twice its usual templates, all touching. The squadron is never pinned or suppressed by it: it takes a courage test, and on a failure falls back 3D6 inches. Cavalry never dig in.',
  belongsOn: ['SITUATION'],
  related: ['High Explosive', 'Templates'],
  example: shooting({ attacker: squad(1, 'High Explosive'), target: { type: 'CAVALRY', models: 8 }, modelsHit: 4 }),
  asWeapon: {
    remark: ({ target }) =>
      isMounted(target)
        ? note(
            'double-templates',
            'Each h-class hit lays twice its templates, touching; count the riders under all of them.',
          )
        : undefined,
    sequel: ({ target }) => (isMounted(target) ? courageTest : undefined),
  },
  always: {
    caution: ({ kind, attacker, target }) =>
      kind === 'BOMBARDMENT' &&
      isMounted(target) &&
      !attacker.arms.some((arm) => holds(arm.keywords, cavalryUnderHighExplosive))
        ? 'If these weapons are h-class, give them High Explosive: it doubles their templates on cavalry.'
        : undefined,
    barred: ({ troop, from }) => (from === 'DIG_IN' && isMounted(troop) ? 'Cavalry never dig in.' : undefined),
  },
});

export const retreat = unitAction(
  Ww2OptionalUnitActionInput,
  { description: 'Rolls the retreat of cavalry who have failed their courage test under high explosive.' },
  (troop, referee) => {
    checkStanding(troop, referee);
    checkThat(
      cavalryUnderHighExplosive,
      troop,
      !isMounted(troop) && 'Only mounted cavalry retreat in this way.',
      referee,
    );
    const text = 'Roll 3D6: the squadron retreats that many inches.';
    return rolledDistance({ key: 'retreat', text, dice: 3 }, (distance) => ({
      summary: `The squadron retreats ${referee.length(distance)}.`,
      units: changed(troop),
      moves: [{ path: 'unit', forced: true, direction: 'AWAY', distance, reason: 'It failed its courage test.' }],
    }));
  },
);
