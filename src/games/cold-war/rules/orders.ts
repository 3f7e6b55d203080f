import { note } from '../../../engine/dice';
import type { MoveOwed } from '../../../engine/kit';
import type { MoveTest } from '../../../engine/movement';
import { teamsAbleTo } from '../able';
import { cannotAct, certain, passOrFail, type UnitAction, type Upshot } from '../action';
import { followMeRating, orderTiming } from '../conventions';
import { action, infantry, tanks } from '../examples';
import type { Order } from '../inputs/unit';
import { type Card, type Referee, type Rule, rule } from '../hooks';
import { against, test } from '../rolls';
import { hasMoved, nerveOf, onFoot, ratingOf, type Unit } from '../unit';

export const ORDER_MOVE = 4;

export const blitz = rule({
  name: 'Blitz',
  aliases: ['Blitz Move'],
  searchTerms: ['movement order', 'pop up'],
  text: 'A movement order, given before moving: test Skill. On a pass the unit moves 4" (10 cm), and keeps its Halted ROF unless it goes on to make a Tactical move. On a failure it counts as having moved and needs 1 more to hit. It cannot Dash or bombard either way.',
  belongsOn: ['SITUATION'],
  example: action({ blitz: { unit: tanks() } }),
  always: {
    forbids: ({ unit, to }) =>
      unit.order === 'BLITZ' && to('DASH', 'BOMBARD')
        ? 'A unit cannot Dash or bombard after a Blitz order.'
        : undefined,
    // It is the penalty for moving Out of Command, which is not taken twice.
    toHit: ({ attacker, moved }) =>
      moved && attacker.order === 'BLITZ' && attacker.orderFailed && !attacker.outOfCommand ? 1 : undefined,
  },
});

export const shootAndScoot = rule({
  name: 'Shoot and Scoot',
  searchTerms: ['movement order', 'fire and move'],
  text: 'A movement order, given in the Assault Step to a unit that did not move: test Skill. On a pass it moves 4" (10 cm).',
  belongsOn: ['SITUATION'],
  example: action({ shootAndScoot: { unit: tanks({ shot: true }) } }),
});

export const followMe = rule({
  name: 'Follow Me',
  searchTerms: ['movement order', 'extra move'],
  text: 'A movement order, given once the unit has made any move that it wants to: test Courage. On a pass the unit goes a further 4" (10 cm) straight ahead. Pass or fail, it cannot shoot this turn.',
  belongsOn: ['SITUATION'],
  example: action({ followMe: { unit: tanks({ moved: true }) } }),
  always: {
    forbids({ unit, to }, { choose }) {
      if (unit.order !== 'FOLLOW_ME') return undefined;
      if (to('SHOOT', 'BOMBARD')) return 'A unit cannot shoot after Follow Me.';
      return to('SET_OFF') && choose(orderTiming) ? "Follow Me ends the unit's move." : undefined;
    },
  },
});

export const crossHere = rule({
  name: 'Cross Here',
  searchTerms: ['movement order', 'difficult terrain'],
  text: 'A movement order, given before moving, with no test. Cross checks are 1 easier within 6" (15 cm) of where the leader crosses. The unit cannot shoot this turn.',
  belongsOn: ['SITUATION'],
  related: ['Cross Check'],
  example: action({ crossHere: { unit: tanks() } }),
  always: {
    forbids: ({ unit, to }) =>
      unit.order === 'CROSS_HERE' && to('SHOOT', 'BOMBARD') ? 'A unit cannot shoot after Cross Here.' : undefined,
    cross: ({ order }) => (order === 'CROSS_HERE' ? -1 : undefined),
  },
});

export const digIn = rule({
  name: 'Dig In',
  aliases: ['Foxholes'],
  searchTerms: ['movement order', 'entrench'],
  text: 'A movement order for infantry and guns, in place of moving: test Skill. On a pass they have foxholes, which conceal them and are bulletproof. Pass or fail, they shoot at Moving ROF and cannot bombard, and have Gone to Ground if they hold their fire.',
  belongsOn: ['SITUATION'],
  example: action({ digIn: { unit: infantry() } }),
  always: {
    forbids: ({ unit, to }) =>
      unit.order === 'DIG_IN' && to('MOVE', 'BOMBARD')
        ? 'A unit that tried to dig in cannot move or bombard.'
        : undefined,
  },
});

interface Terms {
  readonly rule: Rule;
  /** Why this unit cannot be given it now. */
  readonly barred: (unit: Card, referee: Referee) => string | false;
  readonly passed: string;
  /** Left out, the order needs no test. */
  readonly failed?: string;
  readonly move?: MoveOwed['direction'];
}

const afterActing = (unit: Card): boolean => hasMoved(unit) || unit.shot || unit.assaulted;

const TERMS: Readonly<Record<Order, Terms>> = {
  BLITZ: {
    rule: blitz,
    barred: (unit) => afterActing(unit) && 'Blitz is ordered before the unit moves or shoots.',
    passed: 'The unit may make its Blitz move, and keeps Halted ROF if it stops there.',
    failed: 'The unit counts as having moved, cannot Dash, and needs 1 more to hit.',
    move: 'ANY',
  },
  SHOOT_AND_SCOOT: {
    rule: shootAndScoot,
    barred: (unit) =>
      (hasMoved(unit) || unit.assaulted) && 'Shoot and Scoot is for a unit that has neither moved nor assaulted.',
    passed: 'The unit may make its Shoot and Scoot move.',
    failed: 'The unit stays where it is.',
    move: 'ANY',
  },
  FOLLOW_ME: {
    rule: followMe,
    barred: (unit) => (unit.shot || unit.assaulted) && 'Follow Me is ordered before the unit shoots or assaults.',
    passed: 'The unit may go on straight ahead, and cannot shoot.',
    failed: 'The unit stays where it is, and cannot shoot.',
    move: 'FORWARD',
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

export function ordering(order: Order): UnitAction {
  const { rule: owner, barred, passed, failed, move } = TERMS[order];
  return {
    check(unit: Unit, referee) {
      teamsAbleTo(unit, ['ORDER'], 'CANNOT_ACT', referee);
      if (unit.card.type === 'AIRCRAFT') cannotAct(unit, 'Aircraft take no movement orders.', referee);
      if (unit.card.order)
        cannotAct(unit, 'The unit has had its one movement order of the turn.', referee, 'ALREADY_USED');
      const message = barred(unit.card, referee);
      if (message) referee.object({ code: 'CANNOT_ACT', message, path: unit.path, rule: owner });
    },
    plan(unit, referee) {
      referee.cite(owner);
      const card = { ...unit.card, order, orderFailed: false };
      const obeyed: Upshot = {
        summary: passed,
        unit: { ...card, dugIn: order === 'DIG_IN' || (card.dugIn && !move) },
        moves: move && [{ path: 'unit', forced: false, direction: move, distance: ORDER_MOVE, reason: owner.name }],
      };
      if (!failed) return certain(unit, obeyed, note('order', passed));
      const text = `Roll for ${owner.name}. Pass: ${passed} Fail: ${failed}`;
      const rating = order === 'FOLLOW_ME' ? nerveOf(unit, followMeRating, referee) : ratingOf(unit, 'skill');
      const roll = against(rating, { key: 'order', text, roller: 'unit' }, referee);
      const balked = { summary: failed, unit: { ...card, orderFailed: true, moved: card.moved || order === 'BLITZ' } };
      return passOrFail(unit, (...ends) => test(roll, ...ends), obeyed, balked);
    },
  };
}

/** The test as a move lists it; what it needs is known only if the card gives the rating. */
export function orderTest(order: Order, { card }: Unit, referee: Referee): MoveTest {
  const { rule: owner } = TERMS[order];
  return {
    key: 'order',
    text: `Pass the test for ${owner.name} first.`,
    count: 1,
    sides: 6,
    needs: order === 'FOLLOW_ME' ? referee.chooseIfItMatters(followMeRating, (rating) => card[rating]) : card.skill,
    rule: owner,
  };
}
