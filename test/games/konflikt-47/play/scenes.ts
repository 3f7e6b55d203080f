import { Scripted } from '../../../support/player';
import { setupOf } from './armies';

export const OPEN_TABLE = { width: 72, height: 48 };

/** A unit on a measured table. The first player's face up it, and `heading` says otherwise. */
export const at = (x, y, unit, heading = 90) => ({ unit, at: { x, y, heading } });

/** Each side is its units by id: a plain unit, or one with its place. Dice are the players' own unless `more` has a seed. */
export function begin(red, blue, more = {}) {
  const listed = (side) => Object.entries(side).map(([id, each]) => ({ id, ...(each.unit ? each : { unit: each }) }));
  return Scripted.start(setupOf([listed(red), listed(blue)], { turns: 2, ...more }));
}

/** Draws the unit's die and gives it to the unit, wherever either is a question. */
export function activate(game, id) {
  if (game.prompt.key === 'draw') game.choose(game.now.units.find((unit) => unit.id === id).player);
  if (game.prompt.key === 'activate') game.choose(id);
  expect(game.events.findLast(({ key }) => key === 'activated').unitId).toBe(id);
  return game;
}

export const order = (game, id, name) => activate(game, id).choose(name);
export const legal = ({ prompt }) => prompt.options.filter((option) => option.legal);
export const texts = ({ now }) => now.events.map(({ text }) => text);
export const placeOf = ({ now }, id) => now.units.find((unit) => unit.id === id);

function wantedAnswer({ prompt, now }, [unit, wanted]) {
  const { kind, key, unitId } = prompt;
  const pick = (fits) =>
    legal({ prompt })
      .filter(fits)
      .map(({ id }) => ({ choose: id }))[0];
  const own = now.units.find(({ id }) => id === unit);
  if (key === 'draw') return pick(({ name }) => name === own?.player);
  if (key === 'activate') return pick((option) => option.unitId === unit);
  if (unit === undefined || (unitId ?? unit) !== unit) return undefined;
  if (typeof wanted === 'number') return kind === 'NUMBER' ? { number: wanted } : undefined;
  if (Array.isArray(wanted)) return kind === 'ROLL' ? { roll: { faces: wanted } } : undefined;
  if (wanted.x !== undefined) return kind === 'PLACE' ? { at: wanted } : undefined;
  return pick(({ name, key: its, label, targetId, unitId: picked }) =>
    wanted instanceof RegExp ? wanted.test(label) : [name, its, targetId, picked].includes(wanted),
  );
}

function idleAnswer({ prompt }, face) {
  const { kind, move, roll, least, most } = prompt;
  const open = legal({ prompt });
  if (kind === 'ROLL') return { roll: { faces: Array(roll.count).fill(Math.min(face, roll.sides)) } };
  if (kind === 'NUMBER') return { number: Math.max(least, Math.min(10, most)) };
  if (open.length === 0) {
    const [x, y] = move.region.polygons[0][0][0];
    return { at: { x, y } };
  }
  const idle = open.find(({ key }) => key === 'pass') ?? open.find(({ name }) => name === 'RALLY');
  return { choose: (idle ?? open[0]).id };
}

/**
 * Gives each step's answers for its unit, in order, as soon as a prompt offers them: an option's name or label, a number,
 * a point or a handful. Any other prompt is passed, any other unit rallies, and any other die shows `face`. It stops once
 * `until` holds, which is by default when the activation that took the last answer is over.
 */
export function steer(
  game,
  steps,
  { face = 3, until = ({ prompt }) => ['draw', 'activate', 'order'].includes(prompt.key) } = {},
) {
  const wants = steps.flatMap(([unit, ...wanted]) => wanted.map((each) => [unit, each]));
  const seen = [];
  while (game.prompt && (wants.length > 0 || !until(game))) {
    const wanted = wantedAnswer(game, wants[0] ?? []);
    if (wanted && !['draw', 'activate'].includes(game.prompt.key)) wants.shift();
    seen.push(game.answer(wanted ?? idleAnswer(game, face)).now);
  }
  expect(wants).toEqual([]);
  return seen;
}

export const TO_THE_END = { until: () => false };
