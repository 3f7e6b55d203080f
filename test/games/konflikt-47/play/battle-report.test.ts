import { armed, riflemen, squad } from '../units';
import { activate, begin, legal, order } from './scenes';

it('a rifle squad storms a machine gun, on a real table with real dice', async () => {
  const game = await begin(
    { lieutenant: squad(2, 'Officer (2)'), rifles: riflemen(8) },
    { mg: armed('MMG'), wolves: { ...squad(3, 'Fast', 'Horror', 'Tooth and Claw'), quality: 'VETERAN' } },
  );

  // Turn 1. The first die is blue's, and the machine gun goes on Ambush.
  expect(legal(game).map(({ label }) => label)).toEqual(['red (2 in the bag)', 'blue (2 in the bag)']);
  order(game, 'mg', 'AMBUSH');

  // The riflemen advance, and the gun opens up at 20": 3+, and -1 for being over half its range.
  order(game, 'rifles', 'ADVANCE').choose('AMBUSH').number(20).choose('YES').choose('OPEN');
  // Four shots could kill half of them, so it matters who is near them. Neither the lieutenant nor a horror is.
  game.choose('no');
  expect(game.prompt).toMatchObject({ player: 'blue', roll: { count: 4, needs: 4 } });
  game.roll(4, 5, 6, 1).roll(4, 5, 2);
  expect(game.unit('rifles')).toMatchObject({ models: 6, pins: 1 });
  expect(game.unit('mg').order).toBe('FIRE');

  // They shoot back: -1 each for moving, the pin, long range and the hedge makes 7, so a 6 and then another.
  // The wolves are not near enough to unsettle the gunners.
  game.choose({ key: 'shoot', targetId: 'mg' }).number(18).choose('SOFT').choose('no');
  expect(game.prompt.roll).toMatchObject({ count: 6, needs: 6 });
  game.roll(6, 6, 3, 2, 5, 1).roll(6, 2).roll(4);
  expect(game.unit('mg')).toMatchObject({ models: 2, pins: 1 });

  // The lieutenant keeps low, and the last die needs no drawing. The wolves run up.
  order(game, 'lieutenant', 'DOWN');
  order(game, 'wolves', 'RUN');
  expect(game.events.map(({ text }) => text)).toContain('wolves moves up to 16" (run).');

  // Turn 2. The lieutenant's die goes back in the bag. The wolves charge 10", and the riflemen must keep their nerve:
  // 9, -1 for the pin, -1 for the horror and +2 for the officer.
  game.choose('pass');
  order(game, 'wolves', 'ASSAULT').choose({ targetId: 'rifles' }).number(10).choose('OPEN');
  expect(game.prompt.text).toBe('Is lieutenant within 6" of rifles?');
  expect(game.choose('yes').prompt.roll).toMatchObject({ key: 'horror-check', needs: 9 });

  // They do, and Stand and Shoot on the same figure. Nobody is asked again where the lieutenant is.
  game.roll(4, 4).choose('STAND_AND_SHOOT').choose('OPEN');
  expect(game.prompt.roll).toMatchObject({ key: 'reaction-test', needs: 9 });
  game.roll(3, 5).roll(4, 4, 5, 1, 2, 3).roll(5, 4, 1);
  expect(game.unit('wolves')).toMatchObject({ models: 2, pins: 1 });

  // Two wolves have six attacks, less one for the pin, and strike first. They kill two, and four men less a pin strike back.
  game.choose('HAND_TO_HAND');
  expect(game.prompt).toMatchObject({ player: 'blue', roll: { count: 5, needs: 4 } });
  game.roll(4, 5, 1, 2, 3);
  expect(game.prompt).toMatchObject({ player: 'red', roll: { count: 3, needs: 5 } });
  game.roll(5, 6, 2);
  expect(game.now.scores).toEqual([
    { player: 'red', points: 1 },
    { player: 'blue', points: 0 },
  ]);

  // The riflemen stay where they are. Their reaction has spent their die, so each side has one left.
  game.choose('pass');
  expect(legal(game).map(({ label }) => label)).toEqual(['red (1 in the bag)', 'blue (1 in the bag)']);

  // The pinned gunners need 8 to fire, and fail.
  expect(activate(game, 'mg').choose('FIRE').prompt.roll.needs).toBe(8);
  game.roll(5, 4);
  order(game, 'lieutenant', 'RALLY');
  expect(game.now).toMatchObject({ phase: 'game-over', winner: 'red' });
});
