import { itemAt, remembered } from '../../../../engine/core/lists';
import { type Counters, effect, nothing, once, type Path, roll, type State, type Step } from '../../../../engine/dice';
import type { Conclusion } from '../../../../engine/kit';
import { breakOffPins } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Unit, UnitInput } from '../../types';
import { canBePinned, ratingOf } from '../../unit';
import { moraleRoll, rerollOf, type Test } from '../rolls';

/** How far a charge goes, and how far from the attackers a unit must get to break off. */
export const [CHARGE, CLEAR] = [4, 6];

/** A unit breaks off without a test if it has no team left to fight with, or if a rule forbids it to counterattack. */
export function mustBreakOff({ input, keywords }: Unit, referee: Referee): boolean {
  const attempt = { unit: input, activity: 'COUNTERATTACK' } as const;
  return input.teams === input.bailedOut || referee.one('cannotAct', attempt, { asUnit: keywords }) !== undefined;
}

export function pinsOnBreaking({ input }: Unit, referee: Referee): boolean {
  return canBePinned(input) && (input.pinned || referee.choose(breakOffPins));
}

export function brokenOff(input: UnitInput, pinned: boolean): UnitInput {
  return { ...input, pinned, dugIn: false, goneToGround: false, moveOwed: 'BREAK_OFF' };
}

/** The defenders' answer to a round of an assault. */
interface Counterattack {
  readonly step: Step;
  /** By each defender's place in the list. */
  passed(defender: number, state: State): boolean;
  anyPassed(state: State): boolean;
  pinned(defender: number, state: State): boolean;
  after(
    left: readonly Unit[],
    state: State,
  ): Required<Pick<Conclusion, 'units' | 'moves'>> & { counterattacking: string[] };
}

/**
 * Every defender reads the same die, so the state keeps the die and not who passed. Untested, they all break off. So does
 * the first, in a state where the round has left it `beaten`.
 */
export function counterattackOf(
  defenders: readonly Unit[],
  counters: Counters,
  referee: Referee,
  tested = true,
  beaten: (state: State) => boolean = () => false,
): Counterattack {
  const [face, secondFace] = [counters.add(6), counters.add(6)];
  const text =
    'Roll one die for all the defenders. Each that reaches its Counterattack rating fights back, and the rest break off.';
  const tests = defenders.map((unit) => {
    const pins = pinsOnBreaking(unit, referee);
    if (!tested || mustBreakOff(unit, referee)) return { pins, needs: Infinity, rerolls: false };
    const test = moraleRoll(unit, ratingOf(unit, 'counterattack', referee), 'counterattack', text, referee);
    const rerolls = referee.one('rerollMorale', unit.input, { asUnit: unit.keywords }) ?? false;
    return { pins, test, needs: Math.max(1, test.needs), rerolls };
  });
  const mayClose = ({ input, teams }: Unit): boolean =>
    teams.some(
      (team) =>
        referee.peek('cannotAct', { unit: input, team, activity: 'CLOSE' }, { asUnit: team.kind.keywords }).length ===
        0,
    );
  const closes = new Set(
    defenders.filter((unit) => unit.input.type !== 'GUN' && mayClose(unit)).map(({ path }) => path),
  );
  const rolling = tests.filter(({ needs }) => needs <= 6);
  /** Faces that no defender tells apart count as one, so that players may count successes. */
  const reading = (thrown: Test, among: typeof tests, then: (score: number) => Path): Path => {
    const made = new Map<number, Path>();
    return roll(thrown, (score) =>
      remembered(made, Math.max(0, ...among.map(({ needs }) => (needs <= score ? needs : 0))), then),
    );
  };
  const first = rolling[0]?.test;
  const again = first && rerollOf(first, 'Reroll for the units that failed and are near their commander.');
  const settled = (score: number, second = 0): Path =>
    effect((state) => secondFace.set(face.set(state, score), second));
  const afterFirst = (score: number): Path => {
    const trying = rolling.filter(({ needs, rerolls }) => rerolls && needs > score);
    return again && trying.length > 0 ? reading(again, trying, (second) => settled(score, second)) : settled(score);
  };
  const passed = (defender: number, state: State): boolean => {
    const { needs, rerolls } = itemAt(tests, defender);
    if (defender === 0 && beaten(state)) return false;
    return face.of(state) >= needs || (rerolls && secondFace.of(state) >= needs);
  };
  const pinned = (defender: number, state: State): boolean => itemAt(tests, defender).pins && !passed(defender, state);
  const reason = `Break off at Tactical speed to more than ${referee.length(CLEAR)} from the attackers. Teams that cannot, such as bailed-out tanks, are destroyed: use breakOff.`;
  const away = { kind: 'BREAK_OFF', forced: true, direction: 'AWAY', reason } as const;
  const back = {
    kind: 'COUNTERATTACK',
    forced: false,
    direction: 'ANY',
    distance: CHARGE,
    reason: 'Move back into contact.',
  } as const;
  return {
    step: once(first ? reading(first, rolling, afterFirst) : nothing),
    passed,
    pinned,
    anyPassed: (state) => tests.some((_, defender) => passed(defender, state)),
    after(left, state) {
      const standing = left.filter(({ input }) => input.teams > 0);
      const breaking = standing.filter((unit) => !passed(left.indexOf(unit), state));
      const closing = standing.filter((unit) => !breaking.includes(unit) && closes.has(unit.path));
      return {
        units: left.map((unit, index) => ({
          path: unit.path,
          unit: breaking.includes(unit)
            ? brokenOff(unit.input, pinned(index, state))
            : { ...unit.input, moveOwed: closing.includes(unit) ? 'COUNTERATTACK' : undefined },
        })),
        moves: [
          ...breaking.map(({ path, input }) => ({ ...away, path, distance: input.speeds?.tactical })),
          ...closing.map(({ path }) => ({ ...back, path })),
        ],
        counterattacking: standing.filter((unit) => !breaking.includes(unit)).map(({ path }) => path),
      };
    },
  };
}
