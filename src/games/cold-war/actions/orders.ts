import { counted } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { Counters, effect, note, nothing, pool, Total } from '../../../engine/dice';
import { measures, type MoveOwed } from '../../../engine/kit';
import type { MoveTest } from '../../../engine/movement';
import { against, test } from '../attack/rolls';
import { followMeRating, orderTiming } from '../conventions';
import type { Referee, Rule } from '../hooks';
import { ColdWarCrossCheckInput, ColdWarUnitActionInput } from '../inputs/actions';
import type { Order } from '../inputs/unit';
import { crossCheckRule } from '../rules/moving';
import { blitz, crossHere, digIn, followMe, shootAndScoot } from '../rules/orders';
import type { Unit, UnitInput } from '../types';
import { hasMoved, moraleRating, onFoot, ORDER_MOVE, ratingOf, ratingOrInfantry, teamsAbleTo } from '../unit';
import { action, type ActionResult, cannotAct, certain, concluded, passOrFail } from './action';

interface Terms {
  readonly rule: Rule;
  /** Why this unit cannot be given it now. */
  readonly barred: (unit: UnitInput, referee: Referee) => string | false;
  readonly passed: string;
  /** Left out, the order needs no test. */
  readonly failed?: string;
  readonly move?: Pick<MoveOwed, 'kind' | 'direction'>;
}

const afterActing = (unit: UnitInput): boolean => hasMoved(unit) || unit.shot || unit.assaulted;

const TERMS: Readonly<Record<Order, Terms>> = {
  BLITZ: {
    rule: blitz,
    barred: (unit) => afterActing(unit) && 'Blitz is ordered before the unit moves or shoots.',
    passed: 'The unit may make its Blitz move, and keeps Halted ROF if it stops there.',
    failed: 'The unit counts as having moved, cannot Dash, and needs 1 more to hit.',
    move: { kind: 'BLITZ', direction: 'ANY' },
  },
  SHOOT_AND_SCOOT: {
    rule: shootAndScoot,
    barred: (unit) =>
      (hasMoved(unit) || unit.assaulted) && 'Shoot and Scoot is for a unit that has neither moved nor assaulted.',
    passed: 'The unit may make its Shoot and Scoot move.',
    failed: 'The unit stays where it is.',
    move: { kind: 'SHOOT_AND_SCOOT', direction: 'ANY' },
  },
  FOLLOW_ME: {
    rule: followMe,
    barred: (unit) => (unit.shot || unit.assaulted) && 'Follow Me is ordered before the unit shoots or assaults.',
    passed: 'The unit may go on straight ahead, and cannot shoot.',
    failed: 'The unit stays where it is, and cannot shoot.',
    move: { kind: 'FOLLOW_ME', direction: 'FORWARD' },
  },
  CROSS_HERE: {
    rule: crossHere,
    barred: (unit, { choose }) =>
      (unit.shot || unit.assaulted || (hasMoved(unit) && choose(orderTiming))) &&
      'Cross Here is ordered before the unit moves or shoots.',
    passed: "The unit's Cross checks are 1 easier near its leader, and it cannot shoot.",
  },
  DIG_IN: {
    rule: digIn,
    barred(unit) {
      if (!onFoot(unit)) return 'Only infantry and guns dig in.';
      return unit.dugIn
        ? 'The unit is dug in already.'
        : afterActing(unit) && 'Digging in takes the place of moving, before any shooting.';
    },
    passed: 'The unit has foxholes. This turn it shoots at Moving ROF.',
    failed: 'No foxholes are dug. This turn the unit shoots at Moving ROF.',
  },
};

export function ordering(order: Order, description?: string): ReturnType<typeof action> {
  const { rule: owner, barred, passed, failed, move } = TERMS[order];
  return action({
    input: ColdWarUnitActionInput,
    description,
    kind: 'ORDER',
    check(unit, referee) {
      teamsAbleTo(unit, ['ORDER'], 'CANNOT_ACT', referee);
      if (unit.input.type === 'AIRCRAFT') cannotAct(unit, 'Aircraft take no movement orders.', referee);
      if (unit.input.order)
        cannotAct(unit, 'The unit has had its one movement order of the turn.', referee, 'ALREADY_USED');
      const message = barred(unit.input, referee);
      if (message) referee.object({ code: 'CANNOT_ACT', message, path: unit.path, rule: owner });
    },
    plan(unit, referee) {
      referee.cite(owner);
      const input = { ...unit.input, order, orderFailed: false };
      const obeyed: ActionResult = {
        summary: passed,
        unit: { ...input, dugIn: order === 'DIG_IN' || (input.dugIn && !move) },
        moves: move && [{ path: 'unit', ...move, forced: false, distance: ORDER_MOVE, reason: owner.name }],
      };
      if (!failed) return certain(unit, obeyed, note('order', passed));
      const text = `Roll for ${owner.name}. Pass: ${passed} Fail: ${failed}`;
      const rating =
        order === 'FOLLOW_ME' ? moraleRating(unit, followMeRating, referee) : ratingOf(unit, 'skill', referee);
      const roll = against(rating, { key: 'order', text, roller: 'unit' }, referee);
      const balked = {
        summary: failed,
        unit: { ...input, orderFailed: true, moved: input.moved || order === 'BLITZ' },
      };
      return passOrFail(unit, (...ends) => test(roll, ...ends), obeyed, balked);
    },
  });
}

/** The test as a move lists it; what it needs is known only if the card gives the rating. */
export function orderTest(order: Order, { input }: Unit, referee: Referee): MoveTest {
  const { rule: owner } = TERMS[order];
  const needs = order === 'FOLLOW_ME' ? referee.chooseIfItMatters(followMeRating, (key) => input[key]) : input.skill;
  return { key: 'order', text: `Pass the test for ${owner.name} first.`, count: 1, sides: 6, needs, rule: owner };
}

export function teamsCrossing({ input }: Unit, given: number | undefined): number {
  const mobile = input.teams - input.bailedOut;
  if (given !== undefined && given > mobile) throw badInput('teams', `only ${mobile} can move: give that at most`);
  return given ?? mobile;
}

export const crossCheck = action({
  input: ColdWarCrossCheckInput,
  kind: 'ACTION',
  check(unit, referee) {
    teamsAbleTo(unit, ['MOVE'], 'CANNOT_MOVE', referee);
    if (unit.input.type === 'AIRCRAFT') cannotAct(unit, 'Aircraft cross no terrain.', referee);
  },
  plan(unit, referee, { teams: given, nearLeader }) {
    const teams = teamsCrossing(unit, given);
    referee.cite(crossCheckRule);
    const text = 'Roll for each team that crosses: a failure ends its move.';
    const crossing = { unit: nearLeader ? unit.input : { ...unit.input, order: undefined }, test: 'CROSS' } as const;
    const eased = referee.ask('test', crossing, { asUnit: unit.keywords });
    const rating = ratingOrInfantry(unit, 'cross', referee);
    const roll = against(rating, { key: 'cross-check', text, roller: 'unit' }, referee, eased);
    const stopped = new Total();
    return {
      counters: new Counters(),
      steps: [pool(teams, test(roll, nothing, effect(undefined, stopped.plus())))],
      measures: measures({ SUCCESS: stopped.as((count) => Number(count === 0)) }),
      conclude(outcome) {
        const teamsStopped = outcome.read(stopped);
        const summary = `${counted(teamsStopped, 'team stops', 'teams stop')} in the terrain.`;
        return concluded(unit, { summary: teamsStopped ? summary : 'Every team crosses.', details: { teamsStopped } });
      },
    };
  },
});
