import { Counters, fate, note, once, type State, type Step, Total } from '../../../dice';
import { holds, measures, type MoveOwed, type Plan } from '../../../rulebook';
import { bystanders } from '../bystanders';
import { assaultedWalker, followOnRounds, strikeOrder } from '../conventions';
import { fireCheck } from '../damage/vehicles';
import type { Engagement } from '../engagement';
import { Fortunes } from '../fortunes';
import { horrorCheck } from '../horror-check';
import { paceOf, ROUGH_ASSAULT } from '../movement/pace';
import { isDaunted, objectToAssault } from '../orders';
import type { Referee } from '../points';
import { assault } from '../rules/weapon-keywords';
import { damageValueOf } from '../units';
import { handToHand } from './hand-to-hand';
import { overrun } from './overrun';
import { pointBlank } from './point-blank';
import { type Side, type Strike, TOO_FAST, toHitMoving } from './side';
import { verdictOf } from './verdict';

function objectToCharge({ attack, attacker, target }: Engagement, referee: Referee): void {
  const { distance, throughRough } = attack;
  const { order = 'RUN' } = attacker.given;
  if (order !== 'RUN') {
    referee.object({
      code: 'CANNOT_ATTACK',
      message: `An assault takes a RUN order, not ${order}.`,
      path: 'attacker.order',
    });
  }
  // The ruling hangs on it, so it is asked for and not objected to.
  if (attacker.vehicle && attacker.given.type !== 'WALKER') damageValueOf(attacker);
  objectToAssault(attacker, 'CANNOT_ATTACK', referee);
  if (!referee.legal) return;
  if (throughRough && attacker.vehicle && attacker.given.type !== 'WALKER') {
    referee.object({
      code: 'CANNOT_MOVE',
      message: 'This vehicle cannot Run through rough ground.',
      path: 'throughRough',
    });
  }
  if (distance !== undefined) {
    const { run, ground } = paceOf(attacker, referee);
    const limit = throughRough && ground !== 'AIR' ? Math.min(run, ROUGH_ASSAULT) : run;
    const message = `The assault reaches ${referee.length(limit)}.`;
    if (distance > limit) referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance' });
  }
  if (isDaunted(attacker, target, referee)) {
    referee.warn(
      'With no anti-tank weapons, this assault takes an order test at -3. It is taken as passed: `orderTest` with a `target` rolls it.',
    );
  }
}

function objectToFollowOn({ attack }: Engagement, referee: Referee): void {
  const firing = (['attackerFights', 'targetFights'] as const).filter((field) => attack[field] === 'POINT_BLANK_FIRE');
  for (const path of firing.length > 0 && !referee.choose(followOnRounds) ? firing : []) {
    referee.object({ code: 'CANNOT_FIRE', message: 'A follow-on round is fought hand-to-hand.', path });
  }
}

function stepsOf(strike: Strike, referee: Referee): Step[] {
  const moving = toHitMoving(strike, referee);
  if (moving === TOO_FAST) return [note('too-fast', `The ${strike.foe.unit.path} has a Run order, and cannot be hit.`)];
  return (strike.side.fights === 'POINT_BLANK_FIRE' ? pointBlank : handToHand)(strike, moving, referee);
}

/** Of the vehicles that are assaulted, only a walker that is built for it might. */
function strikesBack({ unit }: Side, attacker: Side, referee: Referee): boolean {
  if (!unit.vehicle) return true;
  const able = unit.given.type === 'WALKER' && !attacker.unit.vehicle && holds(unit.keywords, assault);
  return able && referee.choose(assaultedWalker);
}

/** Both sides' blows, in order. */
function blows(
  { attack }: Engagement,
  attacker: Side,
  target: Side,
  terrified: boolean,
  counters: Counters,
  referee: Referee,
): Step[] {
  const strike = (side: Side, foe: Side, second = false): Step[] =>
    stepsOf({ attack, counters, side, foe, second }, referee);
  const losses = ({ fortunes }: Side): Step[] => fortunes.afterCasualties(referee);
  if (!strikesBack(target, attacker, referee)) return [...strike(attacker, target), ...losses(target)];
  const alike = attacker.fights === target.fights;
  if (!terrified && alike && !referee.choose(strikeOrder)) {
    const atOnce = note('strike-order', 'Both sides strike at once: models that fall still make their attacks.');
    return [...strike(attacker, target), ...strike(target, attacker), atOnce, ...losses(target), ...losses(attacker)];
  }
  const targetFirst = !terrified && !alike && target.fights === 'POINT_BLANK_FIRE';
  const [first, second] = targetFirst ? [target, attacker] : [attacker, target];
  return [...strike(first, second), ...losses(second), ...strike(second, first, true), ...losses(first)];
}

function movesAfter(attacker: Side, target: Side, state: State): MoveOwed[] {
  const standing = [attacker, target].filter(({ fortunes }) => fortunes.alive(state));
  if (attacker.unit.given.type === 'WALKER' && target.unit.vehicle) {
    const backOff = {
      path: 'attacker',
      forced: true,
      direction: 'AWAY',
      distance: 1,
      reason: 'The walker backs off.',
    } as const;
    return standing.includes(attacker) && attacker.fortunes.stuck(state) === 0 ? [backOff] : [];
  }
  const reason = 'It may consolidate unless a follow-on round is fought: `consolidate` rolls how far.';
  const free = standing.filter(
    ({ unit, fortunes }) =>
      !unit.vehicle || (unit.given.type === 'WALKER' && unit === attacker.unit && fortunes.stuck(state) === 0),
  );
  return free.map(({ unit }) => ({ path: unit.path, forced: false, direction: 'ANY', reason }));
}

export function planMelee(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack } = engagement;
  (attack.followOn ? objectToFollowOn : objectToCharge)(engagement, referee);
  if (!referee.legal) return undefined;

  const counters = new Counters();
  const sideOf = (unit: Side['unit'], around: Side['around'], fights: Side['fights']): Side => {
    const assaulting = unit === engagement.attacker;
    return { unit, around, fights, assaulting, fortunes: new Fortunes(unit, counters), hits: new Total() };
  };
  const attacker = sideOf(engagement.attacker, engagement.aroundAttacker, attack.attackerFights);
  const target = sideOf(engagement.target, engagement.aroundTarget, attack.targetFights);
  const holders = { asAttacker: attacker.unit.keywords, asTarget: target.unit.keywords };
  const terrified = referee.one('terrifies', undefined, holders) ?? false;
  const steady = terrified && !attack.followOn && !attack.horrorChecked ? new Total() : undefined;
  const horror = steady ? [once(horrorCheck(target.unit, target.around, fate(undefined, steady.plus()), referee))] : [];
  const crushing = overrun(attacker, target, referee);
  const fight = crushing ?? blows(engagement, attacker, target, terrified, counters, referee);
  const pinsOnFire = attacker.unit.given.type === 'WALKER' && target.unit.vehicle ? 2 : 1;
  const fires = [target, attacker].flatMap(({ fortunes, around }) => fireCheck(fortunes, around, pinsOnFire, referee));
  const verdict = verdictOf(attacker, target, counters, referee);
  const others = bystanders(engagement, target.fortunes, referee);
  const scattered = crushing !== undefined && target.unit.given.type === 'INFANTRY' && !target.unit.unshakeable;
  const mayGoOn = crushing === undefined && !target.unit.vehicle;

  return {
    counters,
    steps: [...horror, ...fight, ...fires, ...verdict.steps],
    measures: measures({
      HITS: attacker.hits,
      DAMAGE: target.fortunes.lost.of,
      CASUALTIES: target.fortunes.lost.of,
      ATTACKER_CASUALTIES: attacker.fortunes.lost.of,
      PINS: target.fortunes.pins,
      MORALE_CHECK: (state) =>
        Number(scattered || target.fortunes.checkedForFire(state) || verdict.checks(target, state)),
      DESTROYED: target.fortunes.destroyed,
      ATTACKER_DESTROYED: attacker.fortunes.destroyed,
      ATTACKER_WINS: (state) => Number(verdict.winner(state) === attacker),
      TARGET_WINS: (state) => Number(verdict.winner(state) === target),
      IMMOBILISED: target.unit.vehicle ? target.fortunes.stuck : undefined,
    }),
    conclude: (outcome) => {
      const { state } = outcome;
      const { units, details } = others(state);
      const winner = verdict.winner(state);
      const followOnOpen = mayGoOn && attacker.fortunes.alive(state) && target.fortunes.alive(state);
      const summary = [
        ...target.fortunes.told(outcome, 'The target'),
        ...attacker.fortunes.told(outcome, 'The attacker'),
        winner ? `The ${winner.unit.path} wins.` : 'The round is a draw.',
        ...(followOnOpen ? ['A follow-on round is open.'] : []),
      ];
      return {
        summary: summary.join(' '),
        winner: winner ? (winner === attacker ? 'ATTACKER' : 'TARGET') : 'DRAW',
        moves: crushing ? [] : movesAfter(attacker, target, state),
        details: {
          ...details,
          followOnOpen,
          attackerMustFollowOn: verdict.fightsOn(attacker, state),
          targetMustFollowOn: verdict.fightsOn(target, state),
          mayReact: steady && outcome.read(steady) > 0,
        },
        units: [
          {
            path: 'attacker',
            unit: attacker.fortunes.after(outcome, {
              ...attack.attacker,
              order: attack.attacker.order ?? 'RUN',
              rangedIn: undefined,
            }),
          },
          { path: 'target', unit: target.fortunes.after(outcome) },
          ...units,
        ],
      };
    },
  };
}
