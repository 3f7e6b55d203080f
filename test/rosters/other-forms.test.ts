import { ask, askAndWait } from '../support/ask';
import { konflikt, men, rifles, squad, weapon } from './lists';
import { asJson, asXml } from './write-roster';

const imported = (text, more) => askAndWait('importRoster', { file: { text }, ...more });
const codes = ({ notices }) => notices.map(({ code }) => code);

const BATTLESCRIBE = `+++ Night patrol (Konflikt_47) [1,035 points] +++

++ Reinforced Platoon (Ruritania) [1,035 points] ++

+ Headquarters [75 points] +

Officer [75 points]: Veteran
. First Lieutenant [75 points]: SMG

+ Infantry Squads +

Line Squad [60 points]: Anti-Tank Grenades [10 points], Regular
. Rules: Tough, Fastt
. NCO: SMG
. 4x Private: 4x Rifle

+ Tanks and Tank Destroyers +

Cruiser [900 points]: Regular, Medium AT Gun

++ Total: [1,035 points] ++

Created with BattleScribe`;

const NEW_RECRUIT = `Ruritania - Night patrol - [60 pts]

# ++ Reinforced Platoon ++ [60 pts]
## Infantry Squads [60 pts]
Line Squad [60 pts]: Regular
• 1x NCO [20 pts]:
  • 1x SMG
• 4x Private [40 pts]: 4x Rifle`;

const LINE_SQUAD = {
  models: 5,
  quality: 'REGULAR',
  weapons: [
    { name: 'SMG', count: 1 },
    { name: 'Rifle', count: 4 },
  ],
};

describe('a list pasted as text', () => {
  it("from BattleScribe gives entries, points, keywords, and units armed from the game's table", async () => {
    const { name, game, points, entries } = await imported(BATTLESCRIBE);
    const [officer, line, tank] = entries;
    expect([name, game, points]).toEqual(['Night patrol', 'KONFLIKT_47', 75 + 60 + 900]);
    expect(officer.unit.konflikt47).toMatchObject({ models: 1, quality: 'VETERAN', rules: ['Officer (2)'] });
    expect(line.unit.konflikt47).toMatchObject({ ...LINE_SQUAD, rules: ['Tough', 'Tank Hunters'] });
    expect(codes(line)).toEqual(expect.arrayContaining(['FIGURE_ASSUMED', 'UNKNOWN_RULE']));
    expect(tank).toMatchObject({
      unit: null,
      warnings: expect.arrayContaining([expect.stringMatching(/no damage value, so no unit/)]),
    });
  });

  it('from New Recruit is taken for the game that its headings suggest, unless the caller says', async () => {
    const guessed = await imported(NEW_RECRUIT);
    expect(guessed).toMatchObject({
      name: 'Night patrol',
      points: 60,
      entries: [{ catalogue: 'Ruritania', unit: { konflikt47: LINE_SQUAD } }],
    });
    expect(codes(guessed)).toContain('GAME_ASSUMED');
    expect(codes(await imported(NEW_RECRUIT, { game: 'KONFLIKT_47' }))).not.toContain('GAME_ASSUMED');
  });

  it.each([
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['every line indented', (text) => text.replace(/^/gm, '    ')],
    ['the marks of a quoted message', (text) => text.replace(/^/gm, '> ')],
    ['a code fence', (text) => `\`\`\`\n${text}\n\`\`\``],
  ])('reads the same with %s', async (_, change) => {
    expect(await imported(change(BATTLESCRIBE))).toEqual(await imported(BATTLESCRIBE));
  });

  it('says what a Cold War entry lacks, and when the entries fall short of the total', async () => {
    const roster = await imported(
      '++ Force (Ruritania) [20 pts] ++\n+ Support Unit +\nOtter Troop [6 pts]: 3x Otter\n++ Total: [20 pts] ++',
    );
    expect(roster).toMatchObject({ game: 'COLD_WAR', points: 6, entries: [{ units: [] }] });
    expect(codes(roster)).toEqual(expect.arrayContaining(['POINTS_ASSUMED', 'NO_UNIT']));
  });

  it.each([
    ['that counts what each man has', NEW_RECRUIT.replace('4x Rifle', 'Rifle')],
    [
      'in the tournament form',
      `+++++++++\n+ FACTION KEYWORD: Ruritania\n+ TOTAL ARMY POINTS: 60pts\n+++++++++\n
5x Line Squad (60 pts)\n• 1x NCO: SMG\n• 4x Private: 3 with Rifle\n  1 with Rifle\n\nCreated with newrecruit.eu v35`,
    ],
    ['in the compact form', 'Night patrol (60 Points)\n\nChar1: 5x Line Squad (60 pts): 1 with SMG\n  4 with Rifle'],
  ])('from New Recruit, %s, arms every man', async (_, text) => {
    const { points, entries } = await imported(text, { game: 'KONFLIKT_47' });
    expect(points).toBe(60);
    expect(entries).toMatchObject([
      { name: 'Line Squad', units: [{ konflikt47: { models: 5, weapons: LINE_SQUAD.weapons } }] },
    ]);
  });

  it('is read through the dashes and fences that a chat puts in', async () => {
    expect(await imported(NEW_RECRUIT.replaceAll(' - ', ' – '))).toMatchObject({ name: 'Night patrol', points: 60 });
    expect((await imported(['```json', asJson(konflikt([squad('A')])), '```'].join('\n'))).points).toBe(60);
  });

  it.each(['%PDF-1.7', `PNG${'\0\x01'.repeat(10)}`])(
    'is not found by chance in a file that starts %j',
    async (start) => {
      await expect(imported(`${start}\nSquad [50 pts]`)).rejects.toMatchObject({ code: 'UNREADABLE_FILE' });
    },
  );

  it('refuses text that is no list', async () => {
    await expect(imported('Dear Sir, I enclose my army.')).rejects.toMatchObject({ code: 'UNREADABLE_FILE' });
  });
});

describe("Easy Army's JSON", () => {
  const item = (ItemName, ItemQuantity, ItemRange, ItemROF, ItemPEN, ItemNotes = '', more = {}) => ({
    ItemName,
    ItemQuantity,
    ItemRange,
    ItemROF,
    ItemPEN,
    ItemNotes,
    ...more,
  });
  const unit = (SectionName, UnitPoints, UnitItems) => ({
    SectionName,
    UnitName: 'A',
    UnitPoints,
    UnitSkill: 'Veteran',
    UnitItems,
  });
  const list = (Units) =>
    JSON.stringify({ TotalPoints: 335, Platoons: [{ PlatoonName: 'Reinforced Platoon', Units }] });

  it('gives men, crews and vehicles', async () => {
    const { points, entries, army } = await imported(
      list([
        unit('Infantry', '70', [
          item('NCO with SMG', 1, '12"', '2', 'n/a', 'Assault'),
          item('Infantry with Rifle', 4, '24"', '1', 'n/a'),
          { ItemName: 'Tank hunters' },
        ]),
        unit('Mortar', '65', [
          item('Medium Mortar', 1, '18"-60"', '1', 'HE', 'Team (3 men), Fixed, Indirect fire, HE (D6)'),
        ]),
        unit('Tanks and SP Guns', '200', [
          { ItemName: 'Cruiser', IsVehicle: 'true', ItemMobility: 'Tracked', ItemDamageValue: '9+' },
          item('Medium AT gun', undefined, '60"', '1', '+5', 'HE (D2)', { IsGun: 'true' }),
        ]),
      ]),
    );
    expect(points).toBe(70 + 65 + 200);
    expect(entries.map((entry) => entry.unit.konflikt47)).toMatchObject([
      { ...LINE_SQUAD, quality: 'VETERAN', rules: ['Tank Hunters'] },
      { models: 3, weapons: [{ count: 1, minimumRange: 18, rules: ['Team', 'Fixed', 'Indirect Fire', 'HE (D6)'] }] },
      { type: 'TRACKED', damageValue: 9, quality: 'VETERAN', weapons: [{ count: 1, penetration: 5 }] },
    ]);
    expect(army.konflikt47.platoons[0].entries.map(({ slot }) => slot)).toEqual([
      'INFANTRY_SQUAD',
      'MORTAR_TEAM',
      'TANK',
    ]);
  });

  it('names the place of what is not a list', async () => {
    await expect(imported(list('none'))).rejects.toThrow(
      /"Units" must be a list of objects \(at the list.Platoons.0.Units\)/,
    );
  });
});

describe("the player's words and the file's", () => {
  const named = men('Private', 5, [{ ...rifles(5), customName: 'Old faithful' }]);
  const list = konflikt([
    squad('A', {
      customName: 'Ash',
      selections: [named],
      rules: [{ name: 'Dig Deep', description: 'Bring <spades>.' }],
    }),
  ]);

  it.each([asXml, asJson])('come through for cards', async (write) => {
    expect((await imported(write(list))).entries[0]).toMatchObject({
      customName: 'Ash',
      categories: ['Infantry Squads'],
      ruleTexts: [{ name: 'Dig Deep', text: 'Bring <spades>.' }],
      namedParts: [{ name: 'Rifle', customName: 'Old faithful' }],
      notices: [
        { code: 'QUALITY_ASSUMED', severity: 'GUESS' },
        { code: 'UNKNOWN_RULE', severity: 'LOSS' },
      ],
    });
  });

  it('include notes, on the roster and on an entry', async () => {
    const noted = asXml(list)
      .replace('<forces>', '<customNotes>For Sunday</customNotes><forces>')
      .replace('<rules>', '<customNotes>Unpainted</customNotes><rules>');
    expect(await imported(noted)).toMatchObject({ notes: 'For Sunday', entries: [{ notes: 'Unpainted' }] });
  });
});

describe('a man with two weapons', () => {
  it('fires the better one in a matchup', async () => {
    const armed = men('Private', 4, [rifles(4), weapon('SMG', ['12"', '2', '-', 'Assault'], { number: 4 })]);
    const { entries } = await imported(asXml(konflikt([squad('A', { selections: [armed] })])));
    const grid = { attackers: [entries[0].unit.konflikt47], targets: [{ models: 10 }], distances: [6, 20] };
    const { cells } = ask('matchups', { matchups: { konflikt47: grid }, measures: ['HITS'] });
    // Eight SMG shots on 2+ at point blank. At 20" only the rifles reach, on 4+.
    expect(cells.map(({ using, means }) => [using, means[0].mean])).toEqual([
      [['SMG'], expect.closeTo(8 * (5 / 6))],
      [null, expect.closeTo(4 / 2)],
    ]);
  });
});
