import { badInput, quoted } from '../../../engine/core/refusal';
import { Crew } from '../crew';
import { CruxEuropaReloadInput } from '../inputs/actions';
import { mishap } from '../rules/main-gun';
import { checkActive, readSquad, type Squad } from '../squad';
import { type Weapon, weaponNamed } from '../weapons';
import { type Action, barred, happening } from './action';
import { load } from './load';

/** The weapons that a reload could mean if it names none. A special grenade must always be asked for. */
function reloadable({ weapons }: Squad): Weapon[] {
  return weapons.filter(({ magazine, reloads, harmless }) => magazine !== undefined && reloads !== 0 && !harmless);
}

const RELOAD_COST = 1;

export const reload: Action = {
  ...happening(
    'reload',
    CruxEuropaReloadInput,
    'Each member who needs to spends an action loading one weapon.',
    (given, referee) => {
      const squad = readSquad(given.unit, 'unit', referee);
      const crew = new Crew(squad, referee, given.by);
      const cost = given.actionCost ?? RELOAD_COST;
      checkActive(squad, referee);
      if (given.weapon !== undefined)
        return load(squad, weaponNamed(squad, given.weapon, 'weapon'), crew, cost, referee);
      const weapons = reloadable(squad);
      const [weapon] = weapons;
      if (!weapon) return barred(referee, 'NO_WEAPON', 'It has no weapon that is reloaded.', 'unit.weapons');
      if (weapons.every(({ breech }) => breech === 'main gun')) return mishap(squad, weapon, crew, cost, referee);
      if (weapons.length > 1)
        throw badInput('weapon', `is needed: give one of ${weapons.map(({ name }) => quoted(name)).join(', ')}`);
      return load(squad, weapon, crew, cost, referee);
    },
  ),
  weigh(squad, referee) {
    checkActive(squad, referee);
    const tries = squad.weapons.map((weapon) => ({
      weapon,
      ...referee.dryRun(() => load(squad, weapon, new Crew(squad, referee), RELOAD_COST, referee)),
    }));
    const names = tries.filter(({ value }) => value).map(({ weapon }) => weapon.name);
    if (names.length > 0) return `Takes 1 action from each member who loads: ${names.join(', ')}.`;
    if (tries.length === 0) barred(referee, 'NO_WEAPON', 'It has no weapon that is reloaded.', 'unit.weapons');
    for (const objection of tries.flatMap(({ objections }) => objections)) referee.object(objection);
    return undefined;
  },
};
