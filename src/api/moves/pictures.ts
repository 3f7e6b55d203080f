import { centreOf, type Hex } from '../../engine/board/hexes';
import type { Base } from '../../engine/board/plane';
import { areaOf } from '../../engine/board/regions';
import { itemAt } from '../../engine/core/lists';
import type { Work } from '../../engine/core/work';
import type { Movement } from '../../engine/movement/description';
import type { MoveKind } from '../../engine/rules/move-kinds';
import type { LegalMoves, LineOfSight, MoveVerdict } from '../../engine/queries';
import { counterIn, hexagon, INK, Scene } from './scene';

export const PICTURED = 'A picture of the board with this answer, as an SVG document. It is drawn only when asked for.';

const COLOURS = ['#0072b2', '#e69f00', '#cc79a7', '#009e73', '#d55e00', '#56b4e9', '#7a5cc7', '#8c8c00'];
const [ALLOWED, FORBIDDEN] = ['#00804a', '#d0021b'];

function baseAt(at: Base | Hex): Base {
  return 'column' in at ? counterIn(at) : at;
}

function sceneOf(movement: Movement, work: Work): Scene {
  const scene = new Scene('table' in movement ? movement.table : movement.board, work);
  scene.base(baseAt(movement.at), INK);
  return scene;
}

function labelOf(kind: MoveKind): string {
  return kind.charAt(0) + kind.slice(1).toLowerCase().replaceAll('_', ' ');
}

export function pictureOfOptions({ inches: { movement, options } }: LegalMoves, work: Work): string {
  const scene = sceneOf(movement, work);
  const layers = options
    .filter(({ legal }) => legal)
    .map(({ kind, region, hexes = [] }, index) => ({
      label: labelOf(kind),
      colour: itemAt(COLOURS, index % COLOURS.length),
      rings: region ?? hexes.map(hexagon),
    }));
  for (const { rings, colour } of layers.toSorted((a, b) => areaOf(b.rings) - areaOf(a.rings)))
    scene.fill(rings, colour, 0.25);
  return scene.svg('Where the unit may move', layers);
}

export function pictureOfRoutes({ inches: { movement, move, journeys }, legal }: MoveVerdict, work: Work): string {
  const scene = sceneOf(movement, work);
  const colour = legal ? ALLOWED : FORBIDDEN;
  for (const { at } of move.bases) scene.base(at, INK);
  [{ ...move, at: baseAt(movement.at) }, ...move.bases.map((base) => ({ ...base, hexes: undefined }))].forEach(
    (asked, index) => {
      const { points = asked.points, hexes = asked.hexes, heading } = journeys[index] ?? {};
      const route = [asked.at, ...(points ?? []), ...(hexes ?? []).map(centreOf)];
      scene.line(route, colour);
      scene.base({ ...asked.at, ...route.at(-1), heading }, colour, false);
    },
  );
  return scene.svg('The route', [{ label: `${labelOf(move.kind)}: ${legal ? 'legal' : 'not legal'}`, colour }]);
}

export function pictureOfSight({ inches: { view, visible } }: LineOfSight, work: Work): string {
  const scene = new Scene('table' in view ? view.table : view.board, work);
  const [from, to, colour] = [baseAt(view.from), baseAt(view.to), visible ? ALLOWED : FORBIDDEN];
  scene.line([from, to], colour);
  scene.base(from, INK);
  scene.base(to, colour);
  return scene.svg('The line of sight', [{ label: visible ? 'In sight' : 'Out of sight', colour }]);
}
