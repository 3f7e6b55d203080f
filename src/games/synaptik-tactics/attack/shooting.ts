import { LIMITS } from '../../../engine/core/limits';
import { counted, groupBy, sum } from '../../../engine/core/lists';
import { allNeeded } from '../../../engine/core/refusal';
import { choice, note, type Outcome } from '../../../engine/dice';
import type { Plan } from '../../../engine/kit';
import { bodyguardCover } from '../conventions';
import { moveAfterShooting } from '../movement/speeds';
import type { Unit, UnitInput } from '../types';
import { nameOf } from '../unit';
import { bodyguardsOf } from './bodyguards';
import { costsOf } from './costs';
import type { Cover } from './cover';
import { attackerMeasures, type Engagement, victimMeasures } from './engagement';
import type { Fighter } from './fighter';
import { type Paint, painted, PAINTING, paintInWords } from './paint';
import { Strike } from './strike';
import { needsOf, pooled } from './to-hit';
import type { UsedWeapon } from './weapons';

const WHO_TAKES_THE_HITS = {
  key: 'get-down-sir',
  question: 'Which unit takes the hits: the target, or a Troop beside it?',
  chooser: 'target',
  byDefault: 'target',
};

function havingFired({ input }: Unit, used: readonly UsedWeapon[]): Partial<UnitInput> {
  const fired = [...new Set([...input.fired, ...used.map(({ weapon }) => weapon.name)])].slice(-LIMITS.weapons);
  return { activated: input.embarked ? input.activated : true, attacked: true, fired };
}

function paintedBy({ dice }: Strike, { input }: Unit, outcome: Outcome): Paint {
  return dice.each.reduce<Paint>((paint, { striker, hits }) => painted(paint, striker.unit, outcome.read(hits)), input);
}

export function planShooting(engagement: Engagement): Plan {
  const { scene, circumstances, attacker, target, nearAttacker, nearTarget, cover } = engagement;
  const { referee } = scene;
  const { paint = false } = circumstances;
  allNeeded([...engagement.needs, ...needsOf(referee, engagement.weapons, circumstances, target.unit)]);
  const weapons = engagement.weapons.map((used) => pooled(referee, used, circumstances, target.unit, 'attacker'));
  const victims = [target, ...bodyguardsOf(engagement)];
  const friends = [target, ...nearTarget];
  const striking = { striker: attacker, weapons, friends, aimedAt: target.unit, harmless: paint };
  const coverOf = (victim: Fighter): Cover =>
    victim === target || paint || !Object.values(cover).some(Boolean) || referee.choose(bodyguardCover) ? cover : {};
  const strikes = victims.map((victim) => ({
    victim,
    strike: new Strike(scene, { ...striking, victim, cover: coverOf(victim) }),
  }));
  const branches = Object.fromEntries(strikes.map(({ victim, strike }) => [victim.unit.path, strike.steps]));
  const steps = strikes.length > 1 ? [choice(WHO_TAKES_THE_HITS, branches)] : Object.values(branches).flat();
  if (paint) steps.push(PAINTING);
  steps.push(...costsOf(scene, { user: attacker, weapons, friends: nearAttacker }));
  const distance = moveAfterShooting(referee, attacker.unit);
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
      const scored = strikes.map(({ victim, strike }) => ({ victim, strike, hits: outcome.read(strike.hits) }));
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
          [attacker, { activated: true }],
          ...[...groupBy(weapons, ({ owner }) => owner)].map(
            ([owner, used]) => [owner, havingFired(owner.unit, used)] as const,
          ),
          ...marked.map(({ victim, strike }) => [victim, paintedBy(strike, victim.unit, outcome)] as const),
        ]),
        moves:
          reason && attacker.standing(outcome.state) > 0
            ? [{ path: 'attacker', forced: false, kind: 'HIT_AND_RUN', direction: 'ANY', distance, reason }]
            : [],
      });
    },
  };
}
