import { newGame, play } from '../../../support/player';
import { setupOf } from './armies';

/**
 * Plays a short game in which both players take the first of `wants` that is open to them, and otherwise pass. A want
 * is an option's name, key or unit. `numbers` answers number prompts by key, and the rest get the most that they allow.
 * The game is played to its end, or `until` an answer is as wanted.
 */
export async function scene(red, blue, { wants = [], numbers = {}, until, ...more } = {}) {
  let now = await newGame(setupOf(red, blue, { turns: 1, seed: 'scene', ...more }));
  const answers = [now];
  while (now.prompt && !until?.(now)) {
    const { kind, key, options, most, unitId } = now.prompt;
    const open = options.filter(({ legal }) => legal);
    const wanted = [...wants, 'activate', 'pass']
      .map((want) => open.find((option) => [option.name, option.key, option.unitId].includes(want)))
      .find(Boolean);
    const { x, y } = now.units.find(({ id }) => id === unitId)?.bases[0] ?? {};
    const usual = { 'teams-crossing': 0, 'teams-caught': 0, distance: 3 };
    const number = Math.min(most, numbers[key] ?? usual[key] ?? most);
    const place = wanted ? { choose: wanted.id } : { at: { x, y } };
    now = play(now.state, { NUMBER: { number }, PLACE: place, CHOOSE: { choose: (wanted ?? open[0])?.id } }[kind]);
    if (!now.legal || answers.push(now) > 300) throw new Error(`The scene is stuck at ${key}`);
  }
  return {
    end: now,
    events: answers.flatMap(({ events }) => events),
    prompts: answers.flatMap(({ prompt }) => prompt ?? []),
  };
}
