import { Counters, effect, once, type State, Total } from '../../../../engine/dice';
import { type Conclusion, measures, type Plan } from '../../../../engine/kit';
import { horrorCheck } from '../../actions/morale';
import type { Referee } from '../../hooks';
import type { Owed } from '../../types';
import { owing } from '../../unit';
import { fireCheck } from '../damage/vehicles';
import { bystanders, type Engagement, pickingFor } from '../engagement';
import { Harm } from '../harm';
import { attackerLosses } from './attacker-losses';
import { blows } from './blows';
import { checkCharge, checkFollowOn } from './charge';
import { overrun } from './overrun';
import type { Side } from './side';
import { verdictOf } from './verdict';

function movesAfter(attacker: Side, target: Side, state: State): Owed[] {
  const standing = [attacker, target].filter(({ harm }) => harm.alive(state));
  if (attacker.unit.input.type === 'WALKER' && target.unit.vehicle) {
    const reason = 'The walker backs off.';
    const backOff = {
      path: 'attacker',
      kind: 'BREAK_OFF',
      forced: true,
      direction: 'AWAY',
      distance: 1,
      reason,
    } as const;
    return standing.includes(attacker) && attacker.harm.stuck(state) === 0 ? [backOff] : [];
  }
  const reason = 'It may consolidate unless a follow-on round is fought: `consolidate` rolls how far.';
  const free = standing.filter(
    ({ unit, harm }) =>
      !unit.vehicle || (unit.input.type === 'WALKER' && unit === attacker.unit && harm.stuck(state) === 0),
  );
  return free.map(({ unit }) => ({ path: unit.path, kind: 'CONSOLIDATE', forced: false, direction: 'ANY', reason }));
}

export function planMelee(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack } = engagement;
  (attack.followOn ? checkFollowOn : checkCharge)(engagement, referee);
  if (!referee.legal) return undefined;

  const counters = new Counters();
  const sideOf = (unit: Side['unit'], around: Side['around'], fights: Side['fights']): Side => {
    const assaulting = unit === engagement.attacker;
    return {
      unit,
      around,
      fights,
      assaulting,
      harm: new Harm(unit, counters, pickingFor(unit, attack, referee)),
      hits: new Total(),
    };
  };
  const attacker = sideOf(engagement.attacker, engagement.aroundAttacker, attack.attackerFights);
  const target = sideOf(engagement.target, engagement.aroundTarget, attack.targetFights);
  const holders = { asAttacker: attacker.unit.keywords, asTarget: target.unit.keywords };
  const terrified = referee.one('terrifies', { declared: false }, holders) ?? false;
  const steady = terrified && !attack.followOn && !attack.horrorChecked ? new Total() : undefined;
  const horror = steady
    ? [once(horrorCheck(target.unit, target.around, effect(undefined, steady.plus()), referee))]
    : [];
  const crushing = overrun(attacker, target, referee);
  const fight = crushing
    ? { steps: crushing, hurt: [] }
    : blows({ attack, counters, side: attacker, foe: target }, terrified, referee);
  const ownLosses = attackerLosses(attacker, target);
  const losses = fight.hurt.flatMap(({ harm }) => harm.afterCasualties(referee));
  const pinsOnFire = attacker.unit.input.type === 'WALKER' && target.unit.vehicle ? 2 : 1;
  const fires = [target, attacker].flatMap(({ harm, around }) => fireCheck(harm, around, pinsOnFire, referee));
  const verdict = verdictOf(attacker, target, counters, referee);
  const others = bystanders(engagement, target.harm, referee);
  const scattered = crushing !== undefined && target.unit.input.type === 'INFANTRY' && !target.unit.unshakeable;
  const charged = { ...attacker.unit.input, order: attacker.unit.input.order ?? 'RUN', rangedIn: undefined };
  const mayGoOn = crushing === undefined && !target.unit.vehicle;

  return {
    counters,
    steps: [...horror, ...fight.steps, ownLosses.step, ...losses, ...fires, ...verdict.steps],
    measures: measures({
      HITS: attacker.hits,
      DAMAGE: target.harm.lost.of,
      CASUALTIES: target.harm.lost.of,
      ATTACKER_CASUALTIES: ownLosses.lost,
      PINS: target.harm.pins,
      MORALE_CHECK: (state) => Number(scattered || target.harm.checkedForFire(state) || verdict.checks(target, state)),
      DESTROYED: target.harm.destroyed,
      ATTACKER_DESTROYED: attacker.harm.destroyed,
      ATTACKER_WINS: (state) => Number(verdict.winner(state) === attacker),
      TARGET_WINS: (state) => Number(verdict.winner(state) === target),
      IMMOBILISED: target.unit.vehicle ? target.harm.stuck : undefined,
    }),
    conclude: (ended) => {
      const outcome = ownLosses.restored(ended);
      const { state } = outcome;
      const { units, details } = others(state);
      const winner = verdict.winner(state);
      const followOnOpen = mayGoOn && attacker.harm.alive(state) && target.harm.alive(state);
      const summary = [
        ...target.harm.summary(outcome, 'The target'),
        ...attacker.harm.summary(outcome, 'The attacker'),
        winner ? `The ${winner.unit.path} wins.` : 'The round is a draw.',
        ...(followOnOpen ? ['A follow-on round is open.'] : []),
      ];
      const moves = crushing ? [] : movesAfter(attacker, target, state);
      const after = ({ unit: { path, input }, harm }: Side, given = input): Conclusion['units'][number] => {
        const move = moves.find((each) => each.path === path);
        return { path, unit: owing({ ...harm.after(outcome, given), hidden: undefined }, move) };
      };
      return {
        summary: summary.join(' '),
        winner: winner ? (winner === attacker ? 'ATTACKER' : 'TARGET') : 'DRAW',
        moves,
        details: {
          ...details,
          followOnOpen,
          attackerMustFollowOn: verdict.fightsOn(attacker, state),
          targetMustFollowOn: verdict.fightsOn(target, state),
          mayReact: steady && outcome.read(steady) > 0,
        },
        units: [after(attacker, charged), after(target), ...units],
      };
    },
  };
}
