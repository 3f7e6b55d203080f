import { counted } from '../../../engine/core/lists';
import { Counters, note, nothing, once, type State } from '../../../engine/dice';
import { type Conclusion, measures, type Plan } from '../../../engine/kit';
import { weaponsLeft } from '../attack/losses';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47OrderTestInput, Konflikt47TestInput } from '../inputs/actions';
import type { Fubar } from '../inputs/details';
import type { Konflikt47UnitInput, Order } from '../inputs/unit';
import { speedsOf } from '../movement/speeds';
import type { Owed, Unit } from '../types';
import { checkStanding, owing, readUnit, unchanged } from '../unit';
import { cannot, tested } from './action';
import { isTested, orderDice } from './order-dice';
import { checkAssault, checkMayBeOrdered, checkOrder, faceOf, lacksAntiTank } from './orders';

const FIRES = 'FUBAR: the unit fires on a friend that the opponent picks, or goes Down if there is none.';
const PANICS = 'FUBAR: the unit runs from the nearest enemy in sight, or goes Down if it sees none.';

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

function lessOneMan(unit: Unit): Konflikt47UnitInput {
  const models = unit.models - 1;
  const counts = weaponsLeft(unit, models);
  const weapons = unit.input.weapons.map((weapon, index) => ({ ...weapon, count: counts[index] ?? 0 }));
  return { ...unit.input, models, weapons };
}

export function planOrderTest(unit: Unit, referee: Referee, input: Konflikt47OrderTestInput): Plan | undefined {
  const { fromReserve = false } = input;
  const order = faceOf(input.order);
  const { around, units } = tested(input, referee);
  const target = input.target && readUnit(input.target, 'target', referee);
  checkMayBeOrdered(unit, input.order, referee, input.toTow);
  if (fromReserve && input.order !== 'ADVANCE' && input.order !== 'RUN')
    cannot('A unit comes on from reserve with an ADVANCE or a RUN.', 'order', referee);
  if (input.outflanking && !fromReserve) referee.warn('outflanking counts only when `fromReserve` is set.');
  if (input.beforeGame && !referee.one('orderedAtSetUp', { unit, order: input.order }, { asUnit: unit.keywords }))
    cannot(`No rule gives this unit the order ${input.order} at set-up.`, 'beforeGame', referee);
  if (target) {
    checkStanding(target, referee);
    if (input.order !== 'ASSAULT') checkAssault(unit, 'CANNOT_ACT', referee);
    if (order !== 'RUN') cannot('An assault takes a RUN order.', 'order', referee);
  }
  if (!referee.legal) return undefined;

  const unequipped = target !== undefined && lacksAntiTank(unit, target, referee);
  const asked = { ...input, unit, around, unequipped, order: target ? 'ASSAULT' : input.order } as const;
  const testing = isTested(asked, referee);
  if (testing && unit.input.order)
    referee.warn(`The unit already shows a ${order} order. It is taken not to have tested for it yet.`);
  const snap = referee.one('extraOrders', asked, { asUnit: unit.keywords });
  const snapping = snap
    ? ` Its player may take up to ${counted(snap.dice, 'more order')} for friends within ${referee.length(snap.within)}.`
    : '';
  const obeyed: Ending = { order, summary: `The unit obeys its ${order} order.${snapping}` };
  const endings = [obeyed, ...(testing ? failures(unit, input, referee) : [])];
  const counters = new Counters();
  const [ending, shed, executed] = [counters.add(endings.length - 1), counters.add(unit.pins), counters.add(1)];
  const dice = input.beforeGame ? nothing : orderDice({ ...asked, ending, shed, executed }, referee);

  const concluded = (state: State): Conclusion => {
    const { order: given, summary, fubar, move } = endings[ending.of(state)] ?? obeyed;
    const moved = given === 'ADVANCE' || given === 'RUN' || move !== undefined;
    const pins = unit.input.pins - shed.of(state);
    const rangedIn = moved ? undefined : unit.input.rangedIn;
    const hidden = moved || given === 'FIRE' ? undefined : unit.input.hidden;
    const shot = executed.of(state) === 1;
    const granted = ending.of(state) === 0 ? snap : undefined;
    const after = owing(
      {
        ...(shot ? lessOneMan(unit) : unit.input),
        order: given,
        pins,
        cannotRun: false,
        rangedIn,
        hidden,
        fired: undefined,
      },
      move,
    );
    return {
      summary: [
        shot && 'A man is shot for failing.',
        summary,
        shed.of(state) > 0 && `It sheds ${counted(shed.of(state), 'pin')}.`,
      ]
        .filter(Boolean)
        .join(' '),
      details: { fubar, extraOrders: granted?.dice, extraOrdersWithin: granted?.within },
      moves: move ? [move] : [],
      units: [...units(after), ...unchanged(target ? [target] : [])],
    };
  };
  return {
    counters,
    steps: [
      ...(dice === nothing ? [] : [once(dice)]),
      ...(dice.depth === 0 ? [note('no-test', 'The unit obeys, with no test.')] : []),
    ],
    measures: measures({ SUCCESS: (state) => Number(ending.of(state) === 0), RECOVERED: shed.of }),
    conclude: ({ state }) => concluded(state),
  };
}

export function planRally(unit: Unit, referee: Referee, input: Konflikt47TestInput): Plan | undefined {
  return planOrderTest(unit, referee, { ...input, order: 'RALLY', enemyInSight: true, friendNearEnemy: true });
}
