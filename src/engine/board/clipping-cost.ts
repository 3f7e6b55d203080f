import { itemAt } from '../core/lists';
import type { Work } from '../core/work';
import { bend, boxOf, eachEdge, type Point, type Ring } from './plane';

const BANDS = 128;
/** Up to this many pairs of edges could all cross, and still be clipped in good time. */
const FEW_PAIRS = 300_000;
const WORK_PER_CROSSING = 60;
const DOING = 'untangling outlines';

/** An upper bound on the pairs of edges that cross: it counts the pairs that share a horizontal band. */
function pairsAbreast(rings: readonly Ring[]): number {
  const { bottom, top } = boxOf(rings);
  const changes = new Array<number>(BANDS + 2).fill(0);
  const bandOf = (y: number): number => Math.floor(((y - bottom) / (top - bottom || 1)) * BANDS);
  const starting = [...changes];
  for (const ring of rings) {
    eachEdge(ring, (a, b) => {
      const [first, last] = [bandOf(Math.min(a.y, b.y)), bandOf(Math.max(a.y, b.y))];
      starting[first] = itemAt(starting, first) + 1;
      changes[last + 1] = itemAt(changes, last + 1) - 1;
    });
  }
  let abreast = 0;
  return starting.reduce((pairs, count, band) => {
    abreast += count + itemAt(changes, band);
    return pairs + count * abreast;
  }, 0);
}

/** Clipping cannot be interrupted, and takes time for each crossing of two edges, so those are paid for beforehand. */
export function payForCrossings(rings: readonly Ring[], work: Work): void {
  if (pairsAbreast(rings) <= FEW_PAIRS) return;
  const edges: { a: Point; b: Point; left: number; right: number; bottom: number; top: number }[] = [];
  for (const ring of rings) {
    eachEdge(ring, (a, b) => {
      const [left, right, bottom, top] = [
        Math.min(a.x, b.x),
        Math.max(a.x, b.x),
        Math.min(a.y, b.y),
        Math.max(a.y, b.y),
      ];
      edges.push({ a, b, left, right, bottom, top });
    });
  }
  edges.sort((one, other) => one.bottom - other.bottom);
  edges.forEach(({ a, b, left, right, top }, index) => {
    let effort = 0;
    for (let next = index + 1, other = edges[next]; other && other.bottom <= top; other = edges[++next]) {
      effort += 0.5;
      if (other.left > right || other.right < left) continue;
      const crosses =
        bend(a, b, other.a) * bend(a, b, other.b) < 0 && bend(other.a, other.b, a) * bend(other.a, other.b, b) < 0;
      effort += crosses ? WORK_PER_CROSSING : 4;
    }
    work.spend(effort, DOING);
  });
}
