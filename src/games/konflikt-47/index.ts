import { check, Counters, fate, once } from '../../dice';
import { oneOf } from '../../inputs';
import { checkPoints, deed, type Game, measures, question, Rulebook } from '../../rulebook';
import { conventions } from './conventions';
import { Konflikt47OrderTestInput, Konflikt47SituationInput } from './inputs/actions';
import { Konflikt47ArmyInput } from './inputs/army';
import { Konflikt47AttackInput } from './inputs/attack';
import { Konflikt47Details } from './inputs/details';
import { Konflikt47UnitInput } from './inputs/unit';
import { combining, type Referee } from './points';
import { tough } from './rules/tough';
import { planShooting } from './shooting';

export const konflikt47: Game<Referee> = {
  field: 'konflikt47',
  rulebook: new Rulebook({ game: 'KONFLIKT_47', rules: [tough], conventions, combining }),
  unit: Konflikt47UnitInput,
  details: Konflikt47Details,
  attack: question(Konflikt47AttackInput, planShooting),
  action: oneOf('Konflikt47ActionInput', "A Konflikt '47 test or reaction.", {
    orderTest: question(Konflikt47OrderTestInput, ({ unit }) => {
      const counters = new Counters();
      const passed = counters.add(1);
      const test = { key: 'order-test', text: 'Roll 2D6.', roller: 'unit', sides: 6, dice: 2, lowIsGood: true };
      return {
        counters,
        steps: [
          once(
            check(
              { ...test, needs: 9 - unit.pins },
              fate((state) => passed.set(state, 1)),
            ),
          ),
        ],
        measures: measures({ SUCCESS: passed.of }),
        conclude: ({ state }) => ({
          summary: passed.of(state) ? 'It obeys.' : 'It goes Down.',
          units: [{ path: 'unit', unit }],
        }),
      };
    }),
  }),
  situation: question(Konflikt47SituationInput, ({ unit }, referee: Referee) =>
    unit.weapons.map(({ name, count }) =>
      deed(referee, 'WEAPON', name, () => {
        if (count === 0) referee.object({ code: 'NO_WEAPON', message: 'None is left.' });
      }),
    ),
  ),
  army: question(Konflikt47ArmyInput, ({ platoons, pointsLimit }, referee: Referee) => ({
    points: checkPoints(
      referee,
      platoons.flatMap(({ entries }) => entries),
      pointsLimit,
    ),
    unchecked: ['Slots are not checked.'],
  })),
};
