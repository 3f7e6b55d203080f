import { pick, profile, roster } from './write-roster';

// Invented lists, built the way that each game's catalogues build theirs.

export const weapon = (name, [Range, Shots, Penetration, rules = '-'], more = {}) =>
  pick(name, { profiles: [profile('Weapon', name, { Range, Shots, Penetration, 'Special Rules': rules })], ...more });
export const rifles = (number) => weapon('Rifle', ['24"', '1', '-'], { number });
export const quality = (name) => profile('Troop Quality', name, { Morale: '9' });
export const men = (name, number, selections, more = {}) =>
  pick(name, { type: 'model', number, points: 10 * number, selections, ...more });
export const unit = (name, category, selections, more = {}) =>
  pick(name, { type: 'unit', categories: [category], selections, ...more });

export const squad = (name, more = {}) =>
  unit(
    name,
    'Infantry Squads',
    [
      men('NCO', 1, [rifles(1)], { profiles: [quality('Regular')] }),
      men('Private', 5, [rifles(5)], { profiles: [quality('Regular')] }),
    ],
    more,
  );

const lieutenant = unit(
  'Platoon Command',
  'Headquarters',
  [
    men('Leader', 1, [weapon('Pistol', ['6"', '1', '-', 'Assault'], { rules: ['Assault'] })], {
      profiles: [quality('Veteran'), profile('Rank', 'First Lieutenant', { 'Morale Bonus': '+2' })],
    }),
  ],
  { categories: ['Headquarters', 'Commander'] },
);

const tank = unit(
  'Cruiser',
  'Tanks and Tank Destroyers',
  [
    pick('Veteran (Vehicle)', { profiles: [profile('Vehicle Quality', 'Veteran (Vehicle)', { Morale: '10' })] }),
    weapon('Turret-Mounted Medium AT Gun', ['60"', '1', '+5', 'HE (D2)'], { rules: ['High Explosive'] }),
  ],
  {
    points: 200,
    profiles: [
      profile('Vehicle', 'Medium Tank', {
        Type: 'Medium Tank',
        'Damage Value': '9+',
        Transport: '',
        Movement: '9"-18" (Tracked)',
      }),
    ],
  },
);

export const konflikt = (selections, rest) => roster('Konflikt_47', selections, rest);
export const platoon = konflikt([
  lieutenant,
  squad('First Squad', { id: 'a1', customName: 'Ash' }),
  squad('Second Squad', { rules: ['Tough'] }),
  tank,
]);

const MOVES = {
  Tactical: '10"/25cm',
  'Terrain Dash': '14"/35cm',
  'Cross Country Dash': '20"/50cm',
  'Road Dash': '24"/60cm',
  Cross: '3+',
};

export const tankCard = (name, changed = {}) =>
  profile('Tank Unit', name, {
    Courage: '4+\nMorale 3+\nRemount 2+',
    Skill: '5+\u00a0Assault 6\u00a0Counterattack -',
    'Is Hit on': '3+',
    Front: '12',
    Side: '7',
    Top: '1',
    ...MOVES,
    Notes: '',
    ...changed,
  });
export const infantryCard = (name) =>
  profile('Infantry Team', name, {
    Courage: '4+',
    Morale: '4+',
    Rally: '3+',
    Skill: '4+',
    Assault: '4+',
    'Counter Attack': '5+',
    'Is Hit On': '4+',
    Save: '3+',
    ...MOVES,
    Cross: 'AUTO',
  });
export const gun = (name, Range, rof, antiTank, Firepower, Notes = '') =>
  profile('Weapon', name, { Range, 'Halted / Moving ROF ': rof, 'Anti-tank': antiTank, Firepower, Notes });

export const tanks = (name, count, more = {}) =>
  pick(name, {
    type: 'unit',
    profiles: [
      tankCard('Mk-9'),
      gun('90mm gun', '32"/80cm', '2 / 1', '16', '2+', 'Brutal'),
      gun('.50 AA MG', '20"/50cm', '3 / 2', '4', '5+'),
    ],
    rules: ['Brutal', 'AA MG'],
    selections: [pick(`${count}x Mk-9`, { points: 2 * count })],
    ...more,
  });

export const mechanised = pick('Motor Company', {
  type: 'unit',
  profiles: [
    infantryCard('R-1 Team'),
    gun('R-1 rifle', '8"/20cm', '3 / 3', '1', '5+'),
    tankCard('APC-2', { Front: '2', Side: '1' }),
    gun('20mm gun', '20"/50cm', '3 / 2', '6', '5+'),
  ],
  selections: [
    pick('4x R-1 team, 2x LMG-3 team , 3x APC-2', {
      points: 9,
      profiles: [gun('LMG-3', '16"/40cm', '5 / 2', '2', '6', 'Assault 6. Heavy Weapon')],
      rules: ['Heavy Weapon'],
    }),
  ],
});

export const yankee = (selections, rest) => roster('Team Yankee WW3', selections, rest);
export const battalion = yankee([
  pick('Tank Battalion', {
    type: 'unit',
    categories: ['Combat Formation'],
    selections: [tanks('Battalion HQ', 1), tanks('Tank Company', 5), mechanised],
  }),
  tanks('Attached Company', 3, { categories: ['Formation Support'] }),
]);
