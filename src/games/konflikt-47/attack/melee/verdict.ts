import { change, type Counters, note, type State, type Step, when } from '../../../../engine/dice';
import { moraleCheck } from '../../actions/morale';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Side } from './side';

export interface Verdict {
  readonly steps: readonly Step[];
  readonly winner: (state: State) => Side | undefined;
  /** It would have lost, but for a rule that makes it fight on. */
  readonly fightsOn: (side: Side, state: State) => boolean;
  readonly checks: (side: Side, state: State) => boolean;
}

interface Scoring {
  readonly text: string;
  /** Who is beaten, losses alone considered. */
  readonly loser: (state: State) => Side | undefined;
  readonly mayLose: readonly Side[];
  /** A side that is wiped out can still beat the other. */
  readonly posthumously?: boolean;
}

function scoringOf(attacker: Side, target: Side, referee: Referee): Scoring {
  const [ours, theirs] = [attacker.harm, target.harm];
  if (attacker.unit.vehicle && !target.unit.vehicle && theirs.may.beDamaged) {
    return {
      text: 'The infantry win if they destroy the walker, lose if they take a casualty and do it no damage, and otherwise draw.',
      // Every damage result that leaves a vehicle standing gives it a pin.
      loser: (state) => (theirs.lost.of(state) > 0 && ours.morePins.of(state) === 0 ? target : undefined),
      mayLose: [target],
    };
  }
  const ruled = attacker.unit.vehicle || target.unit.vehicle ? undefined : referee.choose(open.meleeWinner);
  if (!ruled?.byCasualties) {
    return { text: 'A side wins only by destroying the other.', loser: () => undefined, mayLose: [] };
  }
  return {
    text: `The side that caused more casualties wins, ${ruled.posthumously ? 'even if' : 'unless'} it is wiped out. Equal losses are a draw.`,
    posthumously: ruled.posthumously,
    loser: (state) => {
      const lead = theirs.lost.of(state) - ours.lost.of(state);
      return lead === 0 ? undefined : lead > 0 ? target : attacker;
    },
    mayLose: [target, attacker].filter(({ harm }) => harm.may.beDamaged),
  };
}

/** Who wins the round, and what that costs the loser. */
export function verdictOf(attacker: Side, target: Side, counters: Counters, referee: Referee): Verdict {
  const { text, loser, mayLose, posthumously } = scoringOf(attacker, target, referee);
  // Fixed before the loser's check, which may remove a unit that was still there when the round was decided.
  const beaten = counters.add(2);
  const sides = [undefined, attacker, target];
  const isBeaten = (side: Side, state: State): boolean => sides[beaten.of(state)] === side;
  const foeOf = (side: Side): Side => (side === attacker ? target : attacker);
  const decided = (state: State): State => {
    const side = loser(state);
    const stands = side?.harm.alive(state) && (posthumously || foeOf(side).harm.alive(state));
    return stands ? beaten.set(state, sides.indexOf(side)) : state;
  };
  const unbowed = mayLose.filter(({ unit }) => referee.one('neverBeaten', undefined, { asUnit: unit.keywords }));
  const losing = mayLose.filter((side) => !unbowed.includes(side));
  const destroyed = losing.length > 0 && referee.choose(open.meleeLoser);
  const checking = destroyed ? [] : losing.filter(({ unit }) => !unit.unshakeable);
  const penalties = (destroyed ? losing : checking).map((side) => {
    const { unit, harm, around } = side;
    const steps = destroyed
      ? [note('defeat', `The ${unit.path} is destroyed.`), change(harm.rout)]
      : [moraleCheck(harm, around, { pinsShown: 0 }, referee)];
    return when(`the ${unit.path} loses and is not wiped out`, (state) => isBeaten(side, state), ...steps);
  });
  const fightsOn = (side: Side, state: State): boolean => unbowed.includes(side) && isBeaten(side, state);
  const exceptions = unbowed.map(
    ({ unit }) => ` A defeat of the ${unit.path} is a draw, and it must offer to fight on.`,
  );
  return {
    steps: [note('winner', text + exceptions.join('')), change(decided), ...penalties],
    fightsOn,
    checks: (side, state) => checking.includes(side) && isBeaten(side, state),
    winner: (state) => {
      const defeated = sides[beaten.of(state)];
      if (defeated) return fightsOn(defeated, state) ? undefined : foeOf(defeated);
      const [standing, ...others] = [attacker, target].filter(({ harm }) => harm.alive(state));
      return others.length === 0 ? standing : undefined;
    },
  };
}
