import { ask } from '../../support/ask';
import { act, card, choosing, fire, healths, refusalOf, riflemen, rolled, squad, vehicle } from './table';

const stock = (unit, name) => {
  const { rounds, reloadsLeft } = unit.weapons.find((weapon) => weapon.name === name);
  return [rounds, reloadsLeft];
};
const spend = (unit, name, more) => ({
  ...unit,
  weapons: unit.weapons.map((weapon) => (weapon.name === name ? { ...weapon, ...more } : weapon)),
});
const hurt = {
  members: [
    { health: 0, maxHealth: 1, status: 'KILLED' },
    { health: 0, maxHealth: 1.5 },
    { health: 1, maxHealth: 1.5 },
  ],
};
const officers = { ...card('Officier'), rules: ['Flank!', 'First Aid (1)', 'Wounding Priority'] };
const down = (unit, index) => ({ ...unit, members: unit.members.with(index, { ...unit.members[index], health: 0 }) });

describe('healing', () => {
  it('restores the wounded and incapacitated up to their full health, once with Rally!', () => {
    const ruling = act({ rally: { unit: { ...hurt, rules: ['Rally! (1)'] }, patients: [1, 2] } });
    expect([healths(ruling.unit('unit')), ruling.measured('RECOVERED')]).toEqual([[0, 1, 1.5], 1.5]);
    expect(act({ rally: { unit: ruling.unit('unit') } }).objectionCodes).toEqual(['ALREADY_USED']);
  });

  it('has no limit with First Aid, and asks whom to treat', () => {
    const first = act({ firstAid: { unit: officers, target: hurt, patients: [2] } });
    expect(
      healths(act({ firstAid: { unit: first.unit('unit'), target: first.unit('target') } }).unit('target')),
    ).toEqual([0, 1, 1.5]);
    expect(refusalOf(() => act({ firstAid: { unit: officers, target: hurt } })).message).toContain('patients');
  });

  it('raises one golem, even a killed one', () => {
    const mob = fire({ attacker: riflemen({ damage: 2 }), target: card('Clay Golems') }, rolled(2)).unit('target');
    expect(healths(act({ raiseGolem: { unit: mob } }).unit('unit'))).toEqual([0, 1, 1, 1, 1, 1, 1.5]);
  });

  it('repairs on 7 or under, and spends a kit only then', () => {
    const action = {
      repairArmor: {
        unit: card('Engineer'),
        target: { type: 'ARMOR', members: [{ health: 2.5, maxHealth: 3 }] },
        distance: 1,
        amount: 1,
      },
    };
    expect(act(action).mean('RECOVERED')).toBeCloseTo(0.7 * 0.5);
    expect(stock(act(action, rolled([7])).unit('unit'), 'Engineering Kit')[0]).toEqual([1, 2, 2]);
    expect(stock(act(action, rolled([8])).unit('unit'), 'Engineering Kit')[0]).toBeNull();
  });

  it('spends a kit on each sabotage that succeeds', () => {
    const ruling = fire(
      { attacker: card('Engineer'), using: ['Engineering Kit'], target: vehicle(3), distance: 1 },
      rolled([7, 8, 9]),
    );
    expect([stock(ruling.unit('attacker'), 'Engineering Kit')[0], healths(ruling.unit('target'))]).toEqual([
      [1, 2, 2],
      [2],
    ]);
  });
});

it.each([
  ['an ability that the unit lacks', { ironWill: { unit: squad(1, 1) } }, 'CANNOT_ACT'],
  ['healing the killed', { firstAid: { unit: officers, target: hurt, patients: [0] } }, 'CANNOT_TARGET'],
  ['First Aid with the Medic down', { firstAid: { unit: down(officers, 2), target: hurt } }, 'CANNOT_ACT'],
  ['Flank! with the Lieutenant down', { flank: { unit: down(officers, 1) } }, 'CANNOT_ACT'],
  ['Flank! for a vehicle', { flank: { unit: officers, target: vehicle(3) } }, 'CANNOT_TARGET'],
  ['a second spot', { spot: { unit: card('Chausseur'), target: squad(1, 1, { spotted: true }) } }, 'CANNOT_TARGET'],
  ['the gem on a soldier', { raiseGolem: { unit: card('Clay Golems'), target: hurt, distance: 1 } }, 'CANNOT_TARGET'],
  ['a second mine in a hex', { layShredMine: { unit: card('Lancier'), alreadyMined: true } }, 'TOO_MANY'],
  ['a short timer', { setDemolitionPack: { unit: card('Jaeger'), timer: 1, distance: 1 } }, 'TOO_SOON'],
  ['a kit at 2 hexes', { dropAmmo: { unit: card('Engineer'), distance: 2 } }, 'OUT_OF_RANGE'],
  [
    'facings that do not adjoin',
    { fortify: { unit: card('Engineer'), distance: 0, facings: ['EAST', 'WEST'] } },
    'CANNOT_ACT',
  ],
  [
    'kits from a cache',
    { useAmmoCache: { unit: card('Engineer'), distance: 1, picks: [{ weapon: 'Engineering Kit' }] } },
    'CANNOT_ACT',
  ],
  [
    'two picks for one member',
    { useAmmoCache: { unit: card('Fusilier'), distance: 1, picks: [{ weapon: 'Rifle' }, { weapon: 'Grenade' }] } },
    'CANNOT_ACT',
  ],
  ['smoke that is not loaded', { fireSmoke: { unit: card('Grenadier'), distance: 3 } }, 'OUT_OF_AMMUNITION'],
  ['a late pre-load', { preloadBreech: { unit: card('Renault'), weapon: 'HE', missionStarted: true } }, 'CANNOT_ACT'],
  ['hiding in the open', { hide: { unit: squad(1, 1), cover: 'NONE' } }, 'CANNOT_ACT'],
  [
    'draining a detonated sigil',
    { drainEssence: { unit: card('Geomancer'), sigils: [{ essence: 1, beingDetonated: true }] } },
    'CANNOT_TARGET',
  ],
  [
    'too big a spell',
    { castAreaSpell: { unit: card('Geomancer'), spell: 'DIG_TRENCH', hexes: 11, essence: 1, perHexes: 2 } },
    'OUT_OF_ESSENCE',
  ],
])('forbids %s', (_, action, code) => {
  expect(act(action).objectionCodes).toEqual([code]);
});

describe('actions', () => {
  const counted = (unit) => ({ ...unit, members: unit.members.map((member) => ({ ...member, actions: 1 })) });
  const spent = (unit) => unit.members.map(({ actionsSpent }) => actionsSpent);

  it('are taken from everyone for Block, unless it comes from running', () => {
    const unit = counted(squad(3, 2, { rules: ['Block (1)'] }));
    expect(spent(act({ block: { unit, facing: 'WEST' } }).unit('unit'))).toEqual([1, 1, 1]);
    expect(spent(act({ block: { unit, facing: 'WEST', fromRunning: true } }).unit('unit'))).toEqual([0, 0, 0]);
  });

  it('leave the one who called Iron Will! a snap shot but no burst', () => {
    const attacker = act({ ironWill: { unit: counted(card('Sturmgrenadier')) } }).unit('unit');
    expect(['Automatic', 'Snap Fire'].map((name) => fire({ attacker, using: [name] }).result.next.count)).toEqual([
      2, 3,
    ]);
  });

  it("come from the weapon's own cost where it has one", () => {
    const unit = spend(counted(card('Engineer')), 'Engineering Kit', { actionCost: 0.5 });
    expect(spent(act({ dropAmmo: { unit, distance: 1 } }).unit('unit'))).toEqual([0.5, 0, 0]);
  });

  it('are asked for where the manual gives no cost', () => {
    expect(refusalOf(() => act({ flank: { unit: counted(officers) } })).message).toContain('actionCost');
  });
});

describe('ammunition', () => {
  it('puts one named shell in the breech, and none if it is not named', () => {
    const ready = act({ preloadBreech: { unit: card('Renault'), weapon: 'AP-DS' } }).unit('unit');
    expect(stock(ready, 'AP-DS')).toEqual([[1], [2]]);
    expect(fire({ attacker: ready, using: ['HE'] }).objectionCodes).toEqual(['OUT_OF_AMMUNITION']);
    const swapped = act({ reload: { unit: ready, weapon: 'HE' } }).unit('unit');
    expect([stock(swapped, 'AP-DS'), stock(swapped, 'HE')]).toEqual([
      [[0], [3]],
      [[1], [1]],
    ]);
    const fumbled = act({ reload: { unit: card('Renault') } });
    expect([fumbled.cites, fumbled.measured('SUCCESS')]).toEqual([['Loading Mishap'], 0]);
    expect(fire({ attacker: fumbled.unit('unit') }).legal).toBe(false);
  });

  it('empties the whole breech on firing, and keeps a grenade that is carried apart', () => {
    const kind = (name, rule) => ({ name, count: 1, rating: 6, damage: 1, range: 8, rules: [rule] });
    const shoot = (weapons, name) =>
      fire({ attacker: vehicle(3, { weapons }), using: [name] }, { dice: { seed: 'a' } }).unit('attacker');
    expect(stock(shoot([kind('AP', 'Main Gun'), kind('HE', 'Main Gun')], 'AP'), 'HE')[0]).toEqual([0]);
    const unit = act({
      reload: { unit: shoot([kind('Launcher', 'Launcher'), kind('Smoke', 'Smoke')], 'Launcher') },
    }).unit('unit');
    expect(act({ fireSmoke: { unit, distance: 2 } }).legal).toBe(true);
  });

  it('gives an AT rifle one reload', () => {
    const empty = (unit) => spend(unit, 'AT Rifle', { rounds: [0, 0] });
    const once = act({ reload: { unit: empty(card('Lancier')) } }).unit('unit');
    expect(stock(once, 'AT Rifle')).toEqual([
      [2, 2],
      [0, 0],
    ]);
    expect(act({ reload: { unit: empty(once) } }).objectionCodes).toEqual(['OUT_OF_AMMUNITION']);
  });

  it('fires smoke from the launcher once it is loaded', () => {
    const unit = act({ reload: { unit: card('Grenadier'), weapon: 'Smoke', by: [1] } }).unit('unit');
    const ruling = act({ fireSmoke: { unit, distance: 3 } });
    expect(ruling.details.marker).toMatchObject({ kind: 'SMOKE', radius: 1, startsOnTurn: 1, endsOnTurn: 2 });
    expect([stock(ruling.unit('unit'), 'Launcher')[0], stock(ruling.unit('unit'), 'Smoke')]).toEqual([
      [1, 0],
      [
        [0, 0],
        [1, 0],
      ],
    ]);
  });

  it.each([
    [
      'Lancier',
      'AT Rifle',
      { rounds: [0, 1], reloadsLeft: [0, 0] },
      false,
      [
        [0, 1],
        [1, 1],
      ],
    ],
    [
      'Lancier',
      'AT Rifle',
      { rounds: [0, 1], reloadsLeft: [0, 0] },
      true,
      [
        [2, 2],
        [1, 1],
      ],
    ],
    ['Fusilier', 'Rifle', { rounds: [0, 1, 4] }, false, [[4, 4, 4], null]],
    ['Fusilier', 'Grenade', { rounds: [0, 0, 1] }, false, [[1, 1, 1], null]],
    ['Renault', 'AP-DS', { rounds: [1], reloadsLeft: [0] }, false, [[1], [2]]],
  ])("restocks a %s's %s from a cache", (name, weapon, used, reload, full) => {
    const unit = spend(card(name), weapon, used);
    expect(
      stock(act({ useAmmoCache: { unit, distance: 1, picks: [{ weapon, reload }] } }).unit('unit'), weapon),
    ).toEqual(full);
  });

  it('gives back one item from the Resupply Kit', () => {
    const target = spend(card('Sturmgrenadier'), 'Rifle Grenade', { rounds: [1, 0, 0] });
    const ruling = act({ resupply: { unit: card('Oberleutnant'), target, weapon: 'Rifle Grenade', distance: 1 } });
    expect(stock(ruling.unit('target'), 'Rifle Grenade')[0]).toEqual([1, 1, 0]);
  });
});

it('wears a fortification down only for a die that it stopped, and mends it', () => {
  const built = act({ fortify: { unit: card('Engineer'), distance: 1, facings: ['EAST', 'NORTH_EAST'] } });
  const left = (ruling) => ruling.details.fortifications[0].fortification;
  const turn = (fortification, faces) =>
    left(
      act({ wearFortification: { fortification: left(fire({ fortification, direction: 'EAST' }, rolled(faces))) } }),
    );
  expect(turn(left(built), [4, 7, 10]).strength).toBe(2);
  const fallen = turn(turn(left(built), [5, 6, 6]), [6, 9, 9]);
  expect(fallen.strength).toBe(0);
  expect(
    left(act({ mendFortification: { unit: card('Geomancer'), essence: 2, fortification: fallen } })).strength,
  ).toBe(2);
});

it('counts Essence out and in', () => {
  const unit = act({
    castAreaSpell: { unit: card('Geomancer'), spell: 'RAISE_WALL', hexes: 3, essence: 1, perHexes: 2 },
  }).unit('unit');
  const drain = { drainEssence: { unit, sigils: [{ essence: 2 }, { essence: 1 }] } };
  expect(
    [unit, act(drain).unit('unit'), act(drain, choosing({ 'essence-cap': 'no-cap' })).unit('unit')].map(
      ({ essence }) => essence,
    ),
  ).toEqual([3, 5, 6]);
});

it('offers no spell that the Geomancer cannot pay for', () => {
  const unit = squad(1, 1, {
    essence: 1,
    weapons: [{ name: 'Detonate Sigil', count: 1, rules: ['Detonate Sigil (2)'] }],
  });
  const { options } = ask('legalActions', { situation: { cruxEuropa: { unit } } });
  expect(options.find(({ kind }) => kind === 'WEAPON').objections).toMatchObject([{ code: 'OUT_OF_ESSENCE' }]);
});

it.each([
  ['Fusilier', true],
  ['Engineer', false],
  ['Voltigeur', false],
])('offers the %s a cache only if it could restock something', (name, legal) => {
  const { options } = ask('legalActions', { situation: { cruxEuropa: { unit: card(name) } } });
  expect(options.find((option) => option.name === 'useAmmoCache').legal).toBe(legal);
});

it('gives a unit in Stealth away when it fires a flare', () => {
  const unit = squad(1, 1, { rules: ['Flare Grenade'], effects: ['Stealth'] });
  expect(act({ fireFlare: { unit } }).unit('unit').effects).toEqual([]);
});

it('spares a unit that the attack wiped out from the rubble too', () => {
  expect(act({ buildingCollapse: { unit: squad(2, 0), alreadyHit: true } }).mean('DAMAGE')).toBe(0);
});

it("keeps Fear! until the end of the turn that follows, even if it came in the unit's own turn", () => {
  const end = (unit) => act({ endOfTurn: { unit } }).unit('unit');
  const mobbed = (effects) =>
    fire({ kind: 'MELEE', distance: 1, attacker: { ...card('Clay Golems'), effects }, using: ['Mob'] }, rolled(0));
  expect(mobbed([]).step('effects').text).toBe('Hit or not, the target suffers Fear!');
  expect(end(mobbed([]).unit('target')).effects).toEqual([]);
  const afraid = end(mobbed(['Overwatch']).unit('target'));
  expect([afraid.effects, end(afraid).effects]).toEqual([['Fear!'], []]);
});

it('finds traps within 4 hexes', () => {
  expect(act({ detectTraps: { unit: card('Jaeger'), distances: [5, 4, 0] } }).details.detected).toEqual([1, 2]);
});

it('rolls for Rule 0 and leaves the meaning to the referee', () => {
  const ruling = act({ improvise: { unit: squad(1, 1, { effects: ['Fear!'] }), dice: 2 } }, rolled([3, 9]));
  expect([ruling.mean('SCORE').toFixed(6), ruling.measured('SCORE'), ruling.step('rule-0').modifiers[0].value]).toEqual(
    ['11.000000', 12, -1],
  );
});

it('plays several turns, feeding the units back', () => {
  const allowed = (unit) =>
    ask('legalActions', { situation: { cruxEuropa: { unit } } })
      .options.filter(({ legal }) => legal)
      .map(({ name }) => name);
  const next = (unit) => act({ startOfTurn: { unit: act({ endOfTurn: { unit } }).unit('unit') } }).unit('unit');
  let gunners = card('MG Team');
  let fusiliers = { ...card('Fusilier'), rules: ['Rally! (1)'] };
  const burst = (hits) => {
    const ruling = fire({ attacker: gunners, target: fusiliers }, rolled(hits));
    [gunners, fusiliers] = [ruling.unit('attacker'), ruling.unit('target')];
  };

  expect(fire({ attacker: gunners }).warnings).toEqual([expect.stringContaining('not marked as set up')]);
  gunners = act({ setUp: { unit: gunners } }).unit('unit');
  burst(2);
  expect(allowed(gunners)).toEqual(['useAmmoCache']);
  expect(fire({ attacker: fusiliers, using: ['Rifle'] }).result.next.count).toBe(2);
  fusiliers = act({ rally: { unit: fusiliers } }).unit('unit');
  expect(healths(fusiliers)).toEqual([1, 1.5, 1.5]);

  gunners = next(gunners);
  burst(1);
  burst(3);
  expect(healths(fusiliers)).toEqual([0, 0, 0.5]);

  gunners = next(gunners);
  expect(allowed(gunners)).toContain('reload');
  gunners = act({ breakDown: { unit: act({ reload: { unit: gunners } }).unit('unit') } }).unit('unit');
  expect(stock(gunners, 'Machine Gun')).toEqual([[3], [0]]);
  expect(allowed(gunners)).toEqual(['MOVE', 'useAmmoCache']);
  expect(allowed(next(gunners))).toContain('RUN');
});

it('ends each effect at its own moment', () => {
  const unit = squad(1, 1, {
    effects: ['fear', 'Flank!', 'Iron Will!', 'Block (1)', 'Vanish!', 'Stealth'],
    blockFacing: 'WEST',
  });
  const ended = act({ endOfTurn: { unit } }).unit('unit');
  expect(ended.effects).toEqual(['Iron Will!', 'Block (1)', 'Vanish!', 'Stealth']);
  const begun = act({ startOfTurn: { unit: ended } });
  expect(begun.unit('unit')).toMatchObject({ effects: ['Stealth'], blockFacing: null });
  expect(begun.result.moves).toMatchObject([{ path: 'unit', hexes: 4 }]);
});

describe('the force', () => {
  const check = (army) => ask('validateArmy', { army: { cruxEuropa: army } });
  const entries = ['Char B1', 'Renault', 'Fusilier'].map((name) => ({ unit: card(name) }));

  it('takes 2 slots for Heavy Armor and 1 for other vehicles', () => {
    expect(check({ armorSlots: 3, entries }).legal).toBe(true);
    expect(check({ armorSlots: 2, entries }).objections).toMatchObject([{ code: 'TOO_MANY', limit: 2, actual: 3 }]);
  });

  it('may not take lost Heavy Armor again', () => {
    expect(check({ entries: entries.map((entry) => ({ ...entry, lostEarlier: true })) }).objections).toMatchObject([
      { code: 'UNAVAILABLE' },
    ]);
  });

  it('has 17 cards, each a unit as it stands, with null for what the manual leaves out', () => {
    const cards = ask('unitCards', { game: 'CRUX_EUROPA' });
    expect(cards).toHaveLength(17);
    expect(cards[1].unit.cruxEuropa).toMatchObject({
      move: 3,
      weapons: [{ rating: null, range: null }, { damage: null }],
    });
    for (const { name } of cards)
      expect(ask('legalActions', { situation: { cruxEuropa: { unit: card(name, {}) } } }).legal).toBe(true);
  });
});
