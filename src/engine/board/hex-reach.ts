import type { Work } from '../core/work';
import { type Hex, HEX_SIDES, hexBeside, hexDistance, type HexGrid, hexKey, isOnGrid, sameHex } from './hexes';
import { Queue } from './queue';

export interface Footing<Tag> {
  /** What it costs to enter the hex. */
  readonly cost: number;
  /** Why the hex cannot be entered. */
  readonly noEntry?: Tag;
  /** Why a move cannot end in it. */
  readonly noEnding?: Tag;
  /** Why a move that enters it can go no further. */
  readonly noLeaving?: Tag;
}

/** A move on a hex board. The reach, the check and the search all read this. */
export interface HexCourse<Tag> {
  readonly grid: HexGrid;
  readonly start: Hex;
  readonly allowance: number;
  readonly footing: (hex: Hex) => Footing<Tag>;
}

export interface HexStep extends Hex {
  /** The cost of the whole route up to here. */
  readonly cost: number;
}

export type HexFault<Tag> = { readonly index: number } & (
  | { readonly kind: 'ENTERS' | 'ENDS_IN' | 'LEAVES'; readonly tag: Tag }
  | { readonly kind: 'OFF_BOARD' | 'NOT_ADJACENT' | 'TOO_FAR' }
);

interface Visit extends HexStep {
  readonly previous: Visit | undefined;
  readonly mayEnd: boolean;
  readonly stops?: boolean;
}

const WORK_PER_HEX = 150;
/** Allows for rounding, since costs such as 0.1 do not add up exactly. */
const SLACK = 1e-9;

/** Every other hex that can be entered, cheapest first. */
function* visits<Tag>({ grid, start, allowance, footing }: HexCourse<Tag>, work: Work): Generator<Visit> {
  const queue = new Queue<Visit>();
  const seen = new Set([hexKey(grid, start)]);
  const first = { column: start.column, row: start.row, cost: 0, previous: undefined, mayEnd: false };
  for (let visit: Visit | undefined = first; visit; visit = queue.take()) {
    work.spend(WORK_PER_HEX, 'searching the board');
    if (visit.previous) yield visit;
    for (const side of visit.stops ? [] : HEX_SIDES) {
      const hex = hexBeside(visit, side);
      // A hex costs the same from every side, so the first way found into it is the cheapest.
      if (!isOnGrid(grid, hex) || seen.has(hexKey(grid, hex))) continue;
      seen.add(hexKey(grid, hex));
      const { cost: step, noEntry, noEnding, noLeaving } = footing(hex);
      const cost = visit.cost + step;
      if (noEntry !== undefined || cost > allowance + SLACK) continue;
      const [mayEnd, stops] = [noEnding === undefined, noLeaving !== undefined];
      queue.add({ column: hex.column, row: hex.row, cost, previous: visit, mayEnd, stops }, cost);
    }
  }
}

function stepOf({ column, row, cost }: HexStep): HexStep {
  return { column, row, cost };
}

/** Where the unit may end, its own hex left out, cheapest first. */
export function hexesInReach<Tag>(course: HexCourse<Tag>, work: Work): HexStep[] {
  return [...visits(course, work)].filter(({ mayEnd }) => mayEnd).map(stepOf);
}

/** The cheapest way to a hex, if the move may end there. */
export function hexRoute<Tag>(course: HexCourse<Tag>, goal: Hex, work: Work): HexStep[] | undefined {
  for (const visit of visits(course, work)) {
    if (!visit.mayEnd || !sameHex(visit, goal)) continue;
    const route: HexStep[] = [];
    for (let step = visit; step.previous; step = step.previous) route.push(stepOf(step));
    return route.reverse();
  }
  return undefined;
}

/** Judges the hexes after the start exactly as given. */
export function judgeHexes<Tag>(
  { grid, start, allowance, footing }: HexCourse<Tag>,
  hexes: readonly Hex[],
): { steps: HexStep[]; faults: HexFault<Tag>[] } {
  const faults: HexFault<Tag>[] = [];
  let cost = 0;
  const steps = hexes.map((hex, index) => {
    const onGrid = isOnGrid(grid, hex);
    const { cost: step, noEntry, noEnding, noLeaving }: Footing<Tag> = onGrid ? footing(hex) : { cost: 1 };
    if (!onGrid) faults.push({ kind: 'OFF_BOARD', index });
    if (hexDistance(hexes[index - 1] ?? start, hex) !== 1) faults.push({ kind: 'NOT_ADJACENT', index });
    if (noEntry !== undefined) faults.push({ kind: 'ENTERS', tag: noEntry, index });
    else if (noEnding !== undefined && index === hexes.length - 1)
      faults.push({ kind: 'ENDS_IN', tag: noEnding, index });
    else if (noLeaving !== undefined && index < hexes.length - 1)
      faults.push({ kind: 'LEAVES', tag: noLeaving, index });
    if (cost <= allowance + SLACK && cost + step > allowance + SLACK) faults.push({ kind: 'TOO_FAR', index });
    cost += step;
    return stepOf({ ...hex, cost });
  });
  return { steps, faults };
}
