import { check, effect, note, once, Total } from '../../../engine/dice';
import { type ObjectionCode, type Plan, simplePlan } from '../../../engine/kit';
import { readyWeapon } from '../attack/weapons';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47ReactionInput, Konflikt47SituationInput, Reaction, Threat } from '../inputs/actions';
import type { Order } from '../inputs/unit';
import { recceRate, speedsOf } from '../movement/speeds';
import type { Owed, Unit } from '../types';
import { owing, readUnit } from '../unit';
import { tested } from './action';
import { moraleTest } from './morale';
import { checkHasNoOrder, checkOrder } from './orders';

interface Response {
  readonly to: readonly Threat[];
  /** What the unit's order die then shows. */
  readonly order: Order;
  readonly does: string;
  readonly move?: Pick<Owed, 'kind' | 'direction'>;
}

// prettier-ignore
const RESPONSES: Readonly<Record<Reaction, Response>> = {
  GO_DOWN: { to: ['SHOOTING'], order: 'DOWN', does: 'goes Down' },
  FIREFIGHT: { to: ['SHOOTING'], order: 'FIRE', does: 'shoots back' },
  RUN_TO_COVER: { to: ['SHOOTING'], order: 'RUN', does: 'runs to nearby cover',
     move: { kind: 'RUN_TO_COVER', direction: 'ANY' } },
  STAND_AND_SHOOT: { to: ['ASSAULT'], order: 'FIRE', does: 'fires at the chargers' },
  ESCAPE: { to: ['ASSAULT'], order: 'RUN', does: 'runs directly away', move: { kind: 'ESCAPE', direction: 'AWAY' } },
  RECCE: { to: ['SHOOTING', 'ASSAULT'], order: 'DOWN', does: 'reverses, and goes Down',
     move: { kind: 'RECCE', direction: 'BACKWARD' } },
};

const FIRST = {
  BOTH: ' Both sides fire at once, so resolve each attack with the units as they are now.',
  UNIT: ' It fires first.',
  ENEMY: ' It fires second, with its survivors.',
};

const TEST = 'Roll 2D6 against morale. At or under it the unit reacts; over it, it does nothing and takes a pin.';

function whyNotAt(reaction: Reaction, distance: number, { chooseIfItMatters, length }: Referee): string | false {
  if (reaction === 'STAND_AND_SHOOT') {
    const tooNear = (least: number): string => `The assault starts within ${length(least)}: too near to fire at.`;
    return chooseIfItMatters(open.standAndShoot, (least) => distance <= least && tooNear(least));
  }
  return chooseIfItMatters(open.firefightRange, (most) => {
    if (reaction === 'FIREFIGHT') return distance > most && `A Firefight is for a firer within ${length(most)}.`;
    const near = reaction === 'RUN_TO_COVER' && most < Infinity && distance <= most;
    return near && `The firer is within ${length(most)}: too near to run from.`;
  });
}

/** Objects to whatever bars a reaction, and says whether it takes a test. */
export function checkReaction(
  unit: Unit,
  reaction: Reaction,
  situation: Konflikt47SituationInput,
  referee: Referee,
): boolean {
  const { threat, distance, horrified } = situation;
  const { input: given, keywords: asUnit } = unit;
  const { to, order, move } = RESPONSES[reaction];
  const object = (message: string, path: string, code: ObjectionCode = 'CANNOT_ACT'): void =>
    referee.object({ code, message, path });
  referee.forbid(referee.ask('cannotReact', reaction, { asUnit }), 'CANNOT_ACT', 'unit');
  const enemy = situation.enemy && readUnit(situation.enemy, 'enemy', referee);
  const barring = enemy ? referee.ask('barsReaction', { unit: enemy, reaction }, { asAttacker: enemy.keywords }) : [];
  referee.forbid(barring, 'CANNOT_ACT', 'enemy');
  const extra = referee.one('extraReaction', reaction, { asUnit });
  if (!extra && !(given.order === 'AMBUSH' && order === 'FIRE')) checkHasNoOrder(unit, referee);
  if (reaction === 'RECCE' && !extra) object('Only a unit with Recce can make this reaction.', 'unit.rules');
  if (reaction === 'RECCE' && given.recceUsed)
    object('It has made its Recce move this turn.', 'unit.recceUsed', 'ALREADY_USED');
  if (threat && !to.includes(threat)) object(`${reaction} answers only ${to.join(' or ')}.`, 'threat');
  if (horrified) object('It failed its check for Horror, and cannot react.', 'horrified');
  if (given.embarked) object('Passengers cannot react.', 'unit.embarked');
  if (reaction === 'RECCE' && given.towing) object('It cannot make a Recce move with a gun on tow.', 'unit.towing');
  if (move) checkOrder(unit, order === 'RUN' ? order : 'ADVANCE', 'CANNOT_ACT', referee);
  const tooFar = referee.legal && distance !== undefined && whyNotAt(reaction, distance, referee);
  if (tooFar) object(tooFar, 'distance', 'OUT_OF_RANGE');
  if (referee.legal && order === 'FIRE' && unit.weapons.length > 0) {
    // A unit that has kept its order die fires afresh, whatever it fired at before.
    const firer = given.order ? unit : { ...unit, input: { ...given, fired: undefined } };
    const firing = { unit: firer, order, reaction: true };
    const able = unit.weapons.map((weapon) =>
      referee.dryRun(() => readyWeapon({ ...firing, weapon }, distance, referee)),
    );
    if (able.every(({ objections }) => objections.length > 0))
      for (const each of able.flatMap(({ objections }) => objections)) referee.object(each);
  }
  return reaction !== 'GO_DOWN' && extra !== 'UNTESTED';
}

function orderAfter({ input: given }: Unit, reaction: Reaction, referee: Referee): Order | undefined {
  const { order } = RESPONSES[reaction];
  if (order === 'DOWN') return order;
  if (given.order === 'AMBUSH' && order === 'FIRE') return referee.choose(open.ambushFire);
  return referee.choose(open.reactionOrder) ? order : given.order;
}

function moveOf(unit: Unit, reaction: Reaction, referee: Referee): Owed | undefined {
  const { move, does } = RESPONSES[reaction];
  if (!move) return undefined;
  const rate =
    reaction === 'RUN_TO_COVER'
      ? referee.choose(open.runToCover)
      : reaction === 'ESCAPE'
        ? 'run'
        : recceRate(unit, referee);
  return { ...move, path: 'unit', forced: true, distance: speedsOf(unit, referee)[rate], reason: `It ${does}.` };
}

export function planReaction(unit: Unit, referee: Referee, input: Konflikt47ReactionInput): Plan | undefined {
  const { reaction } = input;
  const { around, units } = tested(input, referee);
  const testing = checkReaction(unit, reaction, input, referee);
  if (!referee.legal) return undefined;

  const { input: given } = unit;
  const { does, order } = RESPONSES[reaction];
  const passes = new Total();
  const passed = effect(undefined, passes.plus());
  const steps = testing
    ? [once(check(moraleTest(unit, around, { key: 'reaction-test', text: TEST }, referee)(), passed))]
    : [once(passed), note('no-test', `The unit ${does}, with no test.`)];
  const move = moveOf(unit, reaction, referee);
  const moves = move ? [move] : [];
  const summary = `The unit ${does}.${reaction === 'FIREFIGHT' ? FIRST[referee.choose(open.firefightOrder)] : ''}`;
  const reacted = {
    ...given,
    order: orderAfter(unit, reaction, referee),
    pins: given.pins - (testing && unit.pins > 0 ? referee.choose(open.reactionPin) : 0),
    recceUsed: given.recceUsed || reaction === 'RECCE',
    fired: given.order && given.fired,
  };
  const pin = unit.unshakeable ? 0 : 1;
  const breaks = unit.pins + pin >= unit.morale;
  const failed = { ...given, pins: given.pins + pin, models: breaks ? 0 : given.models };
  const failure = `The unit fails to react${pin ? ', and takes a pin' : ''}.${breaks ? ' Its pins have reached its morale, and it is destroyed.' : ''}`;
  return simplePlan(
    steps,
    (outcome) =>
      outcome.read(passes) > 0
        ? { summary, moves, details: { shoots: order === 'FIRE' }, units: units(owing(reacted, move)) }
        : { summary: failure, details: { shoots: false }, units: units(failed) },
    {
      SUCCESS: passes,
      PINS: passes.as((yes) => (yes ? 0 : pin)),
      DESTROYED: passes.as((yes) => Number(!yes && breaks)),
    },
  );
}
