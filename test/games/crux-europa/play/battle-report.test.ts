import { gun, healths, riflemen, squad, statuses } from '../table';
import { at, begin, boardWith, hex } from './scenes';

it('Fusiliers take a wood from a machine gun', async () => {
  const fusiliers = riflemen({ name: 'Rifle', range: 6, magazine: 4 }, { move: 3, rules: ['Rally! (1)'] });
  const gunners = squad(2, 1.5, {
    move: 2,
    rules: ['Team Actions'],
    weapons: [gun({ name: 'MG', range: 5, magazine: 3, reloads: 1, rules: ['Sweep', 'Set Up / Break Down'] })],
  });
  const board = boardWith({ ...hex(5, 2), kind: 'COVER' }, { ...hex(10, 2), kind: 'COVER' });
  const game = await begin([at(0, 2, 'fusiliers', fusiliers)], [at(10, 2, 'gunners', gunners)], { board, turns: 3 });

  // Round 1. At 10 hexes the rifles are out of range, so the Fusiliers walk 3 and wait.
  expect(game.option({ key: 'shoot', targetId: 'gunners' }).objections[0]).toMatchObject({ code: 'OUT_OF_RANGE' });
  game
    .choose('MOVE')
    .answer({ hex: hex(3, 2) })
    .choose('pass');

  // The gunners go on Overwatch. Their card is lost, so the players say that it takes an action.
  game.choose('overwatch');
  expect(game.prompt.key).toBe('card-figure');
  game.number(1);

  // Round 2. The Fusiliers make for the wood, and the gun catches them in the open, 6 hexes off.
  game.choose('MOVE').answer({ hex: hex(5, 2) });
  expect(game.prompt).toMatchObject({ player: 'blue', key: 'overwatch' });
  game.choose({ label: 'Attack with MG as it enters column 4, row 2' });

  // A lone target takes 3 x 6, less 1 for the hex past range. Two hits of 1 leave the first man at -0.5: down, but alive.
  expect(game.prompt.roll).toMatchObject({ count: 3, needs: 5 });
  game.roll(5, 2, 6);
  expect(statuses(game.unit('fusiliers'))).toEqual(['INCAPACITATED', 'STANDING', 'STANDING']);
  expect(game.now.units[0].hex).toMatchObject(hex(5, 2));

  // One man spends half his action on Rally!, which gets him up with 1 health. The other two have whole actions, and fire.
  game.choose('rally');
  expect(healths(game.unit('fusiliers'))).toEqual([1, 1.5, 1.5]);
  game.choose({ key: 'shoot', targetId: 'gunners' });
  expect(game.prompt.roll).toMatchObject({ count: 2, needs: 6 - 1 });
  game.roll(1, 4).choose('pass');
  expect(healths(game.unit('gunners'))).toEqual([0, 1.5]);

  // The last gunner has one action. He is in range now, but the wood takes 1 off.
  game.choose({ key: 'shoot', targetId: 'fusiliers' });
  expect(game.prompt.roll).toMatchObject({ count: 3, needs: 5 });
  game.roll(6, 9, 10);
  expect(game.unit('gunners').weapons[0].rounds).toEqual([1]);
  expect(game.option('RUN').legal).toBe(false);
  game.choose('pass');

  // Round 3. All three rifles fire, and two hits end it.
  game.choose({ key: 'shoot', targetId: 'gunners' }).roll(3, 5, 8);
  expect(game.unit('fusiliers').weapons[0].rounds).toEqual([2, 3, 2]);
  expect(game.now).toMatchObject({ phase: 'game-over', turn: 3, winner: 'red' });
  expect(game.now.scores.map(({ points }) => points)).toEqual([1, 0]);
});
