import { standingOf, storedStates } from '../../scripts/stored-answers.cjs';
import { Dice } from '../../scripts/random-player.cjs';
import { games } from '../../src/games';
import { play, randomAnswer } from '../support/player';

it.each(games)('opens every released state of $name as it stood, and plays on', ({ id }) => {
  const states = storedStates().filter(({ game }) => game === id);
  expect(states.length).toBeGreaterThan(10);
  for (const { state, turn, points, standing } of states) {
    const now = play(state);
    // Corrected rules may start an activation again, which takes back its moves but loses no unit.
    if (now.warnings.some((warning) => warning.includes('starts again')))
      expect(standingOf(now).standing.length).toBeGreaterThanOrEqual(standing.length);
    else expect(standingOf(now)).toEqual({ turn, points, standing });
    if (now.prompt) expect(play(now.state, randomAnswer(now.prompt, new Dice(1))).objections).toEqual([]);
  }
});
