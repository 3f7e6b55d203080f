import { check, effect, note, once, Total } from '../../../engine/dice';
import { type MoveOwed, type Plan, simplePlan } from '../../../engine/kit';
import { ambushFire, firefightRange, reactionOrder, reactionPin, standAndShoot } from '../conventions';
import type { Konflikt47ReactionInput, Konflikt47SituationInput, Reaction, Threat } from '../inputs/actions';
import type { Order } from '../inputs/unit';
import { moraleTest } from '../morale';
import { paceOf } from '../movement/pace';
import { objectIfOrdered, objectToOrder } from '../orders';
import type { Referee } from '../hooks';
import { readyWeapon } from '../shooting/weapons-firing';
import type { Unit } from '../units';
import { tested } from './testing';

interface Response {
  readonly to: readonly Threat[];
  /** What the unit's order die then shows. */
  readonly order: Order;
  readonly does: string;
  readonly direction?: MoveOwed['direction'];
}

const RESPONSES: Readonly<Record<Reaction, Response>> = {
  GO_DOWN: { to: ['SHOOTING'], order: 'DOWN', does: 'goes Down' },
  FIREFIGHT: { to: ['SHOOTING'], order: 'FIRE', does: 'shoots back' },
  RUN_TO_COVER: { to: ['SHOOTING'], order: 'RUN', does: 'runs to nearby cover', direction: 'ANY' },
  STAND_AND_SHOOT: { to: ['ASSAULT'], order: 'FIRE', does: 'fires at the chargers' },
  ESCAPE: { to: ['ASSAULT'], order: 'RUN', does: 'runs directly away', direction: 'AWAY' },
  RECCE: { to: ['SHOOTING', 'ASSAULT'], order: 'DOWN', does: 'reverses, and goes Down', direction: 'BACKWARD' },
};

const TEST = 'Roll 2D6 against morale. At or under it the unit reacts; over it, it does nothing and takes a pin.';

function whyNotAt(reaction: Reaction, distance: number, { chooseIfItMatters, length }: Referee): string | false {
  switch (reaction) {
    case 'FIREFIGHT':
      return chooseIfItMatters(
        firefightRange,
        (most) => distance > most && `A Firefight is for a firer within ${length(most)}.`,
      );
    case 'RUN_TO_COVER':
      return chooseIfItMatters(
        firefightRange,
        (most) => most < Infinity && distance <= most && `The firer is within ${length(most)}: too near to run from.`,
      );
    case 'STAND_AND_SHOOT':
      return chooseIfItMatters(
        standAndShoot,
        (least) => distance <= least && `The assault starts within ${length(least)}: too near to fire at.`,
      );
    default:
      return false;
  }
}

/** Objects to whatever bars a reaction, and says whether it takes a test. */
export function weighReaction(
  unit: Unit,
  reaction: Reaction,
  situation: Konflikt47SituationInput,
  referee: Referee,
): boolean {
  const { threat, distance, horrified } = situation;
  const { given, keywords: asUnit } = unit;
  const { to, order, direction } = RESPONSES[reaction];
  const object = (message: string, path: string, code = 'CANNOT_ACT'): void => referee.object({ code, message, path });
  referee.forbid(referee.ask('cannotReact', reaction, { asUnit }), 'CANNOT_ACT', 'unit');
  const extra = referee.one('extraReaction', reaction, { asUnit });
  if (!extra && !(given.order === 'AMBUSH' && order === 'FIRE')) objectIfOrdered(unit, referee);
  if (reaction === 'RECCE' && !extra) object('Only a unit with Recce can make this reaction.', 'unit.rules');
  if (reaction === 'RECCE' && given.recceUsed)
    object('It has made its Recce move this turn.', 'unit.recceUsed', 'ALREADY_USED');
  if (threat && !to.includes(threat)) object(`${reaction} answers only ${to.join(' or ')}.`, 'threat');
  if (horrified) object('It failed its check for Horror, and cannot react.', 'horrified');
  if (given.embarked) object('Passengers cannot react.', 'unit.embarked');
  if (direction) objectToOrder(unit, order === 'RUN' ? order : 'ADVANCE', 'CANNOT_ACT', referee);
  const tooFar = referee.legal && distance !== undefined && whyNotAt(reaction, distance, referee);
  if (tooFar) object(tooFar, 'distance', 'OUT_OF_RANGE');
  if (referee.legal && order === 'FIRE' && unit.weapons.length > 0) {
    const able = unit.weapons.map((weapon) =>
      referee.dryRun(() => readyWeapon({ unit, weapon, order, reaction: true }, undefined, referee)),
    );
    if (able.every(({ objections }) => objections.length > 0))
      for (const each of able.flatMap(({ objections }) => objections)) referee.object(each);
  }
  return reaction !== 'GO_DOWN' && extra !== 'UNTESTED';
}

function orderAfter({ given }: Unit, reaction: Reaction, referee: Referee): Order | undefined {
  const { order } = RESPONSES[reaction];
  if (order === 'DOWN') return order;
  if (given.order === 'AMBUSH' && order === 'FIRE') return referee.choose(ambushFire);
  return referee.choose(reactionOrder) ? order : given.order;
}

function moveOf(unit: Unit, reaction: Reaction, referee: Referee): MoveOwed[] {
  const { direction, does } = RESPONSES[reaction];
  if (!direction) return [];
  const { advance, run } = paceOf(unit, referee);
  const distance = reaction === 'ESCAPE' ? run : reaction === 'RECCE' ? advance : undefined;
  return [{ path: 'unit', forced: true, direction, distance, reason: `It ${does}.` }];
}

export function planReaction(input: Konflikt47ReactionInput, referee: Referee): Plan | undefined {
  const { reaction } = input;
  const { unit, around, units } = tested(input, referee);
  const testing = weighReaction(unit, reaction, input, referee);
  if (!referee.legal) return undefined;

  const { given } = unit;
  const { does, order } = RESPONSES[reaction];
  const passes = new Total();
  const passed = effect(undefined, passes.plus());
  const steps = testing
    ? [once(check(moraleTest(unit, around, { key: 'reaction-test', text: TEST }, referee)(), passed))]
    : [once(passed), note('no-test', `The unit ${does}, with no test.`)];
  const moves = moveOf(unit, reaction, referee);
  const reacted = {
    ...given,
    order: orderAfter(unit, reaction, referee),
    pins: given.pins - (testing && unit.pins > 0 ? referee.choose(reactionPin) : 0),
    recceUsed: given.recceUsed || reaction === 'RECCE',
    rangedIn: moves.length > 0 ? undefined : given.rangedIn,
  };
  const pin = unit.unshakeable ? 0 : 1;
  const breaks = unit.pins + pin >= unit.morale;
  const failed = { ...given, pins: given.pins + pin, models: breaks ? 0 : given.models };
  const failure = `The unit fails to react${pin ? ', and takes a pin' : ''}.${breaks ? ' Its pins have reached its morale, and it is destroyed.' : ''}`;
  return simplePlan(
    steps,
    (outcome) =>
      outcome.read(passes) > 0
        ? { summary: `The unit ${does}.`, moves, details: { shoots: order === 'FIRE' }, units: units(reacted) }
        : { summary: failure, details: { shoots: false }, units: units(failed) },
    {
      SUCCESS: passes,
      PINS: passes.as((yes) => (yes ? 0 : pin)),
      DESTROYED: passes.as((yes) => Number(!yes && breaks)),
    },
  );
}
