import { ask, choosing, refusalOf, rolled } from '../../support/ask';
import { act, armed, crew, fight, gun, near, passes, riflemen, shoot, squad, tank } from './units';

const sniper = (name = 'Rifle', ...more) => ({ models: 2, rules: ['Sniper', ...more], weapons: [{ name, count: 1 }] });
const section = {
  models: 6,
  weapons: [
    { name: 'Rifle', count: 4 },
    { name: 'LMG', count: 1 },
    { name: 'Panzerfaust', count: 1 },
  ],
};
const counts = ({ weapons }) => weapons.map(({ count }) => count);
const kills = rolled(1, [4]);
const at = { x: 36, y: 24, radius: 0.5, heading: 0 };
const box = (kind, x, y, size) => ({
  kind,
  outline: [
    { x, y },
    { x: x + size, y },
    { x: x + size, y: y + size },
    { x, y: y + size },
  ],
});
const moves = (unit, kind, [x, y], table) =>
  ask('checkMove', { position: { konflikt47: { unit, at, table } }, move: { kind, points: [{ x, y }] } }).legal;
const options = (unit, more) => ask('legalActions', { situation: { konflikt47: { unit, ...more } } }).options;

describe('who falls', () => {
  it('a captain who is picked off gives no bonus, to that check or after it', () => {
    const shot = (...dice) => shoot(sniper(), squad(2, 'Officer (3)'), 10, {}, rolled(1, [4], ...dice));
    expect(shot().result.next.needs).toBe(9 - 1 - 1);
    expect(shot([1, 1]).unit('target')).toMatchObject({ models: 1, rules: [], ncoLost: true });
    const stored = { ...squad(1, 'Officer (3)'), ncoLost: true };
    expect(act({ moraleCheck: { unit: squad(5), nearby: [stored] } }).mean('SUCCESS')).toEqual(near(passes(9)));
  });

  it.each(['Medic', 'Sniper', 'Artillery Observer'])('a team loses %s with the man who is picked off', (rule) => {
    expect(shoot(sniper(), squad(3, rule), 10, {}, kills).unit('target').rules).toEqual([]);
  });

  it('a sniper takes the man that he aims at', () => {
    const after = (aimAt) => shoot(sniper(), section, 10, { aimAt }, kills).unit('target');
    expect([counts(after('light machine gun')), after('LMG').ncoLost]).toEqual([[4, 0, 1], false]);
    expect(counts(after('Panzerfaust'))).toEqual([4, 1, 0]);
    expect([counts(after('leader')), after('leader').ncoLost]).toEqual([[3, 1, 1], true]);
    expect(refusalOf(() => after('Bazooka')).message).toMatch(/aimAt/);
  });

  it('an owner gives up the men that he names', () => {
    const shot = shoot(riflemen(1), section, 10, { targetLoses: ['Panzerfaust'] }, kills);
    expect(counts(shot.unit('target'))).toEqual([4, 1, 0]);
  });
});

describe('a rule that meets another', () => {
  it("Tooth and Claw takes nothing from a weapon's Tank Hunters", () => {
    const weapons = [{ name: 'Grenades', count: 3, range: 0, shots: '0', rules: ['Tank Hunters'] }];
    expect(fight({ ...squad(3, 'Tooth and Claw'), weapons }, tank(8)).step('damage-result')).toBeUndefined();
    expect(fight({ ...squad(9), weapons }, tank(8)).step('damage-result')).toBeDefined();
  });

  it('Strong adds 2 a hit against armour, and Pen +1 against a soft-skin', () => {
    const hitOnce = (value) => fight(squad(1, 'Strong'), tank(value), {}, rolled([4])).result.next.needs;
    expect([hitOnce(7), hitOnce(6)]).toEqual([7 - 2, 6 - 1 - 1]);
    expect(fight(squad(2, 'Strong'), tank(6), {}, rolled([4, 4])).result.next.needs).toBe(6 - 2 - 1);
  });

  it("a sniper's carbine is a rifle on foot, and a pistol from the saddle", () => {
    expect(shoot(sniper('Carbine'), squad(10), 30).step('to-hit').needs).toBe(3 - 1 + 1);
    expect(shoot(sniper('Carbine', 'Cavalry'), squad(10), 5).cites).not.toContain('Sniper');
  });

  it('a sniper on Ambush reacts with a plain shot, by convention', () => {
    const needs = (rest) =>
      shoot({ ...sniper(), order: 'AMBUSH' }, squad(9), 10, { reaction: true }, rest).step('to-hit').needs;
    expect([needs(), needs(choosing({ 'sniper-reaction': 'sniper' }))]).toEqual([3, 2]);
  });

  it('bikes fire heavy weapons only on a Fire order, and a rider only by convention', () => {
    const bikes = (name, order, rest) =>
      shoot(armed(name, 1, { order, rules: ['Motorbikes'] }), tank(6), 10, {}, rest).legal;
    expect([bikes('AT rifle', 'FIRE'), bikes('AT rifle', 'AMBUSH'), bikes('LMG', 'AMBUSH')]).toEqual([
      true,
      false,
      true,
    ]);
    const never = choosing({ 'riders-heavy-weapons': 'never' });
    expect([bikes('Panzerfaust', 'FIRE'), bikes('Panzerfaust', 'FIRE', never)]).toEqual([true, false]);
  });

  it("a gun's name does not decide whether its crew can move it", () => {
    const flak = (name, weight) => ({
      type: 'ARTILLERY',
      models: 5,
      weapons: [{ name, count: 1, range: 84, shots: '1', penetration: 7, weight }],
    });
    const runs = (unit) => act({ orderTest: { unit, order: 'RUN' } });
    expect(
      [flak('Heavy Flak 88'), flak('Flak 88', 'HEAVY'), gun('Heavy AT gun')].map((unit) => runs(unit).legal),
    ).toEqual([true, false, false]);
    expect(runs(flak('Flak 88')).warnings).toEqual([expect.stringContaining('`weight`')]);
  });
});

describe('queries that agree', () => {
  it('nobody shoots directly at what lineOfSight cannot see', () => {
    const sight = { from: { x: 10, y: 10 }, to: { x: 40, y: 10 }, table: { terrain: [box('BUILDING', 20, 5, 10)] } };
    const seen = ask('lineOfSight', { sight: { konflikt47: sight } }).attack.konflikt47;
    const { outOfSight, distance } = seen;
    expect(shoot(crew('MMG'), squad(5), distance, { outOfSight }).objectionCodes).toContain('NO_LINE_OF_SIGHT');
    expect(shoot(crew('Medium mortar'), squad(5), distance, { outOfSight }).legal).toBe(true);
  });

  it('a weapon fires once a turn, and one that held its fire still may', () => {
    const seed = { dice: { seed: 'a' } };
    const after = shoot(section, squad(20), 10, { using: ['Rifle', 'LMG'] }, seed).unit('attacker');
    expect(shoot(after, squad(20), 10, { using: ['LMG'] }).objectionCodes).toContain('ALREADY_USED');
    expect(shoot(after, tank(8), 10, {}, seed).unit('attacker').fired).toEqual(['Rifle', 'LMG', 'Panzerfaust']);
    expect(moves({ ...after, order: 'ADVANCE' }, 'ADVANCE', [37, 24])).toBe(false);
    expect(shoot(act({ endOfTurn: { unit: after } }, seed).unit('unit'), squad(20), 10, { using: ['LMG'] }).legal).toBe(
      true,
    );
    const wave = shoot(gun('Zvukovoy Proyektor'), squad(9), 10, {}, seed).unit('attacker');
    expect(shoot(wave, squad(9), 20).legal).toBe(true);
  });

  it('an assault takes the ground as a move does', () => {
    const walker = tank(8, { type: 'WALKER', rules: ['Assault'] });
    const rough = (rest) => fight(walker, squad(5), { distance: 18, throughRough: true }, rest).legal;
    expect([rough(), rough(choosing({ 'walker-terrain': 'as-tracked' }))]).toEqual([true, false]);
    const enters = (unit) => fight(unit, squad(5), { inBuilding: true }).legal;
    expect([squad(5), squad(5, 'Cavalry'), tank(9), tank(10)].map(enters)).toEqual([true, false, false, true]);
  });

  it('orderTest rules on every order as legalActions lists it', () => {
    for (const unit of [
      squad(5),
      squad(3, 'Automaton'),
      tank(7),
      { ...squad(5), order: 'RUN' },
      { ...squad(5), embarked: true },
    ]) {
      for (const { name, objections } of options(unit).filter(({ kind }) => kind === 'ORDER')) {
        expect(act({ orderTest: { unit, order: name } }).objectionCodes).toEqual(objections.map(({ code }) => code));
      }
    }
  });

  it('a mortar has no Firefight inside its minimum range', () => {
    expect(act({ react: { unit: crew('Medium mortar'), reaction: 'FIREFIGHT', distance: 8 } }).legal).toBe(false);
  });

  it('a list may not put riders in a transport', () => {
    const entries = [
      { slot: 'TRANSPORT', points: 1, unit: tank(7, { transportCapacity: 10 }) },
      { slot: 'INFANTRY_SQUAD', points: 1, unit: squad(5, 'Cavalry'), carriedBy: 0 },
    ];
    const { objections } = ask('validateArmy', { army: { konflikt47: { platoons: [{ entries }] } } });
    expect(objections.map(({ code }) => code)).toContain('CANNOT_BE_CARRIED');
  });

  it('every missing figure is asked for at once', () => {
    expect(refusalOf(() => shoot(riflemen(5), tank(undefined))).message).toMatch(/distance.*target\.damageValue/);
  });
});

describe('a move that a ruling leaves', () => {
  const car = tank(7, { type: 'WHEELED', pins: 1, rules: ['Recce'] });
  const pinned = { ...squad(1), pins: 1 };
  const enemy = { others: [{ side: 'ENEMY', at: { x: 40, y: 24 } }] };
  const wood = { terrain: [box('ROUGH', 20, 10, 30)] };
  const copse = { terrain: [box('ROUGH', 44, 22, 4)] };

  // prettier-ignore
  it.each([
    ['RECCE', { react: { unit: car, reaction: 'RECCE' } }, [[1, 1]], undefined, [24, 24], [23, 24]],
    ['REVERSE', { orderTest: { unit: car, order: 'FIRE' } }, [[5, 6]], undefined, [30, 24], [38, 24]],
    ['PANIC', { orderTest: { unit: pinned, order: 'FIRE' } }, [[6, 6], [3]], wood, [30, 24], [29, 24]],
    ['ESCAPE', { react: { unit: pinned, reaction: 'ESCAPE' } }, [[1, 1]], enemy, [24, 24], [37, 24]],
    ['RUN_TO_COVER', { react: { unit: pinned, reaction: 'RUN_TO_COVER' } }, [[1, 1]], copse, [43, 24], [40, 24]],
    ['CONSOLIDATE', { consolidate: { unit: { ...pinned, order: 'DOWN' } } }, [[3]], undefined, [39, 24], [40, 24]],
    ['BAIL_OUT', { bailOut: { unit: pinned } }, [[1], [1], [2, 3]], undefined, [41, 24], [42, 24]],
  ])('%s is judged by checkMove', (kind, action, dice, table, allowed, refused) => {
    const ruling = act(action, rolled(...dice));
    expect(ruling.result.moves).toMatchObject([{ kind }]);
    expect([allowed, refused].map((to) => moves(ruling.unit('unit'), kind, to, table))).toEqual([true, false]);
    expect(moves(Object.values(action)[0].unit, kind, allowed, table)).toBe(false);
  });
});
