import fc from 'fast-check';
import { askAndWait } from '../support/ask';
import { gun, infantryCard, tankCard, yankee } from './lists';
import { asXml, pick, profile, roster } from './write-roster';

const weapon = (name, notes) => gun(name, '16"/40cm', '2 / 1', '5', '5+', notes);
const weapons = (...names) => names.map((name) => weapon(name));
const option = (name, profiles = [], more = {}) => pick(name, { profiles, ...more });
const platoon = (profiles, selections, more = {}) => pick('Platoon', { type: 'unit', profiles, selections, ...more });
const entryOf = async (selection) =>
  (await askAndWait('importRoster', { file: { text: asXml(yankee([selection])) } })).entries[0];

/** Each unit as `5 INFANTRY: 3 Rifle, 2 Missile`, and then the code of each guess or loss. */
async function read(selection) {
  const { units, notices } = await entryOf(selection);
  const lines = units.map(({ coldWar: { teams, type, weapons: its } }) => {
    return `${teams} ${type}: ${its.map(({ count, name }) => `${count} ${name}`).join(', ')}`;
  });
  return [...lines, ...new Set(notices.filter(({ severity }) => severity !== 'NOTE').map(({ code }) => code))];
}

const foot = infantryCard('Otter Rifle Platoon');
const otter = tankCard('Otter');
const huey = profile('Aircraft', 'Gull', { Courage: '4+', Skill: '4+', 'Is Hit On': '4+', Save: '5+' });

describe('the teams of a Battlefront unit', () => {
  it.each([
    [
      'tells teams that are named for their weapons from vehicles that are named for their card',
      platoon([foot, otter, ...weapons('K4 SAW', 'J2 missile', '20mm gun')], [option('3x K4 SAW, 2x J2, 4x Otter')]),
      ['5 INFANTRY: 3 K4 SAW, 2 J2 missile', '4 TANK: 4 20mm gun'],
    ],
    [
      'needs no commas, and knows a second weapon from a second team',
      platoon([foot, otter, ...weapons('K4 SAW', 'P9 LAW', '20mm gun')], [option('7x K4 SAW with 7x P9 LAW 2xOtter')]),
      ['7 INFANTRY: 7 K4 SAW, 7 P9 LAW', '2 TANK: 2 20mm gun'],
    ],
    [
      'adds the teams that options bring, however they are counted',
      platoon(
        [foot, weapon('K4 SAW')],
        [
          option('4x K4 SAW team'),
          option('Wasp team', [weapon('Wasp launcher')], { number: 2 }),
          option('Add 1x 60mm mortar team', [weapon('60mm mortar')]),
          option('Gull x3', [huey]),
        ],
      ),
      ['7 INFANTRY: 4 K4 SAW, 2 Wasp launcher, 1 60mm mortar', '3 AIRCRAFT: '],
    ],
    [
      'does not count a heading with the lines under it',
      platoon(
        [otter, ...weapons('Otter (MG)', 'Otter B (2cm)')],
        [
          option('1) 2x Otter B, 1x Otter A', [], {
            type: 'model',
            selections: [option('2x Otter B (2cm)'), option('1x Otter A')],
          }),
        ],
      ),
      ['3 TANK: 3 Otter (MG), 2 Otter B (2cm)'],
    ],
    [
      'leaves an optional line on the card unless it is bought',
      platoon(
        [foot, ...weapons('LM team', 'Optional Wasp team', 'Optional Heavy MG team')],
        [option('5x LM team'), option('Add Wasp team')],
      ),
      ['6 INFANTRY: 5 LM team, 1 Optional Wasp team'],
    ],
    [
      'does not take one model of a weapon for another',
      platoon([foot, ...weapons('RPL-18', 'RPL-7', 'AR-4 rifle')], [option('4x AR-4 team w/RPL-18, 3x RPL-7 teams')]),
      ['7 INFANTRY: 4 RPL-18, 3 RPL-7, 4 AR-4 rifle'],
    ],
    [
      'puts a bought weapon in the place of the one that it replaces',
      platoon(
        [foot, ...weapons('AR-4 rifle', 'RPL-7')],
        [
          option('4x AR-4 team, 3x RPL-7 team'),
          option('Replace all RPL-7 teams with Hornet teams', [weapon('Hornet')]),
        ],
      ),
      ['7 INFANTRY: 4 AR-4 rifle, 3 Hornet'],
    ],
    [
      'gives each variant of a tank its own gun',
      platoon(
        [otter, ...weapons('Otter (short 5cm)', 'Otter (long 5cm)', 'Otter (MGs)')],
        [option('3x Otter (long 5cm), 2x Otter (short 5cm)')],
      ),
      ['5 TANK: 2 Otter (short 5cm), 3 Otter (long 5cm), 5 Otter (MGs)'],
    ],
    [
      'counts vehicles that are taken one by one',
      platoon(weapons('90mm gun'), [option('Otter', [otter], { number: 3 })]),
      ['3 TANK: 3 90mm gun'],
    ],
    [
      'does not make vehicles of infantry that have no profile',
      platoon([otter, ...weapons('K4 SAW', '20mm gun')], [option('3x K4 SAW team, 2x Otter')]),
      ['2 TANK: 2 20mm gun', 'TEAMS_LEFT_OUT'],
    ],
    [
      'files a rating that the card does not print as a guess',
      platoon([tankCard('Otter', { Courage: '4+', Skill: '4+' }), weapon('90mm gun')], [option('2x Otter')]),
      ['2 TANK: 2 90mm gun', 'FIGURE_ASSUMED'],
    ],
    [
      "keeps a formation's units apart, though its HQ is counted beside them",
      platoon(
        [],
        [
          option('1x Otter', [otter, weapon('90mm gun')]),
          platoon([otter, weapon('20mm gun')], [option('6x Otter', [], { number: 2 })], { number: 2 }),
        ],
        { categories: ['Combat Formation'] },
      ),
      ['1 TANK: 1 90mm gun', '6 TANK: 6 20mm gun', '6 TANK: 6 20mm gun'],
    ],
  ])('%s', async (_, selection, expected) => {
    expect(await read(selection)).toEqual(expected);
  });

  it('reads ratings that have the label after the figure', async () => {
    const card = profile('Tank Unit', 'Otter', { Motivation: '4+ / 3+ Last Stand / 2+ Remount', Skill: 'Trained 5+' });
    const { unit } = await entryOf(platoon([card], [option('3x Otter')]));
    expect(unit.coldWar).toMatchObject({ courage: 4, morale: 3, remount: 2, counterattack: 4, assault: 5 });
  });

  it('counts every team once, in any order and with any separator', async () => {
    const count = fc.integer({ min: 1, max: 12 });
    const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
    await fc.assert(
      fc.asyncProperty(
        count,
        count,
        count,
        order,
        fc.constantFrom(', ', ' ', ' + ', ' and '),
        async (a, b, c, places, mark) => {
          const pieces = [`${a}x K4 SAW team`, `${b}x J2`, `${c}x Otter`];
          const line = option(places.map((place) => pieces[place]).join(mark));
          expect(await read(platoon([foot, otter, ...weapons('K4 SAW', 'J2 missile', '20mm gun')], [line]))).toEqual([
            `${a + b} INFANTRY: ${a} K4 SAW, ${b} J2 missile`,
            `${c} TANK: ${c} 20mm gun`,
          ]);
        },
      ),
      { seed: 47, numRuns: 25 },
    );
  });
});

describe('a rule that is listed beside the teams, and on no card', () => {
  const profiles = [foot, otter, ...weapons('K4 SAW', 'J2 missile', '20mm gun', '7mm MG')];
  const mixed = (rules, more = []) => platoon(profiles, [option('3x K4 SAW, 2x J2, 4x Otter'), ...more], { rules });
  const rulesOf = async (selection) => (await entryOf(selection)).units.map(({ coldWar }) => coldWar.rules);
  const doubtsOf = async (selection) => (await read(selection)).filter((line) => !line.includes(':'));

  it('goes to the only type of team that could have it', async () => {
    expect(await rulesOf(mixed(['Chobham Armor']))).toEqual([[], ['Chobham']]);
    expect(await rulesOf(mixed([], [option('Fit all carriers with ERA')]))).toEqual([[], ['ERA']]);
  });

  it('is a guess where several types could', async () => {
    expect(await rulesOf(mixed(['Infra-Red']))).toEqual([['Infra-Red'], ['Infra-Red']]);
    expect(await doubtsOf(mixed(['Infra-Red']))).toEqual(['RULE_ASSUMED']);
  });

  it('does not make a whole platoon Heavy Weapons', async () => {
    expect(await rulesOf(mixed(['Heavy Weapon']))).toEqual([[], []]);
    expect(await doubtsOf(mixed(['Heavy Weapon']))).toEqual(['RULE_LEFT_OUT']);
    const { units } = await entryOf(mixed([], [option('1x T5 team', [weapon('T5')], { rules: ['Heavy Weapon'] })]));
    expect(units[0].coldWar.teamTypes.map(({ rules }) => rules)).toEqual([[], [], ['Heavy Weapon']]);
  });

  it('makes the only machine-gun an AA MG', async () => {
    const { units } = await entryOf(mixed(['AA MG']));
    expect(units[1].coldWar.weapons.map(({ rules }) => rules)).toEqual([[], ['AA MG']]);
  });

  it('does not make a flak gun of a machine-gun', async () => {
    const flak = platoon([otter, weapon('7mm AA MG')], [option('2x Otter')], { rules: ['Dedicated AA'] });
    expect(await read(flak)).toEqual(['2 TANK: 2 7mm AA MG', 'RULE_LEFT_OUT']);
  });

  it("adds a battery's special shells as weapons", async () => {
    const howitzer = gun('Howitzer', '88"', 'ARTILLERY', '4', '3+');
    const battery = platoon([otter, howitzer], [option('3x Otter')], {
      rules: ['Bomblets', 'Laser-Guided Projectiles'],
    });
    expect((await entryOf(battery)).units[0].coldWar.weapons).toMatchObject([
      { antiTank: 4 },
      { count: 3, antiTank: 3, firepower: 6, rules: ['Bomblets'] },
      { count: 3, minimumRange: 16, range: 88, haltedRof: 1, antiTank: 21, firepower: 2 },
    ]);
  });
});

describe('counts and cards', () => {
  it('does not take teams that are bought under vehicles for the same line again', async () => {
    const missiles = option('3x Wasp team', [foot, weapon('Wasp')]);
    expect(
      await read(platoon([], [option('3x Otter', [otter, weapon('20mm gun')], { selections: [missiles] })])),
    ).toEqual(['3 INFANTRY: 3 Wasp', '3 TANK: 3 20mm gun']);
  });

  it("does not give a lorry the card of the platoon's helicopters", async () => {
    const selection = platoon(
      [foot, weapon('K4 SAW')],
      [option('4x K4 SAW team, 1x Lorry'), option('Gull x2', [huey])],
    );
    expect(await read(selection)).toEqual(['4 INFANTRY: 4 K4 SAW', '2 AIRCRAFT: ', 'TEAMS_LEFT_OUT']);
  });

  it('guesses at ratings only where a card prints none of them apart', async () => {
    const of = (Courage) => platoon([tankCard('Otter', { Courage, Skill: '4+' }), weapon('Gun')], [option('2x Otter')]);
    expect((await entryOf(of('4+ Remount 3+'))).units[0].coldWar).toMatchObject({ morale: 4, remount: 3, assault: 4 });
    expect(await read(of('4+ Remount 3+'))).toEqual(['2 TANK: 2 Gun']);
    expect(await read(of('4+'))).toEqual(['2 TANK: 2 Gun', 'FIGURE_ASSUMED']);
  });

  it("reads Flames of War's own rules under the names that Cold War uses too", async () => {
    const profiles = [tankCard('Otter', { Notes: 'Bazooka Skirts, Protected Ammo' }), weapon('Gun', 'Stabiliser')];
    const text = asXml(roster('Flames of War v4', [platoon(profiles, [option('2x Otter')])]));
    const [{ unit, notices }] = (await askAndWait('importRoster', { file: { text }, game: 'COLD_WAR' })).entries;
    expect(unit.coldWar).toMatchObject({ rules: ['Schürzen'], weapons: [{ rules: ['Gyro-stabiliser'] }] });
    expect(notices).toMatchObject([{ code: 'RULE_IN_FIGURES', severity: 'NOTE' }]);
  });
});
