// A player who knows no rules, and games for it to play. The tests, the bench and the baseline all use it.
const assert = require('node:assert/strict');

/** Seeded chance, by Mulberry32. */
class Dice {
  constructor(seed) {
    this.state = seed >>> 0;
  }

  random() {
    this.state = (this.state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  chance = (probability) => this.random() < probability;
  below = (count) => Math.floor(this.random() * count);
  pick = (items) => items[this.below(items.length)];
}

/** How many of the polygon's edges lie to the right of a point, which is odd inside it. */
function crossings(rings, { x, y }) {
  const edges = rings.flatMap((ring) => ring.map((corner, index) => [corner, ring.at(index - 1)]));
  return edges.filter(([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay))
    .length;
}

function pointIn({ polygons }, random) {
  const rings = random.pick(polygons);
  const between = (axis) => {
    const all = rings[0].map((corner) => corner[axis]);
    return Math.min(...all) + random.random() * (Math.max(...all) - Math.min(...all));
  };
  for (let tries = 0; tries < 200; tries++) {
    const point = { x: between(0), y: between(1) };
    if (crossings(rings, point) % 2 === 1) return point;
  }
  const [x, y] = random.pick(rings[0]);
  return { x, y };
}

/** Any answer that the prompt offers, by a player who would rather do something than pass. */
function randomAnswer({ kind, text, options, move, roll, least, most, whole }, random) {
  const open = options.filter(({ legal }) => legal);
  if (kind === 'CHOOSE') {
    assert(open.length > 1, `"${text}" has ${open.length} legal options`);
    const lively = open.filter(({ key }) => key !== 'pass');
    return { choose: random.pick(lively.length > 0 && random.chance(0.85) ? lively : open).id };
  }
  if (kind === 'PLACE') {
    if (open.length > 0 && random.chance(0.1)) return { choose: random.pick(open).id };
    if (!move.hexes) return { at: pointIn(move.region, random) };
    const { column, row } = random.pick(move.hexes);
    return { hex: { column, row } };
  }
  if (kind === 'ROLL') {
    if (random.chance(0.3)) return { seed: String(random.random()) };
    return { roll: { faces: Array.from({ length: roll.count }, () => 1 + random.below(roll.sides)) } };
  }
  const number = least + random.random() * Math.min(most - least, 18);
  return { number: whole ? Math.round(number) : number };
}

const twenty = (piece) => Array.from({ length: 20 }, (_, index) => piece(index % 5, Math.floor(index / 5), index));

const TABLE = {
  width: 72,
  height: 48,
  terrain: twenty((across, down, index) => {
    const [x, y] = [4 + 13.5 * across + 3 * (down % 2), 5.25 + 10.5 * down];
    const kind = ['ROUGH', 'BUILDING', 'OBSTACLE'][index % 3];
    const [wide, deep] = kind === 'OBSTACLE' ? [6, 0.5] : [5, 4];
    return {
      kind,
      outline: [
        { x, y },
        { x: x + wide, y },
        { x: x + wide, y: y + deep },
        { x, y: y + deep },
      ],
    };
  }),
};

const BOARD = {
  columns: 20,
  rows: 16,
  terrain: twenty((across, down, index) => ({
    column: 1 + 4 * across + (down % 2),
    row: 3 + 3 * down,
    kind: ['COVER', 'BUILDING', 'RUBBLE'][index % 3],
  })),
};

const withoutNulls = (value) => JSON.parse(JSON.stringify(value, (_, each) => each ?? undefined));

/** A set-up from a game's ready-made armies, each repeated up to `size` units. `measured` lays out twenty pieces. */
function setupOf({ id: game, onHexes }, armies, { size, measured, ...more } = {}) {
  const players = ['red', 'blue'].map((id, side) => {
    const { units } = armies[side];
    const copy = (_, index) => ({ ...units[index % units.length], id: `${id}-${index + 1}` });
    return { id, units: withoutNulls(Array.from({ length: size ?? units.length }, copy)) };
  });
  return { game, players, ...(measured && (onHexes ? { board: BOARD } : { table: TABLE })), ...more };
}

/** Plays to the end through `ask(query, arguments)`, and gives each answer of Umpire's with the player's reply to it. */
async function* stepsOf(setup, ask, seed) {
  const random = new Dice(seed);
  let now = await ask('newGame', { setup });
  while (now.prompt) {
    const answer = randomAnswer(now.prompt, random);
    yield { now, answer };
    now = await ask('play', { state: now.state, answers: [answer] });
  }
  yield { now };
}

module.exports = { Dice, randomAnswer, setupOf, stepsOf };
