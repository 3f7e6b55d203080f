// Requests that can be made at any size. Each gives the query's REST name and its body.
const { listOf } = require('../dist/engine/core/lists');
const { paintedFire, platoon, rifles, tankGuns, PAINTED } = require('./attacks.cjs');
const { scattered } = require('./reach-boards.cjs');

const attack = (given) => ['resolve-attack', { attack: given, dice: { seed: 'bench' } }];

const konflikt = (dice) => attack(rifles(dice, 24));
const coldWar = (dice) => attack(tankGuns(dice, 10));
const synaptik = (dice) => attack(paintedFire(dice, PAINTED));

const gun = (index, count, haltedRof) => ({
  count,
  range: 32,
  haltedRof,
  antiTank: 13 + (index % 6),
  firepower: 2 + (index >> 2),
});

/** Six guns of different Anti-tank, whose hits cannot be dealt out together. */
function mixedGuns(dice) {
  const attacker = { ...platoon(6), weapons: listOf(6, (index) => gun(index, 1, dice / 6)) };
  return attack({ coldWar: { attacker, target: platoon(10), distance: 12 } });
}

/** As many infantry teams as tanks, each side with three kinds of gun. */
function assault(teams) {
  const weapons = listOf(3, (index) => gun(4 * index, teams / 3, 2));
  const side = { teams, hitOn: 4, assault: 4, counterattack: 4, weapons };
  const [attacker, target] = [{ type: 'INFANTRY', save: 3 }, platoon(teams)].map((unit) => ({ ...unit, ...side }));
  return attack({ coldWar: { kind: 'MELEE', attacker, target, distance: 3 } });
}

/** Both sides strike in four batches, one of them Suppressing, and have every kind of armour. */
function synaptikMelee(dice) {
  const batch = (index) => ({ count: dice / 4, attacks: 1, rules: [index > 0 ? `Impact (${index})` : 'Suppressing'] });
  const rules = ['Shield (3)', 'Duplicate Plate (3)', 'Heavy Armor'];
  const side = { models: 20, wounds: 2, saveDie: 8, rules, weapons: listOf(4, batch) };
  return attack({ synaptikTactics: { kind: 'MELEE', attacker: side, target: side, band: 'HOT' } });
}

/** Each shell that hits makes 3D6 hits. */
function howitzers(count) {
  const attacker = { type: 'ARTILLERY', models: 50, weapons: [{ name: 'Heavy Howitzer', count }] };
  return attack({ konflikt47: { attacker, target: { models: 50 }, distance: 18 } });
}

function crux(dice) {
  const members = listOf(50, () => ({ health: 2 }));
  const weapons = [{ count: 50, attacks: dice / 50, rating: 6, damage: 1, range: 8 }];
  return attack({ cruxEuropa: { attacker: { members, weapons }, target: { members }, distance: 4 } });
}

function grenades(dice) {
  const attacker = { models: 50, weapons: [{ count: 50, shots: dice / 50, range: 6, rules: ['Grenade'] }] };
  const scores = { hitOn: 4, woundOn: 4, modelsHit: 50 };
  return attack({ ww2Optional: { attacker, target: { models: 50 }, distance: 5, ...scores } });
}

function hexMoves(buildings) {
  const terrain = listOf(buildings, (index) => ({
    column: index % 250,
    row: Math.floor(index / 250),
    kind: 'BUILDING',
  }));
  const board = { columns: 250, rows: 250, terrain };
  const position = { unit: { members: [{ health: 1 }], move: 6 }, at: { column: 100, row: 249 }, board };
  return ['legal-moves', { position: { cruxEuropa: position } }];
}

const KINDS = ['BUILDING', 'ROUGH', 'IMPASSABLE', 'OBSTACLE'];

/** A Run among pieces, and twice as many bases, all over a table of 72 by 48 inches. */
const moves = (unit) => (pieces) => {
  const { start, barriers } = scattered({ pieces, bases: 2 * pieces, spread: 36 });
  const within = ({ x, y }) => ({ x: Math.min(Math.max(x, 0.5), 71.5), y: Math.min(Math.max(y, 0.5), 47.5) });
  const terrain = barriers.slice(0, pieces).map(({ outline }, index) => ({ kind: KINDS[index % 4], outline }));
  const others = barriers
    .slice(pieces)
    .map(({ outline: [at] }) => ({ side: at.y > 36 ? 'ENEMY' : 'FRIEND', at: { ...within(at), radius: 0.5 } }));
  const position = { unit, at: { ...start, heading: 0 }, table: { terrain, others } };
  return ['legal-moves', { position: { konflikt47: position } }];
};

const profile = (typeName, name, stats) => {
  const written = Object.entries(stats).map(([key, text]) => `<characteristic name="${key}">${text}</characteristic>`);
  return `<profiles><profile typeName="${typeName}" name="${name}"><characteristics>${written.join('')}</characteristics></profile></profiles>`;
};

const SQUAD = `<selection name="Rifle Squad" type="unit" number="1">
  <categories><category name="Infantry Squads" primary="true"/></categories>
  <costs><cost name="points" value="100"/></costs><rules><rule name="Tank Hunters"/></rules>
  ${profile('Troop Quality', 'Regular', { Morale: 9, 'Damage Value': '4+' })}
  <selections><selection name="Soldier" type="model" number="10"><selections>
    <selection name="Rifle" type="upgrade" number="10">${profile('Weapon', 'Rifle', { Range: '24"', Shots: 1, Penetration: '-' })}</selection>
  </selections></selection></selections></selection>`;

function roster(squads) {
  const force = (size) => `<force name="Reinforced Platoon"><selections>${SQUAD.repeat(size)}</selections></force>`;
  const forces = listOf(Math.ceil(squads / 15), (index) => force(Math.min(15, squads - 15 * index))).join('');
  const text = `<roster name="Bench" battleScribeVersion="2.03" gameSystemName="Konflikt_47"><forces>${forces}</forces></roster>`;
  return ['import-roster', { file: { text } }];
}

/** Each attacker against five targets. */
function matchups(cells) {
  const attackers = listOf(cells / 5, (index) => rifles(10 + (index % 20), 10).konflikt47.attacker);
  const targets = listOf(5, (index) => ({ models: 6 + index, rules: ['Tough'] }));
  return ['matchups', { matchups: { konflikt47: { attackers, targets, distances: [18] } } }];
}

module.exports = {
  assault,
  coldWar,
  crux,
  grenades,
  hexMoves,
  howitzers,
  infantryMoves: moves({ models: 10 }),
  konflikt,
  matchups,
  mixedGuns,
  roster,
  synaptik,
  synaptikMelee,
  truckMoves: moves({ type: 'WHEELED', models: 1, damageValue: 6 }),
};
