import { Counters, effect, once, type State, Total } from '../../../engine/dice';
import { measures, type MoveOwed, type Plan } from '../../../engine/kit';
import { bystanders } from '../bystanders';
import { fireCheck } from '../damage/vehicles';
import type { Engagement } from '../engagement';
import { Fortunes } from '../fortunes';
import { horrorCheck } from '../morale';
import type { Referee } from '../hooks';
import { blows } from './blows';
import { objectToCharge, objectToFollowOn } from './charge';
import { overrun } from './overrun';
import type { Side } from './side';
import { tollOf } from './toll';
import { verdictOf } from './verdict';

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
  const horror = steady
    ? [once(horrorCheck(target.unit, target.around, effect(undefined, steady.plus()), referee))]
    : [];
  const crushing = overrun(attacker, target, referee);
  const fight = crushing
    ? { steps: crushing, hurt: [] }
    : blows({ attack, counters, side: attacker, foe: target }, terrified, referee);
  const toll = tollOf(attacker, target);
  const losses = fight.hurt.flatMap(({ fortunes }) => fortunes.afterCasualties(referee));
  const pinsOnFire = attacker.unit.given.type === 'WALKER' && target.unit.vehicle ? 2 : 1;
  const fires = [target, attacker].flatMap(({ fortunes, around }) => fireCheck(fortunes, around, pinsOnFire, referee));
  const verdict = verdictOf(attacker, target, counters, referee);
  const others = bystanders(engagement, target.fortunes, referee);
  const scattered = crushing !== undefined && target.unit.given.type === 'INFANTRY' && !target.unit.unshakeable;
  const mayGoOn = crushing === undefined && !target.unit.vehicle;

  return {
    counters,
    steps: [...horror, ...fight.steps, toll.step, ...losses, ...fires, ...verdict.steps],
    measures: measures({
      HITS: attacker.hits,
      DAMAGE: target.fortunes.lost.of,
      CASUALTIES: target.fortunes.lost.of,
      ATTACKER_CASUALTIES: toll.lost,
      PINS: target.fortunes.pins,
      MORALE_CHECK: (state) =>
        Number(scattered || target.fortunes.checkedForFire(state) || verdict.checks(target, state)),
      DESTROYED: target.fortunes.destroyed,
      ATTACKER_DESTROYED: attacker.fortunes.destroyed,
      ATTACKER_WINS: (state) => Number(verdict.winner(state) === attacker),
      TARGET_WINS: (state) => Number(verdict.winner(state) === target),
      IMMOBILISED: target.unit.vehicle ? target.fortunes.stuck : undefined,
    }),
    conclude: (ended) => {
      const outcome = toll.restored(ended);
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
