import { all, check, type Counter, effect, nothing, type Path, roll } from '../../../engine/dice';
import type { Bonus } from '../../../engine/kit';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Ordering } from '../types';
import { moraleTest, type Surroundings } from './morale';
import { faceOf, takesOrderTest } from './orders';

const TEST =
  'Roll 2D6 against morale. At or under it the unit obeys and sheds a pin; over it, it goes Down. A double 6 is a FUBAR.';
export const FRIENDLY_FIRE = 12;
const D6 = { roller: 'unit', sides: 6 };

/** An order, and the counters in which its dice leave what they did. */
export interface OrderRoll extends Ordering {
  readonly around: Surroundings;
  /** It assaults closed armour with nothing made to hurt it. */
  readonly unequipped: boolean;
  /** 0 if it obeys, 1 if it fails, and after a FUBAR 2 to fire on a friend or 3 to panic. */
  readonly ending: Counter;
  readonly shed: Counter;
  readonly executed: Counter;
}

function shedding({ shed }: OrderRoll, pins: number): Path {
  return effect((state) => shed.add(state, pins));
}

/** What passing does for a unit that has so many pins. */
function passing(given: OrderRoll, pins: number, referee: Referee): Path {
  const { unit, order, around } = given;
  if (order !== 'RALLY' || pins <= 1) return shedding(given, 1);
  const holders = { asUnit: unit.keywords, asNearby: around.friends };
  const better = !unit.vehicle && referee.one('betterOfTwo', 'RALLY', holders);
  const text = `Roll ${better ? 'two D6 and keep the higher' : 'a D6'}: the unit sheds that many more pins.`;
  const rally = { ...D6, key: 'rally', text, ...(better && { dice: 2, keepHighest: true }) };
  return all(
    shedding(given, 1),
    roll(rally, (count) => shedding(given, count)),
  );
}

function penaltiesOf(given: OrderRoll, referee: Referee): (Bonus | false)[] {
  const late = given.fromReserve === true && !referee.one('arrivesReadily', given, { asUnit: given.unit.keywords });
  return [
    given.unequipped && { value: -3, reason: 'Assaulting closed armour' },
    late && { value: -1, reason: 'From reserve' },
  ];
}

/** The test of a unit that has just shed `spared` pins, with any second try that a rule gives it. */
function testing(given: OrderRoll, spared: number, referee: Referee): Path {
  const { unit, order, around, ending, executed } = given;
  const passed = passing(given, unit.pins - spared, referee);
  if (referee.one('passesTest', given, { asUnit: unit.keywords })) return passed;

  const rolling = { unit, key: 'order-test', order };
  const described = { key: rolling.key, text: TEST, order };
  const test = moraleTest(unit, around, described, referee, ...penaltiesOf(given, referee))({ pins: -spared });
  const endingAs = (index: number): Path => effect((state) => ending.set(state, index));
  const [failed, firing, fleeing] = [endingAs(1), endingAs(2), endingAs(3)];
  const text = `FUBAR: roll a D6. On a 1 or 2 the unit fires on a friend that has an enemy within ${referee.length(FRIENDLY_FIRE)}, picked by the opponent. On 3 or more it runs from the nearest enemy in sight. If it cannot, it goes Down.`;
  const fubar = roll({ ...D6, key: 'fubar', text }, (face) => (face <= 2 ? firing : fleeing));
  const attempt = (thrown: typeof test, onFailure: Path, onFubar: Path): Path =>
    roll(thrown, (score) => (score === 12 ? onFubar : score <= test.needs ? passed : onFailure));

  const [free] = referee.ask('rerollTest', rolling, { asUnit: unit.keywords, asNearby: around.friends });
  const second = free ?? referee.ask('executes', rolling, { asNearby: around.friends })[0];
  if (!second) return attempt(test, failed, fubar);
  const again = `${second.rule.name}: ${free ? '' : 'remove a model, and '}take the failed test again.`;
  const retried = attempt({ ...test, key: 'order-reroll', text: again }, failed, fubar);
  const retry = free
    ? retried
    : all(
        effect((state) => executed.set(state, 1)),
        retried,
      );
  return attempt(test, retry, referee.choose(open.rerolledFubar) ? retry : fubar);
}

export function isTested(
  given: Omit<OrderRoll, 'ending' | 'shed' | 'executed'>,
  referee: Referee,
  spared = 0,
): boolean {
  const { unit, order, unequipped, fromReserve = false } = given;
  return takesOrderTest({ ...unit, pins: unit.pins - spared }, faceOf(order), referee) || unequipped || fromReserve;
}

/** All the dice of an order. It is `nothing` where there are none, and nothing is shed. */
export function orderDice(given: OrderRoll, referee: Referee): Path {
  const { unit } = given;
  const after = (spared: number): Path =>
    isTested(given, referee, spared) ? testing(given, spared, referee) : nothing;
  const [relief] = unit.pins > 0 ? referee.ask('shedsPinOn', given, { asUnit: unit.keywords }) : [];
  if (!relief) return after(0);
  const relieved = all(shedding(given, 1), after(1));
  if (relief.value === 1) return relieved;
  const text = `${relief.rule.name}: roll a D6. On ${relief.value} or more the unit sheds a pin before any test.`;
  return check({ ...D6, key: 'shed-pin', text, needs: relief.value }, relieved, after(0));
}
