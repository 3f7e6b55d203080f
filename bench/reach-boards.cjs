const { Queue } = require('../dist/engine/board/queue');

const TABLE = { width: 72, height: 48 };
const START = { x: 36, y: 24, radius: 0.5 };
const STEP = 0.1;

/** A base amid oblong pieces and round bases, scattered up to `spread` inches off along each axis. Always the same for a seed. */
function scattered({ pieces, bases, spread, seed = 1, allowance = 12 }) {
  let state = seed * 7919;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const spot = (room) => {
    const off = (half) => (2 * random() - 1) * Math.min(spread, half);
    const [x, y] = [START.x + off(TABLE.width / 2), START.y + off(TABLE.height / 2)];
    return Math.hypot(x - START.x, y - START.y) > room ? { x, y } : spot(room);
  };
  const oblong = () => {
    const [{ x, y }, long, short, angle] = [
      spot(3.5),
      0.75 + 1.75 * random(),
      0.25 + 0.75 * random(),
      Math.PI * random(),
    ];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const corner = (u, v) => ({ x: x + u * cos - v * sin, y: y + u * sin + v * cos });
    return [corner(-long, -short), corner(long, -short), corner(long, short), corner(-long, short)];
  };
  const barriers = [
    ...Array.from({ length: pieces }, () => ({ outline: oblong(), grow: START.radius })),
    ...Array.from({ length: bases }, () => ({ outline: [spot(1.5)], grow: START.radius + 0.5 })),
  ].map((shape) => ({ ...shape, ifInside: 'NO_NEARER' }));
  return { table: TABLE, start: START, allowance, barriers, tolls: [], noEnding: [], endIn: [] };
}

/** Whether a point is within `grow` of a convex outline that winds to the left. */
function covers({ outline, grow }, x, y) {
  let inside = outline.length > 2;
  for (let index = 0, a = outline[outline.length - 1]; index < outline.length; a = outline[index++]) {
    const [ex, ey, px, py] = [outline[index].x - a.x, outline[index].y - a.y, x - a.x, y - a.y];
    const share = Math.min(Math.max((px * ex + py * ey) / (ex * ex + ey * ey || 1), 0), 1);
    if ((px - ex * share) ** 2 + (py - ey * share) ** 2 < grow * grow) return true;
    inside &&= ex * py > ey * px;
  }
  return inside;
}

/** The area that Dijkstra reaches over a grid of tenths of an inch, with eight neighbours to a cell. */
function areaOnGrid({ start, allowance, barriers }) {
  const half = Math.ceil(allowance / STEP) + 1;
  const side = 2 * half + 1;
  const costs = new Float64Array(side * side).fill(Infinity);
  const cellsOver = (shape, axis) => {
    const values = shape.outline.map((corner) => (corner[axis] - start[axis]) / STEP + half);
    const margin = shape.grow / STEP;
    return [Math.max(0, Math.floor(Math.min(...values) - margin)), Math.min(side - 1, Math.max(...values) + margin)];
  };
  for (const shape of barriers) {
    const [[left, right], [bottom, top]] = [cellsOver(shape, 'x'), cellsOver(shape, 'y')];
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        if (covers(shape, start.x + (column - half) * STEP, start.y + (row - half) * STEP))
          costs[row * side + column] = -1;
      }
    }
  }
  const steps = [1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side];
  const [queue, done] = [new Queue(), new Uint8Array(side * side)];
  let reached = 0;
  costs[half * side + half] = 0;
  for (let cell = half * side + half; cell !== undefined; cell = queue.take()) {
    if (done[cell]) continue;
    done[cell] = 1;
    reached++;
    for (let way = 0; way < 8; way++) {
      const next = cell + steps[way];
      const cost = costs[cell] + (way < 4 ? STEP : STEP * Math.SQRT2);
      if (cost <= allowance && cost < costs[next]) queue.add(next, (costs[next] = cost));
    }
  }
  return reached * STEP * STEP;
}

module.exports = { areaOnGrid, scattered };
