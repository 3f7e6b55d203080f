import { riders } from '../forces';
import { piece, weapon } from './armies';
import { at, begin, tableWith } from './scenes';

it('Lancers ride down a trench, through a minefield', async () => {
  const lancers = riders(3, { rules: ['Lances'], courage: 7, weapons: [weapon('Carbine', 3, 18)] });
  const riflemen = { models: 2, weapons: [{ name: 'Rifle', count: 2, range: 24 }] };
  const table = tableWith(piece('MINEFIELD', 0, 9, 48, 13), piece('TRENCH', 10, 24, 40, 28));
  const game = await begin(
    [at(24, 6, 'lancers', lancers)],
    [{ id: 'riflemen', unit: riflemen, at: { x: 24, y: 26 } }],
    {
      ...table,
      turns: 3,
    },
  );

  // Turn 1. The squadron is at full strength, so its 3 beats the riflemen's 3.
  game.roll(3, 3);
  expect(game.prompt).toMatchObject({ player: 'red', key: 'act' });

  // The trench is far more than 6 inches off, and a carbine has half its range in the saddle. The lancers ride 10 inches.
  expect(game.option('shoot').legal).toBe(false);
  game.choose('MOVE').at(24, 16);

  // Each horse goes 4 inches in the minefield, which is one die. The wound table is lost, so red says what 6h needs.
  expect(game.prompt).toMatchObject({ key: 'wound-on', player: 'red' });
  game.number(2);
  expect(game.prompt.roll).toMatchObject({ key: 'minefield', count: 3, needs: 4 });
  game.roll(5, 2, 4).roll(3);
  expect(game.unit('lancers').models).toBe(2);

  // A mine is high explosive, so the squadron tests its courage, and stands on a 7.
  game.roll(3, 4);

  // The riflemen could charge only 6 inches, so they fire. Blue gives the rifle's rolls, which are kept. One hit fails to wound.
  expect(game.prompt).toMatchObject({ player: 'blue', key: 'figure' });
  expect(game.number(6).option('CHARGE').legal).toBe(false);
  game.choose('shoot').number(4).number(4).roll(5, 1).roll(2).choose('pass');

  // Turn 2. Two of three is still over half the squadron, so a 4 beats blue's 4.
  game.roll(4, 4);
  const { x, y } = game.now.units[1].bases.toSorted((a, b) => a.y - b.y)[0];
  game.choose('CHARGE').at(x, y - 1.25);

  // A lance has one attack, and men in a trench add 1. The first lancer wins by 6 to 3, and the second loses by 4 to 5.
  game.number(5).roll(6, 2, 4, 4).roll(4).roll(4);
  expect([game.unit('lancers').models, game.unit('riflemen').models]).toEqual([2, 1]);

  // The lancer who killed nobody is thrown back an inch. The other could step into the trench, and stays out.
  expect(game.now.events.at(-1).text).toBe('lancers moves (break off).');
  expect(game.prompt.move.kind).toBe('CONSOLIDATE');
  game.choose('pass');

  // The last rifleman fires, with no figure left to ask for, and misses.
  game.choose('shoot').roll(3).choose('pass');

  // Turn 3. The carbines are within 6 inches of the trench now, and end it.
  game.roll(1, 6).choose('shoot').roll(4, 6).roll(1, 5);
  expect(game.now).toMatchObject({ phase: 'game-over', turn: 3, winner: 'red' });
});
