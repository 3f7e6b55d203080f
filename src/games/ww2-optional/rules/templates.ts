import { effect, note, type State } from '../../../engine/dice';
import { holds, measures } from '../../../engine/kit';
import { actionExample, shooting, squad } from '../examples';
import { rule, type Rule } from '../hooks';
import type { AttackInProgress, FollowUp } from '../types';
import { isMounted } from '../unit';

export const TEST_OWED =
  'tests its courage in place of being pinned or suppressed, and retreats 3D6 inches if it fails.';

/** The core game's courage test is not known, so the ruling ends by saying that one is owed. */
function courageTest({ counters, targetDestroyed }: AttackInProgress): FollowUp {
  const shelled = counters.add(1);
  const hit = effect((state) => shelled.add(state));
  const tests = (state: State): boolean => shelled.of(state) === 1 && !targetDestroyed(state);

  return {
    steps: [note('courage-test', `If high explosive hits, what is left of the squadron ${TEST_OWED}`)],
    onHit: (weapon) => (holds(weapon.keywords, cavalryUnderHighExplosive) ? hit : undefined),
    measures: measures({ MORALE_CHECK: (state) => Number(tests(state)) }),
    conclude: ({ state }) => ({
      summary: tests(state) ? `It ${TEST_OWED}` : undefined,
      details: { courageTest: tests(state) },
    }),
  };
}

export const cavalryUnderHighExplosive: Rule = rule({
  name: 'Cavalry under High Explosive',
  searchTerms: ['horses panic', 'shelling', 'double templates', 'courage', 'retreat', 'dig in'],
  text: 'An h-class weapon that hits mounted cavalry lays twice its usual templates, all touching. The squadron is never pinned or suppressed by it: it takes a courage test, and on a failure falls back 3D6 inches. Cavalry never dig in.',
  explains: { topics: ['retreat'], steps: ['double-templates', 'attack:courage-test'] },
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
    followUp: ({ target }) => (isMounted(target) ? courageTest : undefined),
  },
  always: {
    testsCourage: (unit) => isMounted(unit) || undefined,
    warning: ({ kind, attacker, target }) =>
      kind === 'BOMBARDMENT' &&
      isMounted(target) &&
      !attacker.weapons.some((weapon) => holds(weapon.keywords, cavalryUnderHighExplosive))
        ? 'If these weapons are h-class, give them High Explosive: it doubles their templates on cavalry.'
        : undefined,
    cannotAct: ({ unit, activity }) => (activity === 'DIG_IN' && isMounted(unit) ? 'Cavalry never dig in.' : undefined),
  },
});

export const templates = rule({
  name: 'Templates',
  searchTerms: ['blast marker', 'games workshop', 'gw', 'pie plate', 'teardrop', 'conversion'],
  text: "Games Workshop's templates may stand in for the game's own: the small one for 2x2, the large one for 3x3 or 4x4, and for 2x4 either the large one or two small ones side by side. The flame template stands in for 2x2 flame. Its point touches the firer's base if the weapon's range is at most 8 inches; with a range of 9 or more it may be laid anywhere within range.",
  explains: { topics: ['templateSize'], prompts: ['template', 'models-hit'] },
  belongsOn: ['SITUATION'],
  example: actionExample({ templateSize: { size: 'TWO_BY_FOUR' } }),
});
