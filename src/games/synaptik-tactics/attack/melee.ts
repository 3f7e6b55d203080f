import { counted } from '../../../engine/core/lists';
import { allNeeded } from '../../../engine/core/refusal';
import { change, note, type State, type Step, when } from '../../../engine/dice';
import { measures, type MoveOwed, type Plan } from '../../../engine/kit';
import { meleeWinner, separatingMove } from '../conventions';
import type { Referee } from '../hooks';
import type { UnitInput } from '../types';
import { costsOf } from './costs';
import { attackerMeasures, type Engagement, victimMeasures } from './engagement';
import { anyOnTheTable, type Fighter } from './fighter';
import { MeleeGains } from './melee-gains';
import { painted, PAINTING, paintInWords } from './paint';
import type { Scene } from './scene';
import { Strike } from './strike';
import { needsOf, pooled } from './to-hit';
import { type Circumstances, type UsedWeapon, weaponsUsed } from './weapons';

type Reading = (state: State) => number;

const VERDICTS = {
  ATTACKER: 'the attacker wins the melee',
  TARGET: 'the target wins the melee',
  DRAW: 'the melee is drawn',
};
const SEPARATING = 'the units separate before the target can strike back';

function separating(referee: Referee): MoveOwed {
  const distance = referee.choose(separatingMove);
  const reason = `Draw it back by up to ${referee.length(distance)}, out of the melee.`;
  return { path: 'attacker', forced: true, kind: 'BREAK_OFF', direction: 'ANY', distance, reason };
}

/** The target's blows, and what they cost its own side. */
function reply(
  engagement: Engagement,
  weapons: readonly UsedWeapon[],
  how: Circumstances,
): Record<'steps' | 'costs', Step[]> {
  const { scene, attacker, target, nearAttacker, nearTarget } = engagement;
  const { referee } = scene;
  const { unit } = target;
  if (weapons.length === 0) return { steps: [], costs: [] };
  const slainStrike = referee.one('slainStrike', unit, { asUnit: unit.keywords });
  const strikers = slainStrike ? (): number => unit.input.models : target.standing;
  const pool = weapons.map((used) => pooled(referee, used, how, attacker.unit, unit.path));
  const striking = { striker: target, weapons: pool, victim: attacker, friends: nearAttacker, cover: {}, strikers };
  const { steps } = new Strike(scene, striking);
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
    costs: costsOf(scene, { user: target, weapons, friends: nearTarget, strikers }),
  };
}

/** Wounds that a side deals to itself must not count for the enemy, so the damage is noted before they fall. */
function noted({ counters }: Scene, { unit, damage }: Fighter, steps: Step[]): Reading {
  const kept = counters.add(unit.input.models * unit.input.wounds);
  steps.push(change((state) => kept.set(state, damage(state))));
  return kept.of;
}

/** One round: the attacker strikes, the survivors strike back, and then each side pays for its own weapons. */
export function planMelee(engagement: Engagement, engaged = engagement.circumstances.order !== 'CHARGE'): Plan {
  const { scene, circumstances, attacker, target, nearAttacker, nearTarget, cover } = engagement;
  const { referee } = scene;
  const { paint = false } = circumstances;
  const clash = { charging: !engaged, foe: target.unit };
  const disengaged = referee.one('escapesReply', clash, { asAttacker: attacker.unit.keywords }) ?? false;
  const { order } = target.unit.input;
  const answering = { melee: true, order, target: attacker.unit, hasFriend: anyOnTheTable(nearTarget) };
  const replyWeapons = disengaged ? [] : weaponsUsed(referee, [target], answering, true);

  allNeeded([
    ...needsOf(referee, engagement.weapons, circumstances, target.unit),
    ...needsOf(referee, replyWeapons, answering, attacker.unit),
  ]);
  const weapons = engagement.weapons.map((used) => pooled(referee, used, circumstances, target.unit, 'attacker'));
  const striking = { striker: attacker, weapons, victim: target, friends: nearTarget, cover };
  const first = new Strike(scene, { ...striking, harmless: paint, answered: replyWeapons.length > 0 });
  const second = reply(engagement, replyWeapons, answering);
  const costs = [...costsOf(scene, { user: attacker, weapons, friends: nearAttacker }), ...second.costs];
  const steps = [...first.steps, ...(paint ? [PAINTING] : []), ...second.steps];
  if (disengaged) steps.push(note('disengage', 'The units separate, and the target does not strike back.'));

  const dealtTo = (fighter: Fighter): Reading => (costs.length > 0 ? noted(scene, fighter, steps) : fighter.damage);
  const [toTarget, toAttacker] = [dealtTo(target), dealtTo(attacker)];
  const isByWounds =
    [attacker, target].every(({ unit }) => unit.input.wounds === 1) || referee.choose(meleeWinner) === 'damage';
  const score = ({ unit: { input } }: Fighter, wounds: number): number =>
    isByWounds ? wounds : Math.floor((input.woundsTaken + wounds) / input.wounds);
  const lead: Reading = (state) => score(target, toTarget(state)) - score(attacker, toAttacker(state));
  const attackerWins: Reading = (state) => Number(lead(state) > 0);
  const targetWins: Reading = (state) => Number(lead(state) < 0);
  const ours = new MeleeGains(referee, attacker, target, toTarget, attackerWins);
  const theirs =
    replyWeapons.length > 0 ? new MeleeGains(referee, target, attacker, toAttacker, targetWins) : undefined;
  const drawingBack = disengaged ? [separating(referee)] : [];
  const way = isByWounds ? 'dealt more wounds' : 'removed more models';
  const winning = note('winner', `The side that ${way} wins; equal scores are a draw.`);

  return {
    counters: scene.counters,
    steps: [...steps, winning, ...costs, ...ours.notes, ...(theirs?.notes ?? []), ...scene.aftermath()],
    measures: [
      ...victimMeasures(target, first.hits, paint ? first.hits : first.markers),
      ...attackerMeasures(attacker),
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
        changed: new Map<Fighter, Partial<UnitInput>>([
          [attacker, { activated: true, attacked: true, fought: true, ...ours.changes(state) }],
          [target, { ...theirs?.changes(state), ...(paint && painted(target.unit.input, attacker.unit, hits)) }],
        ]),
        winner,
        moves: separate && attacker.standing(state) > 0 ? drawingBack : [],
        details: { disengaged: separate },
      });
    },
  };
}
