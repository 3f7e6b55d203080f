import { chromium } from 'playwright-core';
import { eventually } from '../support/http';
import { startUmpire } from '../support/processes';
import { needing } from '../support/programs';

const [executablePath, describeWithChromium] = needing('chromium');
const FLAGS = [
  '--disable-background-networking',
  '--disable-quic',
  '--disable-gpu',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
const PHONE = { width: 360, height: 740 };
const FINGER = 44;

export const MARKUP = '<img src=x onerror="document.title=1">';

export let umpire;
export let page;

/** Runs in the page. It makes the seeds that the page draws the same on every run. */
function seedTheDice() {
  let drawn = 0;
  crypto.getRandomValues = (numbers) => numbers.fill(++drawn);
}

/** Gives each test an empty phone, and fails it if the page throws, breaks its own policy or calls another host. */
export function describeOnAPhone(title, tests) {
  describeWithChromium(title, () => {
    let browser;
    const faults = [];

    beforeAll(async () => {
      [umpire, browser] = await Promise.all([startUmpire(), chromium.launch({ executablePath, args: FLAGS })]);
      page = await browser.newPage({
        viewport: PHONE,
        hasTouch: true,
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      page.setDefaultTimeout(55_000);
      await page.addInitScript(seedTheDice);
      page.on(
        'request',
        (request) => /^http/.test(request.url()) && !request.url().startsWith(umpire.url) && faults.push(request.url()),
      );
      page.on('pageerror', (error) => faults.push(error.message));
      page.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
    }, 180_000);
    afterAll(() => browser?.close());

    // One tab serves every test, since a new one costs more than most tests do.
    afterEach(async () => {
      await page.unrouteAll({ behavior: 'ignoreErrors' });
      await forget();
      await page.setViewportSize(PHONE);
      expect(faults.splice(0)).toEqual([]);
    });

    tests();
  });
}

/** Leaves the page, and empties what it has stored. */
export async function forget() {
  await page.goto(`${umpire.url}/assets/icon.svg`);
  await page.evaluate('localStorage.clear(), sessionStorage.clear()');
}

export const open = (view, state = {}) =>
  page.goto(`${umpire.url}/#${view}/${encodeURIComponent(JSON.stringify(state))}`);
export const button = (name, within = page) => within.getByRole('button', { name, exact: true }).first();
export const press = (name, within = page) => button(name, within).click();
export const field = (name, within = page) => within.getByLabel(name, { exact: true }).first();
export const tab = (name) => page.getByRole('navigation').getByRole('link', { name }).click();
export const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
export const textsOf = (selector) => page.locator(selector).allInnerTexts();
export const settled = () => shows('main:has(section):not(:has([aria-busy=true]))');

export async function enterDice(faces) {
  await page.getByPlaceholder('Faces').fill(faces);
  await page.keyboard.press('Enter');
}

export const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export async function drop(target, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const carried = new DataTransfer();
      carried.items.add(new File([file.text], file.name));
      return carried;
    },
    { name, text },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

export async function copied(what, start) {
  await press(what);
  return eventually(async () => {
    const text = await page.evaluate('navigator.clipboard.readText()');
    return text.startsWith(start) && text;
  });
}

/** A link that carries no request to the route until the returned function is called. */
export async function holdUp(route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**${route}*`, (request) => released.then(() => request.continue()));
  return release;
}

/** A link that loses every request to the route until the returned function is called. */
export async function breakLink(route) {
  await page.route(`**${route}*`, (request) => request.abort());
  return async () => {
    await page.unroute(`**${route}*`);
    await page.evaluate('dispatchEvent(new Event("online"))');
  };
}

/** Nothing is wider than the screen, and nothing that can be pressed is smaller than a finger. */
export async function expectToSuitAPhone() {
  const tooSmall = await page
    .locator(':is(a, button, input, select, summary):visible')
    .evaluateAll(
      (controls, least) =>
        controls
          .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < least)
          .map(({ outerHTML }) => outerHTML),
      FINGER,
    );
  expect(tooSmall).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
}
