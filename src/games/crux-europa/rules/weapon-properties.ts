import { distancePenalty } from '../conventions';
import { attackExample, gunWith, riflemen, squadOf, vehicleOf } from '../examples';
import { type CruxRule, rule } from '../hooks';

// Keywords that only give a weapon figures, or lift one prohibition.

const weaponProperty = (entry: Omit<Parameters<typeof rule>[0], 'belongsOn'>): CruxRule =>
  rule({ belongsOn: ['WEAPON', 'UNIT'], ...entry });

export const indirect = weaponProperty({
  name: 'Indirect',
  aliases: ['Indirect Fire'],
  searchTerms: ['line of sight', 'lob', 'grenade'],
  text: 'This weapon needs no line of sight to its target. Most grenades have it.',
  related: ['Rifle Grenades'],
  example: attackExample({ attacker: riflemen({}, ['Indirect']), outOfSight: true }),
  effects: [{ hook: 'needsNoSight', role: 'weapon' }],
});

export const ballistic = weaponProperty({
  name: 'Ballistic',
  searchTerms: ['long range', 'distance penalty', 'beyond range'],
  text: 'This weapon may fire past its listed range, at a penalty; a weapon without it may not. The manual does not give the penalty, so Umpire takes 1 off the rating for each further hex unless the distance-penalty convention is changed.',
  example: attackExample({ attacker: riflemen({}, ['Ballistic']), distance: 10 }),
  asWeapon: {
    pastRange: ({ past }, { chooseIfItMatters }) => -chooseIfItMatters(distancePenalty, (penalty) => penalty(past)),
  },
});

export const areaOfEffect = weaponProperty({
  name: 'Area of Effect',
  aliases: ['AOE', 'Explosive', 'High Explosive'],
  explains: { prompts: ['in-blast', 'from-impact'] },
  searchTerms: ['blast', 'splash', 'template', 'grenade', 'HE'],
  text: 'This weapon rolls against every unit within its `radius` of where it lands. Unless it is Flame, that makes it explosive. A weapon that has a `radius` needs no keyword.',
  profile: { area: true },
  example: attackExample({
    attacker: riflemen({}, ['Area of Effect']),
    others: [{ unit: squadOf(2, 1), fromImpact: 0 }],
  }),
});

export const meleeWeapon = weaponProperty({
  name: 'Melee',
  explains: { topics: ['MELEE'] },
  searchTerms: ['close combat', 'hand to hand', 'sword', 'bayonet'],
  text: 'This is what the unit fights with in a melee. The manual gives no procedure, so Umpire rolls it as any other attack, on a unit in the next hex or the same one, and the target does not strike back.',
  profile: { melee: true },
  example: attackExample({
    kind: 'MELEE',
    distance: 1,
    attacker: squadOf(3, 2, { weapons: [gunWith([], { count: 3, rating: 4 }), gunWith(['Melee'], { count: 3 })] }),
  }),
});

export const atRifles = weaponProperty({
  name: 'AT Rifles',
  aliases: ['AT Lance', 'Anti-Tank Rifles'],
  searchTerms: ['lancier', 'recoilless', 'bazooka'],
  text: 'Each holds 2 rounds and has a single reload. An ammo cache or a Resupply Kit can replace the reload.',
  related: ['Ammo Drop!', 'Resupply Kit'],
  profile: { magazine: 2, reloads: 1 },
  example: attackExample({
    attacker: squadOf(2, 1.5, { weapons: [gunWith(['AT Rifles'], { count: 2 })] }),
    target: vehicleOf(3),
  }),
});

export const assaultRifle = weaponProperty({
  name: 'Assault Rifle',
  aliases: ['Automatic Fire'],
  searchTerms: ['burst', 'sturmgrenadier', 'full auto'],
  text: 'After firing on Automatic, a trooper must spend an action reloading before he does so again. Snap Fire is less accurate, takes half an action, and works even when the rifle is empty. List the two as separate weapons.',
  related: ['Snap Fire'],
  profile: { magazine: 1 },
  example: attackExample({ attacker: riflemen({}, ['Assault Rifle']) }),
});

export const snapFire = weaponProperty({
  name: 'Snap Fire',
  searchTerms: ['hip fire', 'half action'],
  text: "The assault rifle's quick shot. It takes half an action, where a pistol takes a whole one, and uses no ammunition.",
  profile: { actionCost: 0.5, unlimited: true },
  example: attackExample({ attacker: { members: [{ health: 2, actions: 1 }], weapons: [gunWith(['Snap Fire'])] } }),
});

export const officersSmg = weaponProperty({
  name: "Officer's SMG",
  searchTerms: ['submachine gun', 'unlimited ammunition', 'oberleutnant', 'SMG'],
  text: "The Oberleutnant team's SMGs never run out, unlike those of other units.",
  profile: { unlimited: true },
  example: attackExample({
    attacker: squadOf(1, 1, { weapons: [gunWith(["Officer's SMG"], { magazine: 2, rounds: [0] })] }),
  }),
});

export const overwatchBonus = weaponProperty({
  name: 'Overwatch Bonus',
  searchTerms: ['extra attack', 'reaction fire'],
  text: 'When Overwatch sets this weapon off, it attacks the moving unit twice, so it rolls double the dice. The added dice cannot be turned on anyone else.',
  related: ['Overwatch'],
  example: attackExample({ attacker: riflemen({ effects: ['Overwatch'] }, ['Overwatch Bonus']) }),
  effects: [{ hook: 'attackMultiplier', role: 'weapon', value: 2, when: [{ fact: 'overwatch', is: true }] }],
});
