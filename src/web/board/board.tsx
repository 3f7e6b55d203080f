import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { PointInput as Point } from '../../client';
import { label } from '../words';
import { apart, type Ground, hexAt, within } from './ground';

const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** A press that strays less than this many pixels is a tap. */
const LEAST_DRAG = 8;

/** Where an arrow key leads from a place. Any other key is left to the browser. */
function afterArrow(event: KeyboardEvent, from: Point, { stride, snap, onHexes }: Ground): Point | undefined {
  const arrow = ARROWS.get(event.key);
  if (!arrow) return undefined;
  event.preventDefault();
  // Rows of hexes are staggered, so going up or down leans to each side in turn and keeps to one column.
  const lean = onHexes && arrow.y !== 0 ? (hexAt(from).row % 2 === 0 ? 0.1 : -0.1) : 0;
  return snap({ x: from.x + arrow.x * stride.x + lean, y: from.y + arrow.y * stride.y });
}

/** The part of the ground to show: all of it, or as little as holds these points, in the same proportions. */
function frameOf({ size }: Ground, points: readonly Point[]): Point & { scale: number } {
  if (points.length === 0) return { x: 0, y: 0, scale: 1 };
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const [least, most] = [
      Math.min(...points.map((each) => each[axis])),
      Math.max(...points.map((each) => each[axis])),
    ];
    return { middle: (least + most) / 2, share: (most - least) / size[axis] };
  });
  const scale = within(Math.max(across?.share ?? 1, down?.share ?? 1) + 0.1, 0.35, 1);
  const start = (middle = 0, extent = 0): number => within(middle - (extent * scale) / 2, 0, extent * (1 - scale));
  return { x: start(across?.middle, size.x), y: start(down?.middle, size.y), scale };
}

interface Props {
  readonly ground: Ground;
  /** The outline of where a unit may go, as a path. */
  readonly reach?: string;
  /** Given, the board shows only the ground round these. */
  readonly closeOn?: readonly Point[];
  /** Where the arrow keys go on from. */
  readonly cursor?: Point;
  readonly onPick?: (point: Point) => void;
  readonly onEnter?: () => void;
  /** A base that can be dragged. */
  readonly handle?: { readonly at: Point; readonly onDrag: (at: Point) => void };
  /** What stands on it. Text is sized in ems, which stay the same on screen. */
  readonly children: ComponentChildren;
}

export function Board({
  ground,
  reach = '',
  closeOn = [],
  cursor,
  onPick,
  onEnter,
  handle,
  children,
}: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const press = useRef({ x: 0, y: 0, isDrag: false });
  const { size, terrain } = ground;
  const { x, y, scale } = frameOf(ground, closeOn);
  const under = ({ clientX, clientY }: MouseEvent): Point =>
    ground.snap(new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse()));
  return (
    <>
      <div class="tabletop" style={{ maxWidth: `${(70 * size.x) / size.y}vh` }}>
        <svg
          ref={svg}
          viewBox={`${x} ${y} ${size.x * scale} ${size.y * scale}`}
          font-size={(size.x * scale) / 32}
          role={onPick ? 'application' : 'img'}
          tabindex={onPick && 0}
          aria-label={onPick ? 'The board: pick a place with the arrow keys' : 'The board'}
          onClick={(event) => onPick?.(under(event))}
          onKeyDown={(event) => {
            const next = afterArrow(event, cursor ?? { x: size.x / 2, y: size.y / 2 }, ground);
            if (next) onPick?.(next);
            if (event.key === 'Enter') onEnter?.();
          }}
        >
          {terrain.map(({ kind, path }) => (
            <path class={`terrain ${kind}`} d={path} />
          ))}
          <path class="grid" d={ground.grid} />
          <path class="reach" d={reach} />
          {children}
        </svg>
        {handle && (
          <button
            type="button"
            class="handle"
            aria-label="Your base: drag it, or use the arrow keys"
            style={{ left: `${(100 * handle.at.x) / size.x}%`, top: `${(100 * handle.at.y) / size.y}%` }}
            onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
              currentTarget.setPointerCapture(pointerId);
              press.current = { x: clientX, y: clientY, isDrag: false };
            }}
            onPointerMove={(event) => {
              if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
              press.current.isDrag ||= apart(press.current, { x: event.clientX, y: event.clientY }) > LEAST_DRAG;
              if (press.current.isDrag) handle.onDrag(under(event));
            }}
            // The handle is wider than the base, so a tap on it is meant for the ground beneath.
            onPointerUp={(event) => press.current.isDrag || onPick?.(under(event))}
            onKeyDown={(event) => {
              const next = afterArrow(event, handle.at, ground);
              if (next) handle.onDrag(next);
            }}
          />
        )}
      </div>
      <p class="legend">
        {[...new Set(terrain.map(({ kind }) => kind))].map((kind) => (
          <span>
            <i class={`terrain ${kind}`} /> {label(kind)}
          </span>
        ))}
      </p>
    </>
  );
}
