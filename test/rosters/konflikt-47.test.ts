import { ask, askAndWait, rulingsOf } from '../support/ask';
import { konflikt, men, platoon, quality, rifles, squad, unit, weapon } from './lists';
import { asJson, asXml, pick, profile, roster, zipped } from './write-roster';

const { attack } = rulingsOf('konflikt47');
const imported = (list, more) => askAndWait('importRoster', { file: { text: asXml(list) }, ...more });

async function entryOf(selection) {
  const { entries, warnings, army } = await imported(konflikt([selection]));
  return { ...entries[0], ...entries[0].unit?.konflikt47, warnings: warnings.join('\n'), army: army.konflikt47 };
}

describe("a Konflikt '47 roster", () => {
  it('gives units that fight as they are', async () => {
    const { entries, game } = await imported(platoon);
    const [officer, first, tough, tank] = entries.map((entry) => entry.unit.konflikt47);
    expect(game).toBe('KONFLIKT_47');
    expect(officer).toMatchObject({ models: 1, quality: 'VETERAN', rules: ['Officer (2)'] });
    expect(first).toMatchObject({ id: 'a1', name: 'Ash', models: 6, weapons: [{ name: 'Rifle', count: 6 }] });
    // Six rifles hit on 3+ and damage on 4+, and Tough stops one in three.
    expect(attack({ attacker: first, target: tough, distance: 10 }).mean('CASUALTIES')).toBeCloseTo(
      6 * (2 / 3) * (1 / 2) * (2 / 3),
      10,
    );
    expect(tank).toMatchObject({
      type: 'TRACKED',
      damageValue: 9,
      quality: 'VETERAN',
      weapons: [{ penetration: 5, rules: ['HE (D2)'] }],
    });
    expect(attack({ attacker: tank, target: tank, distance: 20 }).mean('HITS')).toBeCloseTo(2 / 3, 10);
  });

  it('gives an army that is checked as it is', async () => {
    const check = async (limit) => {
      const { army } = await imported({ ...platoon, costLimits: [{ name: 'pts', value: limit }] });
      return ask('validateArmy', { army: { konflikt47: army.konflikt47 } });
    };
    expect(await check(330)).toMatchObject({ legal: true, points: 10 + 60 + 60 + 200 });
    expect((await check(329)).objections).toMatchObject([{ code: 'OVER_POINTS' }]);
  });

  it('warns only of editions when all was read, in any format', async () => {
    const fromXml = await imported(platoon);
    expect(fromXml.warnings).toEqual([expect.stringContaining('Officer is ruled by')]);
    expect(
      await askAndWait('importRoster', { file: { base64: zipped({ a: asJson(platoon) }).toString('base64') } }),
    ).toEqual(fromXml);
  });

  it('counts the work of every copy of a unit', async () => {
    const crowd = unit('A', 'Infantry Squads', Array(100).fill(men('Private', 200)), { number: 200 });
    await expect(imported(konflikt([crowd]))).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  it('gives ranges in centimetres if asked', async () => {
    const { entries, army } = await imported(konflikt([squad('A')]), { lengthUnit: 'CM' });
    expect(entries[0].unit.konflikt47.weapons[0].range).toBe(60.96);
    expect(army.konflikt47.platoons[0].entries[0].unit).toEqual(entries[0].unit.konflikt47);
  });

  it('reports an unknown keyword, and the unit still fights', async () => {
    const {
      keywords,
      warnings,
      unit: made,
    } = await entryOf(squad('Odd Squad', { rules: ['Moon Boots', 'Fastt', 'Infrared (IR) Vision'] }));
    expect(keywords.map(({ rule }) => rule?.name)).toEqual([undefined, undefined, 'IR Vision']);
    expect(warnings).toMatch(/"Odd Squad": "Moon Boots" is not a rule[^]*"Fastt".*nearest.*"Fast"/);
    expect(attack({ attacker: made.konflikt47, target: made.konflikt47, distance: 10 }).legal).toBe(true);
  });

  it.each(['Tough Fighters', 'Fanatics'])('warns that later books mean something else by %s', async (name) => {
    expect(await entryOf(squad('A', { rules: [name] }))).toMatchObject({
      rules: [name],
      warnings: expect.stringContaining(`"A": ${name} is ruled by`),
    });
  });

  const regular = { profiles: [quality('Regular')] };
  const of = (selections, more) => unit('A', 'Infantry Squads', selections, { ...regular, ...more });
  const crew = (size) => ({ profiles: [quality('Regular'), profile('Crew', String(size))] });

  it.each([
    [
      'men typed as upgrades',
      of([men('Private', 4, [rifles(4)], { type: 'upgrade', ...regular })]),
      { models: 4, weapons: [{ count: 4 }] },
      /^$/,
    ],
    [
      'a weapon in a nested option',
      of([men('Private', 2, [pick('Kit', { number: 2, selections: [rifles(2)] })])]),
      { models: 2, weapons: [{ count: 2 }] },
      /^$/,
    ],
    [
      'a weapon held by the squad',
      of([men('Private', 5)], { profiles: [quality('Regular'), ...rifles(1).profiles] }),
      { weapons: [{ count: 5 }] },
      /5 was assumed/,
    ],
    [
      'a crew and its spotter',
      of(
        [men('Spotter', 1), weapon('Light Howitzer', ['0/24-48"', '1', 'HE', 'Team, Fixed, Indirect Fire, HE (D6)'])],
        { ...crew(3), categories: ['Artillery and Anti-tank Guns'] },
      ),
      {
        type: 'ARTILLERY',
        models: 3,
        weapons: [
          { range: 48, minimumRange: 24, penetration: null, rules: expect.arrayContaining(['Howitzer', 'HE (D6)']) },
        ],
      },
      /spotter/,
    ],
    [
      "figures that are not the table's",
      of([weapon('MMG', ['36"', '5', '-', 'Team, Fixed'])], crew(3)),
      { weapons: [{ shots: '5' }] },
      /"MMG" has shots 5 .* 4/,
    ],
    [
      'a figure that cannot be read',
      of([men('Private', 2, [weapon('Sling', ['far', '1', '-'])])]),
      { models: 2, weapons: [] },
      /Range of "Sling", "far", could not be read/,
    ],
    [
      'a value that no ruling takes',
      of([weapon('Big Gun', ['48"', '1', '+4', 'HE (2")'])], crew(2)),
      { weapons: [{ rules: [] }] },
      /"HE \(2\\"\)" is left out/,
    ],
    [
      "one man's rule",
      of([men('Hero', 1, [], { rules: ['Fast'] }), men('Private', 3)]),
      { rules: [] },
      /Only some of its men have "Fast"/,
    ],
    [
      'a medic among riflemen',
      of([men('Orderly', 1, [], { rules: ['Medic'] }), men('Private', 3)]),
      { rules: [] },
      /Only some of its men have "Medic"/,
    ],
    [
      'a keyword whose value is optional',
      of([weapon('Fist', ['-', '1', '-', 'Fist'])], crew(1)),
      { weapons: [{ shots: '0', rules: ['Fist'] }] },
      /^$/,
    ],
    ["every man's rule", of([men('Beast', 3, [], { rules: ['Fast'] })]), { rules: ['Fast'] }, /^$/],
    [
      'an option named for a rule',
      of([men('Private', 3), pick('Anti-Tank Grenades'), pick('Mascot')]),
      { rules: ['Tank Hunters'] },
      /"Mascot" has no profile/,
    ],
    [
      'mixed quality',
      of([men('NCO', 1, [], { profiles: [quality('Veteran')] }), men('Private', 3, [], regular)], { profiles: [] }),
      { quality: 'REGULAR' },
      /differ in quality/,
    ],
    ['more men than a unit may have', of([men('Private', 51)]), { unit: null }, /models: 51 is past/],
    [
      'no slot',
      of([men('Private', 3)], { categories: ['Oddities'] }),
      { models: 3, army: { platoons: [{ entries: [{ slot: 'OTHER', points: 30 }] }] } },
      /fills no slot/,
    ],
    [
      'a unit taken twice',
      of([men('Private', 10, [rifles(10)])], { number: 2 }),
      { models: 5, points: 100, army: { platoons: [{ entries: [{ points: 50 }, { points: 50 }] }] } },
      /2 equal units/,
    ],
  ])('reads %s', async (_, selection, expected, warning) => {
    expect(await entryOf(selection)).toMatchObject({ ...expected, warnings: expect.stringMatching(warning) });
  });
});

describe("another game's roster", () => {
  it('has entries and keywords, but no units', async () => {
    expect(await imported(roster('Bolt Action 2.0', [squad('A', { rules: ['Tough'] })]))).toMatchObject({
      game: null,
      army: null,
      entries: [{ name: 'A', points: 60, unit: null, keywords: [{ written: 'Tough', rule: null }] }],
      warnings: [expect.stringContaining('"Bolt Action 2.0"')],
    });
  });
});

describe("a Konflikt '47 vehicle", () => {
  const hull = (more) =>
    profile('Vehicle', 'Carrier', { 'Damage Value': '7+', Movement: 'Tracked', Transport: '', ...more });
  const vehicle = (selections, more) =>
    unit('A', 'Transports', [pick('Regular'), ...selections], { profiles: [hull()], ...more });
  const mmg = (name) => weapon(name, ['36"', '4', '-']);
  const made = async (selection) => (await entryOf(selection)).unit.konflikt47;
  const fires = (attacker, outOfArc) => attack({ attacker, target: { models: 5 }, distance: 10, outOfArc }).legal;

  it('fires a forward-facing weapon only ahead, and says that it knows no other arc', async () => {
    const attacker = await made(vehicle([mmg('Hull-Mounted Forward-Facing MMG')]));
    expect([fires(attacker, false), fires(attacker, true)]).toEqual([true, false]);
    expect((await entryOf(vehicle([mmg('Rear-Facing MMG')]))).warnings).toMatch(/only a front arc/);
  });

  it('fires its machine guns anywhere but ahead, with Restricted Arc', async () => {
    const attacker = await made(vehicle([mmg('MMG')], { rules: ['Restricted Arc'] }));
    expect([fires(attacker, false), fires(attacker, true)]).toEqual([false, true]);
  });

  it("takes the figures that are blank on its class's profile from its variant's", async () => {
    const variant = pick('Mk 2', { profiles: [hull({ Transport: '30 men or a jeep' })] });
    expect(await made(vehicle([variant]))).toMatchObject({ damageValue: 7, transportCapacity: 30 });
  });

  it('loses a rule that an option removes', async () => {
    expect((await made(vehicle([pick('Remove Open-Topped')], { rules: ['Open-Topped', 'Recce'] }))).rules).toEqual([
      'Recce',
    ]);
  });
});

it('a Dual Weapon System keeps its Pen at long range, and its modes keep their own rules', async () => {
  const modes = [weapon('Pack (Heavy)', ['18"', '1', '+2']), weapon('Pack (Light)', ['6"', '2', '-', 'Assault'])];
  const pack = pick('Pack', {
    profiles: modes.flatMap(({ profiles }) => profiles),
    rules: ['Assault', 'Dual Weapon System'],
  });
  const attacker = (await entryOf(unit('A', 'Infantry Squads', [men('Private', 1, [pack])]))).unit.konflikt47;
  expect(attacker.weapons.map(({ rules }) => rules)).toEqual([
    ['Dual Weapon System'],
    ['Assault', 'Dual Weapon System'],
  ]);
  const target = { type: 'TRACKED', models: 1, damageValue: 7 };
  const { steps } = attack({ attacker, target, distance: 16, using: ['Pack (Heavy)'] });
  expect(steps[1].needs).toBe(5);
});
