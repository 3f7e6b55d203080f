import { counted } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { Counters } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { withAllFigures } from '../attack/figures';
import { brokenOff, CLEAR, counterattackOf, pinsOnBreaking } from '../attack/melee/counterattack';
import type { Referee } from '../hooks';
import { ColdWarBreakOffInput, type ColdWarCounterattackInput } from '../inputs/actions';
import { counterattack } from '../rules/assault';
import { checkStanding, readUnit, readUnits, without } from '../unit';
import { action, certain } from './action';

export function planCounterattack(input: ColdWarCounterattackInput, referee: Referee): Plan | undefined {
  const defenders = [readUnit(input.unit, 'unit', referee), ...readUnits(input.nearby, 'nearby', referee)];
  for (const unit of defenders) {
    if (checkStanding(unit, referee) && unit.teams.every(({ bailed }) => bailed))
      referee.object({ code: 'CANNOT_ACT', message: 'Bailed-out tanks cannot counterattack.', path: unit.path });
  }
  if (!referee.legal) return undefined;
  referee.cite(counterattack);
  const counters = new Counters();
  const reply = withAllFigures(referee, () => counterattackOf(defenders, counters, referee));
  return {
    counters,
    steps: [reply.step],
    measures: defenders.flatMap(({ input, path }, index) =>
      measures(
        {
          SUCCESS: (state) => Number(reply.passed(index, state)),
          PINNED: (state) => Number(input.pinned || reply.pinned(index, state)),
        },
        defenders.length > 1 ? (input.id ?? path) : undefined,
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

export const breakOff = action({
  input: ColdWarBreakOffInput,
  check: checkStanding,
  plan(unit, referee, { teamsCaught }) {
    if (teamsCaught > unit.teams.length)
      throw badInput('teamsCaught', `the unit has fewer teams: give ${unit.teams.length} at most`);
    referee.cite(counterattack);
    // Bailed-out tanks cannot move, so they are the first to be caught.
    const caught = unit.teams.toSorted((a, b) => Number(b.bailed) - Number(a.bailed)).slice(0, teamsCaught);
    const left = without(unit, caught);
    if (left.bailedOut > 0)
      referee.warn(
        `Bailed-out tanks cannot move. Those left are taken to be over ${referee.length(CLEAR)} away already.`,
      );
    const summary = `The unit breaks off${teamsCaught > 0 ? `, and loses ${counted(teamsCaught, 'team')}` : ''}.`;
    return certain(unit, { summary, unit: { ...brokenOff(left, pinsOnBreaking(unit, referee)), moveOwed: undefined } });
  },
});
