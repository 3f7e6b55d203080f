import { counted, sum } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { Counters, effect, note, nothing, once, perTarget, Total } from '../../../engine/dice';
import { measures, type Plan, withoutDice } from '../../../engine/kit';
import { onTable } from '../able';
import { cannotAct, certain, concluded, passOrFail, type UnitAction } from '../action';
import { lastStandRating } from '../conventions';
import { action, infantry, tanks } from '../examples';
import type { ColdWarFormationStandInput, ColdWarLastStandInput } from '../inputs/actions';
import { only, type Referee, rule } from '../hooks';
import { against, testOfNerve } from '../rolls';
import { nerveOf, ratingOf, readUnits, type Unit, withTeams } from '../unit';

export const bailedOut = rule({
  name: 'Bailed Out',
  aliases: ['Remount'],
  searchTerms: ['armour save', 'crew', 'double bail', 'firepower test'],
  text: "A tank adds its armour to a die. Above the hit's Anti-tank, nothing happens. Level with it, a passed Firepower test bails the crew out. Below it, a pass destroys the tank and a failure bails it out. A bailed-out tank does nothing until it passes a Remount test in its Starting Step. Bailed out again before that, it tests at once, and is destroyed if it fails.",
  belongsOn: ['SITUATION'],
  example: action({ remount: { unit: tanks({ bailedOut: 2 }) } }),
  always: {
    forbids: ({ team }) => (team.bailed ? 'A bailed-out tank can do nothing until its crew remounts.' : undefined),
  },
});

export const remount: UnitAction = {
  check(unit, referee) {
    if (onTable(unit, referee) && unit.card.bailedOut === 0) cannotAct(unit, 'No tank is bailed out.', referee);
  },
  plan(unit, referee) {
    referee.cite(bailedOut);
    const counters = new Counters();
    const aboard = counters.add(1);
    const recovered = new Total();
    const roll = against(
      ratingOf(unit, 'remount'),
      { key: 'remount', text: 'Roll for each bailed-out tank: a pass puts its crew back in.', roller: 'unit' },
      referee,
    );
    const steps = [
      once(
        testOfNerve(
          unit,
          roll,
          effect((state) => aboard.set(state, 1)),
          nothing,
          referee,
        ),
      ),
    ];
    const gives = [[recovered, aboard.of] as const];
    const crews = unit.teams
      .filter(({ bailed }) => bailed)
      .map((team) => ({ team, name: team.name, enter: () => counters.start, steps, gives }));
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
        const after = withTeams(
          unit,
          unit.teams.map((team) => (back.includes(team) ? { ...team, bailed: false } : team)),
        );
        return concluded(unit, { summary: `Crews that remount: ${back.length} of ${crews.length}.`, unit: after });
      },
    };
  },
};

export const pinnedDown = rule({
  name: 'Pinned Down',
  aliases: ['Pinned', 'Pinning', 'Rally'],
  searchTerms: ['suppressed', 'five hits'],
  text: 'Five hits in one Shooting Step pin a unit down, saved or not; one of twelve teams or more takes eight, and one hit of a bombardment is enough. Armoured tanks and aircraft are immune. A pinned unit shoots at Moving ROF, and cannot bombard, charge or move nearer to an enemy in sight, until it passes a Rally test in its Starting Step.',
  belongsOn: ['SITUATION'],
  example: action({ rally: { unit: infantry({ pinned: true }) } }),
  always: {
    forbids: ({ unit, to }) =>
      unit.pinned && to('BOMBARD', 'CHARGE') ? 'A pinned unit cannot bombard or charge.' : undefined,
  },
});

export const rally: UnitAction = {
  check(unit, referee) {
    if (onTable(unit, referee) && !unit.card.pinned) cannotAct(unit, 'The unit is not pinned down.', referee);
  },
  plan(unit, referee) {
    referee.cite(pinnedDown);
    const roll = against(
      ratingOf(unit, 'rally'),
      { key: 'rally', text: 'Roll to rally: a pass ends the pinning.', roller: 'unit' },
      referee,
    );
    const rallied = { summary: 'The unit rallies.', unit: { ...unit.card, pinned: false } };
    return passOrFail(unit, (...ends) => testOfNerve(unit, roll, ...ends, referee), rallied, {
      summary: 'The unit stays pinned down.',
    });
  },
};

export const lastStandRule = rule({
  name: 'Last Stand',
  aliases: ['Good Spirits', 'Formation Last Stand'],
  searchTerms: ['morale check', 'break test', 'run away', 'rout'],
  text: 'A unit is in Good Spirits while none of its teams is destroyed or bailed out, or while it has three infantry teams, two manned tanks or two guns In Command. Otherwise it tests in each of its Starting Steps, and a failure destroys it. A formation with fewer than two units, on the table or in reserve and not counting transports, is destroyed without a roll.',
  belongsOn: ['SITUATION'],
  example: action({ lastStand: { unit: infantry({ teams: 2, teamsLost: 3 }) } }),
});

export function inGoodSpirits({ card }: Unit, inCommand = card.teams - card.bailedOut): boolean {
  return card.teamsLost + card.bailedOut === 0 || inCommand >= (card.type === 'INFANTRY' ? 3 : 2);
}

export const lastStand: UnitAction<ColdWarLastStandInput> = {
  check(unit, referee) {
    if (onTable(unit, referee) && unit.card.type === 'AIRCRAFT')
      cannotAct(unit, 'The known rules give aircraft no Last Stand.', referee);
  },
  plan(unit, referee, { teamsInCommand }) {
    const active = unit.card.teams - unit.card.bailedOut;
    if ((teamsInCommand ?? 0) > active)
      throw badInput('teamsInCommand', `only teams that can fight count: give ${active} at most`);
    referee.cite(lastStandRule);
    const summary = 'The unit is in Good Spirits, and takes no test.';
    if (inGoodSpirits(unit, teamsInCommand)) return certain(unit, { summary }, note('last-stand', summary));
    const described = {
      key: 'last-stand',
      text: 'Roll for the Last Stand: a failure destroys the unit.',
      roller: 'unit',
    };
    const roll = against(nerveOf(unit, lastStandRating, referee), described, referee);
    const gone = { summary: 'The unit gives up, and is destroyed.', unit: withTeams(unit, []) };
    return passOrFail(
      unit,
      (...ends) => testOfNerve(unit, roll, ...ends, referee),
      { summary: 'The unit fights on.' },
      gone,
    );
  },
};

export function planFormationStand(input: ColdWarFormationStandInput, referee: Referee): Plan {
  referee.cite(lastStandRule);
  const units = readUnits(input.units, 'units', referee);
  const left = sum(units, ({ teams }) => Number(teams.length > 0));
  const holds = left >= 2;
  const summary = `The formation has ${counted(left, 'unit')} left, and ${holds ? 'fights on' : 'is destroyed'}.`;
  const after = units.map((unit) => ({ path: unit.path, unit: holds ? unit.card : withTeams(unit, []) }));
  return withoutDice(
    'last-stand',
    { summary, units: after },
    { SUCCESS: () => Number(holds), DESTROYED: () => Number(!holds) },
  );
}

export const formationCommander = rule({
  name: 'Formation Commander',
  aliases: ['Commander'],
  searchTerms: ['reroll', 'leadership', 'HQ'],
  text: 'Within 6" (15 cm) and in sight of its commander, a unit rerolls failed Counterattack, Rally and Last Stand tests, and a tank rerolls failed Remount tests, the one for a second bail-out too. Friends do not block that sight, and a bailed-out commander still counts.',
  belongsOn: ['SITUATION'],
  example: action({ rally: { unit: infantry({ pinned: true, nearCommander: true }) } }),
  always: { rerollsTest: ({ nearCommander }) => only(nearCommander) },
});
