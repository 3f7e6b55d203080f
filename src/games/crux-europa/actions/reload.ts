import { badInput, quoted } from '../../../engine/core/refusal';
import { chooseWeapons } from '../../../engine/kit';
import { CruxEuropaReloadInput } from '../inputs/actions';
import { mishap } from '../rules/main-gun';
import type { ActionResult, Unit, Weapon } from '../types';
import { checkActive } from '../unit';
import { citeProfile, weaponNamed } from '../weapons';
import { action, barred } from './action';
import { load } from './ammunition';
import { Crew } from './crew';

/** The weapons that a reload could mean if it names none. A special grenade must always be asked for. */
function reloadable({ weapons }: Unit): Weapon[] {
  return weapons.filter(({ magazine, reloads, harmless }) => magazine !== undefined && reloads !== 0 && !harmless);
}

export const RELOAD_COST = 1;

const NOTHING_TO_LOAD = {
  code: 'NO_WEAPON',
  message: 'It has no weapon that is reloaded.',
  path: 'unit.weapons',
} as const;

export const reload = action({
  input: CruxEuropaReloadInput,
  description: 'Each member who needs to spends an action loading one weapon.',
  kind: 'ACTION',
  check(unit, referee, { by, weapon: name, actionCost: cost = RELOAD_COST }) {
    checkActive(unit, referee);
    if (name !== undefined || !referee.legal) return undefined;
    const weapons = unit.weapons.filter(({ magazine, reloads }) => magazine !== undefined && reloads !== 0);
    const loadable = chooseWeapons(referee, {
      weapons,
      check: (weapon) => load(unit, weapon, new Crew(unit, referee, by), cost, referee) && weapon.name,
      insists: () => false,
      leftOut: () => undefined,
      none: weapons.length === 0 ? NOTHING_TO_LOAD : undefined,
    });
    return `Takes 1 action from each member who loads: ${loadable.join(', ')}.`;
  },
  plan(unit, referee, { by, weapon: name, actionCost: cost = RELOAD_COST }) {
    const crew = new Crew(unit, referee, by);
    if (name === undefined && !referee.legal) return null;
    const loading = (weapon: Weapon): ActionResult | null => {
      citeProfile(weapon, referee);
      return load(unit, weapon, crew, cost, referee);
    };
    if (name !== undefined) return loading(weaponNamed(unit, name, 'weapon'));
    const weapons = reloadable(unit);
    const [weapon] = weapons;
    if (!weapon) return barred(referee, 'NO_WEAPON', NOTHING_TO_LOAD.message, NOTHING_TO_LOAD.path);
    if (weapons.every(({ breech }) => breech === 'main gun')) return mishap(unit, weapon, crew, cost, referee);
    if (weapons.length > 1)
      throw badInput('weapon', `is needed: give one of ${weapons.map(({ name }) => quoted(name)).join(', ')}`);
    return loading(weapon);
  },
});
