import type { Hooks, SpecialRule, Written } from '../../../engine/kit';
import { ability } from '../actions/ability';
import type { CruxAction } from '../actions/action';
import { actionExample, attackExample, squadOf, vehicleOf } from '../examples';
import { type Points, rule } from '../hooks';
import { CruxEuropaMineInput } from '../inputs/actions';
import type { CruxEuropaMarker } from '../inputs/details';
import type { UnitInput } from '../types';

const layer = (mine: string): Written<UnitInput> =>
  squadOf(2, 1.5, { weapons: [{ count: 2, rating: 6, damage: 1, rules: [mine] }] });

/** The hook of a mine that the enemy's units of one type set off by entering its hex. */
function triggeredBy(type: UnitInput['type'], kind: string, text: string): Hooks<Points, 'always'> {
  return {
    terrainEffect: ({ unit, piece }, { keyword: { rule } }) =>
      piece.kind === kind && piece.side !== 'FRIEND' && unit.input.type === type
        ? { key: kind.toLowerCase().replace('_', '-'), text, rule, path: piece.path }
        : undefined,
  };
}

export const shredMines = rule({
  name: 'Shred Mines',
  explains: { topics: ['layShredMine'], prompts: ['mine', 'mined'] },
  searchTerms: ['anti-personnel', 'minefield', 'lancier', 'trap'],
  text: 'Each Lancier has one, and a hex can hold only one mine. Once triggered, it makes an area attack at the end of the round: a unit that has hurried on may be clear by then, and any that ended their move nearby are caught. Roll it as an attack by the unit that laid it.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Volcano Mines', 'Sapper'],
  profile: { planted: true, area: true, magazine: 1, reloads: 0 },
  example: actionExample({ layShredMine: { unit: layer('Shred Mines') } }),
  always: triggeredBy(
    'INFANTRY',
    'SHRED_MINE',
    'A Shred Mine is triggered. It attacks all who are in its blast at the end of the round.',
  ),
});

export const volcanoMines = rule({
  name: 'Volcano Mines',
  explains: { topics: ['layVolcanoMine'] },
  searchTerms: ['anti-tank mine', 'minefield', 'engineer', 'trap'],
  text: 'Each Engineer has one, and a hex can hold only one mine. It attacks as soon as an Armored unit triggers it, breaking into its move; a vehicle that survives carries on. An ammo cache cannot replace it. Roll it as an attack by the unit that laid it.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { planted: true, rare: true, magazine: 1, reloads: 0 },
  example: attackExample({ attacker: layer('Volcano Mines'), target: vehicleOf(3), distance: 0 }),
  always: triggeredBy(
    'ARMOR',
    'VOLCANO_MINE',
    'A Volcano Mine attacks the vehicle at once. If it survives, its move goes on.',
  ),
  asWeapon: {
    cannotTarget: ({ target }) =>
      target.input.type === 'ARMOR' ? undefined : 'Only an Armored unit sets off a Volcano Mine.',
  },
});

function laying(mine: SpecialRule, kind: CruxEuropaMarker['kind'], goesOff: string): CruxAction {
  const terms = { input: CruxEuropaMineInput, rule: mine, supplied: true, description: `${mine.name}: lay one.` };
  return ability(terms, ({ alreadyMined }, { weapon, refuse }) =>
    alreadyMined
      ? refuse('TOO_MANY', 'A hex can hold only one mine.', 'alreadyMined')
      : { summary: `The mine is laid. It goes off ${goesOff}.`, details: { marker: { kind, radius: weapon?.radius } } },
  );
}

export const layShredMine = laying(shredMines, 'SHRED_MINE', 'at the end of the round in which it is triggered');
export const layVolcanoMine = laying(volcanoMines, 'VOLCANO_MINE', 'as soon as a vehicle triggers it');
