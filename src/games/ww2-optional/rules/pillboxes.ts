import { encloses } from '../../../engine/board/plane';
import { note } from '../../../engine/dice';
import type { Piece } from '../../../engine/movement';
import { shooting } from '../examples';
import { rule, type Rule } from '../hooks';
import type { Shelter } from '../inputs/attack';
import type { Shot, UnitInput } from '../types';

export const CLOSE = 6;

export function isClose({ distance = Infinity, shelterDistance = distance }: Shot): boolean {
  return shelterDistance <= CLOSE;
}

/** Why a sheltered target is out of a shot's reach, if it is. `others` names whatever may fire from farther off. */
export function tooFar(shot: Shot, length: (inches: number) => string, others = ''): string | undefined {
  return isClose(shot)
    ? undefined
    : `Troops in a ${shot.shelter.toLowerCase()} can be shot only from within ${length(CLOSE)}${others}.`;
}

export const SQUADS: readonly UnitInput['type'][] = ['INFANTRY', 'LIGHT_SUPPORT'];

function concrete(kind: Shelter, defence: string, holds: readonly UnitInput['type'][]): Rule['always'] {
  const name = kind.toLowerCase();
  return {
    shelterForbids: ({ unit: { input }, shelter, activity }) => {
      if (shelter !== kind) return undefined;
      if (activity === 'CHARGE') return `Troops in a ${name} do not charge.`;
      return holds.includes(input.type) ? undefined : `A ${name} holds only ${holds.join(', ')}, not ${input.type}.`;
    },
    terrainEffect: ({ unit, piece, table }) => {
      if (piece.fortification !== kind) return undefined;
      // A bunker's squad and its gun each have their own room.
      const sharesWith = ({ side, type }: Piece): boolean =>
        kind === 'BUNKER' && side === 'FRIEND' && (type === 'GUN') !== (unit.input.type === 'HEAVY_SUPPORT');
      const isFull = table.others.some(
        (base) => !base.ownUnit && encloses(piece.outline, base.at) && !sharesWith(base),
      );
      return { barred: isFull || !holds.includes(unit.input.type), mayLeave: true };
    },
    cannotTarget: (approach) =>
      approach.shelter === kind && approach.kind === 'MELEE' ? `Troops in a ${name} cannot be charged.` : undefined,
    cannotReach: (shot, { length }) => (shot.shelter === kind ? tooFar(shot, length) : undefined),
    save: ({ shelter }) => (shelter === kind ? 4 : undefined),
    remark: ({ shelter }) =>
      shelter === kind
        ? note(name, `This fire is at the occupants. The ${name} itself has defence ${defence}.`)
        : undefined,
    warning: ({ attackerShelter }) =>
      attackerShelter === kind
        ? `Only models at a firing slit shoot from a ${name}: list only their weapons.`
        : undefined,
  };
}

export const pillboxes = rule({
  name: 'Pillboxes',
  searchTerms: ['fortification', 'blockhouse', 'firing slit', 'loophole', 'concrete', 'emplacement'],
  text: 'A pillbox has defence 10/10A and takes one squad of infantry or light support, who shoot from its slits. They can be shot only from within 6 inches, and then save on 4+. Grenades, flame and demolition charges must be used touching a slit; they hit every occupant and allow no save. When the pillbox is damaged, each occupant gets out by a hatch on 4+. Nobody charges into or out of one.',
  explains: { topics: ['escapePillbox'], steps: ['pillbox', 'through-slit'] },
  belongsOn: ['SITUATION'],
  related: ['Bunkers'],
  example: shooting({ shelter: 'PILLBOX' }),
  always: concrete('PILLBOX', '10/10A', SQUADS),
});

export const bunkers = rule({
  name: 'Bunkers',
  searchTerms: ['fortification', 'casemate', 'concrete', 'gun emplacement'],
  text: 'A bunker is a pillbox with defence 14/14AA and room for one heavy support section besides its squad. Its occupants can be shot only from within 6 inches, save on 4+, and neither charge nor are charged.',
  explains: { steps: ['bunker'] },
  belongsOn: ['SITUATION'],
  example: shooting({ shelter: 'BUNKER' }),
  always: concrete('BUNKER', '14/14AA', [...SQUADS, 'HEAVY_SUPPORT']),
});
