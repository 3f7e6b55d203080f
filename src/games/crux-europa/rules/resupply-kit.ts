import { ability, onAlly } from '../actions/ability';
import type { Done } from '../actions/action';
import { isFull, stockOf, withStock } from '../ammunition';
import { Crew } from '../crew';
import { actionExample, squadOf } from '../examples';
import { CruxEuropaResupplyInput } from '../inputs/actions';
import { rule } from '../hooks';
import { checkStanding, type Squad, type Unit } from '../squad';
import { type Weapon, weaponNamed } from '../weapons';

export const resupplyKit = rule({
  name: 'Resupply Kit',
  aliases: ['Resupply'],
  searchTerms: ['supply officer', 'ammunition', 'reload', 'oberleutnant'],
  text: 'For an action, the Supply Officer gives one ally within 1 hex either a limited reload that it has spent, or a single-shot item that it has used, such as a grenade or a shell. Abilities that are not weapons cannot be restored. The kit never runs out.',
  belongsOn: ['UNIT'],
  example: actionExample({
    resupply: {
      unit: { members: [{ health: 1, role: 'SUPPLY_OFFICER' }], rules: ['Resupply Kit'] },
      target: squadOf(2, 1.5, {
        weapons: [{ name: 'Machine Gun', count: 1, magazine: 3, reloads: 1, reloadsLeft: [0] }],
      }),
      weapon: 'Machine Gun',
      distance: 1,
    },
  }),
});

/** The unit with one more reload or item for this copy, if it has spent one. */
function resupplied(unit: Unit, weapon: Weapon, copy: number): Unit | undefined {
  const { rounds, reloads } = stockOf(unit, weapon, copy);
  if (weapon.reloads === 0)
    return isFull(unit, weapon, copy) ? undefined : withStock(unit, weapon, copy, { rounds: rounds + 1 });
  const held = reloads + (weapon.breech ? rounds : 0);
  return held < (weapon.reloads ?? 0) ? withStock(unit, weapon, copy, { reloads: reloads + 1 }) : undefined;
}

export const resupply = ability(
  {
    key: 'resupply',
    input: CruxEuropaResupplyInput,
    rule: resupplyKit,
    role: 'SUPPLY_OFFICER',
    cost: 1,
    description: 'Resupply Kit: give an ally one reload or one single-shot item.',
  },
  (given, doing) => {
    const supply = (ally: Squad): Done | null => {
      const weapon = weaponNamed(ally, given.weapon, 'weapon');
      checkStanding(ally, doing.referee);
      const hands = new Crew(ally, doing.referee).hands(weapon, weapon.copies, 0);
      const [unit] = hands.flatMap(({ copy }) => resupplied(ally.unit, weapon, copy) ?? []);
      if (!unit)
        return doing.refuse(
          'CANNOT_TARGET',
          `No standing member has spent a limited reload or item of ${weapon.name}.`,
          'weapon',
        );
      return {
        unit,
        summary: `${weapon.name} gets one ${weapon.reloads === 0 || weapon.breech ? 'round' : 'reload'} back.`,
      };
    };
    return onAlly(given, doing, supply, 1);
  },
);
