import { Scripted } from '../../../support/player';
import { setupOf } from './armies';

export const hex = (column, row) => ({ column, row });
export const at = (column, row, id, unit) => ({ id, unit, hex: hex(column, row) });
export const boardWith = (...terrain) => ({ columns: 12, rows: 6, terrain });

/** A game on an open board with table dice, unless `more` says otherwise. */
export const begin = (red, blue, more = {}) =>
  Scripted.start(setupOf([red, blue], { board: boardWith(), turns: 2, ...more }));

/** The same, on a real table. */
export const beginUnseen = (red, blue, more = {}) =>
  Scripted.start(
    setupOf(
      [red, blue].map((units) => units.map(({ id, unit }) => ({ id, unit }))),
      { turns: 2, ...more },
    ),
  );

function answerFor({ kind, key, options, unitId }, [unit, wanted]) {
  const open = options.filter(({ legal }) => legal);
  if (key === 'activate') return open.filter((option) => option.unitId === unit).map(({ id }) => ({ choose: id }))[0];
  if (unit !== undefined && unitId !== undefined && unitId !== unit) return undefined;
  if (typeof wanted === 'number') return kind === 'NUMBER' ? { number: wanted } : undefined;
  if (wanted?.column !== undefined) return kind === 'PLACE' ? { hex: wanted } : undefined;
  const fits = (option) =>
    wanted instanceof RegExp ? wanted.test(option.label) : [option.name, option.key, option.targetId].includes(wanted);
  const option = wanted === undefined ? undefined : open.find(fits);
  return option && { choose: option.id };
}

function idleAnswer({ kind, options, move, roll, least, most }, face) {
  const open = options.filter(({ legal }) => legal);
  if (kind === 'ROLL') return { roll: { faces: Array(roll.count).fill(face) } };
  if (kind === 'NUMBER') return { number: Math.max(least, Math.min(1, most)) };
  if (kind === 'PLACE' && open.length === 0) return { hex: hex(move.hexes[0].column, move.hexes[0].row) };
  return { choose: (open.find(({ key }) => key === 'pass') ?? open[0]).id };
}

/**
 * Plays a game to its end. Each step is a unit and the answers that it gives, in order, as soon as a prompt offers them: an
 * option's name or label, a hex or a number. Any other prompt is passed, any other figure is 1, and every die shows `face`.
 */
export function steer(game, steps, face = 1) {
  const wants = steps.flatMap(([unit, ...wanted]) => wanted.map((each) => [unit, each]));
  const seen = [game.now];
  while (game.prompt) {
    const wanted = answerFor(game.prompt, wants[0] ?? []);
    if (wanted && game.prompt.key !== 'activate') wants.shift();
    seen.push(game.answer(wanted ?? idleAnswer(game.prompt, face)).now);
  }
  expect(wants).toEqual([]);
  return seen;
}
