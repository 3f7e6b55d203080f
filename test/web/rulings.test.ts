import { games } from '../../src/games';
import { eventually } from '../support/http';
import {
  breakLink,
  button,
  copied,
  describeOnAPhone,
  enterDice,
  expectToSuitAPhone,
  field,
  forget,
  holdUp,
  open,
  page,
  press,
  shows,
  tab,
  textsOf,
  umpire,
} from './browser';

/** A place on the Move view's table, which is 36 inches wide, in pixels from its corner. */
async function onTable(x, y) {
  const { width } = await page.getByRole('application').boundingBox();
  return { x: (x * width) / 36, y: (y * width) / 36 };
}

describeOnAPhone('single rulings on the page', () => {
  it.each(games)('rules on an attack and a move in $name', async ({ id: game, bombards }) => {
    await open('attack', { game });
    await press('Roll');
    await shows('.summary');
    expect((await field('Kind').innerText()).includes('Bombardment')).toBe(bombards === true);

    await open('move', { game });
    await shows('.reach[d^=M]');
    expect(await textsOf('.fault')).toEqual([]);
    await expectToSuitAPhone();
  });

  it('takes changes and table dice, and gives a request that works and a link that restores it all', async () => {
    await open('attack');
    await field('Cover').selectOption('HARD');
    // 3+, less 2 for hard cover.
    await shows('.owed', '10D6 · 5+');
    await enterDice('1 2 3 4 5 6 1 2 3 4');
    await shows('.owed', '2D6 · 4+');

    const [, route, body] = /^curl http:\/\/[^/]+(\S+)[^]* -d '(.*)'$/.exec(await copied('Copy request', 'curl'));
    expect((await umpire.post(route, body)).json.result.next).toMatchObject({ count: 2, needs: 4 });

    await tab('Rules');
    await tab('Attack');
    await shows('.owed', '2D6 · 4+');

    const link = await copied('Copy link', 'http');
    await forget();
    await page.goto(link);
    await shows('.owed', '2D6 · 4+');
  });

  it('asks for no roll twice on a slow link, goes on after a broken one, and undoes one handful', async () => {
    await open('attack');
    await enterDice('7');
    await shows('.field-fault', 'A D6 has no 7');
    const release = await holdUp('/v1/resolve-attack');
    await enterDice('6541111111');
    await shows('.sending');
    expect(await page.locator('.owed').count()).toBe(0);
    release();
    await shows('.owed', '3D6 · 4+');

    const mend = await breakLink('/v1/resolve-attack');
    for (const face of ['4', '5', '1']) await press(face);
    await press('Enter 3/3');
    await shows('.warning', 'cannot be reached');
    await mend();
    // Tough saves each of the two kills on a 5.
    await shows('.owed', '2D6 · 5+');
    expect(await textsOf('.warning')).toEqual([]);

    await press('Undo');
    await shows('.owed', '3D6 · 4+');
  });

  it('offers weapons and rules, takes a house rule, and puts a refusal beside its field', async () => {
    await open('attack', { attack: { attacker: { models: 1 }, target: { models: 6 }, distance: 10 } });
    await press('Edit');
    await field('Add Weapon').selectOption('Rifle');
    await shows('.owed', '1D6 · 3+');
    await field('Add Rule').selectOption('Tough');
    await field('Add House rule').selectOption('To hit');
    await shows('.steps .chip', '+1 House rule');
    await shows('.owed', '1D6 · 2+');
    await expectToSuitAPhone();

    await field('Distance').fill('far');
    await shows('.at-fault:has-text("Distance")', 'This must be a number');
    // Past half of its 24 inches a rifle needs one more.
    await field('Distance').fill('12,5');
    await shows('.owed', '1D6 · 3+');
  });

  it('follows a base that is dragged, and judges a route, a charge and a deployment', async () => {
    await open('move');
    const [board, reach] = [page.getByRole('application'), page.locator('.reach[d^=M]')];
    const before = await reach.getAttribute('d');
    await page.locator('.handle').dragTo(board, { targetPosition: await onTable(30, 5) });
    await eventually(async () => (await reach.getAttribute('d')) !== before);
    await board.tap({ position: await onTable(30, 11) });
    expect(Number(/[\d.]+(?=\.$)/.exec(await page.getByRole('status').textContent())[0])).toBeCloseTo(6, 0);

    await board.tap({ position: await onTable(23, 4) });
    await shows('.summary', 'It reaches the enemy');

    await press('Deploy');
    await board.tap({ position: await onTable(30, 26) });
    await shows('.summary', 'It may be set down there');
  });

  it('takes a tap on the hex next to the unit, which the drag handle covers', async () => {
    await open('move', { game: 'CRUX_EUROPA' });
    await shows('.reach[d^=M]');
    const handle = button('Your base: drag it, or use the arrow keys');
    const { width, height } = await handle.boundingBox();
    await handle.tap({ position: { x: width - 4, y: height / 2 } });
    await shows('.summary', 'That route costs 1.');
  });
});
