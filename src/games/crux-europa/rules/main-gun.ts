import { holds, type Plan, type Written } from '../../../engine/kit';
import { barred, certain, happening } from '../actions/action';
import { load } from '../actions/load';
import { unloaded } from '../ammunition';
import { Crew } from '../crew';
import { actionExample, gunWith, vehicleOf } from '../examples';
import { CruxEuropaPreloadInput } from '../inputs/actions';
import { type Referee, rule } from '../hooks';
import { readSquad, type Squad, type Unit } from '../squad';
import { type Weapon, weaponNamed } from '../weapons';

const gunner = (rounds: number[]): Written<Unit> =>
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
export function mishap(squad: Squad, gun: Weapon, crew: Crew, cost: number, referee: Referee): Plan | null {
  referee.cite(loadingMishap);
  if (crew.take(cost) === undefined)
    return barred(referee, 'CANNOT_ACT', 'The crew has no action left.', 'unit.members');
  return certain(
    'reload',
    { unit: crew.paid(unloaded(squad, gun, 0)), summary: 'No shell was named, so the breech is left empty.' },
    false,
  );
}

export const breechPreloading = rule({
  name: 'Breech Pre-loading',
  aliases: ['Pre-loading'],
  searchTerms: ['start loaded', 'first turn', 'preload'],
  text: 'Before the first turn, a vehicle may put one of its shells in the Main Gun at no cost. It comes out of the stock. A vehicle that does not say so in time starts with the gun empty.',
  belongsOn: ['SITUATION'],
  example: actionExample({ preloadBreech: { unit: gunner([0]), weapon: 'AP-DS' } }),
});

export const preloadBreech = happening(
  'preloadBreech',
  CruxEuropaPreloadInput,
  'Load a Main Gun for free before the mission.',
  (given, referee) => {
    const squad = readSquad(given.unit, 'unit', referee);
    const shell = weaponNamed(squad, given.weapon, 'weapon');
    referee.cite(breechPreloading);
    if (given.missionStarted)
      return barred(
        referee,
        'CANNOT_ACT',
        'The mission has begun: reload instead.',
        'missionStarted',
        breechPreloading,
      );
    if (!holds(shell.keywords, mainGun))
      return barred(referee, 'CANNOT_ACT', `${shell.name} is not a Main Gun shell.`, 'weapon', breechPreloading);
    return load(squad, shell, new Crew(squad, referee), 0, referee);
  },
);
