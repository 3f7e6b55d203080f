import type { SpecialRule, Written } from '../../../engine/kit';
import { ability } from '../actions/ability';
import type { Action } from '../actions/action';
import { actionExample, attackExample, squadOf, vehicleOf } from '../examples';
import { CruxEuropaMineInput } from '../inputs/actions';
import type { CruxEuropaMarker } from '../inputs/details';
import { rule } from '../hooks';
import type { Unit } from '../squad';

const layer = (mine: string): Written<Unit> =>
  squadOf(2, 1.5, { weapons: [{ count: 2, rating: 6, damage: 1, rules: [mine] }] });

export const shredMines = rule({
  name: 'Shred Mines',
  searchTerms: ['anti-personnel', 'minefield', 'lancier', 'trap'],
  text: 'Each Lancier has one, and a hex can hold only one mine. Once triggered, it makes an area attack at the end of the round: a unit that has hurried on may be clear by then, and any that ended their move nearby are caught. Roll it as an attack by the unit that laid it.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Volcano Mines', 'Sapper'],
  profile: { planted: true, area: true, magazine: 1, reloads: 0 },
  example: actionExample({ layShredMine: { unit: layer('Shred Mines') } }),
});

export const volcanoMines = rule({
  name: 'Volcano Mines',
  searchTerms: ['anti-tank mine', 'minefield', 'engineer', 'trap'],
  text: 'Each Engineer has one, and a hex can hold only one mine. It attacks as soon as an Armored unit triggers it, breaking into its move; a vehicle that survives carries on. An ammo cache cannot replace it. Roll it as an attack by the unit that laid it.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { planted: true, rare: true, magazine: 1, reloads: 0 },
  example: attackExample({ attacker: layer('Volcano Mines'), target: vehicleOf(3), distance: 0 }),
  asWeapon: {
    mayTarget: ({ squad }) =>
      squad.unit.type === 'ARMOR' ? undefined : 'Only an Armored unit sets off a Volcano Mine.',
  },
});

function laying(key: string, mine: SpecialRule, kind: CruxEuropaMarker['kind'], goesOff: string): Action {
  const terms = { key, input: CruxEuropaMineInput, rule: mine, supplied: true, description: `${mine.name}: lay one.` };
  return ability(terms, ({ alreadyMined }, { weapon, refuse }) =>
    alreadyMined
      ? refuse('TOO_MANY', 'A hex can hold only one mine.', 'alreadyMined')
      : { summary: `The mine is laid. It goes off ${goesOff}.`, details: { marker: { kind, radius: weapon?.radius } } },
  );
}

export const layShredMine = laying(
  'layShredMine',
  shredMines,
  'SHRED_MINE',
  'at the end of the round in which it is triggered',
);
export const layVolcanoMine = laying(
  'layVolcanoMine',
  volcanoMines,
  'VOLCANO_MINE',
  'as soon as a vehicle triggers it',
);
