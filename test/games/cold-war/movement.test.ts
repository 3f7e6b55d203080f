import { ask, choosing } from '../../support/ask';
import { foot, tank } from './forces';

const speeds = { tactical: 10, terrainDash: 14, crossCountryDash: 20, roadDash: 24 };
const box = (x, y, right, top) => [
  { x, y },
  { x: right, y },
  { x: right, y: top },
  { x, y: top },
];
const across = (kind) => ({ table: { terrain: [{ kind, outline: box(22, 0, 24, 48) }] } });
const enemy = (x, more) => ({ table: { others: [{ side: 'ENEMY', at: { x, y: 24 }, ...more }] } });
const position = (unit, rest) => ({ coldWar: { unit: { speeds, ...unit }, at: { x: 20, y: 24 }, ...rest } });
const go = (kind, x, unit = tank(), rest = {}, more = {}) =>
  ask('checkMove', { position: position(unit, rest), move: { kind, points: [{ x, y: 24 }] }, ...more });

it('leans on no convention to list the moves of a tank in the open', () => {
  expect(ask('legalMoves', { position: position(tank()), options: { strict: true } }).conventions).toEqual([]);
});

describe('moving', () => {
  const road = { table: { terrain: [{ kind: 'ROAD', outline: box(0, 23, 72, 25) }] } };
  const leading = tank({ rules: ['Spearhead'] });
  const friend = (type) => enemy(23, { side: 'FRIEND', type, at: { x: 23, y: 24, radius: 1 } });

  it.each([
    ['Tactical speed', 'TACTICAL', tank(), {}, 30],
    ['a Stabiliser', 'TACTICAL', tank({ rules: ['Stabiliser'] }), {}, 34],
    ['a dash in the open', 'CROSS_COUNTRY_DASH', tank(), {}, 40],
    ['a dash up to a wood', 'CROSS_COUNTRY_DASH', tank(), across('ROUGH'), 21.9],
    ['a dash through a wood', 'TERRAIN_DASH', tank(), across('ROUGH'), 34],
    ['a dash on a road', 'ROAD_DASH', tank(), road, 44],
    ['a road at night', 'ROAD_DASH', tank(), { ...road, night: true }, 34],
    ['a dash near the enemy', 'CROSS_COUNTRY_DASH', tank(), enemy(35), 26.9],
    ['a dash near an unseen enemy', 'CROSS_COUNTRY_DASH', tank(), enemy(35, { unseen: true }), 33],
    ['a tank near the enemy', 'TACTICAL', tank(), enemy(28), 26],
    ['a tank behind a tank', 'TACTICAL', tank(), friend('VEHICLE'), 21.9],
    ['a tank behind infantry', 'TACTICAL', tank(), friend('INFANTRY'), 30],
    ['a tank at a building', 'TACTICAL', tank(), across('BUILDING'), 21.9],
    ['infantry at a building', 'TACTICAL', foot(3), across('BUILDING'), 30],
    ['a Blitz', 'BLITZ', tank(), {}, 24],
    ['a Spearhead', 'SPEARHEAD', leading, enemy(50), 33.9],
    ['a Spearhead and a concealed enemy', 'SPEARHEAD', leading, enemy(45, { concealed: true }), 36.9],
    ['a Spearhead and an objective', 'SPEARHEAD', leading, { table: { objectives: [{ x: 50, y: 24 }] } }, 33.9],
    ['a Spearhead deploying with no zone', 'DEPLOY', leading, {}, 40],
  ])('goes just so far with %s', (_, kind, unit, rest, x) => {
    expect([x, x + 0.2].map((end) => go(kind, end, unit, rest).legal)).toEqual([true, false]);
  });

  it('lists a Cross check for difficult terrain', () => {
    expect(go('TACTICAL', 28, tank({ cross: 4 }), across('ROUGH')).tests).toMatchObject([
      { key: 'cross-check', needs: 4 },
    ]);
    expect(go('TACTICAL', 28, foot(3), across('ROUGH')).tests).toEqual([]);
    expect(
      go('TACTICAL', 28, tank(), across('BUILDING'), choosing({ 'vehicles-in-buildings': 'difficult' })).legal,
    ).toBe(true);
  });

  it('keeps the pinned from closing, and the bailed-out from moving', () => {
    const pinned = foot(3, { pinned: true });
    expect([15, 21].map((x) => go('TACTICAL', x, pinned, enemy(40)).legal)).toEqual([true, false]);
    expect(go('TERRAIN_DASH', 10, pinned, enemy(25)).legal).toBe(false);
    expect(go('TACTICAL', 21, tank({ bailedOut: 1 })).legal).toBe(false);
  });

  it('charges 4 inches, unless it is a Heavy Weapon', () => {
    expect(
      [foot(3), foot(3, { rules: ['Heavy Weapon'] })].map((unit) => go('CHARGE', 24, unit, enemy(24)).legal),
    ).toEqual([true, false]);
  });
});

describe('deploying', () => {
  const deploymentZone = box(0, 0, 12, 48);
  const place = (x, others, rest) => go('DEPLOY', x, tank(), { table: { deploymentZone, others }, ...rest }).legal;
  const foe = (x) => ({ side: 'ENEMY', at: { x, y: 24 } });

  it('stays in the zone, or within 8 inches of a Spearhead and away from the enemy', () => {
    const lead = { side: 'FRIEND', at: { x: 30, y: 24 }, rules: ['Spearhead'] };
    expect([place(11, []), place(13, []), place(37, [lead]), place(39, [lead]), place(37, [lead, foe(50)])]).toEqual([
      true,
      false,
      true,
      false,
      false,
    ]);
  });

  it('ambushes from over 16 inches, or over 4 if concealed', () => {
    const ambush = (x, concealed) => place(x, [foe(15)], { ambush: true, concealed });
    expect([ambush(5, false), ambush(10, true), ambush(11.5, true)]).toEqual([false, true, false]);
  });

  it('lets a Spearhead move on from an extension, by convention', () => {
    const on = (more) => go('SPEARHEAD', 25, tank({ rules: ['Spearhead'] }), { table: { deploymentZone } }, more).legal;
    expect([on(), on(choosing({ 'spearhead-chain': 'no-move' }))]).toEqual([true, false]);
  });
});

describe('sight', () => {
  const look = (to, rest, more) =>
    ask('lineOfSight', {
      sight: { coldWar: { from: { x: 10, y: 24, heading: 0 }, to: { x: 30, y: 24, radius: 1, ...to }, ...rest } },
      ...more,
    });
  const seen = (...given) => look(...given).attack.coldWar;

  it('meets Side armour from behind the line of the hull front', () => {
    expect([180, 120, 90].map((heading) => seen({ heading }).facing)).toEqual(['FRONT', 'FRONT', 'SIDE']);
    expect(seen({ heading: 120 }, {}, choosing({ 'side-armour': 'outside-front-quarter' })).facing).toBe('SIDE');
  });

  it('is concealed by a wood and blocked by a building', () => {
    expect(seen({}, across('ROUGH'))).toMatchObject({
      distance: 19,
      concealed: true,
      bulletproofCover: false,
      outOfArc: false,
    });
    expect(look({}, across('BUILDING')).visible).toBe(false);
  });
});
