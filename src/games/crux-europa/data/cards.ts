import { listOf } from '../../../engine/core/lists';
import type { UnitCard, Written } from '../../../engine/kit';
import type { CruxEuropaWeaponInput } from '../inputs/weapon';
import type { Member, UnitInput } from '../types';

type WrittenWeapon = Written<CruxEuropaWeaponInput>;

const members = (size: number, health: number): Written<Member>[] => listOf(size, () => ({ health }));
const infantry = (size: number, health: number): Written<UnitInput> => ({
  type: 'INFANTRY',
  members: members(size, health),
});
const armor = (health: number): Written<UnitInput> => ({ type: 'ARMOR', members: members(1, health) });

/** So many for each member, and no reloading. */
const supply = (name: string, count: number, magazine: number, ...rules: string[]): WrittenWeapon => ({
  name,
  count,
  magazine,
  reloads: 0,
  rules,
});

/** A kind of round that starts outside the breech. */
const shell = (name: string, count: number, reloads: number, ...rules: string[]): WrittenWeapon => ({
  name,
  count,
  magazine: 1,
  rounds: listOf(count, () => 0),
  reloads,
  rules,
});

function card(name: string, text: string, input: Written<UnitInput>): UnitCard {
  return { name, text, unit: { name, ...input } };
}

/** The manual's units, with the figures that its text gives. The pictures that held the rest are lost. */
export const cards: readonly UnitCard[] = [
  card('Voltigeur', 'Cendrian heavy infantry with sword and shield.', { ...infantry(3, 2), rules: ['Block'] }),
  card('Fusilier', 'Cendrian line infantry, with long rifles and a grenade each.', {
    ...infantry(3, 1.5),
    move: 3,
    rules: ['Rally!'],
    weapons: [{ name: 'Rifle', count: 3, magazine: 4 }, supply('Grenade', 3, 1, 'Area of Effect', 'Indirect')],
  }),
  card('Grenadier', 'A light Cendrian team with grenade launchers, smoke and flares.', {
    ...infantry(2, 1),
    rules: ['Brace for Impact'],
    weapons: [
      { name: 'Launcher', count: 2, rating: 7, damage: 1, radius: 1, magazine: 1, rules: ['Launcher'] },
      shell('Smoke', 2, 1, 'Smoke Grenade'),
      shell('Flare', 2, 1, 'Flare Grenade'),
      supply('SMG', 2, 2),
    ],
  }),
  card('Chausseur', 'A lone Cendrian marksman and scout.', {
    ...infantry(1, 1.5),
    rules: ['Spotter', 'Vanish!'],
    weapons: [
      { name: 'Sniper Rifle', count: 1, attacks: 1, rating: 7, damage: 1, magazine: 3, rules: ['Sniper Rifle'] },
    ],
  }),
  card('Officier', 'The Cendrian command squad: an Adjutant, a Lieutenant and a Medic.', {
    type: 'INFANTRY',
    members: [
      { health: 1, role: 'ADJUTANT' },
      { health: 1, role: 'LIEUTENANT' },
      { health: 1, role: 'MEDIC' },
    ],
    rules: ['Flank!', 'First Aid', 'Wounding Priority'],
    weapons: [{ name: 'Rifle', count: 3, magazine: 2 }],
  }),
  card('Lancier', 'A Cendrian anti-tank team, with mines against infantry.', {
    ...infantry(2, 1.5),
    weapons: [
      { name: 'AT Rifle', count: 2, magazine: 2, reloads: 1, rules: ['AT Rifles'] },
      supply('Shred Mine', 2, 1, 'Shred Mines'),
    ],
  }),
  card('Engineer', 'Cendrian combat engineers, who supply, fortify, repair and mine.', {
    ...infantry(3, 1),
    weapons: [
      { ...supply('Engineering Kit', 3, 2, 'Engineering Kit'), attacks: 1, rating: 7, range: 1 },
      supply('Volcano Mine', 3, 1, 'Volcano Mines'),
    ],
  }),
  card('Geomancer', 'A Cendrian mage who shapes earth and stone through sigils.', {
    ...infantry(1, 1),
    essence: 5,
    rules: ['Draw Sigil', 'Drain Essence', 'Mend Fortification', 'Area Spells'],
    weapons: [{ name: 'Detonate Sigil', count: 1, rules: ['Detonate Sigil'] }],
  }),
  card('Panhard', 'A light, fast Cendrian vehicle.', {
    ...armor(1.5),
    rules: ['Redline!'],
    weapons: [{ name: 'Recoilless Rifle', count: 1, magazine: 3 }],
  }),
  card('Renault', 'Cendrian armor with a main gun and two kinds of shell.', {
    ...armor(3),
    weapons: [shell('AP-DS', 1, 3, 'Main Gun', 'Armor Piercing'), shell('HE', 1, 2, 'Main Gun', 'Area of Effect')],
  }),
  card('Hsw', 'Cendrian armor with quad autocannons. The manual gives only the tag on its card, not its name.', {
    ...armor(2.5),
    weapons: [{ name: 'Quad Autocannon', count: 1, magazine: 2, reloads: 2, rules: ['Quad Autocannons'] }],
  }),
  card(
    'Char B1',
    'Cendrian heavy armor, with a howitzer and a flak turret. The 2 flak attacks follow from the 4 that it has on Overwatch.',
    {
      ...armor(4.5),
      rules: ['Heavy Armor'],
      weapons: [
        shell('HE', 1, 4, 'Main Gun', 'Arcing', 'Area of Effect'),
        shell('Canister', 1, 3, 'Main Gun', 'Arcing'),
        { name: 'Flak Turret', count: 1, attacks: 2, rating: 3, rules: ['Flak Turret'] },
      ],
    },
  ),
  card(
    'Sturmgrenadier',
    'Armored Orlon shock troops. Move 2 follows from the ordinary run of 4 that the manual mentions.',
    {
      ...infantry(3, 2),
      move: 2,
      rules: ['Sturmgrenadier Run', 'Iron Will!'],
      weapons: [
        { name: 'Automatic', count: 3, magazine: 1, rules: ['Assault Rifle'] },
        { name: 'Snap Fire', count: 3, actionCost: 0.5, rules: ['Snap Fire'] },
        { name: 'Pistol', count: 3, actionCost: 1 },
        { ...supply('Rifle Grenade', 3, 1, 'Rifle Grenades'), range: 4 },
      ],
    },
  ),
  card('MG Team', 'Two Orlon gunners and their machine gun.', {
    ...infantry(2, 1.5),
    rules: ['Team Actions'],
    weapons: [
      {
        name: 'Machine Gun',
        count: 1,
        attacks: 3,
        rating: 6,
        magazine: 3,
        reloads: 1,
        rules: ['Sweep', 'Set Up / Break Down'],
      },
    ],
  }),
  card('Clay Golems', 'Six Orlon golems, driven by a Geistfuhrer.', {
    type: 'INFANTRY',
    members: [...members(6, 1), { health: 1.5, role: 'GEISTFUHRER' }],
    rules: ['Clay Golems', 'Geistfuhrer', 'Command Gem'],
    weapons: [
      { name: 'Mob', count: 6, rules: ['Mob'] },
      { name: 'Pistol', count: 1 },
    ],
  }),
  card('Jaeger', 'Orlon scouts and saboteurs.', {
    ...infantry(2, 1.5),
    rules: ['Sapper'],
    weapons: [
      { name: 'Rifle', count: 2, magazine: 3 },
      { ...supply('Demolition Pack', 2, 1, 'Demolition Pack'), radius: 2 },
    ],
  }),
  card('Oberleutnant', 'The Orlon command team, with a Supply Officer. The manual gives no order for its members.', {
    type: 'INFANTRY',
    members: [{ health: 1 }, { health: 1, role: 'SUPPLY_OFFICER' }, { health: 1, role: 'LIEUTENANT' }],
    rules: ['Stand Firm!', 'Resupply Kit'],
    weapons: [{ name: 'SMG', count: 3, rules: ["Officer's SMG"] }],
  }),
];
