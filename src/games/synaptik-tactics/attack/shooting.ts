import { counted, sum } from '../../../engine/core/lists';
import { choice, note, type Step } from '../../../engine/dice';
import type { Plan } from '../../../engine/kit';
import { type Card, nameOf } from '../units';
import { aimed } from './aim';
import { bodyguardsOf } from './bodyguards';
import { costsOf } from './costs';
import type { Fighter } from './fighter';
import { painted, PAINTING, paintInWords } from './paint';
import { ATTACKED, attackersTollOf, type Sides, tollOf } from './sides';
import { Strike } from './strike';

const WHO_TAKES_THE_HITS = {
  key: 'get-down-sir',
  question: 'Which unit takes the hits: the target, or a Troop beside it?',
  chooser: 'target',
  byDefault: 'target',
};

export function planShooting({
  scene,
  manner,
  attacker,
  target,
  nearAttacker,
  nearTarget,
  cover,
  ...rest
}: Sides): Plan {
  const { referee } = scene;
  const { paint = false } = manner;
  const arms = rest.arms.map((arm) => aimed(referee, arm, manner, target.unit, 'attacker'));
  const victims = [target, ...bodyguardsOf(referee, target, nearTarget, arms)];
  const striking = {
    striker: attacker,
    arms,
    cover,
    friends: [target, ...nearTarget],
    aimedAt: target.unit,
    harmless: paint,
  };
  const strikes = victims.map((victim) => ({ victim, strike: new Strike(scene, { ...striking, victim }) }));
  const steps: Step[] =
    strikes.length > 1
      ? [
          choice(
            WHO_TAKES_THE_HITS,
            Object.fromEntries(strikes.map(({ victim, strike }) => [victim.unit.path, strike.steps])),
          ),
        ]
      : strikes.flatMap(({ strike }) => strike.steps);
  if (paint) steps.push(PAINTING);
  steps.push(...costsOf(scene, { user: attacker, arms, friends: nearAttacker }));
  const distance = referee.one('moveAfterShooting', attacker.unit, { asAttacker: attacker.unit.keywords });
  const reason =
    distance === undefined
      ? undefined
      : `Having fired, the attacker may at once move up to ${referee.length(distance)}.`;
  if (reason) steps.push(note('hit-and-run', reason));

  return {
    counters: scene.counters,
    steps: [...steps, ...scene.aftermath()],
    measures: [
      ...strikes.flatMap(({ victim, strike: { hits, markers } }) => {
        const { card, path } = victim.unit;
        return tollOf(victim, hits, paint ? hits : markers, strikes.length > 1 ? (card.id ?? path) : undefined);
      }),
      ...attackersTollOf(attacker),
    ],
    conclude: (outcome) => {
      const scored = strikes.map(({ victim, strike }) => ({ victim, hits: outcome.read(strike.hits) }));
      const struck = scored.filter(({ hits }) => hits > 0);
      const marked = paint ? struck : [];
      const unhurt = paint ? [] : struck.filter(({ victim }) => victim.damage(outcome.state) === 0);
      return scene.conclude(outcome, {
        opening: `the attacker scores ${counted(
          sum(scored, ({ hits }) => hits),
          'hit',
        )}`,
        closing: [
          ...marked.flatMap(({ victim, hits }) => paintInWords(victim.unit, hits)),
          ...unhurt.map(({ victim }) => `${nameOf(victim.unit)} is not wounded`),
        ],
        changed: new Map<Fighter, Partial<Card>>([
          [attacker, ATTACKED],
          ...marked.map(({ victim, hits }) => [victim, painted(victim.unit, attacker.unit, hits)] as const),
        ]),
        moves:
          reason && attacker.standing(outcome.state) > 0
            ? [{ path: 'attacker', forced: false, direction: 'ANY', distance, reason }]
            : [],
      });
    },
  };
}
