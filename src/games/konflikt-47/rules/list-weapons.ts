// The weapon rules that the army lists print.
import { check, effect, nothing, pool, Total } from '../../../engine/dice';
import { open } from '../conventions';
import { crew, shooting, tank } from '../examples';
import { listRule, onPage, type Rule } from '../hooks';
import type { FollowUp, Hit, Shot, Weapon } from '../types';
import { highExplosive, shellOf } from './high-explosive';
import { howitzer, indirectFire } from './indirect-fire';

const squad = { models: 10 };
const SHORT_BARREL = 48;
const BURST = 6;

/** A gun or a launcher, as against a machine gun. */
export const isGun = ({ pen }: Weapon): boolean => pen === undefined || pen > 1;

const mounting = (name: string, ...rules: string[]): ReturnType<typeof tank> =>
  tank(9, { weapons: [{ name, count: 1, rules }] });

const isSolidShot = ({ shot, warhead }: Omit<Hit, 'pen'>): boolean =>
  shot !== undefined && isGun(shot.weapon) && !warhead?.explodes;

function shell(name: string, size: string, gun: string, printed: string): Rule {
  return listRule({
    name,
    text: `The gun's HE shell makes ${size} hits, whatever its profile prints. By default it has the Pen and pins of a shell of that size too.`,
    belongsOn: ['WEAPON', 'UNIT'],
    related: ['HE'],
    example: shooting(mounting(gun, `HE (${printed})`, name), squad, 20),
    asWeapon: {
      warhead: (shot, { retune, choose }) =>
        retune(highExplosive, (own) => {
          const other = shellOf(size, shot, choose) ?? own;
          return choose(open.largerShell) ? other : { ...own, hits: other.hits };
        }),
    },
  });
}

function directOnly(name: string, text: string): Rule {
  const unit = crew('Light howitzer', { type: 'ARTILLERY', rules: [name] });
  return listRule({
    name,
    text,
    belongsOn: ['WEAPON', 'UNIT'],
    related: ['Howitzer'],
    example: shooting(unit, squad, 30, { indirect: true }),
    asWeapon: { indirect: (_, { cancel }) => cancel(howitzer, indirectFire) },
  });
}

export const linkedWeapon = listRule({
  name: 'Linked Weapon',
  aliases: ['Linked'],
  searchTerms: ['twin guns', 'quad mount'],
  text: 'Linked weapons fire together, at one target. By default, any that are held back cannot fire later in that turn.',
  belongsOn: ['WEAPON', 'UNIT'],
  example: shooting(
    tank(8, { weapons: ['HMG', 'MMG'].map((name) => ({ name, count: 1, rules: ['Linked Weapon'] })) }),
    squad,
    12,
    { using: ['HMG'] },
  ),
  asWeapon: { linked: (_, { choose }) => choose(open.linkedWeapons) || undefined },
});

export const gyroStabilised = listRule({
  name: 'Gyro-Stabilised',
  aliases: ['Gyro-Stabilisers'],
  searchTerms: ['Sherman', 'shoot on the move'],
  text: 'In the hands of a veteran crew, the gun has no -1 to hit on an Advance. Machine guns never gain from it.',
  belongsOn: ['WEAPON', 'UNIT'],
  source: onPage(146),
  example: shooting(
    { ...mounting('Medium AT gun', 'Gyro-Stabilised'), quality: 'VETERAN', order: 'ADVANCE' },
    tank(8),
    20,
  ),
  asWeapon: { firesOnTheMove: ({ unit, weapon }) => (unit.quality === 'VETERAN' && isGun(weapon)) || undefined },
});

function powerRoll({ unit, weapon }: Shot): FollowUp {
  const failures = new Total();
  const text = "Roll a D6 for the rail gun's power. On a 1 it has half its Pen in the next turn.";
  const thrown = { key: 'power', text, roller: unit.path, weapon: weapon.name, sides: 6, needs: 2 };
  return {
    steps: [pool(weapon.count, check(thrown, nothing, effect(undefined, failures.plus())))],
    after: (left, outcome) => (outcome.read(failures) > 0 ? { ...left, powerFailed: 2 } : left),
    summary: (outcome) => outcome.read(failures) > 0 && "The rail gun's power fails.",
  };
}

export const listWeaponRules: readonly Rule[] = [
  shell('75mm HE', 'D6', 'Medium AT gun', 'D2'),
  shell('20pdr HE', 'D6', 'Super-heavy AT gun', 'D3'),
  shell('122mm HE', '2D6', 'Heavy AT gun', 'D3'),
  shell('Small HE', 'D3', 'Light howitzer', 'D6'),
  directOnly('Rocket System', 'The rockets count as a howitzer that fires only over open sights.'),
  directOnly('Bruin Howitzer', 'The howitzer fires only over open sights, to the front or either side.'),
  linkedWeapon,
  gyroStabilised,
  listRule({
    name: 'No HE',
    text: 'The anti-tank gun has only solid shot. A howitzer on the same vehicle keeps its shells.',
    belongsOn: ['WEAPON', 'UNIT'],
    related: ['HE'],
    example: shooting(mounting('Medium AT gun', 'HE (D2)', 'No HE'), squad, 20),
    asWeapon: {
      warhead: ({ weapon }, { cancel }) => (weapon.pen === undefined ? undefined : cancel(highExplosive)),
      cannotFire: ({ weapon, round }) =>
        round === 'HIGH_EXPLOSIVE' && weapon.pen !== undefined && isGun(weapon)
          ? `${weapon.name} has no HE round.`
          : undefined,
    },
  }),
  listRule({
    name: 'Multiple Launcher',
    searchTerms: ['Nebelwerfer', 'Katyusha', 'rocket battery'],
    text: 'It fires as a heavy mortar that never ranges in, and so always needs a 6. Every unit within 6" of its target, on either side, is rolled for too, unless it is wholly inside the minimum range. Ask for each in a request of its own, at the distance of the target.',
    belongsOn: ['WEAPON'],
    related: ['Indirect Fire'],
    source: onPage(65),
    example: shooting(
      { ...mounting('Heavy mortar', 'Indirect Fire', 'HE (2D6)', 'Multiple Launcher'), rangedIn: { needs: 3 } },
      squad,
      30,
    ),
    effects: [
      { hook: 'firesAgain', role: 'weapon' },
      { hook: 'splash', role: 'weapon', value: BURST },
    ],
    asWeapon: { fixedToHit: (_, { retune }) => retune(indirectFire, () => 6) },
  }),
  listRule({
    name: 'Rail Gun',
    searchTerms: ['power failure', 'Panther-X'],
    text: 'The gun loses no Pen beyond half range. Roll a D6 after it fires: on a 1 it has only half its Pen, rounded up, throughout the next turn. Umpire does not roll for bringing down a building with it.',
    belongsOn: ['WEAPON'],
    explains: { steps: ['power'] },
    example: shooting(mounting('Light rail gun', 'Rail Gun'), tank(10), 40),
    effects: [{ hook: 'keepsPen', role: 'weapon' }],
    asWeapon: {
      afterAttack: powerRoll,
      refit: ({ unit, weapon: { pen = 0 } }) =>
        unit.input.powerFailed === 1 ? { pen: Math.ceil(pen / 2) } : undefined,
    },
  }),
  listRule({
    name: 'Compression Wave',
    searchTerms: ['compression cannon', 'all three hit'],
    text: "If all of the cannon's shots hit, it has three more against infantry, or one more against a vehicle. Against a gun, roll a D6: a 5 or 6 destroys it, and anything less brings the three shots.",
    belongsOn: ['WEAPON'],
    explains: { steps: ['wreck-gun'] },
    example: shooting(mounting('Compression cannon', 'Compression Wave'), squad, 20),
    asWeapon: {
      allHit: ({ target }) => ({
        shots: target.vehicle ? 1 : 3,
        wrecksOn: target.input.type === 'ARTILLERY' ? 5 : undefined,
      }),
    },
  }),
  listRule({
    name: 'Turret Rear-Mounted Machine Gun',
    text: 'It points the opposite way to the main gun, so the two never fire at the same target.',
    belongsOn: ['WEAPON'],
    source: onPage(104),
    example: shooting(
      tank(8, {
        weapons: [
          { name: 'Light AT gun', count: 1 },
          { name: 'MMG', count: 1, rules: ['Turret Rear-Mounted Machine Gun'] },
        ],
      }),
      squad,
      12,
    ),
    asWeapon: {
      cannotFire: ({ unit, weapon, alongside = [], pointBlank }) =>
        !pointBlank &&
        alongside.some((other) => other !== weapon && isGun(other) && !unit.input.fired?.includes(other.name))
          ? `${weapon.name} points away from the main gun's target.`
          : undefined,
    },
  }),
  listRule({
    name: 'Short Barrel',
    text: 'The cannon reaches no further than 48".',
    belongsOn: ['WEAPON'],
    example: shooting(mounting('Heavy autocannon', 'Short Barrel'), tank(7), 30),
    asWeapon: { range: ({ weapon }) => (weapon.range > SHORT_BARREL ? SHORT_BARREL : undefined) },
  }),
  listRule({
    name: 'Short Range Howitzer',
    searchTerms: ['AVRE', 'petard'],
    text: 'The howitzer cannot fire beyond half its range.',
    belongsOn: ['WEAPON', 'UNIT'],
    example: shooting(mounting('Heavy howitzer', 'HE (3D6)', 'Short Range Howitzer'), squad, 40),
    asWeapon: {
      cannotTarget: ({ weapon, longRange }) =>
        longRange && weapon.pen === undefined ? `${weapon.name} cannot fire beyond half its range.` : undefined,
    },
  }),
  listRule({
    name: 'Superior Range',
    searchTerms: ['Jagdtiger'],
    text: 'The gun loses no Pen beyond half range.',
    belongsOn: ['WEAPON', 'UNIT'],
    example: shooting(mounting('Super-heavy AT gun', 'Superior Range'), tank(10), 50),
    effects: [{ hook: 'keepsPen', role: 'weapon' }],
  }),
  listRule({
    name: 'Low-Velocity Light AT Gun',
    text: "The gun's solid shot has 1 less Pen than its profile prints: +3 for a light anti-tank gun.",
    belongsOn: ['WEAPON', 'UNIT'],
    example: shooting(mounting('Light AT gun', 'Low-Velocity Light AT Gun'), tank(8), 20),
    asWeapon: { penetration: (hit) => (isSolidShot(hit) ? -1 : undefined) },
  }),
  listRule({
    name: 'Squeeze-Bore',
    searchTerms: ['tapered barrel'],
    text: 'The gun\'s solid shot has 2 more Pen within 12". Beyond half range it loses 2, and not 1.',
    belongsOn: ['WEAPON', 'UNIT'],
    example: shooting(mounting('Light AT gun', 'Squeeze-Bore'), tank(9), 10),
    asWeapon: {
      penetration: (hit) => {
        if (!hit.shot || !isSolidShot(hit)) return undefined;
        if ((hit.shot.attack.distance ?? 0) <= 12) return 2;
        return hit.shot.longRange ? -1 : undefined;
      },
    },
  }),
  listRule({
    name: 'Dual Weapon System',
    searchTerms: ['Soviet heavy infantry', 'dual weapon pack'],
    text: 'A weapon with two modes, which share a `oneOf` so that only one fires. As an anti-tank rifle it loses no Pen beyond half range.',
    belongsOn: ['WEAPON'],
    example: shooting(mounting('Medium AT gun', 'Dual Weapon System'), tank(9), 40),
    effects: [{ hook: 'keepsPen', role: 'weapon' }],
  }),
  listRule({
    name: 'Forward Facing',
    searchTerms: ['hull-mounted', 'casemate'],
    text: "The weapon fires only into its vehicle's front arc. Lists say so in the weapon's name.",
    belongsOn: ['WEAPON'],
    related: ['Fixed'],
    example: shooting(mounting('MMG', 'Forward Facing'), squad, 12, { outOfArc: true }),
    asWeapon: {
      cannotFire: ({ weapon, outOfArc }) => (outOfArc ? `${weapon.name} fires only into the front arc.` : undefined),
    },
  }),
  listRule({
    name: 'Restricted Arc',
    searchTerms: ['Buffalo'],
    text: "The vehicle's machine guns fire only at a target outside its front arc, which a request says with `outOfArc`.",
    belongsOn: ['UNIT'],
    example: shooting({ ...mounting('MMG'), rules: ['Restricted Arc'] }, squad, 12),
    asAttacker: {
      cannotFire: ({ weapon, outOfArc }) =>
        outOfArc === true || isGun(weapon) ? undefined : `${weapon.name} cannot fire into the front arc.`,
    },
  }),
  listRule({
    name: 'Forward Flak Battery',
    text: "The vehicle's weapons may fire at aircraft, as Flak does, but only at those in its front arc.",
    belongsOn: ['WEAPON', 'UNIT'],
    related: ['Flak'],
    example: shooting(mounting('HMG', 'Forward Flak Battery'), { models: 1 }, 12, { aircraft: true }),
    effects: [{ hook: 'hitsAircraft', role: 'weapon' }],
    asWeapon: {
      cannotFire: ({ aircraft, outOfArc }) =>
        aircraft && outOfArc ? 'It fires only at aircraft in its front arc.' : undefined,
    },
  }),
];
