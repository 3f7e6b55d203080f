import { sum } from '../../../../engine/core/lists';
import { change, type Counter, type Counters, effect, note, type State, type Step } from '../../../../engine/dice';
import type { Referee } from '../../hooks';
import type { Team } from '../../types';
import { hitsToPin } from '../../unit';
import type { Damage, Gives } from '../damage';
import { allocate, type Volley } from '../damage/allocation';
import type { Strikers } from './strikes';

/** The attacker's way in through defensive fire. */
export interface Charge {
  readonly steps: readonly Step[];
  readonly lost: Counter;
  readonly stopped: (state: State) => boolean;
  readonly pinned: (state: State) => boolean;
  /** For each group of strikers, how many are left; undefined where no fire can thin them. */
  readonly left: readonly ((state: State) => number)[] | undefined;
}

const [GOES_IN, STOPPED, PINNED] = [0, 1, 2];

export function chargeThrough(
  volleys: readonly Volley[],
  strikers: readonly Strikers[],
  damage: Damage,
  counters: Counters,
  referee: Referee,
): Charge {
  const teams = damage.unit.teams.filter((team) => strikers.some((group) => group.teams.includes(team)));
  const lost = counters.add(teams.length);
  const result = counters.add(PINNED);
  const ending = {
    lost,
    stopped: (state: State) => result.of(state) !== GOES_IN,
    pinned: (state: State) => result.of(state) === PINNED,
  };
  if (volleys.length === 0) return { ...ending, steps: [], left: undefined };

  const armoured = damage.unit.input.type === 'TANK';
  const stopping = armoured ? Math.min(2, teams.length) : hitsToPin(teams.length);
  const hits = counters.add(armoured ? 0 : stopping);
  const isOut = (team: State): number => damage.isLost(team) + damage.isBailed(team);
  const groups = strikers.map((group) => {
    const out = counters.add(Math.min(group.teams.length, stopping));
    const gives: Gives = [
      [lost, damage.isLost],
      [out, isOut],
      [hits, hits.of],
    ];
    return { ...group, out, gives };
  });
  const gives = (team: Team): Gives => groups.find((group) => group.teams.includes(team))?.gives ?? [];
  const onEachHit = armoured ? undefined : effect((state) => hits.add(state));
  const { steps } = allocate(volleys, { damage, teams, gives, onEachHit }, referee);

  const judged = change((state) => {
    const fallen = sum(groups, ({ out }) => out.of(state));
    const spent = hits.set(state, 0);
    const pinned = !armoured && hits.of(state) >= stopping;
    if (!pinned && fallen < Math.min(stopping, teams.length)) return spent;
    return groups.reduce((cleared, { out }) => out.set(cleared, 0), result.set(spent, pinned ? PINNED : STOPPED));
  });
  const text = armoured
    ? `The charge is stopped if ${stopping === 1 ? 'the tank is' : 'two tanks are'} bailed out or destroyed.`
    : `The charge is stopped, and the attacker pinned down, by ${stopping} hits, saved or not.`;
  return {
    ...ending,
    steps: [...steps, note('charge-stopped', text), judged],
    left: groups.map((group) => (state) => group.teams.length - group.out.of(state)),
  };
}
