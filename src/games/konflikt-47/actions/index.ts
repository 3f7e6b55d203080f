import { oneOf } from '../../../engine/inputs';
import { question } from '../../../engine/kit';
import { Konflikt47BoardInput, Konflikt47EndOfTurnInput, Konflikt47OrderTestInput } from '../inputs/actions';
import { Konflikt47ReactionInput, Konflikt47TestInput, Konflikt47UnitActionInput } from '../inputs/actions';
import type { Referee } from '../hooks';
import { planHorrorCheck, planMoraleCheck } from './checks';
import { planOrderTest } from './order-test';
import { planReaction } from './reactions';
import { planBailOut, planBoard, planDisembark, planDismount } from './riding';
import { planConsolidate, planEndOfTurn } from './upkeep';

export const actions = oneOf(
  'Konflikt47ActionInput',
  "A Konflikt '47 test, reaction or piece of upkeep. Set one field.",
  {
    orderTest: question(Konflikt47OrderTestInput, planOrderTest),
    rally: question(
      Konflikt47TestInput,
      (input, referee: Referee) =>
        planOrderTest({ ...input, order: 'RALLY', enemyInSight: true, friendNearEnemy: true }, referee),
      'The same as `orderTest` with a Rally order.',
    ),
    moraleCheck: question(Konflikt47TestInput, planMoraleCheck, 'A morale check. A unit that fails is destroyed.'),
    horrorCheck: question(
      Konflikt47TestInput,
      planHorrorCheck,
      'The check of a unit that horrors assault, which decides whether it may react.',
    ),
    react: question(Konflikt47ReactionInput, planReaction),
    dismount: question(
      Konflikt47UnitActionInput,
      planDismount,
      'Cavalry or bikers go on foot for good, as part of an Advance.',
    ),
    board: question(Konflikt47BoardInput, planBoard),
    disembark: question(Konflikt47UnitActionInput, planDisembark, 'Passengers get out, on an Advance or a Run.'),
    bailOut: question(
      Konflikt47UnitActionInput,
      planBailOut,
      'One unit of passengers escapes from a destroyed transport.',
    ),
    consolidate: question(Konflikt47UnitActionInput, planConsolidate, 'Rolls how far a unit may move after a melee.'),
    endOfTurn: question(Konflikt47EndOfTurnInput, planEndOfTurn),
  },
);
