import { counted } from '../../../engine/core/lists';
import { type Availability, availability, availableActions } from '../../../engine/kit';
import { handsFor } from '../attack/weapons';
import type { Referee } from '../hooks';
import type { CruxEuropaSituationInput } from '../inputs/actions';
import { checkActive, readUnit } from '../unit';
import { actions } from '.';
import { Crew } from './crew';

/** What a unit may do now, as far as that depends on the unit alone. */
export function legalActions(
  { unit: input, allies: given = [] }: CruxEuropaSituationInput,
  referee: Referee,
): Availability[] {
  const unit = readUnit(input, 'unit', referee);
  const allies = given.map((ally, index) => readUnit(ally, `allies.${index}`, referee));
  const orders = (['MOVE', 'RUN'] as const).map((kind) =>
    availability(referee, 'ORDER', kind, () => checkActive(unit, referee, kind)),
  );
  const weapons = unit.weapons
    .filter(({ harmless, planted }) => !harmless && !planted)
    .map((weapon) =>
      availability(referee, 'WEAPON', weapon.name, () => {
        checkActive(unit, referee, 'ATTACK');
        return `${counted(handsFor(unit, weapon, new Crew(unit, referee), referee).length, 'member')} can use it.`;
      }),
    );
  return [...orders, ...weapons, ...availableActions(actions, unit, referee, { allies })];
}
