import { counted } from '../../../engine/core/lists';
import { Counters, effect, nothing, pool, Total } from '../../../engine/dice';
import { type Conclusion, measures, type Plan } from '../../../engine/kit';
import { action } from '../examples';
import type { ColdWarTurnRollInput } from '../inputs/actions';
import { type Referee, rule } from '../hooks';
import { against, test } from '../rolls';
import { night } from './night';

export const reserves = rule({
  name: 'Reserves',
  searchTerms: ['reinforcements', 'arrive'],
  text: 'Roll one die in the first Starting Step in which reserves may come, and one more in each that follows. Every 5 or 6 brings on a unit.',
  belongsOn: ['SITUATION'],
  example: action({ reserves: { turn: 2 } }),
});

function growingRoll(
  turn: number,
  firstTurn: number,
  step: { key: string; text: string },
  upshot: (successes: number) => Omit<Conclusion, 'units'>,
  referee: Referee,
): Plan {
  if (turn < firstTurn)
    referee.object({ code: 'CANNOT_ACT', message: `Nothing is rolled before turn ${firstTurn}.`, path: 'turn' });
  const successes = new Total();
  const die = test(against(5, { ...step, roller: 'turn' }, referee), effect(undefined, successes.plus()), nothing);
  return {
    counters: new Counters(),
    steps: [pool(turn - firstTurn + 1, die)],
    measures: measures({ SUCCESS: successes.as((count) => Math.min(1, count)), SCORE: successes }),
    conclude: (outcome) => ({ ...upshot(outcome.read(successes)), units: [] }),
  };
}

export function planReserves({ turn, firstTurn = 1 }: ColdWarTurnRollInput, referee: Referee): Plan {
  referee.cite(reserves);
  const step = { key: 'reserves', text: 'Roll for reserves: each success brings on a unit.' };
  return growingRoll(
    turn,
    firstTurn,
    step,
    (unitsArriving) => ({
      summary: `${counted(unitsArriving, 'unit arrives', 'units arrive')}.`,
      details: { unitsArriving },
    }),
    referee,
  );
}

export function planChangeOfLight({ turn, firstTurn = 3 }: ColdWarTurnRollInput, referee: Referee): Plan {
  referee.cite(night);
  const step = { key: 'change-of-light', text: 'Roll for dawn or dusk: any success changes the light.' };
  return growingRoll(
    turn,
    firstTurn,
    step,
    (successes) => ({ summary: successes > 0 ? 'The light changes.' : 'The light stays as it is.' }),
    referee,
  );
}
