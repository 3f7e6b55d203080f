import { ask, choosing, rolled } from '../../../support/ask';
import { act, fight, firing, having, owed, shoot, unit, weapon } from '../support';

const at = (distance, more = {}) => ({ unit: unit(more), distance });
const truck = (...rules) => ({ ...firing(weapon(2)), rules: ['Transport (10)', ...rules] });

describe('activating friends', () => {
  const command = (giver, ...recipients) => act({ command: { unit: giver, recipients } });

  it('takes half of Command rounded up, within 9 inches', () => {
    expect(command(having('Command (3)'), at(9), at(1)).details.actNow).toEqual([
      'recipients.0.unit',
      'recipients.1.unit',
    ]);
    expect(command(having('Command (3)'), at(9.1), at(1), at(1, { order: 'CHARGE' })).objectionCodes).toEqual([
      'TOO_MANY',
      'OUT_OF_RANGE',
      'ALREADY_USED',
    ]);
    expect(command(unit(), at(1)).objectionCodes).toEqual(['CANNOT_ACT']);
  });

  it('takes all of it at any range for Swarm, which does nothing for Tactical', () => {
    const hive = having('Command (3)', 'Tactical (1)', 'Swarm');
    expect(command(hive, at(99), at(null), at(1)).legal).toBe(true);
    expect(act({ tactical: { unit: hive, recipients: [at(7)] } }).objectionCodes).toEqual(['OUT_OF_RANGE']);
  });

  it('draws a friend in with Rally, and clears Disorder with Encourage, once a turn', () => {
    const ruling = command(having('Command (2)', 'Rally', 'Encourage'), at(20, { disorder: 2 }));
    expect(ruling.result.moves).toMatchObject([{ path: 'recipients.0.unit', forced: true }]);
    expect(ruling.unit('recipients.0.unit')).toMatchObject({ activated: true, disorder: 0 });
    expect(command(ruling.unit('unit'), at(1)).objectionCodes).toEqual(['ALREADY_USED']);
  });

  it('leaves a unit that has both its Tactical, and allows each once a turn', () => {
    const leader = command(having('Command (2)', 'Tactical (1)'), at(1)).unit('unit');
    expect(command(leader, at(1)).objectionCodes).toEqual(['ALREADY_USED']);
    expect(act({ tactical: { unit: leader, recipients: [at(1)] } }).unit('unit').spent).toEqual([
      'COMMAND',
      'TACTICAL',
    ]);
  });

  it('does not chain from Tactical', () => {
    const next = act({ tactical: { unit: having('Tactical (2)'), recipients: [at(6, { rules: ['Command (2)'] })] } });
    expect(command(next.unit('recipients.0.unit'), at(1)).objections).toMatchObject([{ rule: { name: 'Tactical' } }]);
  });
});

describe('orders', () => {
  it('let Warhounds buy off their markers with moving or shooting', () => {
    const hounds = { ...firing(weapon(1)), faction: 'Warhounds', suppression: 2, disorder: 1 };
    const after = (answer) =>
      act({ activate: { unit: hounds, order: 'CHARGE' } }, { choices: [{ key: 'shake-off', answer }] }).unit('unit');
    expect(after('keep-markers')).toMatchObject({ suppression: 2, spent: [] });
    expect(after('give-up-moving')).toMatchObject({ suppression: 0, disorder: 0, spent: ['MOVING'] });
    expect([shoot(after('give-up-shooting')).legal, fight(after('give-up-shooting'), unit()).legal]).toEqual([
      false,
      true,
    ]);
  });

  it('are listed with the reason for each that is barred', () => {
    const situation = {
      unit: { ...firing(weapon(1, 'Mortal (1)')), deepDeployed: true, rules: ['Command (2)'] },
      recipients: [at(12), at(3)],
    };
    const { options } = ask('legalActions', { situation: { synaptikTactics: situation } });
    expect(options.filter(({ legal }) => legal).map(({ name }) => name)).toEqual(['FIRING_LINE', 'CHARGE', 'command']);
    expect(options.find(({ name }) => name === 'command').note).toContain('from: recipients.1.');
    expect(options.find(({ kind }) => kind === 'WEAPON').objections.map(({ rule }) => rule.name)).toEqual([
      'Deep Deploy',
      'Mortal',
    ]);
  });
});

describe('a transport', () => {
  const load = (passenger, target = truck(), passengers = []) => act({ load: { unit: passenger, target, passengers } });

  it('has room for X models for each of its own, Bulky ones counted over', () => {
    const bulky = unit({ models: 5, rules: ['Bulky (3)'] });
    expect(load(bulky).objections).toMatchObject([{ code: 'OVER_CAPACITY', limit: 10, actual: 15 }]);
    expect(load(bulky, { ...truck(), models: 2 }, [unit({ models: 5 })]).legal).toBe(true);
    expect(load(truck()).objectionCodes).toEqual(['CANNOT_BE_CARRIED']);
    expect(load(unit({ attacked: true })).objectionCodes).toEqual(['ALREADY_USED']);
  });

  it('spends its attack to disgorge, unless it is a Crasher', () => {
    const disgorge = (transport, order = 'CHARGE') =>
      act({ disgorge: { unit: transport, passengers: [unit({ embarked: true })], order } });
    expect(shoot(disgorge(truck()).unit('unit')).objectionCodes).toEqual(['ALREADY_USED']);
    expect(shoot(disgorge(truck('Crashers')).unit('unit')).legal).toBe(true);
    expect(disgorge(truck(), 'STANDARD').legal).toBe(false);
  });

  it('lets passengers shoot only if it is Open Topped', () => {
    const passengers = [{ ...firing(weapon(3)), embarked: true }];
    expect(owed(shoot(truck('Open Topped'), unit(), { passengers }))).toEqual(['to-hit', 5]);
    expect(shoot(truck(), unit(), { passengers }).legal).toBe(false);
    expect(shoot({ ...truck('Open Topped'), order: 'CHARGE' }, unit(), { passengers }).legal).toBe(false);
    expect(shoot(passengers[0])).toMatchObject({ legal: false, cites: ['Transport'] });
  });

  it('costs its passengers a Hot attack each and Disorder when it dies, unless they are Safe and Sound', () => {
    const wreck = (transport, more = {}) =>
      act({ transportDestroyed: { unit: transport, target: unit({ embarked: true }) } }, more);
    expect(wreck(truck()).mean('CASUALTIES')).toBeCloseTo(10 * 0.6 * (2 / 3), 12);
    expect(wreck(truck(), rolled(3, 1)).unit('target')).toMatchObject({ models: 8, disorder: 1, embarked: false });
    expect(wreck(truck('Safe and Sound')).unit('target')).toMatchObject({ models: 10, disorder: 0, embarked: false });
  });
});

it('plays three turns, each answer feeding the next request', () => {
  const newTurn = (each, more = {}) =>
    act({ startOfTurn: { unit: act({ endOfTurn: { unit: each } }).unit('unit') } }, more).unit('unit');
  let gun = {
    id: 'gun',
    models: 1,
    wounds: 4,
    saveDie: 8,
    rules: ['Emplacement'],
    weapons: [weapon(4, 'Suppressing', 'Costly (1)')],
  };
  let squad = {
    id: 'squad',
    models: 4,
    saveDie: 6,
    rules: ['Shield (1)', 'Consume (2)'],
    weapons: [{ count: 4, attacks: 1 }],
  };

  [gun, squad] = [act({ emplace: { unit: newTurn(gun) } }).unit('unit'), newTurn(squad)];
  expect(newTurn(squad, choosing({ 'shield-carry-over': 'lost' })).shieldTokens).toBe(1);

  const volley = shoot(newTurn(gun), newTurn(squad), {}, rolled(3, 0));
  expect(volley.result.summary).toBe(
    'The attacker scores 3 hits. The attacker suffers 1 wound. The target loses 1 model and gains 3 suppression markers.',
  );
  [gun, squad] = [volley.unit('attacker'), volley.unit('target')];
  expect(squad).toMatchObject({ models: 3, shieldTokens: 0, weapons: [{ count: 3 }] });
  squad = shoot(squad, gun, {}, rolled(2)).unit('attacker');

  const melee = fight(newTurn(squad), newTurn(gun), {}, rolled(3, 0, 1, 0));
  expect(melee.unit('target')).toMatchObject({ id: 'gun', models: 0 });
  expect(melee.unit('attacker')).toMatchObject({ models: 5, startingModels: 4, shieldTokens: 0, suppression: 1 });
  expect(newTurn(melee.unit('target')).models).toBe(0);
});

it('removes Paint as the turn ends', () => {
  expect(act({ endOfTurn: { unit: unit({ paintTokens: 2 }) } }).unit('unit').paintTokens).toBe(0);
});

describe('a disgorged unit', () => {
  const carrier = { models: 1, rules: ['Transport (10)', 'Safe and Sound'] };

  it('takes only Charge or Firing Line until the turn ends, even out of a wreck', () => {
    const out = act({ transportDestroyed: { unit: carrier, target: unit({ embarked: true }) } }).unit('target');
    const may = (each, order) => act({ activate: { unit: each, order } }).legal;
    const nextTurn = act({ endOfTurn: { unit: out } }).unit('unit');
    expect([may(out, 'STANDARD'), may(out, 'CHARGE'), may(nextTurn, 'STANDARD')]).toEqual([false, true, true]);
  });

  it('is given a new order in place of the one under which it got in', () => {
    const inside = act({ load: { unit: unit({ order: 'STANDARD' }), target: carrier } }).unit('unit');
    const ruling = act({ disgorge: { unit: carrier, passengers: [inside], order: 'CHARGE' } });
    expect(ruling.unit('passengers.0').order).toBe('CHARGE');
  });
});
