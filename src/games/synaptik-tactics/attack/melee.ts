import { counted } from '../../../engine/core/lists';
import { change, note, type State, type Step, when } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { meleeWinner } from '../conventions';
import { type Card, isOnTheTable } from '../units';
import { aimed } from './aim';
import { costsOf } from './costs';
import type { Fighter } from './fighter';
import { painted, PAINTING, paintInWords } from './paint';
import type { Scene } from './scene';
import { ATTACKED, attackersTollOf, type Sides, tollOf } from './sides';
import { Spoils } from './spoils';
import { Strike } from './strike';
import { type Arm, armsOf, type Manner } from './weapons';

type Reading = (state: State) => number;

const VERDICTS = {
  ATTACKER: 'the attacker wins the melee',
  TARGET: 'the target wins the melee',
  DRAW: 'the melee is drawn',
};
const SEPARATING = 'the units separate before the target can strike back';

/** The target's blows, and what they cost its own side. */
function reply(
  { scene, attacker, target, nearAttacker, nearTarget }: Sides,
  arms: readonly Arm[],
  manner: Manner,
): { steps: Step[]; costs: Step[] } {
  const { referee } = scene;
  const { unit } = target;
  if (arms.length === 0) return { steps: [], costs: [] };
  const slainStrike = referee.one('slainStrike', unit, { asUnit: unit.keywords });
  const strikers = slainStrike ? (): number => unit.card.models : target.standing;
  const pooled = arms.map((arm) => aimed(referee, arm, manner, attacker.unit, unit.path));
  const { steps } = new Strike(scene, {
    striker: target,
    arms: pooled,
    victim: attacker,
    friends: nearAttacker,
    cover: {},
    strikers,
  });
  return {
    steps: slainStrike
      ? [
          note('strike-back', 'The target strikes back with all the models that it began with, the slain included.'),
          ...steps,
        ]
      : [
          note('strike-back', 'Remove the casualties. The target strikes back with the models that are left.'),
          when('the target has models left', (state) => strikers(state) > 0, ...steps),
        ],
    costs: costsOf(scene, { user: target, arms, friends: nearTarget, strikers }),
  };
}

/** Wounds that a side deals to itself must not count for the enemy, so the damage is noted before they fall. */
function noted({ counters }: Scene, { unit, damage }: Fighter, steps: Step[]): Reading {
  const kept = counters.add(unit.card.models * unit.card.wounds);
  steps.push(change((state) => kept.set(state, damage(state))));
  return kept.of;
}

/** One round: the attacker strikes, the survivors strike back, and then each side pays for its own weapons. */
export function planMelee(sides: Sides, engaged = sides.manner.order !== 'CHARGE'): Plan {
  const { scene, manner, attacker, target, nearAttacker, nearTarget, cover } = sides;
  const { referee } = scene;
  const { paint = false } = manner;
  const disengaged =
    referee.one('escapesReply', { charging: !engaged, foe: target.unit }, { asAttacker: attacker.unit.keywords }) ??
    false;
  const answering = {
    melee: true,
    order: target.unit.card.order,
    hasFriend: nearTarget.some(({ unit }) => isOnTheTable(unit)),
  };
  const replyArms = disengaged ? [] : armsOf(referee, [target], answering, false);

  const arms = sides.arms.map((arm) => aimed(referee, arm, manner, target.unit, 'attacker'));
  const first = new Strike(scene, {
    striker: attacker,
    arms,
    victim: target,
    friends: nearTarget,
    cover,
    harmless: paint,
    answered: replyArms.length > 0,
  });
  const second = reply(sides, replyArms, answering);
  const costs = [...costsOf(scene, { user: attacker, arms, friends: nearAttacker }), ...second.costs];
  const steps = [...first.steps, ...(paint ? [PAINTING] : []), ...second.steps];
  if (disengaged) steps.push(note('disengage', 'The units separate, and the target does not strike back.'));

  const dealtTo = (fighter: Fighter): Reading => (costs.length > 0 ? noted(scene, fighter, steps) : fighter.damage);
  const [toTarget, toAttacker] = [dealtTo(target), dealtTo(attacker)];
  const isByWounds =
    [attacker, target].every(({ unit }) => unit.card.wounds === 1) || referee.choose(meleeWinner) === 'damage';
  const score = ({ unit: { card } }: Fighter, wounds: number): number =>
    isByWounds ? wounds : Math.floor((card.woundsTaken + wounds) / card.wounds);
  const lead: Reading = (state) => score(target, toTarget(state)) - score(attacker, toAttacker(state));
  const attackerWins: Reading = (state) => Number(lead(state) > 0);
  const targetWins: Reading = (state) => Number(lead(state) < 0);
  const ours = new Spoils(referee, attacker, target, toTarget, attackerWins);
  const theirs = replyArms.length > 0 ? new Spoils(referee, target, attacker, toAttacker, targetWins) : undefined;
  const winning = note(
    'winner',
    `The side that ${isByWounds ? 'dealt more wounds' : 'removed more models'} wins; equal scores are a draw.`,
  );

  return {
    counters: scene.counters,
    steps: [...steps, winning, ...costs, ...ours.notes, ...(theirs?.notes ?? []), ...scene.aftermath()],
    measures: [
      ...tollOf(target, first.hits, paint ? first.hits : first.markers),
      ...attackersTollOf(attacker),
      ...measures({
        ATTACKER_WINS: attackerWins,
        TARGET_WINS: targetWins,
        RECOVERED: ours.feeds ? ours.healed : undefined,
      }),
    ],
    conclude: (outcome) => {
      const { state } = outcome;
      const hits = outcome.read(first.hits);
      const winner = attackerWins(state) ? 'ATTACKER' : targetWins(state) ? 'TARGET' : 'DRAW';
      const separate = disengaged && target.standing(state) > 0;
      return scene.conclude(outcome, {
        opening: `the attacker scores ${counted(hits, 'hit')}`,
        closing: [
          ...paintInWords(target.unit, paint ? hits : 0),
          ...(separate ? [SEPARATING] : []),
          VERDICTS[winner],
          ...ours.inWords(state),
          ...(theirs?.inWords(state) ?? []),
        ],
        changed: new Map<Fighter, Partial<Card>>([
          [attacker, { ...ATTACKED, ...ours.changes(state) }],
          [target, { ...theirs?.changes(state), ...(paint && painted(target.unit, attacker.unit, hits)) }],
        ]),
        winner,
        details: { disengaged: separate },
      });
    },
  };
}
