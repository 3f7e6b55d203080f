import { holds, type Plan, type Written } from '../../../engine/kit';
import { action, barred, planOf } from '../actions/action';
import { load, unloaded } from '../actions/ammunition';
import { Crew } from '../actions/crew';
import { actionExample, gunWith, vehicleOf } from '../examples';
import { type Referee, rule } from '../hooks';
import { CruxEuropaPreloadInput } from '../inputs/actions';
import type { Unit, UnitInput, Weapon } from '../types';
import { citeProfile, weaponNamed } from '../weapons';

const gunner = (rounds: number[]): Written<UnitInput> =>
  vehicleOf(3, {
    weapons: [
      gunWith(['Main Gun'], { name: 'AP-DS', reloads: 3, rounds }),
      gunWith(['Main Gun'], { name: 'HE', reloads: 2, rounds: [0] }),
    ],
  });

export const mainGun = rule({
  name: 'Main Gun',
  searchTerms: ['breech', 'shell', 'tank gun', 'cannon', 'renault', 'reload'],
  text: 'The breech holds one shell, and only that shell can be fired. Name its kind when you reload. List each kind as a weapon with this keyword: `reloads` is how many the vehicle carries, and `rounds` is [1] for the kind that is loaded and [0] for the others.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Breech Pre-loading', 'Loading Mishap'],
  profile: { magazine: 1, breech: 'main gun' },
  example: actionExample({ reload: { unit: gunner([0]), weapon: 'HE' } }),
});

export const loadingMishap = rule({
  name: 'Loading Mishap',
  searchTerms: ['empty breech', 'forgot shell', 'misfire', 'jam'],
  text: 'A crew that reloads a Main Gun without naming the shell spends the action and is left with an empty breech. Nothing can be fired until it has reloaded properly.',
  belongsOn: ['SITUATION'],
  example: actionExample({ reload: { unit: gunner([0]) } }),
});

/** A reload that names no shell. */
export function mishap(unit: Unit, gun: Weapon, crew: Crew, cost: number, referee: Referee): Plan | null {
  referee.cite(loadingMishap);
  if (crew.take(cost) === undefined)
    return barred(referee, 'CANNOT_ACT', 'The crew has no action left.', 'unit.members');
  return planOf(
    'reload',
    { unit: crew.paid(unloaded(unit, gun, 0)), summary: 'No shell was named, so the breech is left empty.' },
    false,
  );
}

export const breechPreloading = rule({
  name: 'Breech Pre-loading',
  explains: { topics: ['preloadBreech'], prompts: ['preload'] },
  aliases: ['Pre-loading'],
  searchTerms: ['start loaded', 'first turn', 'preload'],
  text: 'Before the first turn, a vehicle may put one of its shells in the Main Gun at no cost. It comes out of the stock. A vehicle that does not say so in time starts with the gun empty.',
  belongsOn: ['SITUATION'],
  example: actionExample({ preloadBreech: { unit: gunner([0]), weapon: 'AP-DS' } }),
});

export const preloadBreech = action({
  input: CruxEuropaPreloadInput,
  description: 'Load a Main Gun for free before the mission.',
  plan(unit, referee, given) {
    const shell = weaponNamed(unit, given.weapon, 'weapon');
    referee.cite(breechPreloading);
    const refuse = (message: string, path: string): null =>
      barred(referee, 'CANNOT_ACT', message, path, breechPreloading);
    if (given.missionStarted) return refuse('The mission has begun: reload instead.', 'missionStarted');
    if (!holds(shell.keywords, mainGun)) return refuse(`${shell.name} is not a Main Gun shell.`, 'weapon');
    citeProfile(shell, referee);
    return load(unit, shell, new Crew(unit, referee), 0, referee);
  },
});
