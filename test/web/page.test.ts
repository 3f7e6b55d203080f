import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { games } from '../../src/games';
import { ROOT } from '../support/build';
import { eventually } from '../support/http';
import { startUmpire } from '../support/processes';
import { needing } from '../support/programs';

const [executablePath, describeInChromium] = needing('chromium');
const MARKUP = '<img src=x onerror="document.title=1">';

describeInChromium('the pages, in a browser the width of a phone', () => {
  let umpire;
  let browser;
  let page;
  let faults;

  beforeAll(async () => {
    umpire = await startUmpire();
    browser = await chromium.launch({ executablePath, args: ['--disable-background-networking', '--disable-quic'] });
  }, 180_000);
  afterAll(() => browser?.close());

  beforeEach(async () => {
    faults = [];
    const context = await browser.newContext({
      viewport: { width: 375, height: 760 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await context.route(
      (url) => url.origin !== umpire.url,
      (route) => (faults.push(route.request().url()), route.abort()),
    );
    page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  });
  afterEach(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
  });

  const open = (view, state = {}) => page.goto(`${umpire.url}/#${view}/${encodeURIComponent(JSON.stringify(state))}`);
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  const settled = () => page.locator('section[aria-busy=false]').waitFor();
  const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  const fitsTheScreen = async () => expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);

  async function copied(what, start) {
    await press(what);
    return eventually(async () => {
      const text = await page.evaluate('navigator.clipboard.readText()');
      return text.startsWith(start) && text;
    });
  }

  it("searches as you type, and runs a rule's example", async () => {
    await page.goto(umpire.url);
    await page.getByRole('searchbox').pressSequentially('resil');
    await shows('.rule:first-of-type mark', 'Resil');
    await press('Run example');
    await shows('.example .chip', 'Resilient');
    expect(await page.locator('.example .bars li').count()).toBeGreaterThan(1);
    await fitsTheScreen();
  });

  it.each(games)('rules on an attack and a move in $name', async ({ id: game }) => {
    await open('attack', { game });
    await settled();
    await press('Roll');
    await page.getByRole('status').waitFor();
    expect(await page.locator('.steps li').count()).toBeGreaterThan(0);
    await fitsTheScreen();

    await open('move', { game });
    await page.locator('.reach[d^=M]').waitFor();
    expect(await page.locator('.fault').count()).toBe(0);
    await fitsTheScreen();
  });

  it('takes changes and table dice, and gives a request that works and a link that restores it all', async () => {
    await open('attack');
    await page.getByLabel('Cover').first().selectOption('HARD');
    // 3+, less 2 for hard cover.
    await shows('.owed', '10D6 · 5+');
    await page.getByPlaceholder('faces').fill('1 2 3 4 5 6 1 2 3 4');
    await press('Enter 10/10');
    await shows('.owed', '2D6 · 4+');

    const [, route, body] = /^curl http:\/\/[^/]+(\S+)[^]* -d '(.*)'$/.exec(await copied('Copy request', 'curl'));
    expect((await umpire.post(route, body)).json.result.next).toMatchObject({ count: 2, needs: 4 });

    const link = await copied('Copy link', 'http');
    await page.goto('about:blank');
    await page.goto(link);
    await shows('.owed', '2D6 · 4+');
  });

  it('follows a base that is dragged, and finds a route to a tap', async () => {
    await open('move');
    const reach = page.locator('.reach[d^=M]');
    const before = await reach.getAttribute('d');
    const board = page.locator('.tabletop svg');
    const { width } = await board.boundingBox();
    const at = (x, y) => ({ x: (x * width) / 36, y: (y * width) / 36 });
    await page.locator('.handle').dragTo(board, { targetPosition: at(30, 26) });
    await eventually(async () => (await reach.getAttribute('d')) !== before);
    await board.click({ position: at(24, 26) });
    expect(Number(/[\d.]+(?=\.$)/.exec(await page.getByRole('status').textContent())[0])).toBeCloseTo(6, 0);
  });

  it("reads a roster, and keeps a file's text as text", async () => {
    const sample = fs.readFileSync(path.join(ROOT, 'src', 'web', 'sample.ros'), 'utf8');
    const escaped = MARKUP.replace(/[<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    const buffer = Buffer.from(sample.replace('Rifle Squad', escaped).replace('Tank Hunters', escaped));
    await open('roster');
    await page.getByLabel('Choose a file').setInputFiles({ name: 'list.ros', mimeType: 'text/xml', buffer });
    await shows('h3', MARKUP);
    await shows('.summary', 'no objection');
    expect(await page.locator('main img').count()).toBe(0);
    await fitsTheScreen();
    await page.getByRole('link', { name: 'Attack with it' }).last().click();
    await shows('.steps', /Assault rifle/i);
  });

  it.each(['rules', 'attack', 'move', 'roster'])('survives a damaged link to the %s view', async (view) => {
    const odd = [MARKUP, { x: MARKUP }];
    await open(view, {
      game: MARKUP,
      text: MARKUP,
      open: odd,
      attack: odd,
      dice: odd,
      choices: 7,
      unit: odd,
      at: odd,
      to: odd[1],
      base64: MARKUP,
    });
    await settled();
    expect(await page.locator('main img').count()).toBe(0);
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
