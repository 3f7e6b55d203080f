import { counted } from '../../engine/core/lists';
import { type Availability, availability } from '../../engine/kit';
import { actions } from './actions';
import { handsFor } from './attack/firing';
import { Crew } from './crew';
import type { CruxEuropaSituationInput } from './inputs/actions';
import { checkMobile } from './movement';
import type { Referee } from './hooks';
import { checkActive, readSquad } from './squad';

/** What a unit may do now, as far as that depends on the unit alone. */
export function legalActions({ unit }: CruxEuropaSituationInput, referee: Referee): Availability[] {
  const squad = readSquad(unit, 'unit', referee);
  const orders = [false, true].map((running) =>
    availability(referee, 'ORDER', running ? 'RUN' : 'MOVE', () =>
      checkMobile({ squad, running, inBuilding: false }, referee),
    ),
  );
  const weapons = squad.weapons
    .filter(({ harmless, planted }) => !harmless && !planted)
    .map((weapon) =>
      availability(referee, 'WEAPON', weapon.name, () => {
        checkActive(squad, referee, 'CANNOT_ATTACK');
        return `${counted(handsFor(squad, weapon, new Crew(squad, referee), referee).length, 'member')} can use it.`;
      }),
    );
  const abilities = actions.flatMap(({ key, weigh }) =>
    weigh ? [availability(referee, 'ACTION', key, () => weigh(squad, referee))] : [],
  );
  return [...orders, ...weapons, ...abilities];
}
