import { gapTo, type Point } from '../../../engine/board/plane';
import { recordOf } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import { TOUCHING } from '../../../engine/movement/profiles';
import {
  about,
  askAbout,
  type Choice,
  choose,
  distanceBetween,
  knownAbout,
  knownDistance,
  matters,
  objectionsTo,
  objectionsToMove,
  offer,
  pass,
  rememberDistance,
  type Request,
  resolve,
  sight,
  type TableQuestion,
  tellRefused,
} from '../../../engine/play';
import { orderedMove } from './ambush';
import { aurasOn, type Bearer } from './auras';
import { askLosses } from './fire';
import { harming } from './harm';
import { consolidate, forgoOwedMove, makeOwedMove, nearestSeen } from './moving';
import { giveOrder, heeds, orderOption } from './orders';
import { react } from './reactions';
import { fireNow } from './shooting';
import type { Attack, Match, Played, Types } from './types';
import { parsed } from './units';

function questions(unit: Played, target: Played): TableQuestion<Attack>[] {
  const ground: TableQuestion<Attack> = {
    key: 'assault-ground',
    text: `What does ${unit.name} cross to reach ${target.name}?`,
    answers: {
      OPEN: ['Open ground or obstacles', {}],
      ROUGH: ['Rough ground', { throughRough: true }],
      BUILDING: ['It is in a building', { inBuilding: true }],
    },
  };
  const facing: TableQuestion<Attack> = {
    key: 'facing',
    text: `Which side of ${target.name} does ${unit.name} come at?`,
    answers: {
      FRONT: ['The front', {}],
      SIDE: ['The side', { facing: 'SIDE' }],
      REAR: ['The rear', { facing: 'REAR' }],
    },
  };
  return [ground, facing];
}

/** The first round, as far as it is known without asking. On a measured table the ground is the move's to judge. */
function knownCharge(match: Match, unit: Played, target: Played, faced = target.input.type !== 'INFANTRY'): Attack {
  const charge: Attack = { kind: 'MELEE', attacker: unit, target, distance: knownDistance(match, unit, target) };
  if (!match.measured)
    return questions(unit, target).reduce(
      (all, each) => ({ ...all, ...knownAbout(match, unit, target, each) }),
      charge,
    );
  const { facing } = recordOf(faced ? sight(match, unit, target)?.attack : {});
  return facing === 'SIDE' || facing === 'REAR' ? { ...charge, facing } : charge;
}

function objectionsToCharge(match: Match, unit: Played, target: Played): readonly Objection[] {
  const charge = knownCharge(match, unit, target, false);
  const objections = objectionsTo(match, { input: charge });
  if (objections.length > 0 || !match.measured || (charge.distance ?? 0) <= TOUCHING) return objections;
  return objectionsToMove(match, unit, { kind: 'CHARGE', onto: target });
}

/** Asks what a real table must tell, and gives whatever then keeps the assault from getting there. */
function examine(match: Match, unit: Played, target: Played): readonly Objection[] {
  distanceBetween(match, unit, target);
  for (const question of match.measured ? [] : questions(unit, target))
    askAbout(match, unit, target, question, knownCharge(match, unit, target));
  return objectionsToCharge(match, unit, target);
}

function chooseFighting(match: Match, unit: Played, field: 'attackerFights' | 'targetFights', round: Attack): Attack {
  const firing: Attack = { ...round, [field]: 'POINT_BLANK_FIRE' };
  if (!matters(match, { input: round }, { input: firing })) return round;
  const option = (name: string, label: string, value: Attack) =>
    ({ key: 'fight', name, label, value, leadsTo: () => ({ input: value }) }) as const;
  const options = [
    option('HAND_TO_HAND', 'Hand-to-hand', round),
    option('POINT_BLANK_FIRE', 'Point blank fire', firing),
  ];
  return choose(match, about(unit, 'fighting', `How does ${unit.name} fight?`), options) ?? round;
}

function fightsOn(match: Match, unit: Played, foe: Played, must = false): boolean {
  const options = [
    { key: 'fight', name: 'FOLLOW_ON', label: 'Fight on', target: foe, value: true },
    !must && pass('Stop'),
  ];
  return (
    choose<Types, boolean | undefined>(
      match,
      about(unit, 'follow-on', `Does ${unit.name} fight a follow-on round?`),
      options,
    ) === true
  );
}

function fightRound(match: Match, unit: Played, target: Played, opening: Attack): void {
  let round = chooseFighting(match, target, 'targetFights', chooseFighting(match, unit, 'attackerFights', opening));
  round = { ...round, attackerLoses: askLosses(match, unit), targetLoses: askLosses(match, target) };
  for (const [field, side, foe] of [
    ['nearAttacker', unit, target],
    ['nearTarget', target, unit],
  ] as const) {
    const soFar = round;
    round = { ...soFar, [field]: aurasOn(match, side, foe, (near) => ({ input: { ...soFar, [field]: near } })) };
  }
  const { followOnOpen, attackerMustFollowOn, targetMustFollowOn } =
    harming(match, target, { input: round })?.details ?? {};
  const goesOn =
    followOnOpen &&
    fightsOn(match, unit, target, attackerMustFollowOn) &&
    fightsOn(match, target, unit, targetMustFollowOn);
  if (goesOn) match.notes.set('melee', [unit.id, target.id]);
  for (const side of [unit, target]) {
    if (goesOn || !side.onTable) forgoOwedMove(match, side);
    else if (side.input.owedMove === 'CONSOLIDATE') consolidate(match, side);
    else makeOwedMove(match, side, target);
  }
}

/** The next round of the melee that both sides have agreed to go on with. */
export function followOnRound(match: Match): void {
  const [unit, target] = match.notes.list('melee').map((id) => match.find(id));
  match.notes.set('melee', undefined);
  if (unit?.onTable && target?.onTable)
    fightRound(match, unit, target, { kind: 'MELEE', attacker: unit, target, followOn: true });
}

/** Whether a unit that horrors assault may still react. Undefined where it has no such check to take. */
function keepsNerve(match: Match, unit: Played, foe: Played): boolean | undefined {
  const holders = { asAttacker: parsed(match, foe).keywords, asTarget: parsed(match, unit).keywords };
  if (!match.newReferee().one('terrifies', { declared: false }, holders)) return undefined;
  const request = (nearby: readonly Bearer[]): Request => ({ action: 'horrorCheck', input: { unit, nearby } });
  return resolve(match, request(aurasOn(match, unit, foe, request)))?.details.mayReact;
}

/** From the order being obeyed to the end of the first round. An assault that no longer reaches is a plain Run. */
function charge(match: Match, unit: Played, target: Played): void {
  const isCharging = (): boolean => unit.onTable && unit.input.order === 'RUN';
  const isThere = (): boolean => target.onTable;
  const steady = keepsNerve(match, target, unit);
  const { fire, moved } = steady === false ? {} : react(match, target, unit, 'ASSAULT');
  if (fire) fireNow(match, fire);
  if (!isCharging()) return;
  const [short] = isThere() && (moved || unit.input.immobilised) ? examine(match, unit, target) : [];
  if (short)
    match.tell('evaded', `The assault falls short of ${target.name}. ${short.message}`, { unit: target, target: unit });
  const round = { ...knownCharge(match, unit, target), horrorChecked: steady !== undefined };
  const closes = (): boolean =>
    (round.distance ?? 0) <= TOUCHING || orderedMove(match, unit, { kind: 'CHARGE', onto: target });
  const arrived = !short && isThere() && closes();
  if (!arrived) orderedMove(match, unit, { kind: 'RUN', optional: true });
  if (!arrived || !isCharging() || !isThere()) return;
  rememberDistance(match, unit, target, 0);
  fightRound(match, unit, target, round);
}

/** On a real table the distance is asked for once the target is named. If that bars the assault, `otherwise` is done. */
export function assaultOption(match: Match, unit: Played, otherwise: () => void): Choice {
  const option = (target: Played): Choice => ({
    key: 'fight',
    name: 'ASSAULT',
    label: `Assault ${target.name}`,
    target,
    objections: () => objectionsToCharge(match, unit, target),
    oddsFrom: () => ({ input: knownCharge(match, unit, target) }),
    value: () => {
      const objections = examine(match, unit, target);
      if (objections.length > 0) {
        tellRefused(match, objections, unit, target);
        otherwise();
      } else if (giveOrder(match, unit, { order: 'ASSAULT', target })) charge(match, unit, target);
    },
  });
  const asked = about(unit, 'assault-target', `What does ${unit.name} assault?`);
  const hasTarget = (): boolean =>
    match.enemiesOf(unit).some((each) => objectionsToCharge(match, unit, each).length === 0);

  return orderOption(match, unit, { order: 'ASSAULT' }, undefined, {
    value: () => offer(match, asked, () => match.enemiesOf(unit).map(option)),
    objections: () => (hasTarget() ? [] : [{ code: 'NO_ENEMY_IN_REACH', message: 'It can reach no enemy.' }]),
  });
}

/** A Run straight at the nearest enemy in sight, for a unit whose test that spares. One in reach must be assaulted. */
export function headlongOption(match: Match, unit: Played): Choice {
  if (match.enemiesOf(unit).length === 0 || !heeds(match, unit, 'RUN', 'towardsEnemy')) return undefined;
  const foe = match.measured ? nearestSeen(match, unit) : undefined;
  const best = foe && ((place: Point): number => -gapTo({ ...place, radius: 0 }, foe.bases));
  const text = match.measured ? undefined : 'It goes its full move, straight at the nearest enemy in sight.';
  return orderOption(
    match,
    unit,
    { order: 'RUN', towardsEnemy: true },
    () => orderedMove(match, unit, { kind: 'RUN', best, text }),
    {
      name: 'HEADLONG',
      label: `Run straight at ${foe?.name ?? 'the nearest enemy in sight, who is too far off to assault'}`,
      objections: (): Objection[] => {
        if (match.measured && !foe) return [{ code: 'NO_LINE_OF_SIGHT', message: 'It sees no enemy.' }];
        const mustAssault = foe && objectionsToCharge(match, unit, foe).length === 0;
        return mustAssault ? [{ code: 'CANNOT_ACT', message: `It can reach ${foe.name}, and so must assault.` }] : [];
      },
    },
  );
}
