import { ask } from '../../support/ask';
import { act, choosing, fire, gun, needs, refusalOf, riflemen, rolled, squad, vehicle } from './table';

const armed = (weapon, more = {}) => squad(2, 1.5, { weapons: [weapon], ...more });
const watching = { effects: ['Overwatch'] };
const vanished = squad(1, 1.5, { effects: ['Vanish!'] });

describe('attacks', () => {
  const sweeper = armed({ count: 1, damage: 1, range: 8, rules: ['Sweep'] });
  const sweep = (distance, more = {}) =>
    fire({
      attacker: sweeper,
      distance,
      shots: 3,
      emptyHexes: [{ distance: distance + 1 }],
      others: [{ unit: squad(3, 2), distance: distance + 2, shots: 1 }],
      ...more,
    }).steps.flatMap(({ key, needs }) => (key === 'to-hit' ? needs : []));

  it('shares only the distance penalty across a sweep', () => {
    expect(sweep(4, { urban: true, elevated: true })).toEqual([7, 6]);
    expect(sweep(8)).toEqual([4, 4]);
  });

  it('lets Overwatch fire through Iron Will!', () => {
    const target = squad(3, 2, { effects: ['Iron Will!'] });
    expect(fire({ attacker: armed(gun(), watching), target }).mean('DAMAGE')).toBeCloseTo(0.6);
    expect(fire({ attacker: armed(gun()), target }).mean('DAMAGE')).toBeCloseTo(0.3);
  });

  it('fires one shell from one breech', () => {
    const weapons = ['AP-DS', 'HE'].map((name) => gun({ name, reloads: 2, rules: ['Main Gun'] }));
    const attacker = { type: 'ARMOR', members: [{ health: 3, actions: 2 }], weapons };
    expect(fire({ attacker, using: ['AP-DS', 'HE'] }).objectionCodes).toEqual(['OUT_OF_AMMUNITION']);
  });

  it("keeps a Flak Turret's 2 dice under a written rating, and its extra 2 for the unit that moved", () => {
    const weapons = [gun({ rating: 4, rules: ['Flak Turret'] })];
    expect(fire({ attacker: vehicle(4.5, { weapons }) }).step('to-hit').count).toBe(2);
    const divided = (shots) =>
      fire({
        attacker: vehicle(4.5, { weapons, ...watching }),
        shots,
        others: [{ unit: squad(1, 1), distance: 3, shots: 4 - shots }],
      });
    expect([divided(2).legal, divided(1).objectionCodes]).toEqual([true, ['TOO_FEW']]);
  });

  it('sabotages at 7 whatever hinders shooting, and spends the kit of whoever succeeds', () => {
    const attacker = squad(3, 1, { weapons: [{ count: 3, damage: 1, rules: ['Engineering Kit'] }] });
    const given = {
      attacker,
      target: vehicle(3),
      distance: 1,
      cover: 'NORMAL',
      throughSmoke: true,
      urban: true,
      elevated: true,
    };
    expect(needs(given)).toBe(7);
    expect(fire(given, rolled([8, 9, 2])).unit('attacker').weapons[0].rounds).toEqual([2, 2, 1]);
  });

  it('gives a tank no cover from the mine beneath it, and says that one mine goes off', () => {
    const attacker = armed({ count: 2, rating: 6, damage: 2, rules: ['Volcano Mines'] });
    const given = { attacker, target: vehicle(3), distance: 0, cover: 'NORMAL' };
    expect([needs(given), needs(given, choosing({ 'charge-cover': 'counts' }))]).toEqual([6, 5]);
    expect(fire(given).warnings).toEqual([expect.stringContaining('count')]);
  });

  it('lets a mob and its leader frighten different units', () => {
    const attacker = {
      members: [{ health: 1 }, { health: 1 }, { health: 1.5 }],
      rules: ['Clay Golems', 'Geistfuhrer'],
      weapons: [{ name: 'Mob', count: 2, rating: 4, damage: 0.5 }, gun({ name: 'Pistol' })],
    };
    const others = [{ unit: squad(1, 2), distance: 3, using: ['Pistol'] }];
    const ruling = fire({ attacker, using: ['Mob'], distance: 1, others }, rolled([1, 1], [1]));
    expect(ruling.unit('target')).toMatchObject({ effects: ['Fear!'], members: [{ health: 1 }, {}, {}] });
    expect(ruling.unit('others.0.unit')).toMatchObject({ effects: ['Fear!'], members: [{ health: 1 }] });
  });

  it('names every missing figure at once', () => {
    expect(refusalOf(() => fire({ attacker: armed({ count: 1 }), distance: undefined })).message).toMatch(
      /distance.*range.*rating.*damage/,
    );
    const unit = { members: [{ health: 1, actions: 1 }], rules: ['Stand Firm!'] };
    expect(refusalOf(() => act({ standFirm: { unit } })).message).toMatch(/actionCost.*Stand Firm!/);
  });
});

describe('abilities', () => {
  const officer = {
    members: [{ health: 1, role: 'LIEUTENANT' }],
    move: 2,
    rules: ['Flank!', 'Stand Firm! (0.5)', 'Spotter (1)'],
  };

  it.each([
    ['buildingCollapse', { unit: vanished }],
    ['spot', { unit: officer, target: vanished }],
    ['standFirm', { unit: officer, target: vanished }],
    ['flank', { unit: officer, target: vanished }],
  ])('%s cannot reach a vanished unit', (action, given) => {
    expect(act({ [action]: given }).objectionCodes).toEqual(['CANNOT_TARGET']);
  });

  it.each([
    ['flank', 'Flank!'],
    ['standFirm', 'Stand Firm! (0.5)'],
  ])('says that a second %s gives nothing', (action, effect) => {
    expect(act({ [action]: { unit: { ...officer, effects: [effect] } } }).result.summary).toMatch(/nothing more/);
  });

  it('warns that Redline! bears on rolls already made', () => {
    const redline = (actionsSpent) =>
      act({
        redline: {
          unit: { members: [{ health: 1.5, actions: 2, actionsSpent }], rules: ['Redline! (1)'] },
          hexesMoved: 6,
          actionCost: 1,
        },
      });
    expect([redline(0).warnings.length, redline(1).warnings.length]).toEqual([0, 1]);
  });

  it('lets one member pay for Overwatch, by convention', () => {
    const unit = riflemen({}, { members: [0, 1].map((actionsSpent) => ({ health: 1, actions: 1, actionsSpent })) });
    const overwatch = (more) => act({ overwatch: { unit, actionCost: 1 } }, more).legal;
    expect([overwatch(), overwatch(choosing({ 'overwatch-cost': 'one-member' }))]).toEqual([false, true]);
  });

  it.each([
    ['firstAid', { members: [{ health: 1, role: 'MEDIC' }], rules: ['First Aid (1)'] }],
    ['raiseGolem', { members: [{ health: 1 }, { health: 1.5 }], rules: ['Clay Golems', 'Command Gem'] }],
  ])('offers %s only where somebody needs it', (name, unit) => {
    const option = (allies) =>
      ask('legalActions', { situation: { cruxEuropa: { unit, allies } } }).options.find((each) => each.name === name);
    expect(option([]).objections.map(({ code }) => code)).toEqual(['CANNOT_TARGET']);
    expect(act({ [name]: { unit } }).objectionCodes).toEqual(['CANNOT_TARGET']);
    expect(option([{ members: [{ health: 0, maxHealth: 1 }, { health: 1 }], rules: ['Clay Golems'] }]).legal).toBe(
      true,
    );
  });
});

describe('on the board', () => {
  const at = (column) => ({ column, row: 2 });
  const board = (terrain = [], more = {}) => ({ columns: 12, rows: 5, terrain, ...more });
  const position = (unit, ...given) => ({ cruxEuropa: { unit, at: at(1), board: board(...given) } });
  const check = (place, kind, hexes) => ask('checkMove', { position: place, move: { kind, hexes } });
  const look = (given) =>
    ask('lineOfSight', {
      sight: { cruxEuropa: { attacker: riflemen(), from: at(1), to: at(4), board: board(), ...given } },
    });

  it('remembers a building that is also fortified', () => {
    const terrain = [
      { ...at(1), kind: 'BUILDING', storeys: 2 },
      { ...at(4), kind: 'BUILDING' },
      { ...at(4), kind: 'FORTIFICATION' },
    ];
    const settled = look({ target: squad(3, 2), urban: true, board: board(terrain) }).attack.cruxEuropa;
    expect(needs(settled)).toBe(4);
    expect(needs({ ...settled, attacker: riflemen({ rules: ['Flame'] }) })).toBe(4);
  });

  it('sights an empty hex, but not a vanished unit', () => {
    expect(look({})).toMatchObject({ visible: true, distance: 3 });
    expect(look({ target: vanished })).toMatchObject({ visible: false, attack: { cruxEuropa: { outOfSight: true } } });
  });

  it('takes a sighting as it is in `others`', () => {
    const settled = look({ urban: true, board: board([{ ...at(1), kind: 'BUILDING', storeys: 2 }]) }).attack.cruxEuropa;
    expect(needs({ shots: 2, others: [{ ...settled, unit: squad(1, 1), shots: 1 }] })).toBe(7);
  });

  it.each([
    ['VOLCANO_MINE', 'ARMOR', 'ENEMY', ['volcano-mine']],
    ['VOLCANO_MINE', 'INFANTRY', 'ENEMY', []],
    ['SHRED_MINE', 'INFANTRY', 'ENEMY', ['shred-mine']],
    ['SHRED_MINE', 'INFANTRY', 'FRIEND', []],
  ])('%s against %s, laid by the %s', (kind, type, side, keys) => {
    const { tests } = check(position(squad(1, 1, { type, move: 3 }), [{ ...at(2), kind, side }]), 'MOVE', [
      at(2),
      at(3),
    ]);
    expect(tests.map(({ key }) => key)).toEqual(keys);
  });

  it('checks a found route as it is', () => {
    const place = position(squad(1, 1, { move: 3 }));
    const { hexes } = ask('findRoute', { position: place, move: { kind: 'MOVE', hexes: [at(3)] } });
    expect(check(place, 'MOVE', hexes)).toMatchObject({ legal: true, cost: 2 });
  });

  it('deploys in the open hexes of the zone', () => {
    const place = position(squad(1, 1), [{ ...at(9), kind: 'IMPASSABLE' }], { deploymentZone: [at(8), at(9)] });
    expect(ask('legalMoves', { position: place, kinds: ['DEPLOY'] }).options[0].hexes).toMatchObject([at(8)]);
    expect([8, 9, 7].map((column) => check(place, 'DEPLOY', [at(column)]).objections[0]?.code)).toEqual([
      undefined,
      'BLOCKED_BY_TERRAIN',
      'OUTSIDE_ZONE',
    ]);
  });

  it.each([
    [{ startOfTurn: { unit: vanished } }, [at(5)], [at(6)]],
    [
      { flank: { unit: { members: [{ health: 1, role: 'LIEUTENANT' }], rules: ['Flank!'] }, alreadyMoved: true } },
      [at(2)],
      [at(2), at(3)],
    ],
  ])('judges a move that a ruling gives, from the returned unit', (action, near, far) => {
    const ruling = act(action);
    const [place, { kind }] = [position(ruling.unit('unit')), ruling.result.moves[0]];
    expect([check(place, kind, near).legal, check(place, kind, far).legal]).toEqual([true, false]);
  });
});
