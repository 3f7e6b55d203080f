import { counted, sum } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { Counters, effect, note, nothing, once, perTarget, Total } from '../../../engine/dice';
import { measures, type Plan, withoutDice } from '../../../engine/kit';
import { moraleRoll, moraleTest } from '../attack/rolls';
import { lastStandRating } from '../conventions';
import type { Referee } from '../hooks';
import { type ColdWarFormationStandInput, ColdWarLastStandInput, ColdWarUnitActionInput } from '../inputs/actions';
import { bailedOut, lastStandRule, pinnedDown } from '../rules/morale';
import type { Unit } from '../types';
import { checkStanding, isPartOfHq, moraleRating, ratingOf, readUnits, withTeams } from '../unit';
import { action, cannotAct, certain, concluded, passOrFail } from './action';

export const remount = action({
  input: ColdWarUnitActionInput,
  description: 'Crews try to get back into their bailed-out tanks.',
  kind: 'ACTION',
  check(unit, referee) {
    if (checkStanding(unit, referee) && unit.input.bailedOut === 0) cannotAct(unit, 'No tank is bailed out.', referee);
  },
  plan(unit, referee) {
    referee.cite(bailedOut);
    const counters = new Counters();
    const aboard = counters.add(1);
    const recovered = new Total();
    const text = 'Roll for each bailed-out tank: a pass puts its crew back in.';
    const roll = moraleRoll(unit, ratingOf(unit, 'remount', referee), 'remount', text, referee);
    const climbsIn = effect((state) => aboard.set(state, 1));
    const steps = [once(moraleTest(unit, roll, climbsIn, nothing, referee))];
    const gives = [[recovered, aboard.of] as const];
    const crews = unit.teams
      .filter(({ bailed }) => bailed)
      .map((team) => ({ team, name: team.name, kind: team.kind, enter: () => counters.start, steps, gives }));
    return {
      counters,
      steps: [perTarget(crews)],
      measures: measures({
        SUCCESS: recovered.as((count) => Number(count === crews.length)),
        RECOVERED: recovered,
        BAILED_OUT: recovered.as((count) => crews.length - count),
      }),
      conclude({ targets }) {
        const back = crews.filter((crew) => aboard.of(targets.get(crew) ?? counters.start)).map(({ team }) => team);
        const teams = unit.teams.map((team) => (back.includes(team) ? { ...team, bailed: false } : team));
        const after = withTeams(unit, teams);
        return concluded(unit, { summary: `Crews that remount: ${back.length} of ${crews.length}.`, unit: after });
      },
    };
  },
});

export const rally = action({
  input: ColdWarUnitActionInput,
  description: 'A pinned unit tries to recover.',
  kind: 'ACTION',
  check(unit, referee) {
    if (checkStanding(unit, referee) && !unit.input.pinned) cannotAct(unit, 'The unit is not pinned down.', referee);
  },
  plan(unit, referee) {
    referee.cite(pinnedDown);
    const text = 'Roll to rally: a pass ends the pinning.';
    const roll = moraleRoll(unit, ratingOf(unit, 'rally', referee), 'rally', text, referee);
    const rallied = { summary: 'The unit rallies.', unit: { ...unit.input, pinned: false } };
    const pinned = { summary: 'The unit stays pinned down.' };
    return passOrFail(unit, (...ends) => moraleTest(unit, roll, ...ends, referee), rallied, pinned);
  },
});

export function inGoodSpirits({ input }: Unit, inCommand = input.teams - input.bailedOut): boolean {
  return input.teamsLost + input.bailedOut === 0 || inCommand >= (input.type === 'INFANTRY' ? 3 : 2);
}

export const lastStand = action({
  input: ColdWarLastStandInput,
  kind: 'ACTION',
  check(unit, referee) {
    if (checkStanding(unit, referee) && unit.input.type === 'AIRCRAFT')
      cannotAct(unit, 'The known rules give aircraft no Last Stand.', referee);
    if (isPartOfHq(unit, referee))
      cannotAct(unit, 'It is part of its HQ, and takes no Last Stand of its own.', referee);
    return inGoodSpirits(unit)
      ? 'It is in Good Spirits, and rolls nothing if its teams are In Command.'
      : 'It must test in its Starting Step.';
  },
  plan(unit, referee, { teamsInCommand }) {
    const active = unit.input.teams - unit.input.bailedOut;
    if ((teamsInCommand ?? 0) > active)
      throw badInput('teamsInCommand', `only teams that can fight count: give ${active} at most`);
    referee.cite(lastStandRule);
    const summary = 'The unit is in Good Spirits, and takes no test.';
    if (inGoodSpirits(unit, teamsInCommand)) return certain(unit, { summary }, note('last-stand', summary));
    const text = 'Roll for the Last Stand: a failure destroys the unit.';
    const roll = moraleRoll(unit, moraleRating(unit, lastStandRating, referee), 'last-stand', text, referee);
    const gone = { summary: 'The unit gives up, and is destroyed.', unit: withTeams(unit, []) };
    const holds = { summary: 'The unit fights on.' };
    return passOrFail(unit, (...ends) => moraleTest(unit, roll, ...ends, referee), holds, gone);
  },
});

export function planFormationStand(input: ColdWarFormationStandInput, referee: Referee): Plan {
  referee.cite(lastStandRule);
  const units = readUnits(input.units, 'units', referee);
  const left = sum(units, (unit) => Number(unit.teams.length > 0 && !isPartOfHq(unit, referee)));
  const holds = left >= 2;
  const summary = `The formation has ${counted(left, 'unit')} left, and ${holds ? 'fights on' : 'is destroyed'}.`;
  const after = units.map((unit) => ({ path: unit.path, unit: holds ? unit.input : withTeams(unit, []) }));
  const gauges = { SUCCESS: () => Number(holds), DESTROYED: () => Number(!holds) };
  return withoutDice('last-stand', { summary, units: after }, gauges);
}
