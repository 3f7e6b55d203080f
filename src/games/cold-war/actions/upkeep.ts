import { counted, sum } from '../../../engine/core/lists';
import { Counters, effect, note, nothing, once, pool, roll, Total } from '../../../engine/dice';
import { holds, measures, type Plan } from '../../../engine/kit';
import { against, test } from '../attack/rolls';
import { SIGHT_A_PIP } from '../attack/visibility';
import { goingToGround } from '../conventions';
import type { Referee } from '../hooks';
import { type ColdWarTurnRollInput, ColdWarUnitActionInput } from '../inputs/actions';
import { helicopter, strikeAircraft } from '../rules/aircraft';
import { reserves } from '../rules/morale';
import { night } from '../rules/visibility';
import type { Unit, UnitInput } from '../types';
import { checkStanding, hasFired, hasMoved } from '../unit';
import { hidesWhileFiring, weaponsFired } from '../weapons';
import { action, type ActionResult, cannotAct, certain, concluded, passOrFail } from './action';

const FRESH: Partial<UnitInput> = {
  moved: false,
  distanceMoved: undefined,
  dashed: false,
  order: undefined,
  orderFailed: false,
  shot: false,
  fired: [],
  transferred: false,
  landed: undefined,
  moveOwed: undefined,
  shotHalted: false,
  assaulted: false,
  firedAtAircraft: [],
  nightSight: undefined,
  hitsThisStep: 0,
  lostThisStep: 0,
};

/** The unit's weapons, less those that could be fired only once and have been. */
function unspent(unit: Unit, referee: Referee): UnitInput['weapons'] {
  const spent = weaponsFired(unit).filter(({ weapon }) =>
    referee.one('singleUse', undefined, { asWeapon: weapon.keywords }),
  );
  return unit.input.weapons.map((given, index) => {
    const teams = sum(spent, ({ weapon, teams: count }) => (weapon === unit.weapons[index] ? count : 0));
    return { ...given, count: Math.max(0, given.count - teams) };
  });
}

/** Keeps of the turn only what the enemy's shooting will ask about. */
export function afterItsTurn(unit: Unit, referee: Referee): UnitInput {
  const { input } = unit;
  const moved = hasMoved(input) || (!input.orderFailed && input.order !== undefined && input.order !== 'DIG_IN');
  const fired = weaponsFired(unit).map(({ weapon }) => weapon);
  const silent = !hasFired(input) || (input.firedAtAircraft.length === 0 && hidesWhileFiring(fired, referee));
  const quiet = input.teams > 0 && silent && !input.assaulted && !input.mounted;
  const goneToGround =
    quiet &&
    ((!moved && input.type !== 'AIRCRAFT') ||
      unit.teams.every(({ kind }) => referee.one('hidesWhileMoving', undefined, { asUnit: kind.keywords }))) &&
    referee.chooseIfItMatters(goingToGround, (may) => may(input));
  const left = moved ? { dugIn: false, rangedIn: input.rangedIn && false } : {};
  const remembered = { goneToGround, dashedLastTurn: input.dashed, shotLastTurn: hasFired(input) };
  return { ...input, ...FRESH, ...left, ...remembered, weapons: unspent(unit, referee) };
}

export const endOfTurn = action({
  input: ColdWarUnitActionInput,
  description: "The end of the unit's own turn: clears what expires, and settles whether it has Gone to Ground.",
  kind: 'ACTION',
  plan(unit, referee) {
    const after = afterItsTurn(unit, referee);
    const summary = after.goneToGround ? 'The turn ends, and the unit has Gone to Ground.' : 'The turn ends.';
    const text = "Forget the turn's movement, orders and fire, and the hits that were adding up to pin the unit.";
    return certain(unit, { summary, unit: after }, note('end-of-turn', text));
  },
});

export const aircraftArrival = action({
  input: ColdWarUnitActionInput,
  description: 'The roll for strike aircraft to arrive.',
  kind: 'ACTION',
  check(unit, referee) {
    const strikes = unit.input.type === 'AIRCRAFT' && !holds(unit.keywords, helicopter);
    if (checkStanding(unit, referee) && !strikes) cannotAct(unit, 'Only strike aircraft roll to arrive.', referee);
  },
  plan(unit, referee) {
    referee.cite(strikeAircraft);
    const text = 'Roll for the aircraft to arrive this turn.';
    const eased = referee.ask('test', { unit: unit.input, test: 'ARRIVAL' }, { asUnit: unit.keywords });
    const roll = against(4, { key: 'arrival', text, roller: 'unit' }, referee, eased);
    const arrived = { summary: 'The aircraft arrive, and stay until the end of the Shooting Step.' };
    const absent = { summary: 'The aircraft do not come this turn.' };
    return passOrFail(unit, (...ends) => test(roll, ...ends), arrived, absent);
  },
});

export const nightVisibility = action({
  input: ColdWarUnitActionInput,
  description: 'The roll for how far a unit sees at night.',
  kind: 'ACTION',
  check(unit, referee) {
    const message = 'The unit has rolled for its sight this turn.';
    if (checkStanding(unit, referee) && unit.input.nightSight !== undefined)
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
          unit: { ...unit.input, nightSight: sight.of(state) },
        }),
    };
  },
});

function growingRoll(
  turn: number,
  firstTurn: number,
  step: { key: string; text: string },
  referee: Referee,
  result: (successes: number) => ActionResult,
  least = 0,
): Plan {
  if (turn < firstTurn)
    referee.object({ code: 'CANNOT_ACT', message: `Nothing is rolled before turn ${firstTurn}.`, path: 'turn' });
  const successes = new Total();
  const score = successes.as((count) => Math.max(least, count));
  const die = test(against(5, { ...step, roller: 'turn' }, referee), effect(undefined, successes.plus()), nothing);
  return {
    counters: new Counters(),
    steps: [pool(turn - firstTurn + 1, die)],
    measures: measures({ SUCCESS: successes.as((count) => Math.min(1, Math.max(least, count))), SCORE: score }),
    conclude: (outcome) => ({ ...result(outcome.read(score)), units: [] }),
  };
}

/** So many dice bring on a unit whatever they show, where the mission says so. */
const SURE_ARRIVAL = 3;

export function planReserves({ turn, firstTurn = 1, atLeastOne }: ColdWarTurnRollInput, referee: Referee): Plan {
  referee.cite(reserves);
  const step = { key: 'reserves', text: 'Roll for reserves: each success brings on a unit.' };
  return growingRoll(
    turn,
    firstTurn,
    step,
    referee,
    (unitsArriving) => ({
      summary: `${counted(unitsArriving, 'unit arrives', 'units arrive')}.`,
      details: { unitsArriving },
    }),
    Number(atLeastOne && turn - firstTurn + 1 >= SURE_ARRIVAL),
  );
}

export function planChangeOfLight({ turn, firstTurn = 3 }: ColdWarTurnRollInput, referee: Referee): Plan {
  referee.cite(night);
  const step = { key: 'change-of-light', text: 'Roll for dawn or dusk: any success changes the light.' };
  return growingRoll(turn, firstTurn, step, referee, (successes) => ({
    summary: successes > 0 ? 'The light changes.' : 'The light stays as it is.',
  }));
}
