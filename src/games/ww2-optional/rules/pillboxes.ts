import { badInput } from '../../../engine/core/refusal';
import { note } from '../../../engine/dice';
import { checkQuota } from '../../../engine/kit';
import { unitAction } from '../actions';
import { checkShelter } from '../engagement';
import { shooting } from '../examples';
import { escape, escapePlan } from '../hazards';
import { Ww2OptionalSituationInput } from '../inputs/actions';
import type { Shelter } from '../inputs/attack';
import { type Referee, type Rule, rule, type Troop, type Unit } from '../hooks';
import { tooFar } from '../shelter';
import { checkStanding } from '../troop';

const SQUADS: readonly Unit['type'][] = ['INFANTRY', 'LIGHT_SUPPORT'];

function concrete(kind: Shelter, defence: string, holds: readonly Unit['type'][]): Rule['always'] {
  const name = kind.toLowerCase();
  return {
    cannotOccupy: ({ unit, shelter }) =>
      shelter === kind && !holds.includes(unit.type)
        ? `A ${name} holds only ${holds.join(', ')}, not ${unit.type}.`
        : undefined,
    cannotSally: (shelter) => (shelter === kind ? `Troops in a ${name} do not charge.` : undefined),
    untargetable: (approach) =>
      approach.shelter === kind && approach.kind === 'MELEE' ? `Troops in a ${name} cannot be charged.` : undefined,
    cannotReach: (shot, { length }) => (shot.shelter === kind ? tooFar(shot, length) : undefined),
    save: ({ shelter }) => (shelter === kind ? 4 : undefined),
    remark: ({ shelter }) =>
      shelter === kind
        ? note(name, `This fire is at the occupants. The ${name} itself has defence ${defence}.`)
        : undefined,
    caution: ({ attackerShelter }) =>
      attackerShelter === kind
        ? `Only models at a firing slit shoot from a ${name}: list only their weapons.`
        : undefined,
  };
}

export const pillboxes = rule({
  name: 'Pillboxes',
  searchTerms: ['fortification', 'blockhouse', 'firing slit', 'loophole', 'concrete', 'emplacement'],
  text: 'A pillbox has defence 10/10A and takes one squad of infantry or light support, who shoot from its slits. They can be shot only from within 6 inches, and then save on 4+. Grenades, flame and demolition charges must be used touching a slit; they hit every occupant and allow no save. When the pillbox is damaged, each occupant gets out by a hatch on 4+. Nobody charges into or out of one.',
  belongsOn: ['SITUATION'],
  related: ['Bunkers'],
  example: shooting({ shelter: 'PILLBOX' }),
  always: concrete('PILLBOX', '10/10A', SQUADS),
});

export const bunkers = rule({
  name: 'Bunkers',
  searchTerms: ['fortification', 'casemate', 'concrete', 'gun emplacement'],
  text: 'A bunker is a pillbox with defence 14/14AA and room for one heavy support section besides its squad. Its occupants can be shot only from within 6 inches, save on 4+, and neither charge nor are charged.',
  belongsOn: ['SITUATION'],
  example: shooting({ shelter: 'BUNKER' }),
  always: concrete('BUNKER', '14/14AA', [...SQUADS, 'HEAVY_SUPPORT']),
});

export function checkGarrison(shelter: Shelter, garrison: readonly Troop[], path: string, referee: Referee): void {
  for (const troop of garrison) checkShelter(troop, shelter, troop.path, referee);
  const quota = { code: 'OVER_CAPACITY', path, most: 1, rule: shelter === 'BUNKER' ? bunkers : pillboxes };
  const squads = garrison.filter(({ unit }) => SQUADS.includes(unit.type)).length;
  checkQuota(referee, { ...quota, what: `squads in this ${shelter.toLowerCase()}`, actual: squads });
  if (shelter !== 'BUNKER') return;
  const sections = garrison.filter(({ unit }) => unit.type === 'HEAVY_SUPPORT').length;
  checkQuota(referee, { ...quota, what: 'heavy support sections in this bunker', actual: sections });
}

export const escapePillbox = unitAction(
  Ww2OptionalSituationInput,
  { description: 'Gets the occupants out of a pillbox or bunker, named in `shelter`, that has been damaged.' },
  (troop, referee, { shelter }) => {
    if (shelter !== 'PILLBOX' && shelter !== 'BUNKER') throw badInput('shelter', 'give PILLBOX or BUNKER');
    checkStanding(troop, referee);
    checkShelter(troop, shelter, 'shelter', referee);
    referee.cite(shelter === 'BUNKER' ? bunkers : pillboxes);
    const text = (needs: number): string =>
      `Roll a D6 for each occupant: he gets out by a hatch on ${needs}+, and is otherwise lost.`;
    return escapePlan(troop, escape(troop, { key: 'escape', on: 4, text }, referee));
  },
);
