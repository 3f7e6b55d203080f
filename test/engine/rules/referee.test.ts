import { Work } from '../../../src/engine/core/work';
import { convention, every, lowest, Rulebook, rulesOf, takes } from '../../../src/engine/kit';
import { answers as kinds } from '../../../src/engine/rules/answers';
import { hookPoint } from '../../../src/engine/rules/hooks';
import { refusalOf } from '../../support/ask';

const define = rulesOf('KONFLIKT_47', 'A made-up book');
const rule = (name, more) => define({ name, text: '', belongsOn: ['UNIT'], ...more });

const reach = convention('reach', 'How far does it reach?', { short: 6, long: 12 });
const keen = rule('Keen', { asAttacker: { toHit: () => 1 } });
const aim = rule('Aim', { value: takes.whole(1, 3), asAttacker: { toHit: (_, { keyword }) => keyword.amount } });
const veteran = rule('Veteran', { grants: [keen] });
const close = rule('Close', {
  asAttacker: {
    toHit: ({ distance }, { chooseIfItMatters }) =>
      chooseIfItMatters(reach, (most) => (distance <= most ? 1 : undefined)),
  },
});
const plate = rule('Plate', { asTarget: { save: () => 4 } });
const dodge = rule('Dodge', { asTarget: { save: () => 5 } });
const burn = rule('Burn', { belongsOn: ['WEAPON'], asWeapon: { save: (_, { cancel }) => cancel(plate) } });
const nimble = rule('Nimble', { asTarget: { save: (_, { retune }) => retune(dodge, (needs) => needs - 2) } });
const dusk = rule('Dusk', { belongsOn: ['SITUATION'], always: { toHit: ({ dark }) => (dark ? -1 : undefined) } });

const book = new Rulebook({
  game: 'KONFLIKT_47',
  rules: [keen, aim, veteran, close, plate, dodge, burn, nimble, dusk],
  conventions: [reach],
  hooks: {
    toHit: hookPoint('Added to hit.', { roles: ['attacker', 'always'], answer: kinds.whole(-6, 6), combine: every }),
    save: hookPoint('The save.', { roles: ['weapon', 'target'], answer: kinds.whole(2, 6), combine: lowest }),
  },
});

function hear(point, context, { attacker = [], target = [], weapon = [] }, options = {}) {
  const referee = book.open(options, new Work());
  const answers = referee.ask(point, context, {
    asAttacker: referee.keywords(attacker, 'UNIT', 'attacker'),
    asTarget: referee.keywords(target, 'UNIT', 'target'),
    asWeapon: referee.keywords(weapon, 'WEAPON', 'weapon'),
  });
  const { rulesApplied, conventions, warnings } = referee.close();
  return {
    values: answers.map(({ value }) => value),
    cites: rulesApplied.map(({ name }) => name),
    conventions,
    warnings,
  };
}

describe('hooks', () => {
  it('hears every rule on one trigger, in the order of the book', () => {
    expect(hear('toHit', { dark: true }, { attacker: ['aim(2)', 'Keen'] })).toMatchObject({
      values: [1, 2, -1],
      cites: ['Keen', 'Aim', 'Dusk'],
    });
  });

  it('credits only the answer that counts', () => {
    expect(hear('save', {}, { target: ['Dodge', 'Plate', 'Keen'] })).toMatchObject({ values: [4], cites: ['Plate'] });
  });

  it('counts a rule once, however often it is named or granted', () => {
    expect(hear('toHit', {}, { attacker: ['Veteran'] })).toMatchObject({ values: [1], cites: ['Keen', 'Veteran'] });
    expect(hear('toHit', {}, { attacker: ['Veteran', 'Keen', 'keen'] })).toMatchObject({
      values: [1],
      cites: ['Keen'],
    });
  });

  it('credits a rule that cancels or retunes another only when that other is there', () => {
    expect(hear('save', {}, { target: ['Plate', 'Dodge'], weapon: ['Burn'] })).toMatchObject({
      values: [5],
      cites: ['Dodge', 'Burn'],
    });
    expect(hear('save', {}, { target: ['Nimble', 'Dodge', 'Plate'] })).toMatchObject({
      values: [3],
      cites: ['Dodge', 'Nimble'],
    });
    expect(hear('save', {}, { target: ['Nimble'], weapon: ['Burn'] }).cites).toEqual([]);
  });

  it('cannot be asked once the plan is made', () => {
    const referee = book.open({}, new Work());
    referee.close();
    expect(() => referee.ask('save', {})).toThrow(/while planning/);
  });
});

describe('keywords', () => {
  it.each(['Aim (2)', 'aim(2)', 'Aim 2', 'Aim2', 'Aim 2+', 'AIM [2]', 'Aim: 2'])('reads the value of %s', (written) => {
    expect(hear('toHit', {}, { attacker: [written] }).values).toEqual([2]);
  });

  it.each([
    [['Aim'], 'BAD_USER_INPUT', /^attacker\.rules\.0: Aim needs a value.*1 to 3/],
    [['Aim (4)'], 'BAD_USER_INPUT', /cannot take "4"/],
    [['Aim (1)', 'Aim (2)'], 'BAD_USER_INPUT', /^attacker\.rules\.1: Aim is listed twice/],
    [['Burn'], 'BAD_USER_INPUT', /weapon keyword/],
    [['Keen (Paragon)'], 'UNKNOWN_RULE', /Did you mean "Keen"/],
  ])('refuses %j', (attacker, code, message) => {
    expect(refusalOf(() => hear('toHit', {}, { attacker }))).toEqual({ code, message: expect.stringMatching(message) });
  });

  it('goes on without an unknown keyword only when told to, and warns', () => {
    expect(hear('toHit', {}, { attacker: ['Mascot'] }, { ignoreUnknownRules: true }).warnings).toEqual([
      expect.stringContaining('"Mascot"'),
    ]);
  });
});

describe('conventions', () => {
  const at = (distance, options?) => hear('toHit', { distance }, { attacker: ['Close'] }, options);
  const long = [{ key: 'reach', choice: 'long' }];

  it('are listed only when their choices would differ', () => {
    expect(at(5, { strict: true })).toMatchObject({ values: [1], conventions: [] });
    expect(at(9)).toMatchObject({
      values: [],
      conventions: [{ key: 'reach', choice: 'short', choices: ['short', 'long'] }],
    });
  });

  it("must be the caller's own choice under strict", () => {
    expect(refusalOf(() => at(9, { strict: true }))).toEqual({
      code: 'CONVENTION_NEEDED',
      message: expect.stringContaining('reach (short, long)'),
    });
    expect(at(9, { strict: true, conventions: long })).toMatchObject({ values: [1], conventions: long });
  });

  it('refuses an unknown key or choice', () => {
    expect(refusalOf(() => at(9, { conventions: [{ key: 'raech', choice: 'long' }] })).message).toMatch(
      /^options\.conventions\.0\.key.*"reach"/,
    );
    expect(refusalOf(() => at(9, { conventions: [{ key: 'reach', choice: 'far' }] })).message).toMatch(
      /Accepted: short, long/,
    );
  });

  it('refuses a request that expects other rules', () => {
    expect(at(5, { expectRulesVersion: book.rulesVersion }).values).toEqual([1]);
    expect(refusalOf(() => at(5, { expectRulesVersion: 'older' })).code).toBe('RULES_CHANGED');
  });
});

describe("a caller's own modifiers", () => {
  const toHit = { key: 'to-hit', roller: 'attacker', weapon: 'Rifle' };
  const open = (...modifiers) => book.open({ modifiers }, new Work());

  it('join the step that they name, for the weapon that they name', () => {
    const referee = open({ step: 'to-hit', value: 1, reason: 'Drill', weapon: 'rifles' });
    expect(referee.modified(toHit, [{ value: -2, reason: 'Cover' }])).toEqual({
      total: -1,
      modifiers: [
        { value: -2, helps: false, reason: 'Cover' },
        { value: 1, helps: true, reason: 'Drill' },
      ],
    });
    expect(referee.modified({ ...toHit, weapon: 'SMG' }, []).total).toBe(0);
  });

  it('are refused when no step took them', () => {
    const referee = open({ step: 'to-wound', value: 1, reason: 'Drill' });
    referee.modified(toHit, []);
    expect(() => referee.close()).toThrow(/^modifiers\.0: "to-wound" takes no modifier.*to-hit/);
  });
});
