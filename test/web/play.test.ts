import fs from 'node:fs';
import { games } from '../../src/games';
import { battalion } from '../rosters/lists';
import { asXml } from '../rosters/write-roster';
import {
  breakLink,
  button,
  describeOnAPhone,
  drop,
  enterDice,
  expectToSuitAPhone,
  field,
  fileOf,
  holdUp,
  MARKUP,
  open,
  page,
  press,
  settled,
  shows,
  textsOf,
  umpire,
} from './browser';

const MOST_PROMPTS = 80;

const sideOf = (game, unit) => ({ army: { name: unit.name, game, units: [{ unit }] } });
const squad = (name) => sideOf('KONFLIKT_47', { name, models: 4, weapons: [{ name: 'Rifle', count: 4 }] });
const DUEL = { game: 'KONFLIKT_47', turns: 1, ground: 'real', dice: 'own', players: [squad('Ash'), squad('Birch')] };

async function start(setUp) {
  await open('play', setUp);
  await press('Start the game');
  await shows('.prompt');
}

async function choose(hasText) {
  await page.locator('.options button', { hasText }).first().click();
  await settled();
}

/** The box for a number takes the focus by itself. */
async function measure(number) {
  await page.keyboard.type(number);
  await page.keyboard.press('Enter');
  await settled();
}

/** Answers whatever is asked, knowing no rule: it heads for the middle of the table, and takes the first option. */
async function answer() {
  const has = async (selector) => (await page.locator(selector).count()) > 0;
  if (await has('.placing')) {
    await page.getByRole('application').tap();
    await page.locator('.table .primary').click();
  } else if (await has('.owed')) await press('Roll for me');
  else if (await has('.prompt input'))
    await measure(/from (\S+)/.exec(await page.locator('.prompt label').innerText())[1]);
  else await page.locator('.prompt :is(.options, .pad) button').first().click();
  await settled();
}

/** Ash's four rifles fire at Birch, which stands in the open 10.5 inches away and does not react. */
async function fireAtBirch() {
  await start(DUEL);
  await choose('Red');
  await choose('Fire');
  await choose('Birch');
  await measure('10,5');
  await choose('In the open');
  // Regulars pass their test on 9 or less, which is 30 of the 36 throws.
  await shows('.options button', /Firefight.*Success 83\.3%/);
  await choose('No reaction');
  await shows('.owed', '4D6 · 3+');
}

describeOnAPhone('the Play view', () => {
  it.each(games)('plays a short game of $name to its end', async ({ id: game, field: name }) => {
    const { json: armies } = await umpire.post('/v1/ready-armies', { game });
    const players = armies.map(({ units }) => sideOf(game, units[0].unit[name]));
    await start({ game, turns: 1, players });
    await expectToSuitAPhone();
    for (let asked = 0; asked < MOST_PROMPTS && (await page.locator('.whose').count()) > 0; asked++) await answer();
    expect(await textsOf('.prompt h2')).toEqual([expect.stringMatching(/^(Red wins|Blue wins|The game is a draw)\.$/)]);
    expect(await page.locator('.tabletop').count()).toBe(1);
  });

  it('takes table dice once over a slow link, a broken one and a reload, and logs them with their rules', async () => {
    await fireAtBirch();
    const release = await holdUp('/v1/play');
    await enterDice('1 2 3 4');
    await shows('.sending');
    expect(await page.getByPlaceholder('Faces').isDisabled()).toBe(true);
    release();
    // Two hits, and regulars are killed on 4.
    await shows('.owed', '2D6 · 4+');

    const mend = await breakLink('/v1/play');
    await enterDice('4 1');
    await shows('.warning', 'cannot be reached');
    await page.reload();
    await shows('.warning', 'cannot be reached');
    await mend();
    await shows('.unit:has-text("Birch") .badge', 'Men 3');

    await page.locator('.log.whole summary', { hasText: 'attacks Birch' }).click();
    await shows('.log.whole .die');
    expect(await textsOf('.log.whole .die')).toEqual(['1', '2', '3', '4', '4', '1']);
    await page.locator('.log.whole .steps .chip').first().click();
    await shows('dialog h2', 'Roll to Hit');
  });

  it('undoes and amends, and opens a saved game where it was left', async () => {
    await fireAtBirch();
    await enterDice('1 1 1 6');
    await shows('.owed', '1D6 · 4+');
    await press('Undo');
    await shows('.owed', '4D6 · 3+');

    await press('Amend');
    await field('What').selectOption('Blue: the score');
    await field('Points to add').fill('many');
    await press('Make the change');
    await shows('dialog .at-fault', 'must be a number');
    await field('Points to add').fill('2');
    await field('Why').fill(MARKUP);
    await press('Make the change');
    await shows('.score.side-1', '2');
    await shows('.log.whole', MARKUP);

    const [download] = await Promise.all([page.waitForEvent('download'), press('Save')]);
    const saved = fs.readFileSync(await download.path(), 'utf8');
    await press('Undo');
    await shows('.score.side-1', '0');
    await press('New or open');
    await field('Open a saved game').setInputFiles(fileOf('notes.txt', 'Buy more dice'));
    await shows('.fault', 'not a game');
    await field('Open a saved game').setInputFiles(fileOf('game.json', saved));
    await shows('.score.side-1', '2');
    await shows('.log.whole', MARKUP);
    await shows('.owed', '4D6 · 3+');
  });

  it('names the unit that a warning is about', async () => {
    const dugIn = sideOf('COLD_WAR', { name: 'Birch', type: 'INFANTRY', teams: 3, rules: ['Forward Defence'] });
    const tanks = sideOf('COLD_WAR', { name: 'Ash', type: 'TANK', teams: 3 });
    await start({ game: 'COLD_WAR', players: [tanks, dugIn] });
    await shows('.warning', /^Birch: Forward Defence/);
  });

  it('says why an option is barred', async () => {
    await start(DUEL);
    await choose('Red');
    await choose('Fire');
    await choose('Birch');
    await measure('30');
    await page.locator('.barred-options summary').click();
    await shows('.barred-options p', /Assault.*reach no enemy/);
  });

  it('takes a dropped roster for each side, and sets a unit down by keyboard', async () => {
    await open('play');
    for (const side of ['.side-0', '.side-1']) {
      await drop(page.locator(side), 'battalion.ros', asXml(battalion));
      await shows(side, 'Tank Company');
    }
    await expectToSuitAPhone();
    await button('Start the game').press('Enter');
    await shows('.placing .reach[d^=M]');
    for (const key of ['Tab', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await shows('.tabletop .base');
    await shows('.prompt h2:focus');
    // The formation's four units and the attached company, on each side.
    expect(await page.locator('.unit').count()).toBe(10);
  });
});
