import { rowNamed } from '../../../../src/games/konflikt-47/data/weapons';
import { ask } from '../../../support/ask';
import { act, armed, fight, gun, near, riflemen, shoot, squad, tank } from '../units';

const HE = undefined;
const stepOf = (ruling, key) => ruling.steps.find((step) => step.key === key);

// prettier-ignore
it.each([
  ['Rifle', 24, '1', 0, ''], ['Carbine', 24, '1', 0, ''], ['Pistol', 6, '1', 0, 'Assault'],
  ['SMG', 12, '2', 0, 'Assault'], ['Shotgun', 18, '1', 0, 'Assault'], ['Automatic rifle', 30, '2', 0, ''],
  ['Assault rifle', 24, '2', 0, 'Assault'], ['LMG', 30, '3', 0, ''], ['MMG', 36, '4', 0, 'Team Fixed'],
  ['Dual weapon pack (light)', 6, '2', 0, 'Assault'], ['Dual weapon pack (heavy)', 18, '1', 2, ''],
  ['HMG', 36, '3', 1, 'Team Fixed'], ['AT rifle', 36, '1', 2, 'Team'],
  ['Light autocannon', 48, '2', 2, 'Team Fixed HE (D2)'], ['Heavy autocannon', 72, '2', 3, 'Team Fixed HE (D2)'],
  ['PIAT', 12, '1', 5, 'Team Shaped Charge'], ['Bazooka', 24, '1', 5, 'Team Shaped Charge'],
  ['Super-bazooka', 24, '1', 6, 'Team Shaped Charge'], ['Panzerschreck', 24, '1', 6, 'Team Shaped Charge'],
  ['Panzerfaust', 12, '1', 6, 'One-Shot Shaped Charge'],
  ['Light AT gun', 48, '1', 4, 'Team Fixed HE (D2)'], ['Medium AT gun', 60, '1', 5, 'Team Fixed HE (D2)'],
  ['Heavy AT gun', 72, '1', 6, 'Team Fixed HE (D3)'], ['Super-heavy AT gun', 84, '1', 7, 'Team Fixed HE (D3)'],
  ['Infantry flamethrower', 6, 'D6', 2, 'Team Flamethrower'], ['Vehicle flamethrower', 12, '2D6', 3, 'Flamethrower'],
  ['Light vehicle flamethrower', 12, '2D6-1', 2, 'Flamethrower'],
  ['Rifle grenade', 18, '1', HE, 'Indirect Fire HE (D2)', 6], ['Light mortar', 24, '1', HE, 'Team Indirect Fire HE (D3)', 12],
  ['Medium mortar', 60, '1', HE, 'Team Fixed Indirect Fire HE (D6)', 18],
  ['Heavy mortar', 72, '1', HE, 'Team Fixed Indirect Fire HE (2D6)', 18],
  ['Light howitzer', 48, '1', HE, 'Team Fixed Howitzer HE (D6)', 24],
  ['Medium howitzer', 60, '1', HE, 'Team Fixed Howitzer HE (2D6)', 24],
  ['Heavy howitzer', 72, '1', HE, 'Team Fixed Howitzer HE (3D6)', 24],
  ['M17 Tesla cannon', 36, '1', 1, 'Team Fixed Tesla', undefined, 7], ['M21 light Tesla', 30, '1', 1, 'Team Fixed Tesla', undefined, 4],
  ['Zvukovoy Proyektor', 24, '1', 1, 'Team Fixed Shockwave'],
  ['Schwerefeld Projektor', 48, '2', 2, 'Team Fixed Gravity Pulse'], ['Light Schwerefeld', 36, '2', 3, 'Team Fixed Gravity Pulse'],
  ['Light compression cannon', 36, '3', 3, 'Team Fixed'], ['Compression cannon', 48, '3', 4, 'Team Fixed'],
  ['Meteor launcher', 60, 'D6', 4, 'Team Fixed'], ['Light rail gun', 72, '1', 7, ''], ['Heavy rail gun', 84, '1', 8, ''],
].map((row) => [row[0], row.slice(1)]))('the table has the printed figures of the %s', (name, [range, shots, pen, rules, minimum, againstVehicles]) => {
  const row = rowNamed(name);
  expect([row.range, row.shots, row.penetration, row.rules.join(' '), row.minimumRange, row.vehiclePenetration])
    .toEqual([range, shots, pen, rules, minimum, againstVehicles]);
});

it.each([
  ['D2', 1, 1],
  ['D3', 1, 1],
  ['D6', 2, 1.5],
  ['2D6', 3, 2],
  ['3D6', 4, 3.5],
])('HE (%s) has Pen %d, and a hit gives %d pins on average', (size, pen, pins) => {
  const weapons = [{ name: 'Gun', count: 1, range: 48, shots: '1', rules: [`HE (${size})`] }];
  expect(stepOf(shoot({ models: 3, weapons }, tank(7), 10), 'to-damage').needs).toBe(7 - pen);
  expect(shoot({ models: 3, weapons }, squad(30), 10).mean('PINS')).toEqual(near((2 / 3) * pins));
});

it.each([
  [6, 2],
  [7, 3],
  [8, 4],
  [9, 5],
  [10, 6],
  [11, 6],
])('the fist of a walker with damage value %d has Pen %d', (value, pen) => {
  const walker = tank(value, { type: 'WALKER', rules: ['Assault', 'Fist (1)'] });
  expect(stepOf(fight(walker, tank(pen + 5)), 'to-damage').needs).toBe(5);
});

it.each([
  ['INFANTRY_SQUAD', 3],
  ['LIEUTENANT', 0],
  ['ANTI_TANK_TEAM', 2],
  ...['SENIOR_OFFICER', 'MEDIC', 'FORWARD_OBSERVER', 'MACHINE_GUN_TEAM', 'MORTAR_TEAM'].map((slot) => [slot, 1]),
  ...['SNIPER_TEAM', 'FLAMETHROWER_TEAM', 'ARTILLERY', 'ARMOURED_CAR', 'TANK'].map((slot) => [slot, 1]),
])('a platoon of a lieutenant and two squads may add to its %s slot %d times', (slot, most) => {
  const legal = (count) => {
    const slots = ['LIEUTENANT', 'INFANTRY_SQUAD', 'INFANTRY_SQUAD', ...Array(count).fill(slot)];
    const entries = slots.map((each) => ({ slot: each, points: 10 }));
    return ask('validateArmy', { army: { konflikt47: { platoons: [{ entries }] } } }).legal;
  };
  expect([legal(most), legal(most + 1)]).toEqual([true, false]);
});

it('holds each limit to the inch, the man or the point', () => {
  const boards = (distance) => act({ board: { unit: squad(5), target: tank(6, { transportCapacity: 5 }), distance } });
  expect([boards(13).legal, boards(13.1).legal]).toEqual([true, false]);
  expect([fight(tank(8), squad(5)).legal, fight(tank(7), squad(5)).legal]).toEqual([true, false]);
  const rough = (distance) => fight(squad(5), squad(5), { distance, throughRough: true }).legal;
  expect([rough(6), rough(6.1)]).toEqual([true, false]);
  expect([6, 6.1].map((range) => stepOf(shoot(riflemen(1), squad(5), range), 'to-hit').needs)).toEqual([2, 3]);
  const tests = (name) => act({ orderTest: { unit: armed(name), order: 'RUN', target: tank(8) } }).mean('SUCCESS') < 1;
  expect([tests('HMG'), tests('AT rifle')]).toEqual([true, false]);
  const pulse = (value) => stepOf(shoot(gun('Light Schwerefeld'), tank(value), 10), 'to-damage').needs;
  expect([7, 8, 9, 10].map(pulse)).toEqual([7 - 3, 8 - 4, 9 - 4, 10 - 5]);
});
