import { Counters, effect, once, roll } from '../../../engine/dice';
import { measures } from '../../../engine/kit';
import { onTable } from '../able';
import { concluded, type UnitAction } from '../action';
import { action, gunfire, tanks } from '../examples';
import { onPage, type Referee, rule, TEAM_YANKEE, type View } from '../hooks';
import { hasFired, type Unit } from '../unit';
import { throughSmoke } from './smoke';

export const night = rule({
  name: 'Night',
  aliases: ['Night Visibility', 'Night Fighting'],
  searchTerms: ['darkness', 'dawn', 'dusk'],
  text: 'Before it shoots, a unit rolls a die and sees 4" (10 cm) for each pip; a team that has fired is seen at any range. Shooting and ranging in need 1 more, and nothing moves faster than its Terrain Dash. At dawn or dusk, roll one die on turn 3 and one more each turn after: any 5 or 6 changes the light.',
  belongsOn: ['SITUATION'],
  related: ['Searchlight', 'Infra-Red', 'Thermal Imaging'],
  example: gunfire([], { night: true, distance: 4 }),
  always: { toHit: (shot) => (shot.night ? 1 : undefined), rangeIn: (spotting) => (spotting.night ? 1 : undefined) },
});

export const searchlight = rule({
  name: 'Searchlight',
  searchTerms: ['night vision', 'darkness', 'spotlight'],
  text: 'At night this unit rolls two dice for how far it sees, and keeps the higher. In return, enemies see it at any range, whatever they rolled.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: onPage(66),
  example: action({ nightVisibility: { unit: tanks({ rules: ['Searchlight'] }) } }),
  asUnit: { nightDice: () => 2 },
  asTarget: { seenAtNight: () => true },
});

export const infraRed = rule({
  name: 'Infra-Red',
  aliases: ['IR'],
  searchTerms: ['night vision', 'darkness'],
  text: 'At night this unit rolls two dice for how far it sees, and keeps the higher.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: TEAM_YANKEE,
  example: action({ nightVisibility: { unit: tanks({ rules: ['Infra-Red'] }) } }),
  asUnit: { nightDice: () => 2 },
});

export const thermalImaging = rule({
  name: 'Thermal Imaging',
  searchTerms: ['night vision', 'darkness', 'thermal sight'],
  text: 'This unit keeps the higher of two dice for how far it sees at night, and neither night nor smoke adds to what it needs to hit.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: TEAM_YANKEE,
  example: gunfire(['Thermal Imaging'], { throughSmoke: true }),
  asUnit: { nightDice: () => 2 },
  asWeapon: { toHit: (_, { cancel }) => cancel(night, throughSmoke) },
});

const SIGHT_A_PIP = 4;

export function checkNightSight(view: View, { card: { nightSight } }: Unit, target: Unit, referee: Referee): void {
  if (!view.night || view.distance <= (nightSight ?? SIGHT_A_PIP) || hasFired(target.card) || target.card.shotLastTurn)
    return;
  if (referee.one('seenAtNight', undefined, { asTarget: target.keywords })) return;
  if (nightSight === undefined) {
    const pips = Math.ceil(view.distance / SIGHT_A_PIP);
    const or = pips > 6 ? 'no nightVisibility roll sees so far' : `otherwise nightVisibility must roll ${pips} or more`;
    referee.warn(`The target is taken to be in sight. It is if it has fired; ${or}.`);
  } else {
    const message = `The attacker sees only ${referee.length(nightSight)} tonight.`;
    referee.object({ code: 'CANNOT_TARGET', message, path: 'distance', rule: night });
  }
}

export const nightVisibility: UnitAction = {
  check(unit, referee) {
    const message = 'The unit has rolled for its sight this turn.';
    if (onTable(unit, referee) && unit.card.nightSight !== undefined)
      referee.object({ code: 'ALREADY_USED', message, path: unit.path });
  },
  plan(unit, referee) {
    referee.cite(night);
    const dice = referee.one('nightDice', undefined, { asUnit: unit.keywords }) ?? 1;
    const counters = new Counters();
    const sight = counters.add(6 * SIGHT_A_PIP);
    const text = `Roll ${dice > 1 ? 'two dice and keep the higher' : 'a die'}: the unit sees ${referee.length(SIGHT_A_PIP)} for each pip.`;
    const thrown = { key: 'night-visibility', text, roller: 'unit', sides: 6, dice, keepHighest: dice > 1 };
    return {
      counters,
      steps: [once(roll(thrown, (pips) => effect((state) => sight.set(state, pips * SIGHT_A_PIP))))],
      measures: measures({ DISTANCE: sight.of }),
      conclude: ({ state }) =>
        concluded(unit, {
          summary: `The unit sees ${referee.length(sight.of(state))}.`,
          unit: { ...unit.card, nightSight: sight.of(state) },
        }),
    };
  },
};
