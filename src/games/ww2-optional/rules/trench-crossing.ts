import { counted } from '../../../engine/core/lists';
import { Counters, effect, nothing, pool } from '../../../engine/dice';
import { measures, type Plan, withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { action } from '../examples';
import { Ww2OptionalCrossingInput, Ww2OptionalPairInput } from '../inputs/actions';
import { type Referee, rule, type Troop } from '../hooks';
import { d6 } from '../rolls';
import { checkFree, checkFresh, checkHolds, checkStanding, checkThat, troopOf } from '../troop';
import { CROSSES_ON, trenches } from './trenches';

function driveOver(troop: Troop, referee: Referee): Plan {
  const { models } = troop.unit;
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
      return {
        summary:
          vehiclesStuck > 0
            ? `${counted(vehiclesStuck, 'vehicle is', 'vehicles are')} stuck in the trench.`
            : 'The unit is across.',
        units: changed(troop, { moved: true, stuck: vehiclesStuck > 0 }),
        details: { vehiclesStuck },
      };
    },
  };
}

export const crossTrench = unitAction(
  Ww2OptionalCrossingInput,
  {
    description: 'Takes a unit over a trench.',
    check: (troop, referee) => {
      const { type } = troop.unit;
      checkFree(troop, ['MOVE'], 'CANNOT_MOVE', referee);
      checkThat(
        trenches,
        troop,
        type === 'HEAVY_SUPPORT' && 'Heavy support weapons may enter a trench, but not cross it.',
        referee,
      );
      if (type !== 'VEHICLE') checkFresh(trenches, troop, 'Crossing a trench', referee);
    },
  },
  (troop, referee, { distance, woundOn }) => {
    if ((distance ?? woundOn) !== undefined)
      referee.warn('`distance` and `woundOn` play no part in crossing a trench.');
    if (troop.unit.type === 'VEHICLE') return driveOver(troop, referee);
    const summary = 'The unit crosses without a roll, which takes its whole turn.';
    return withoutDice('cross-trench', { summary, units: changed(troop, { moved: true, spentOn: 'CROSSING' }) });
  },
);

export const recoveryVehicle = rule({
  name: 'Recovery Vehicle',
  searchTerms: ['tow', 'pull out', 'arv'],
  text: 'It can pull out a vehicle that is stuck in a trench. The optional rules set no roll, distance or time for doing so.',
  belongsOn: ['UNIT'],
  related: ['Trenches'],
  example: action({
    recoverVehicle: {
      unit: { type: 'VEHICLE', models: 1, rules: ['Recovery Vehicle'] },
      target: { type: 'VEHICLE', models: 1, stuck: true },
    },
  }),
});

export const recoverVehicle = unitAction(
  Ww2OptionalPairInput,
  {
    description: 'Pulls a stuck vehicle out of a trench.',
    check: (troop, referee) => {
      checkHolds(recoveryVehicle, troop, referee);
      checkFree(troop, ['MOVE'], 'CANNOT_ACT', referee);
    },
  },
  (troop, referee, given) => {
    const target = troopOf(given.target, 'target', referee);
    checkStanding(target, referee);
    checkThat(trenches, target, !target.unit.stuck && 'The target is not stuck.', referee);
    return withoutDice('recover-vehicle', {
      summary: 'The vehicle is pulled clear of the trench.',
      units: [...changed(troop), ...changed(target, { stuck: false })],
    });
  },
);
