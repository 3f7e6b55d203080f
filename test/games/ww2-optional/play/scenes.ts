import { Scripted } from '../../../support/player';
import { setupOf } from './armies';

const FIGURES = { move: 6, roadMove: 6, roughMove: 3, chargeMove: 8, woundOn: 4 };

/** A unit that has all its own figures, so that none is asked for. Its weapons hit and wound on 4. */
export function known(id, unit, more = {}) {
  const weapons = (unit.weapons ?? []).map((weapon) => ({ hitOn: 4, woundOn: 4, ...weapon }));
  return { id, unit: { ...FIGURES, ...unit, weapons }, ...more };
}

export const at = (x, y, id, unit) => known(id, unit, { at: { x, y } });
export const tableWith = (...terrain) => ({ table: { width: 48, height: 36, terrain } });

/** A game with table dice. It is on a real table, unless `more` gives one. */
export const begin = (red, blue, more = {}) => Scripted.start(setupOf([red, blue], { turns: 1, ...more }));

/** The same, as far as red's first choice. Only a real table is asked about its `fieldworks`. */
export async function redToPlay(red, blue, { fieldworks = 'NONE', ...more } = {}) {
  const game = await begin(red, blue, more);
  if (!more.table) game.choose(fieldworks);
  while (game.prompt.key !== 'priority-roll') game.choose('pass');
  return game.roll(6, 1);
}

function answerFor({ kind, key, options, unitId }, [unit, wanted]) {
  const open = options.filter(({ legal }) => legal);
  const picked = (fits) => open.filter(fits).map(({ id }) => ({ choose: id }))[0];
  if (key === 'activate') return picked((option) => option.unitId === unit);
  if (wanted === undefined || unitId !== (unit ?? unitId)) return undefined;
  if (typeof wanted === 'string') return picked(({ name, label }) => name === wanted || label.includes(wanted));
  if (kind === 'PLACE') return 'x' in wanted ? { at: wanted } : undefined;
  if (!(key in wanted)) return undefined;
  return kind === 'ROLL' ? { roll: { faces: wanted[key] } } : { number: wanted[key] };
}

function idleAnswer({ kind, key, options, roll, least, most }) {
  if (key === 'priority-roll') return { roll: { faces: [6, 1] } };
  if (key === 'combat-roll') return { seed: 'melee' };
  if (kind === 'ROLL') return { roll: { faces: Array(roll.count).fill(6) } };
  if (kind === 'NUMBER') return { number: key === 'minefield' ? least : Math.min(most, 4) };
  const open = options.filter(({ legal }) => legal);
  return { choose: (open.find((option) => option.key === 'pass') ?? open[0]).id };
}

/**
 * Plays a game to its end. Each step is a unit, or null for a question about none, and the answers that it gives in order,
 * as soon as a prompt takes them: an option's name or part of its label, a place, or a number or dice under the prompt's
 * key. Any other prompt is passed or gets its first answer, any other figure is 4, and every die shows 6.
 */
export function steer(game, steps) {
  const wants = steps.flatMap(([unit, ...wanted]) => wanted.map((each) => [unit, each]));
  const seen = [game.now];
  while (game.prompt) {
    const wanted = answerFor(game.prompt, wants[0] ?? []);
    if (wanted && game.prompt.key !== 'activate') wants.shift();
    seen.push(game.answer(wanted ?? idleAnswer(game.prompt)).now);
  }
  expect(wants).toEqual([]);
  return seen;
}
