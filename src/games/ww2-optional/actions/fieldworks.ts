import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { Counters, effect, nothing, pool } from '../../../engine/dice';
import { measures, type Plan, withoutDice } from '../../../engine/kit';
import { d6 } from '../attack/rolls';
import type { Referee } from '../hooks';
import { Ww2OptionalCrossingInput, Ww2OptionalPairInput, Ww2OptionalWorksInput } from '../inputs/actions';
import { Job } from '../inputs/unit';
import { engineerVehicles, engineerWorks, TOOLS_WITHIN } from '../rules/engineers';
import { CROSSES_ON, recoveryVehicle, trenches } from '../rules/trenches';
import type { Unit } from '../types';
import { changed, checkFree, checkStanding, readUnit } from '../unit';
import { action, checkFresh, checkHolds, checkThat } from './action';

const FEWEST_MEN = 5;

export const TURNS: Readonly<Record<Job, number>> = {
  CLEAR_MINEFIELD: 3,
  CLEAR_WALL: 2,
  CLEAR_WIRE: 2,
  CLEAR_BEACH_OBSTACLE: 2,
  BUILD_WALL: 3,
  DIG_TRENCH: 4,
};

export const work = action({
  input: Ww2OptionalWorksInput,
  kind: 'ACTION',
  check: (unit, referee) => {
    const { models, nearVehicle, spentOn } = unit.input;
    checkHolds(engineerWorks, unit, referee);
    checkFree(unit, ['WORK'], 'CANNOT_ACT', referee);
    checkThat(engineerWorks, unit, models < FEWEST_MEN && `The work takes ${FEWEST_MEN} men or more.`, referee);
    checkFresh(engineerWorks, unit, 'The work', referee);
    checkThat(engineerWorks, unit, spentOn !== undefined && 'The unit has spent this turn already.', referee);
    const tooFar = `Their tools are on their vehicle, which must be within ${referee.length(TOOLS_WITHIN)}: set \`nearVehicle\` if it is.`;
    checkThat(engineerVehicles, unit, !nearVehicle && tooFar, referee);
  },
  plan: (unit, referee, given) => {
    if (!referee.legal) return undefined;
    const inHand = unit.input.work;
    const job = needed(given.job ?? inHand?.job, 'job', `one of ${Job.values.join(', ')}`);
    if (job === 'DIG_TRENCH')
      checkFree({ ...unit, input: { ...unit.input, work: undefined } }, ['DIG_IN'], 'CANNOT_ACT', referee);
    if (inHand && inHand.job !== job) referee.warn(`The unfinished ${inHand.job} is given up.`);
    const turnsDone = (inHand?.job === job ? inHand.turnsDone : 0) + 1;
    const turnsLeft = Math.max(0, TURNS[job] - turnsDone);
    return withoutDice('engineer-works', {
      summary:
        turnsLeft > 0
          ? `The engineers work on, and need ${counted(turnsLeft, 'more turn')}.`
          : 'The engineers finish the job.',
      units: changed(unit, { spentOn: 'WORKING', work: turnsLeft > 0 ? { job, turnsDone } : undefined }),
      details: { turnsLeft },
    });
  },
});

export const recoverVehicle = action({
  input: Ww2OptionalPairInput,
  description: 'Pulls a stuck vehicle out of a trench.',
  kind: 'ACTION',
  check: (unit, referee) => {
    checkHolds(recoveryVehicle, unit, referee);
    checkFree(unit, ['MOVE'], 'CANNOT_ACT', referee);
  },
  plan: (unit, referee, given) => {
    const target = readUnit(given.target, 'target', referee);
    checkStanding(target, referee);
    checkThat(trenches, target, !target.input.stuck && 'The target is not stuck.', referee);
    return withoutDice('recover-vehicle', {
      summary: 'The vehicle is pulled clear of the trench.',
      units: [...changed(unit), ...changed(target, { stuck: false })],
    });
  },
});

function driveOver(unit: Unit, referee: Referee): Plan {
  const { models } = unit.input;
  if (models > 1)
    referee.warn(
      'The unit comes back `stuck` if any of its vehicles is: from then on, send those as a unit of their own.',
    );
  const counters = new Counters();
  const stuck = counters.add(models);
  const text = (needs: number): string =>
    `Roll a D6 for each vehicle: it gets across on ${needs}+, and otherwise tips in and is stuck.`;
  const crossing = d6({ key: 'cross-trench', roller: 'unit', on: CROSSES_ON, text }, referee);
  const tipsIn = effect((state) => stuck.add(state));
  return {
    counters,
    steps: [pool(models, crossing(nothing, tipsIn))],
    measures: measures({
      SUCCESS: (state) => Number(stuck.of(state) === 0),
      IMMOBILISED: (state) => Number(stuck.of(state) > 0),
    }),
    conclude: ({ state }) => {
      const vehiclesStuck = stuck.of(state);
      const tipped = `${counted(vehiclesStuck, 'vehicle is', 'vehicles are')} stuck in the trench.`;
      const units = changed(unit, { moved: true, stuck: vehiclesStuck > 0 });
      return { summary: vehiclesStuck > 0 ? tipped : 'The unit is across.', units, details: { vehiclesStuck } };
    },
  };
}

export const crossTrench = action({
  input: Ww2OptionalCrossingInput,
  description: 'Takes a unit over a trench.',
  kind: 'ACTION',
  check: (unit, referee) => {
    const { type } = unit.input;
    checkFree(unit, ['MOVE'], 'CANNOT_MOVE', referee);
    const heavy = type === 'HEAVY_SUPPORT' && 'Heavy support weapons may enter a trench, but not cross it.';
    checkThat(trenches, unit, heavy, referee);
    const [bound] = referee.ask('keepsTo', unit, { asUnit: unit.keywords });
    if (bound) checkThat(bound.rule, unit, `It never leaves the ${bound.value.toLowerCase()}.`, referee);
    if (type !== 'VEHICLE') checkFresh(trenches, unit, 'Crossing a trench', referee);
  },
  plan: (unit, referee, { distance, woundOn, models }) => {
    if ((distance ?? woundOn) !== undefined)
      referee.warn('`distance` and `woundOn` play no part in crossing a trench.');
    if (models !== undefined) referee.warn('`models` plays no part in crossing a trench.');
    if (unit.input.type === 'VEHICLE') return driveOver(unit, referee);
    const summary = 'The unit crosses without a roll, which takes its whole turn.';
    return withoutDice('cross-trench', { summary, units: changed(unit, { moved: true, spentOn: 'CROSSING' }) });
  },
});
