import { Scripted } from '../../../support/player';
import { blade, entry, gun, setupOf } from './armies';

/** A named unit with a rifle and a knife for each model, unless its card says otherwise. */
export function unit(id, card = {}, more = {}) {
  const { models = 1 } = card;
  return entry(
    id,
    { name: id, weapons: [gun('Rifle', models, 1, 24), blade('Knife', models, 1)], ...card },
    { baseRadius: 0.5, ...more },
  );
}

export const at = (x, y, id, card) => unit(id, card, { at: { x, y } });
export const tableWith = (...terrain) => ({ width: 48, height: 36, terrain });

/** One turn on an open table with table dice, unless `more` says otherwise. */
export const begin = (red, blue, more = {}) =>
  Scripted.start(setupOf(red, blue, { table: tableWith(), turns: 1, ...more }));

/** The same, on a real table. */
export const beginUnseen = (red, blue, more = {}) => Scripted.start(setupOf(red, blue, { turns: 1, ...more }));

function answerFor({ kind, key, options }, [id, wanted]) {
  const open = options.filter(({ legal }) => legal);
  if (key === 'draw') return open.filter(({ unitId }) => unitId === id).map((option) => ({ choose: option.id }))[0];
  if (typeof wanted === 'number') return kind === 'NUMBER' ? { number: wanted } : undefined;
  if (Array.isArray(wanted)) return kind === 'PLACE' ? { at: { x: wanted[0], y: wanted[1] } } : undefined;
  const option = wanted === undefined ? undefined : open.find(({ label }) => label.startsWith(wanted));
  return option && { choose: option.id };
}

function idleAnswer({ kind, options, move, roll, most }) {
  const open = options.filter(({ legal }) => legal);
  if (kind === 'ROLL')
    return { roll: { faces: Array(roll.count).fill(/hit|download/.test(roll.key) ? roll.sides : 1) } };
  if (kind === 'NUMBER') return { number: Math.min(1, most) };
  if (open.length > 0) return { choose: (open.find(({ key }) => key === 'pass') ?? open[0]).id };
  const [x, y] = move.region.polygons[0][0][0];
  return { at: { x, y } };
}

/**
 * Each step is a unit and its answers in order: the start of an option's label, a place or a number. The game is played on
 * until they are all given, or with `toTheEnd` until it is over. Other prompts are passed or get their first answer, other
 * figures are 1, every attack die shows its highest face, and every other die a 1. It gives each answer of Umpire's.
 */
export function steer(game, steps, toTheEnd = false) {
  const wants = steps.flatMap(([id, ...wanted]) => wanted.map((each) => [id, each]));
  const seen = [game.now];
  while (game.prompt && (toTheEnd || wants.length > 0 || game.prompt.kind === 'ROLL')) {
    const { key, unitId } = game.prompt;
    const isAnothers = ['order', 'action'].includes(key) && unitId !== wants[0]?.[0];
    const wanted = isAnothers ? undefined : answerFor(game.prompt, wants[0] ?? []);
    if (wanted && key !== 'draw') wants.shift();
    seen.push(game.answer(wanted ?? idleAnswer(game.prompt)).now);
  }
  expect(wants).toEqual([]);
  return seen;
}
