import { counted, itemAt, remembered } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { Counters, effect, nothing, once, type Path, roll, type State, type Step } from '../../../engine/dice';
import { type Conclusion, measures, type MoveOwed, type Plan } from '../../../engine/kit';
import { onTable } from '../able';
import { certain, type UnitAction } from '../action';
import { breakOffPins } from '../conventions';
import { action, infantry } from '../examples';
import type { ColdWarBreakOffInput, ColdWarCounterattackInput } from '../inputs/actions';
import { type Card, type Referee, rule } from '../hooks';
import { against, type Needing, rerollOf } from '../rolls';
import { canBePinned, ratingOf, readUnit, readUnits, type Unit, withTeams } from '../unit';

export const counterattack = rule({
  name: 'Counterattack',
  aliases: ['Break Off'],
  searchTerms: ['fight back', 'retreat', 'fall back', 'captured'],
  text: 'After a round of an assault the defender rolls one die for all its units. Each whose Counterattack rating it reaches becomes the attacker, and meets no defensive fire. The rest break off: they move at Tactical speed to more than 6" (15 cm) from the attackers and are pinned down, and a team that cannot get that far is destroyed.',
  belongsOn: ['SITUATION'],
  example: action({ counterattack: { unit: infantry() } }),
});

const CLEAR = 6;

/** So must a unit that has no team left to fight with. */
export function mustBreakOff({ card, keywords }: Unit, referee: Referee): boolean {
  return card.teams === card.bailedOut || referee.one('mustBreakOff', card, { asUnit: keywords }) === true;
}

function pinsOnBreaking({ card }: Unit, referee: Referee): boolean {
  return canBePinned(card) && (card.pinned || referee.choose(breakOffPins));
}

function brokenOff(card: Card, pinned: boolean): Card {
  return { ...card, pinned, dugIn: false, goneToGround: false };
}

/** The defenders' answer to a round of an assault. */
interface Reply {
  readonly step: Step;
  /** By each defender's place in the list. */
  passed(defender: number, state: State): boolean;
  anyPassed(state: State): boolean;
  pinned(defender: number, state: State): boolean;
  after(
    left: readonly Unit[],
    state: State,
  ): { units: Conclusion['units']; moves: MoveOwed[]; counterattacking: string[] };
}

/** Every defender reads the same die, so the state keeps the die and not who passed. Untested, they all break off. */
export function replyOf(defenders: readonly Unit[], counters: Counters, referee: Referee, tested = true): Reply {
  const [face, secondFace] = [counters.add(6), counters.add(6)];
  const text =
    'Roll one die for all the defenders. Each that reaches its Counterattack rating fights back, and the rest break off.';
  const tests = defenders.map((unit) => {
    const pins = pinsOnBreaking(unit, referee);
    if (!tested || mustBreakOff(unit, referee)) return { pins, needs: Infinity, rerolls: false };
    const test = against(ratingOf(unit, 'counterattack'), { key: 'counterattack', text, roller: unit.path }, referee);
    return {
      pins,
      test,
      needs: Math.max(1, test.needs),
      rerolls: referee.one('rerollsTest', unit.card, { asUnit: unit.keywords }) ?? false,
    };
  });
  const rolling = tests.filter(({ needs }) => needs <= 6);
  /** Faces that no defender tells apart count as one, so that players may count successes. */
  const reading = (thrown: Needing, among: typeof tests, then: (score: number) => Path): Path => {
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
    return face.of(state) >= needs || (rerolls && secondFace.of(state) >= needs);
  };
  const pinned = (defender: number, state: State): boolean => itemAt(tests, defender).pins && !passed(defender, state);
  const reason = `Break off at Tactical speed to more than ${referee.length(CLEAR)} from the attackers. Teams that cannot, such as bailed-out tanks, are destroyed: use breakOff.`;
  return {
    step: once(first ? reading(first, rolling, afterFirst) : nothing),
    passed,
    pinned,
    anyPassed: (state) => tests.some((_, defender) => passed(defender, state)),
    after(left, state) {
      const standing = left.filter(({ card }) => card.teams > 0);
      const breaking = standing.filter((unit) => !passed(left.indexOf(unit), state));
      return {
        units: left.map((unit, index) => ({
          path: unit.path,
          unit: breaking.includes(unit) ? brokenOff(unit.card, pinned(index, state)) : unit.card,
        })),
        moves: breaking.map(({ path, card }) => ({
          path,
          forced: true,
          direction: 'AWAY',
          distance: card.speeds?.tactical,
          reason,
        })),
        counterattacking: standing.filter((unit) => !breaking.includes(unit)).map(({ path }) => path),
      };
    },
  };
}

export function planCounterattack(input: ColdWarCounterattackInput, referee: Referee): Plan | undefined {
  const defenders = [readUnit(input.unit, 'unit', referee), ...readUnits(input.nearby, 'nearby', referee)];
  for (const unit of defenders) {
    if (onTable(unit, referee) && unit.teams.every(({ bailed }) => bailed))
      referee.object({ code: 'CANNOT_ACT', message: 'Bailed-out tanks cannot counterattack.', path: unit.path });
  }
  if (!referee.legal) return undefined;
  referee.cite(counterattack);
  const counters = new Counters();
  const reply = replyOf(defenders, counters, referee);
  return {
    counters,
    steps: [reply.step],
    measures: defenders.flatMap(({ card, path }, index) =>
      measures(
        {
          SUCCESS: (state) => Number(reply.passed(index, state)),
          PINNED: (state) => Number(card.pinned || reply.pinned(index, state)),
        },
        defenders.length > 1 ? (card.id ?? path) : undefined,
      ),
    ),
    conclude({ state }) {
      const { units, moves, counterattacking } = reply.after(defenders, state);
      const summary =
        counterattacking.length === 0
          ? 'The defenders break off.'
          : `${counted(counterattacking.length, 'unit counterattacks', 'units counterattack')}.`;
      return { summary, units, moves, details: { counterattacking } };
    },
  };
}

export const breakOff: UnitAction<ColdWarBreakOffInput> = {
  check: onTable,
  plan(unit, referee, { teamsCaught }) {
    if (teamsCaught > unit.teams.length)
      throw badInput('teamsCaught', `the unit has fewer teams: give ${unit.teams.length} at most`);
    referee.cite(counterattack);
    // Bailed-out tanks cannot move, so they are the first to be caught.
    const caught = unit.teams.toSorted((a, b) => Number(b.bailed) - Number(a.bailed)).slice(0, teamsCaught);
    const left = withTeams(
      unit,
      unit.teams.filter((team) => !caught.includes(team)),
    );
    if (left.bailedOut > 0)
      referee.warn(
        `Bailed-out tanks cannot move. Those left are taken to be over ${referee.length(CLEAR)} away already.`,
      );
    const summary = `The unit breaks off${teamsCaught > 0 ? `, and loses ${counted(teamsCaught, 'team')}` : ''}.`;
    return certain(unit, {
      summary,
      unit: brokenOff(left, pinsOnBreaking(unit, referee)),
    });
  },
};
