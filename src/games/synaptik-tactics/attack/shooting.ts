import { counted, sum } from '../../../engine/core/lists';
import { choice, note } from '../../../engine/dice';
import type { Plan } from '../../../engine/kit';
import type { UnitInput } from '../types';
import { nameOf } from '../unit';
import { bodyguardsOf } from './bodyguards';
import { costsOf } from './costs';
import { ATTACKED, attackerMeasures, type Engagement, victimMeasures } from './engagement';
import type { Fighter } from './fighter';
import { painted, PAINTING, paintInWords } from './paint';
import { Strike } from './strike';
import { pooled } from './to-hit';

const WHO_TAKES_THE_HITS = {
  key: 'get-down-sir',
  question: 'Which unit takes the hits: the target, or a Troop beside it?',
  chooser: 'target',
  byDefault: 'target',
};

export function planShooting(engagement: Engagement): Plan {
  const { scene, circumstances, attacker, target, nearAttacker, nearTarget, cover } = engagement;
  const { referee } = scene;
  const { paint = false } = circumstances;
  const weapons = engagement.weapons.map((used) => pooled(referee, used, circumstances, target.unit, 'attacker'));
  const victims = [target, ...bodyguardsOf(engagement)];
  const friends = [target, ...nearTarget];
  const striking = { striker: attacker, weapons, cover, friends, aimedAt: target.unit, harmless: paint };
  const strikes = victims.map((victim) => ({ victim, strike: new Strike(scene, { ...striking, victim }) }));
  const branches = Object.fromEntries(strikes.map(({ victim, strike }) => [victim.unit.path, strike.steps]));
  const steps = strikes.length > 1 ? [choice(WHO_TAKES_THE_HITS, branches)] : Object.values(branches).flat();
  if (paint) steps.push(PAINTING);
  steps.push(...costsOf(scene, { user: attacker, weapons, friends: nearAttacker }));
  const distance = referee.one('freeMove', attacker.unit, { asUnit: attacker.unit.keywords });
  const reason = distance && `Having fired, the attacker may at once move up to ${referee.length(distance)}.`;
  if (reason) steps.push(note('hit-and-run', reason));

  return {
    counters: scene.counters,
    steps: [...steps, ...scene.aftermath()],
    measures: [
      ...strikes.flatMap(({ victim, strike: { hits, markers } }) => {
        const { input, path } = victim.unit;
        return victimMeasures(
          victim,
          hits,
          paint ? hits : markers,
          strikes.length > 1 ? (input.id ?? path) : undefined,
        );
      }),
      ...attackerMeasures(attacker),
    ],
    conclude: (outcome) => {
      const scored = strikes.map(({ victim, strike }) => ({ victim, hits: outcome.read(strike.hits) }));
      const struck = scored.filter(({ hits }) => hits > 0);
      const marked = paint ? struck : [];
      const unhurt = paint ? [] : struck.filter(({ victim }) => victim.damage(outcome.state) === 0);
      const all = sum(scored, ({ hits }) => hits);
      return scene.conclude(outcome, {
        opening: `the attacker scores ${counted(all, 'hit')}`,
        closing: [
          ...marked.flatMap(({ victim, hits }) => paintInWords(victim.unit, hits)),
          ...unhurt.map(({ victim }) => `${nameOf(victim.unit)} is not wounded`),
        ],
        changed: new Map<Fighter, Partial<UnitInput>>([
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
