import { Scripted } from '../../../support/player';
import { infantry, setupOf, tanks, weapon } from './armies';

it('Riflemen storm a tank that their own armour has stopped', async () => {
  const gun = (count) => [weapon('Gun', count, 32, [2, 1], 15, 3)];
  const red = [tanks('pattons', 2, gun(2)), infantry('riflemen', 3, [], { hitOn: 4 })];
  const blue = [tanks('t-55s', 2, gun(2))];
  const game = await Scripted.start(setupOf(red, blue, { turns: 2 }));

  // Turn 1. The Pattons stay put for their Halted ROF, and the riflemen dash up.
  game.choose('riflemen').choose('CROSS_COUNTRY_DASH');
  expect(game.events.at(-1).text).toContain('moves up to 12"');
  game.choose('pass').choose('pattons').choose('shoot').number(20).choose('OPEN').choose('FRONT').choose('YES');

  // Four shots need the target's 3, and 1 more for the range. Two hit, one on each tank.
  expect(game.prompt.roll).toMatchObject({ key: 'to-hit', count: 4, needs: 4 });
  game.roll(1, 3, 4, 6);

  // Front 12, and 1 more for the range, beats Anti-tank 15 on a 3. Both saves fall short, and one Firepower test passes.
  expect(game.prompt).toMatchObject({ player: 'blue', roll: { key: 'save', count: 2, needs: 3 } });
  game.roll(1, 1).roll(5, 2);
  expect(game.unit('t-55s')).toMatchObject({ teams: 1, bailedOut: 1 });
  game.choose('pass');

  // Blue's Starting Step. The crew gets back in on a 4, and a lone survivor must pass its Last Stand.
  expect(game.prompt.roll).toMatchObject({ key: 'remount', needs: 4 });
  game.roll(4);
  expect(game.prompt.roll).toMatchObject({ key: 'last-stand', needs: 4 });
  game.roll(6);

  // It drives forward in the open, so it has one shot, at short range. It misses.
  game.choose('t-55s').choose('TACTICAL').number(0).choose('pass');
  game.choose('t-55s').choose({ targetId: 'pattons' }).number(14).choose('OPEN').choose('FRONT').choose('YES');
  expect(game.prompt.roll).toMatchObject({ count: 1, needs: 3 });
  game.roll(2);

  // Turn 2. The riflemen close in, and charge the last 3" out of a wood.
  expect(game.now.turn).toBe(2);
  game.choose('riflemen').choose('TACTICAL').choose('pass').choose('pass');
  game.choose('riflemen').choose('CHARGE').number(3).choose('TERRAIN').number(2);

  // They have sneaked up, so there is no defensive fire. Two of them strike on their Assault 4, and one hits.
  expect(game.prompt.roll).toMatchObject({ key: 'to-hit', count: 2, needs: 4 });
  game.roll(2, 5);

  // Top armour 1 and a roll of 1 only equal Anti-tank 2, which bails the crew out. It cannot break off, and is captured.
  game.roll(1);
  expect(game.unit('t-55s').teams).toBe(0);
  game.choose('pass');
  expect(game.now).toMatchObject({ phase: 'game-over', turn: 2, winner: 'red' });
  expect(game.now.scores.map(({ points }) => points)).toEqual([1, 0]);
});
