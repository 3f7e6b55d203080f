import { counted } from '../../../engine/core/lists';
import { all, Counters, effect, note, once, type Path, roll, type State } from '../../../engine/dice';
import { type Conclusion, measures, type Plan } from '../../../engine/kit';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47OrderTestInput, Konflikt47TestInput } from '../inputs/actions';
import type { Fubar } from '../inputs/details';
import type { Order } from '../inputs/unit';
import { speedsOf } from '../movement/speeds';
import type { Owed, Unit } from '../types';
import { checkStanding, owing, readUnit, unchanged } from '../unit';
import { cannot, tested } from './action';
import { moraleTest } from './morale';
import { checkAssault, checkMayBeOrdered, checkOrder, faceOf, lacksAntiTank, takesOrderTest } from './orders';

const TEST =
  'Roll 2D6 against morale. At or under it the unit obeys and sheds a pin; over it, it goes Down. A double 6 is a FUBAR.';
const FIRES = 'FUBAR: the unit fires on a friend that the opponent picks, or goes Down if there is none.';
const PANICS = 'FUBAR: the unit runs from the nearest enemy in sight, or goes Down if it sees none.';
const FRIENDLY_FIRE = 12;

/** One way that an order can turn out. */
interface Ending {
  readonly order: Order;
  readonly summary: string;
  readonly fubar?: Fubar;
  readonly move?: Owed;
}

function failures(
  unit: Unit,
  { enemyInSight, friendNearEnemy, fromReserve }: Konflikt47OrderTestInput,
  referee: Referee,
): Ending[] {
  const { advance, run } = speedsOf(unit, referee);
  const mobile = enemyInSight && !fromReserve && !unit.input.immobilised && !unit.input.embarked;
  const runs = mobile && referee.dryRun(() => checkOrder(unit, 'RUN', 'CANNOT_MOVE', referee)).objections.length === 0;
  const reason = 'It reverses, if the enemy that it sees is in its front arc.';
  const reverse: Owed = {
    path: 'unit',
    kind: 'REVERSE',
    forced: true,
    direction: 'BACKWARD',
    distance: advance / 2,
    reason,
  };
  const flee: Owed = {
    path: 'unit',
    kind: 'PANIC',
    forced: true,
    direction: 'AWAY',
    distance: run,
    reason: 'It panics.',
  };
  const stuck: Ending = { order: 'DOWN', fubar: 'DOWN', summary: 'FUBAR: the unit goes Down.' };
  const reverses = unit.vehicle && mobile && referee.choose(open.failedVehicle);
  return [
    { order: 'DOWN', summary: 'The unit fails, and goes Down.', move: reverses ? reverse : undefined },
    friendNearEnemy && !fromReserve && !unit.input.embarked
      ? { order: 'FIRE', fubar: 'FRIENDLY_FIRE', summary: FIRES }
      : stuck,
    runs ? { order: 'RUN', fubar: 'PANIC', move: flee, summary: PANICS } : stuck,
  ];
}

export function planOrderTest(unit: Unit, referee: Referee, input: Konflikt47OrderTestInput): Plan | undefined {
  const { fromReserve = false } = input;
  const order = faceOf(input.order);
  const { around, units } = tested(input, referee);
  const target = input.target && readUnit(input.target, 'target', referee);
  checkMayBeOrdered(unit, input.order, referee, input.toTow);
  if (fromReserve && input.order !== 'ADVANCE' && input.order !== 'RUN')
    cannot('A unit comes on from reserve with an ADVANCE or a RUN.', 'order', referee);
  if (target) {
    checkStanding(target, referee);
    if (input.order !== 'ASSAULT') checkAssault(unit, 'CANNOT_ACT', referee);
    if (order !== 'RUN') cannot('An assault takes a RUN order.', 'order', referee);
  }
  if (!referee.legal) return undefined;

  const unequipped = target !== undefined && lacksAntiTank(unit, target, referee);
  const testing = takesOrderTest(unit, order, referee) || unequipped || fromReserve;
  if (testing && unit.input.order)
    referee.warn(`The unit already shows a ${order} order. It is taken not to have tested for it yet.`);
  const obeyed: Ending = { order, summary: `The unit obeys its ${order} order.` };
  const endings = [obeyed, ...(testing ? failures(unit, input, referee) : [])];
  const counters = new Counters();
  const ending = counters.add(endings.length - 1);
  const shed = counters.add(unit.pins);
  const shedding = (pins: number): Path => effect((state) => shed.add(state, pins));
  const endingAs = (index: number): Path => effect((state) => ending.set(state, index));

  const tests = (): Path => {
    const penalty = unequipped && { value: -3, reason: 'Assaulting closed armour' };
    const arriving = fromReserve && { value: -1, reason: 'From reserve' };
    const test = moraleTest(unit, around, { key: 'order-test', text: TEST }, referee, penalty, arriving)();
    const rally = { key: 'rally', text: 'Roll a D6: the unit sheds that many more pins.', roller: 'unit', sides: 6 };
    const passed = order === 'RALLY' && unit.pins > 1 ? all(shedding(1), roll(rally, shedding)) : shedding(1);
    const [failed, firing, fleeing] = [endingAs(1), endingAs(2), endingAs(3)];
    const text = `FUBAR: roll a D6. On a 1 or 2 the unit fires on a friend that has an enemy within ${referee.length(FRIENDLY_FIRE)}, picked by the opponent. On 3 or more it runs from the nearest enemy in sight. If it cannot, it goes Down.`;
    const fubar = roll({ key: 'fubar', text, roller: 'unit', sides: 6 }, (face) => (face <= 2 ? firing : fleeing));
    return roll(test, (score) => (score === 12 ? fubar : score <= test.needs ? passed : failed));
  };

  const concluded = (state: State): Conclusion => {
    const { order: given, summary, fubar, move } = endings[ending.of(state)] ?? obeyed;
    const moved = given === 'ADVANCE' || given === 'RUN' || move !== undefined;
    const pins = unit.input.pins - shed.of(state);
    const rangedIn = moved ? undefined : unit.input.rangedIn;
    const hidden = moved || given === 'FIRE' ? undefined : unit.input.hidden;
    const after = owing(
      { ...unit.input, order: given, pins, cannotRun: false, rangedIn, hidden, fired: undefined },
      move,
    );
    return {
      summary: shed.of(state) > 0 ? `${summary} It sheds ${counted(shed.of(state), 'pin')}.` : summary,
      details: { fubar },
      moves: move ? [move] : [],
      units: [...units(after), ...unchanged(target ? [target] : [])],
    };
  };
  return {
    counters,
    steps: [testing ? once(tests()) : note('no-test', 'The unit obeys, with no test.')],
    measures: measures({ SUCCESS: (state) => Number(ending.of(state) === 0), RECOVERED: shed.of }),
    conclude: ({ state }) => concluded(state),
  };
}

export function planRally(unit: Unit, referee: Referee, input: Konflikt47TestInput): Plan | undefined {
  return planOrderTest(unit, referee, { ...input, order: 'RALLY', enemyInSight: true, friendNearEnemy: true });
}
