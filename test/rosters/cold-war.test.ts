import { ask, askAndWait, rulingsOf } from '../support/ask';
import { battalion, gun, infantryCard, mechanised, tankCard, tanks, yankee } from './lists';
import { asXml, pick, profile } from './write-roster';

const { attack } = rulingsOf('coldWar');
const imported = (list) => askAndWait('importRoster', { file: { text: asXml(list) } });

async function entryOf(selection) {
  const [{ units, warnings }] = (await imported(yankee([selection]))).entries;
  return { units: units.map(({ coldWar }) => coldWar), warnings: warnings.join('\n') };
}

describe('a Team Yankee roster', () => {
  it('counts teams from names, and unpacks the ratings that share a cell', async () => {
    expect(await entryOf(tanks('Company', 5))).toMatchObject({
      warnings: expect.stringMatching(/^Brutal is ruled by.*\nAA MG is ruled by.*$/),
      units: [
        {
          type: 'TANK',
          teams: 5,
          hitOn: 3,
          front: 12,
          side: 7,
          top: 1,
          courage: 4,
          morale: 3,
          remount: 2,
          skill: 5,
          assault: 6,
          counterattack: null,
          cross: 3,
          speeds: { tactical: 10, terrainDash: 14, crossCountryDash: 20, roadDash: 24 },
          weapons: [
            { count: 5, range: 32, haltedRof: 2, movingRof: 1, antiTank: 16, firepower: 2, rules: ['Brutal'] },
            { count: 5, rules: ['AA MG'] },
          ],
        },
      ],
    });
  });

  it('parts infantry from their transports, and gives each team its own weapon', async () => {
    const {
      units: [infantry, carriers],
      warnings,
    } = await entryOf(mechanised);
    expect(infantry).toMatchObject({
      type: 'INFANTRY',
      teams: 6,
      save: 3,
      counterattack: 5,
      cross: 1,
      rules: [],
      weapons: [
        { name: 'R-1 rifle', count: 4 },
        { name: 'LMG-3', count: 2, team: 'LMG-3 team' },
      ],
    });
    const [, heavy] = infantry.teamTypes;
    expect([...heavy.rules, ...infantry.weapons[1].rules].sort()).toEqual(['Assault (6)', 'Heavy Weapon']);
    expect(carriers).toMatchObject({ type: 'TANK', teams: 3, front: 2, weapons: [{ name: '20mm gun', count: 3 }] });
    expect(warnings).toMatch(/^It holds 2 units/);
  });

  it('gives units that fight as they are', async () => {
    const [hq, company, infantry] = (await imported(battalion)).entries[0].units.map(({ coldWar }) => coldWar);
    // Two shots that hit on 3+.
    expect(attack({ attacker: hq, using: ['90mm gun'], target: company, distance: 10 }).mean('HITS')).toBeCloseTo(
      4 / 3,
      10,
    );
    // Four teams with 3 dice and two with 5, hitting on 4+.
    expect(attack({ attacker: infantry, target: infantry, distance: 6 }).mean('HITS')).toBeCloseTo(11, 10);
  });

  it('gives an army that is checked as it is', async () => {
    const { army, game, points } = await imported(battalion);
    expect([game, points]).toEqual(['COLD_WAR', 27]);
    expect(army.coldWar).toMatchObject({
      formations: [{ entries: [{ points: 2 }, { points: 10 }, { points: 9 }] }],
      support: [{ points: 6 }],
    });
    expect(ask('validateArmy', { army: { coldWar: army.coldWar } })).toMatchObject({ legal: true, points: 27 });
  });

  const of = (profiles, selections = [pick('2x Mk-9')], more = {}) =>
    pick('A', { type: 'unit', profiles, selections, ...more });
  const cannon = gun('Cannon', '32"/80cm', '1 / 1', '16', '2+');
  const card = tankCard('Mk-9');
  const flamesOfWar = profile('Tank Unit', 'Mk-9', {
    Motivation: 'Confident 4+ Remount 3+',
    Skill: 'Trained 5+',
    'Is Hit On': 'Careful 4+',
    'Armour Front': '6',
    'Armour Side & Rear': '4',
    'Armour Top': '1',
  });

  it.each([
    [
      'artillery',
      of([card, gun('Howitzer', '88"/220cm', 'ARTILLER', '4', '3+')]),
      { weapons: [{ haltedRof: null, rules: ['Artillery'] }] },
      /^$/,
    ],
    [
      'a missile',
      of([card, gun('SAM', '8"/20cm - 48"/120cm', '2 / -', '-', 'AUTO')]),
      { weapons: [{ minimumRange: 8, range: 48, movingRof: null, antiTank: 0, firepower: 1 }] },
      /^$/,
    ],
    [
      'skirts bought for the unit',
      of([card, cannon], [pick('2x Mk-9'), pick('Skirts', { rules: ['Bazooka Skirts'] })]),
      { rules: ['Bazooka Skirts'] },
      /Bazooka Skirts is ruled by/,
    ],
    [
      'a misspelt keyword',
      of([card, gun('Cannon', '32"', '1', '16', '2+', 'Butal')]),
      { weapons: [{ rules: [] }] },
      /"Butal" is not a rule.*"Brutal"/,
    ],
    [
      'a keyword without its value',
      of([card, cannon], undefined, { rules: ['Assault #'] }),
      { rules: [] },
      /"Assault #" is left out/,
    ],
    [
      'models',
      of([], [pick('Mk-9', { type: 'model', number: 4, profiles: [card, cannon] })]),
      { teams: 4, weapons: [{ count: 4 }] },
      /^$/,
    ],
    ['no count', of([card, cannon], []), { teams: 1 }, /1 was assumed/],
    [
      'an unreadable figure',
      of([tankCard('Mk-9', { Front: 'thick' }), cannon]),
      { front: null, side: 7 },
      /"thick", could not be read[^]*lacks front/,
    ],
    [
      'transports without a profile',
      of([infantryCard('R-1 Team')], [pick('3x R-1 team, 2x Lorry')]),
      { teams: 3 },
      /no profile for "Lorry"[^]*no weapon for "R-1 team"/,
    ],
    [
      'two kinds of tank',
      of([card, tankCard('Mk-7', { Front: '8' }), cannon], [pick('3x Mk-9, 1x Mk-7')]),
      { teams: 4, front: 12, teamTypes: [{ count: 3 }, { count: 1, front: 8 }], weapons: [{ count: 4 }] },
      /"Cannon" was taken to be carried by "Mk-9", "Mk-7"/,
    ],
    [
      "Flames of War's ratings",
      of([flamesOfWar, cannon]),
      { hitOn: 4, side: 4, morale: 4, remount: 3, counterattack: 4, assault: 5 },
      /^$/,
    ],
  ])('reads %s', async (_, selection, expected, warning) => {
    expect(await entryOf(selection)).toMatchObject({ units: [expected], warnings: expect.stringMatching(warning) });
  });
});
