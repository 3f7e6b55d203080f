import fc from 'fast-check';
import { rectangle } from '../../../src/engine/board/plane';
import { Work } from '../../../src/engine/core/work';

export const work = () => new Work(Infinity);

export const box = (left, bottom, right, top, more = {}) => ({
  outline: rectangle(left, bottom, right, top),
  grow: 0,
  tag: 'box',
  ifInside: 'NO_NEARER',
  ...more,
});

export const disc = (x, y, grow, more = {}) => ({
  ...box(0, 0, 0, 0),
  outline: [{ x, y }],
  grow,
  tag: 'disc',
  ...more,
});

export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

export const course = (more = {}) => ({
  table: { width: 72, height: 48 },
  start: { x: 30, y: 24, radius: 0 },
  allowance: 12,
  barriers: [],
  tolls: [],
  noEnding: [],
  endIn: [],
  ...more,
});

const between = (low, high, step) => fc.integer({ min: low / step, max: high / step }).map((count) => count * step);

/** Whole numbers make pieces touch and line up; star shapes make them concave. */
export const outlines = fc.oneof(
  fc
    .tuple(between(0, 22, 1), between(0, 18, 1), between(1, 6, 1), between(1, 6, 1))
    .map(([x, y, width, height]) => rectangle(x, y, x + width, y + height)),
  fc
    .tuple(
      between(0, 24, 0.125),
      between(0, 20, 0.125),
      fc.array(between(0.5, 4, 0.125), { minLength: 3, maxLength: 8 }),
    )
    .map(([x, y, spokes]) =>
      spokes.map((length, index) => {
        const angle = (2 * Math.PI * index) / spokes.length;
        return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
      }),
    ),
);

export const spots = fc.record({ x: between(1, 23, 0.5), y: between(1, 19, 0.5) });

/** Boards of 24 by 20 with barriers, tolls and pieces that cannot be ended on. */
export const courses = fc
  .record({
    start: spots,
    radius: fc.constantFrom(0, 0, 0.5, 0.8),
    allowance: between(4, 14, 1),
    pieces: fc.array(fc.tuple(outlines, fc.boolean(), fc.constantFrom('solid', 'solid', 'leave', 'toll', 'noEnding')), {
      maxLength: 8,
      size: 'max',
    }),
    bases: fc.array(fc.tuple(spots, between(0.25, 2, 0.25), fc.boolean()), { maxLength: 6, size: 'max' }),
  })
  .map(({ start, radius, allowance, pieces, bases }) => {
    const ofKind = (kind, more) =>
      pieces
        .filter((piece) => piece[2] === kind)
        .map(([outline, backwards]) =>
          box(0, 0, 0, 0, { outline: backwards ? outline.toReversed() : outline, grow: radius, ...more }),
        );
    return course({
      table: { width: 24, height: 20 },
      start: { ...start, radius },
      allowance,
      barriers: [
        ...ofKind('solid'),
        ...ofKind('leave', { ifInside: 'LEAVE' }),
        ...bases.map(([{ x, y }, size, closed]) => disc(x, y, size + radius + 0.03, { closed })),
      ],
      tolls: ofKind('toll', { toll: 2 }),
      noEnding: ofKind('noEnding'),
    });
  });
