import { counted } from '../../core/lists';
import { type Deed, deed } from '../../rulebook';
import { actions } from './actions';
import { handsFor } from './attack/firing';
import { Crew } from './crew';
import type { CruxEuropaSituationInput } from './inputs/actions';
import { checkMobile } from './movement';
import type { Referee } from './points';
import { checkActive, readSquad } from './squad';

/** What a unit may do now, as far as that depends on the unit alone. */
export function legalActions({ unit }: CruxEuropaSituationInput, referee: Referee): Deed[] {
  const squad = readSquad(unit, 'unit', referee);
  const orders = [false, true].map((running) =>
    deed(referee, 'ORDER', running ? 'RUN' : 'MOVE', () => checkMobile({ squad, running, inBuilding: false }, referee)),
  );
  const weapons = squad.weapons
    .filter(({ harmless, planted }) => !harmless && !planted)
    .map((weapon) =>
      deed(referee, 'WEAPON', weapon.name, () => {
        checkActive(squad, referee, 'CANNOT_ATTACK');
        return `${counted(handsFor(squad, weapon, new Crew(squad, referee), referee).length, 'member')} can use it.`;
      }),
    );
  const abilities = actions.flatMap(({ key, weigh }) =>
    weigh ? [deed(referee, 'ACTION', key, () => weigh(squad, referee))] : [],
  );
  return [...orders, ...weapons, ...abilities];
}
