import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { PointInput } from '../../client';
import type { Board } from '../boards';

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

interface Props {
  readonly board: Board;
  readonly at: PointInput;
  readonly to: PointInput | undefined;
  /** The outline of where it may go, as a path. */
  readonly reach: string;
  readonly route: readonly PointInput[];
  readonly onDrag: (at: PointInput) => void;
  readonly onTap: (to: PointInput) => void;
}

export function Tabletop({ board, at, to, reach, route, onDrag, onTap }: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const under = ({ clientX, clientY }: MouseEvent): PointInput =>
    board.snap(new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse()));
  return (
    <div class="tabletop">
      <svg
        ref={svg}
        viewBox={`0 0 ${board.size.x} ${board.size.y}`}
        role="img"
        aria-label="The board"
        onClick={(event) => onTap(under(event))}
      >
        {board.ground}
        <path class="reach" d={reach} />
        {route.length > 0 && (
          <polyline class="route" points={[at, ...route].map(({ x, y }) => `${x},${y}`).join(' ')} />
        )}
        {to && <circle class="destination" cx={to.x} cy={to.y} r={board.radius} />}
        <circle class="mover" cx={at.x} cy={at.y} r={board.radius} />
      </svg>
      <button
        type="button"
        class="handle"
        aria-label="Your base: drag it, or use the arrow keys"
        style={{ left: `${(100 * at.x) / board.size.x}%`, top: `${(100 * at.y) / board.size.y}%` }}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && onDrag(under(event))}
        onKeyDown={(event) => {
          const [across, down] = ARROWS.get(event.key) ?? [];
          if (across === undefined || down === undefined) return;
          event.preventDefault();
          onDrag(board.snap({ x: at.x + across * board.stride.x, y: at.y + down * board.stride.y }));
        }}
      />
    </div>
  );
}
