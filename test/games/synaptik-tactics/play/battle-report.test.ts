import { blade, gun } from './armies';
import { beginUnseen, unit } from './scenes';

it('plays a turn of King of the Hill on a real table, with table dice', async () => {
  const game = await beginUnseen(
    [
      unit('captain', { role: 'COMMANDER', wounds: 3, rules: ['Command (2)'], weapons: [] }),
      unit('line', { models: 4, saveDie: 8, weapons: [gun('Rifle', 4, 1, 24, 'AP'), blade('Butt', 4, 1)] }),
    ],
    [
      unit('truck', { role: 'HEAVY', wounds: 2, rules: ['Vehicle', 'Transport (3)'], weapons: [] }),
      unit('raiders', { models: 3, weapons: [blade('Axe', 3, 2)] }, { aboard: 'truck' }),
    ],
    { scenario: 'king-of-the-hill' },
  );

  // The raiders ride in the truck, so the bag holds three tokens. The captain's is drawn.
  expect(game.prompt.options.map(({ unitId }) => unitId)).toEqual(['captain', 'line', 'truck']);
  game.choose('captain').choose('STANDARD');

  // Command (2) activates one friend, which acts once the captain has finished.
  game.choose('COMMAND').choose('line').choose('pass');
  expect(game.prompt).toMatchObject({ key: 'order', unitId: 'line' });

  // The line advances, and fires at 7": Hot range, so D10s. The truck is in the open, and its passengers cannot be picked out.
  game.choose('STANDARD').choose('MOVE');
  expect(game.prompt.options.map(({ label }) => label)).toEqual(['Shoot at truck', 'End its activation']);
  game.choose('shoot').number(7).choose('CLEAR').choose('OPEN');
  expect(game.prompt.roll).toMatchObject({ count: 4, sides: 10, needs: 5 });

  // With AP the 9 is two hits, and the 5 a third. One save in three leaves two wounds, which wreck the truck.
  game.roll(9, 5, 4, 1).roll(6, 3, 2);
  expect(game.unit('truck').models).toBe(0);
  expect(game.now.markers.map(({ label }) => label)).toContain('Wreck of truck: Heavy Cover');

  // Red rolls a Hot die for each raider inside. One hits, and is not saved. The two who get out have Disorder.
  expect(game.prompt.roll).toMatchObject({ count: 3, sides: 10 });
  expect(game.prompt.player).toBe('red');
  game.roll(8, 2, 2).roll(4);
  expect(game.unit('raiders')).toMatchObject({ models: 2, disorder: 1, embarked: false });

  // They act at once, but not under a Standard order. They charge: four D8s for two hits, of which one is saved.
  expect(game.option('STANDARD').legal).toBe(false);
  game.choose('CHARGE').choose({ key: 'fight', targetId: 'line' }).choose('yes').choose('OPEN');
  game.roll(7, 5, 3, 1).roll(5, 2);

  // The three who are left strike back for two hits, and neither is saved.
  expect(game.prompt.roll).toMatchObject({ count: 3, sides: 8 });
  game.roll(8, 6, 1).roll(1, 4);
  expect(game.unit('line').models).toBe(3);

  // Blue has nothing left, and has lost.
  expect(game.now).toMatchObject({ phase: 'game-over', winner: 'red' });
  expect(game.events.filter(({ key }) => key === 'activated').map(({ unitId }) => unitId)).toEqual([
    'captain',
    'line',
    'raiders',
  ]);
});
