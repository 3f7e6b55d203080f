import fc from 'fast-check';
import { judge } from '../../../src/engine/board/judge';
import { clearance } from '../../../src/engine/board/plane';
import { reachOf, routeTo } from '../../../src/engine/board/reach';
import { areaOf, outsideBy } from '../../../src/engine/board/regions';
import { courses, spots, work } from './boards';

const numRuns = Number(process.env.BOARDS ?? 60);
const TOLERANCE = 0.05;

const goals = fc.array(
  spots.map(({ x, y }) => ({ x: x + 0.137, y: y - 0.211 })),
  { minLength: 8, maxLength: 8 },
);
const steered = (steering) =>
  fc
    .tuple(courses, fc.integer({ min: 0, max: 23 }), steering)
    // A line that leaves a curve which the base touches is judged with a slack that grows along its length.
    .filter(([{ barriers, start }]) => barriers.every(({ outline, grow }) => clearance(outline, start) > grow + 0.2))
    .map(([course, turn, more]) => ({ ...course, ...more, tolls: [], start: { ...course.start, heading: turn * 15 } }));
const exact = fc.oneof(
  courses,
  steered(fc.constantFrom({ pivots: 1 }, { straight: true }, { pivots: 1, straight: true })),
);

describe('on random boards', () => {
  it('offers a point exactly when a route to it is found, and that route passes the check', () => {
    fc.assert(
      fc.property(fc.oneof(exact, steered(fc.constant({ pivots: 2 }))), goals, (course, ends) => {
        const region = reachOf(course, work());
        for (const end of ends) {
          const [route, outside] = [routeTo(course, end, work()), outsideBy(region, end)];
          if (route) expect(judge(course, route.points, work()).faults).toEqual([]);
          if (Math.abs(outside) > TOLERANCE)
            expect({ end, found: route !== undefined }).toEqual({ end, found: outside < 0 });
        }
      }),
      { numRuns },
    );
  });

  it('offers the end of any route that passes the check, and finds one that costs no more', () => {
    const legs = fc.array(fc.tuple(fc.integer({ min: 0, max: 23 }), fc.integer({ min: 1, max: 10 })), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(exact, fc.array(legs, { minLength: 40, maxLength: 40 }), (course, walks) => {
        const region = reachOf(course, work());
        for (const walk of walks) {
          let { x, y } = course.start;
          const route = walk.map(([turn, halves], index) => {
            const angle = ((index === 0 && turn % 2 ? (course.start.heading ?? 0) : turn * 15 + 1) * Math.PI) / 180;
            [x, y] = [x + (Math.cos(angle) * halves) / 2, y + (Math.sin(angle) * halves) / 2];
            return { x, y };
          });
          const { faults, cost } = judge(course, route, work());
          if (faults.length > 0 || cost > course.allowance - TOLERANCE) continue;
          expect({ route, offered: outsideBy(region, { x, y }) < TOLERANCE }).toEqual({ route, offered: true });
          expect({ route, found: routeTo(course, { x, y }, work())?.cost < cost + TOLERANCE }).toEqual({
            route,
            found: true,
          });
        }
      }),
      { numRuns },
    );
  });

  it('mirrors the region when the board is mirrored', () => {
    const flip = (point) => ({ ...point, x: 24 - point.x, heading: 180 - (point.heading ?? 0) });
    const flipAll = (features) => features.map((feature) => ({ ...feature, outline: feature.outline.map(flip) }));
    fc.assert(
      fc.property(exact, goals, (course, ends) => {
        const [barriers, tolls, noEnding] = [course.barriers, course.tolls, course.noEnding].map(flipAll);
        const region = reachOf(course, work());
        const mirrored = reachOf({ ...course, start: flip(course.start), barriers, tolls, noEnding }, work());
        expect(Math.abs(areaOf(mirrored) - areaOf(region))).toBeLessThan(0.05 + areaOf(region) / 1000);
        for (const end of ends.filter((each) => Math.abs(outsideBy(region, each)) > TOLERANCE)) {
          expect(outsideBy(mirrored, flip(end)) < 0).toBe(outsideBy(region, end) < 0);
        }
      }),
      { numRuns },
    );
  });
});
