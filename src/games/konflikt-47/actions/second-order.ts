import { check, effect, once, Total } from '../../../engine/dice';
import { type Plan, simplePlan } from '../../../engine/kit';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47TestInput } from '../inputs/actions';
import type { Unit } from '../types';
import { checkStanding } from '../unit';
import { cannot, tested } from './action';
import { moraleTest } from './morale';

const TEST = "Roll 2D6 against morale. At or under it, the unit's order die goes back in the bag.";

export function checkSecondOrder(unit: Unit, referee: Referee): void {
  const { order, secondOrderUsed } = unit.input;
  checkStanding(unit, referee);
  if (!referee.one('secondOrder', undefined, { asUnit: unit.keywords }))
    cannot('No rule gives this unit a second order.', 'unit.rules', referee);
  else if (!order || order === 'AMBUSH' || order === 'DOWN')
    cannot('It must have carried out an order other than Ambush or Down.', 'unit.order', referee);
  if (secondOrderUsed)
    referee.object({ code: 'ALREADY_USED', message: 'It has had its test this turn.', path: 'unit.secondOrderUsed' });
}

export function planSecondOrder(unit: Unit, referee: Referee, input: Konflikt47TestInput): Plan | undefined {
  const { around, units } = tested(input, referee);
  if (!referee.legal) return undefined;
  const asAnyTest = referee.choose(open.eliteTest);
  const passes = new Total();
  const test = moraleTest(unit, around, { key: 'order-test', text: TEST }, referee)();
  const tried = { ...unit.input, secondOrderUsed: true };
  const pins = tried.pins - Number(asAnyTest && unit.pins > 0);
  return simplePlan(
    [once(check(test, effect(undefined, passes.plus())))],
    (outcome) =>
      outcome.read(passes) > 0
        ? {
            summary: 'Its die goes back in the bag. Another friend must have an order before it has its second.',
            units: units({ ...tried, pins, order: undefined, fired: undefined }),
          }
        : {
            summary: `The unit gets no second order${asAnyTest ? ', and goes Down' : ''}.`,
            units: units(asAnyTest ? { ...tried, order: 'DOWN' } : tried),
          },
    { SUCCESS: passes },
  );
}
