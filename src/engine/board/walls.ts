import { itemAt, sum } from '../core/lists';
import type { Work } from '../core/work';
import { boundsOf, type Feature, PADDING, judgedGrowth, searchedGrowth, type LocalCourse } from './course';
import { bend, clearance, distance, type Point, rectangle, type Ring } from './plane';
import { curveAmong, grown, united } from './regions';

export class Corner implements Point {
  before: Corner = this;
  after: Corner = this;
  /** The most allowance that a search has had left on reaching it. */
  left = 0;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly wall: Wall,
  ) {}

  get convex(): boolean {
    return bend(this.before, this, this.after) > 0;
  }
}

/** A ring that costs `toll` to cross from right to left. Its bounding circle lets a search skip it if far off. */
export class Wall implements Point {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly corners: readonly Corner[];
  readonly convex: boolean;

  constructor(
    ring: Ring,
    readonly toll: number,
    /** The radius of its rounded corners. */
    readonly rounding = 0,
  ) {
    this.corners = ring.map(({ x, y }) => new Corner(x, y, this));
    let before = itemAt(this.corners, ring.length - 1);
    for (const corner of this.corners) {
      corner.before = before;
      before.after = corner;
      before = corner;
    }
    this.x = sum(ring, ({ x }) => x) / ring.length;
    this.y = sum(ring, ({ y }) => y) / ring.length;
    this.radius = ring.reduce((most, corner) => Math.max(most, distance(this, corner)), 0);
    this.convex = this.corners.every(({ convex }) => convex);
  }
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** What a search steers round. Each of `ends` that a check finds outside a feature is outside its wall too. */
export function wallsOf(local: LocalCourse<unknown>, ends: readonly Point[], work: Work): Wall[] {
  // Curves are drawn finer for a base that cannot bend round them, since a long straight line magnifies any error.
  const isStiff = local.straight === true || (local.pivots ?? Infinity) < 2;
  const curve = curveAmong(local.barriers.length + local.tolls.length) / (isStiff ? 4 : 1);
  let made = 0;
  const round = (feature: Feature<unknown>, toll: number, inwards = false): Wall[] => {
    const { outline } = feature;
    const judged = judgedGrowth(feature);
    // No two walls are grown alike, so no corner lies exactly on another wall's edge or in line with two others.
    const jitter = ((++made * GOLDEN) % 1) * (PADDING / 6);
    let grow = searchedGrowth(feature) + jitter;
    const close = ends.filter((end) => {
      const room = clearance(outline, end);
      if (judged === 0 || room < judged || room > grow + 2 * curve) return false;
      grow = Math.min(grow, judged + (room - judged) * (0.5 + 100 * jitter));
      return true;
    });
    return grown({ outline, grow }, work, curve, close).map(
      (ring) => new Wall(inwards ? ring.toReversed() : ring, toll, grow),
    );
  };
  const [left, bottom, right, top] = boundsOf(local);
  const edge = rectangle(left - 1e-6, bottom - 1e-6, right + 1e-6, top + 1e-6);
  const verges = local.keepTo?.shapes
    .filter(({ outline, grow }) => clearance(outline, local.start) - grow <= local.allowance)
    .flatMap(({ outline, grow }) => grown({ outline, grow: grow + 2.5 * PADDING }, work, PADDING));
  return [
    ...local.barriers.flatMap((barrier) => round(barrier, Infinity)),
    ...local.tolls.flatMap((piece) => round(piece, piece.toll)),
    ...(local.traps ?? []).flatMap((trap) => round(trap, Infinity, true)),
    ...[edge, ...(verges ? united(verges, work) : [])].map((ring) => new Wall(ring.toReversed(), Infinity)),
  ];
}
