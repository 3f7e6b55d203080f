import { games } from '../../src/games';
import { battalion, konflikt, men, quality, squad, unit, weapon } from '../rosters/lists';
import { asXml } from '../rosters/write-roster';
import {
  breakLink,
  copied,
  describeOnAPhone,
  drop,
  expectToSuitAPhone,
  field,
  fileOf,
  MARKUP,
  open,
  page,
  press,
  settled,
  shows,
  tab,
  textsOf,
  umpire,
} from './browser';

const listed = (name) => page.getByRole('region', { name, exact: true });

describeOnAPhone('the pages', () => {
  it("lists every game's rules, searches as you type, and runs a rule's example", async () => {
    await open('rules');
    await shows('.card .chip');
    expect(await textsOf('.card h2')).toEqual(games.map(({ name }) => name));
    await page.getByRole('searchbox').pressSequentially('resil');
    await shows('.rule:first-of-type mark', 'Resil');
    await press('Run example');
    await shows('.example .chip', 'Resilient');
    expect(await page.locator('.example .bars li').count()).toBeGreaterThan(1);
    await expectToSuitAPhone();
  });

  it("takes a formation's roster to its tanks' attack, their matchups and a game", async () => {
    await open('roster');
    await drop(page.locator('.drop'), 'battalion.ros', asXml(battalion));
    await shows('.summary', 'no objection');
    expect(await textsOf('.listed h4')).toEqual([
      'Battalion HQ',
      'Tank Company',
      'Motor Company',
      expect.stringContaining('APC-2'),
    ]);
    expect(await listed('Tank Company').innerText()).toMatch(/Teams 5[^]*5 × 90mm gun/);
    expect(await copied('Copy request', 'curl')).toContain("--data-binary '@battalion.ros'");
    await expectToSuitAPhone();

    await press('Attack with it', listed('Tank Company'));
    // Five halted guns fire twice each. The target is hit on 3, and on one more beyond 16 inches.
    await shows('.owed', '10D6 · 4+');

    await tab('Roster');
    await press('Matchups', listed('Tank Company'));
    await shows('.matchups b');
    await expectToSuitAPhone();
    await page.locator('.matchups tbody button').first().click();
    await shows('.unit-form', 'Tank Company');
    await shows('.steps', '90mm gun');

    await tab('Roster');
    await press('Play with this list');
    await press('Start the game');
    await shows('.unit', 'APC-2');
  });

  it.each([
    ['Pistol', ['6"', '1', '-', 'Assault'], 1],
    ['Medium Mortar', ['18-60"', '1', 'HE', 'Team, Fixed, Indirect Fire, HE (D6)'], 3],
  ])('finds a distance at which a %s can fire', async (name, figures, crew) => {
    const armed = unit('Team', 'Infantry Squads', [
      men('Man', crew, [weapon(name, figures)], { profiles: [quality('Regular')] }),
    ]);
    await open('roster', { text: asXml(konflikt([armed])) });
    await press('Attack with it');
    await shows('.steps', name);
    expect(await textsOf('.fault')).toEqual([]);
  });

  it("keeps a file's text as text, and gives each notice once", async () => {
    await open('roster');
    await field('Choose a file').setInputFiles(
      fileOf('list.ros', asXml(konflikt([squad(MARKUP, { rules: ['Moonwalk'] })]))),
    );
    await shows('h3', MARKUP);
    await settled();
    expect(await page.locator('main img').count()).toBe(0);
    expect(await page.locator('.card p', { hasText: 'Moonwalk' }).count()).toBe(1);
  });

  it('works while the OpenAPI document is missing, and draws its forms when it comes', async () => {
    const mend = await breakLink('/v1/openapi.json');
    await open('attack');
    await shows('.bars');
    await mend();
    expect(await field('Distance').inputValue()).toBe('10');
  });

  it('survives a damaged link to any view', async () => {
    const odd = [MARKUP, { x: MARKUP }];
    const lists = 'attack dice given houseRules conventions unit at players attackers targets situation turns'.split(
      ' ',
    );
    const state = {
      ...Object.fromEntries(lists.map((name) => [name, odd])),
      game: MARKUP,
      text: MARKUP,
      base64: MARKUP,
      choices: 7,
      to: odd[1],
    };
    for (const view of ['Play', 'Rules', 'Attack', 'Matchups', 'Move', 'Roster']) {
      await open(view.toLowerCase(), state);
      await shows('[aria-current]', view);
      await settled();
      expect(await page.locator('main img').count()).toBe(0);
    }
  });

  it('serves GraphiQL, whose first example runs', async () => {
    await page.setViewportSize({ width: 1200, height: 800 });
    await page.goto(`${umpire.url}/graphiql`);
    await page.locator('.graphiql-execute-button').click();
    await shows('.result-window', /"legal":\strue/);
  });

  it('serves a reference for the REST API', async () => {
    await page.goto(`${umpire.url}/reference`);
    await shows('.opblock-summary', 'resolve-attack');
  });
});
