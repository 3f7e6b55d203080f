import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { AnswerInput, MoveOption, Play, PointInput as Point, UnitInPlay } from '../../client';
import { Board } from '../board/board';
import {
  centreOf,
  cornersOf,
  COUNTER_RADIUS,
  type Ground,
  hexagon,
  hexAt,
  hexGround,
  nearestIn,
  outlineOf,
  reachPath,
  tableGround,
} from '../board/ground';
import { Select } from '../parts/controls';
import { colourOf, numberOf } from './tags';

const COMPASS = [
  '→ East',
  '↘ South-east',
  '↓ South',
  '↙ South-west',
  '← West',
  '↖ North-west',
  '↑ North',
  '↗ North-east',
];
const FACINGS = [
  { label: 'As it comes', value: undefined },
  ...COMPASS.map((label, index) => ({ label, value: 45 * index })),
];

type Base = UnitInPlay['bases'][number];

function basesOf({ bases, hex }: UnitInPlay): readonly Base[] {
  return hex ? [{ ...centreOf(hex), radius: COUNTER_RADIUS, heading: null }] : bases;
}

function Disc({ base: { x, y, radius, heading }, class: kind }: { base: Base; class: string }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) rotate(${heading ?? 0})`}>
      <circle class={kind} r={radius} />
      {heading !== null && <path class="nose" d={`M${radius / 2},0H${radius}`} />}
    </g>
  );
}

function Pieces({ play, active }: { play: Play; active: UnitInPlay | undefined }): JSX.Element {
  const standing = play.units.filter(({ destroyed }) => !destroyed);
  return (
    <>
      {play.markers.map(({ label, player, at, outline, hexes }) => {
        const centre = at ?? outline?.[0] ?? hexes?.map(centreOf)[0];
        return (
          <g class={`marker ${colourOf(play, player)}`}>
            <path d={(outline ? outlineOf(outline) : '') + (hexes ?? []).map(hexagon).join('')} />
            {at && <circle cx={at.x} cy={at.y} r={0.6} />}
            {centre && (
              <text x={centre.x} y={centre.y} dy="1.7em">
                {label}
              </text>
            )}
          </g>
        );
      })}
      {standing.map((unit) => (
        <g class={colourOf(play, unit.player)}>
          <title>{unit.name}</title>
          {basesOf(unit).map((base) => (
            <Disc base={base} class={unit === active ? 'base active' : 'base'} />
          ))}
        </g>
      ))}
      {standing.map((unit) =>
        basesOf(unit).map(({ x, y, radius }, index) => (
          <text
            class={index === 0 ? 'number first' : 'number'}
            style={{ '--radius': `${radius}px` }}
            x={x}
            y={y}
            dy="0.35em"
          >
            {numberOf(play, unit)}
          </text>
        )),
      )}
    </>
  );
}

export type Place = Extract<AnswerInput, { at: unknown } | { hex: unknown }>;

export interface Placing {
  /** Where the unit may go. Left out, anywhere. */
  readonly move?: MoveOption;
  readonly verb: string;
  readonly onPlace: (place: Place) => void;
}

interface Props {
  readonly play: Play;
  readonly unitId: string | null | undefined;
  readonly placing?: Placing;
  /** What was picked is dropped when this changes. */
  readonly step?: number;
}

function groundOf({ table, board }: Play): Ground | undefined {
  return table ? tableGround(table) : board ? hexGround(board) : undefined;
}

/** The game's table or board. Given something to place, a tap picks the nearest place on offer, and a button confirms it. */
export function PlayTable({ play, unitId, placing, step }: Props): JSX.Element | null {
  const ground = useMemo(() => groundOf(play), [play]);
  const [isClose, setClose] = useState(false);
  const [picked, setPicked] = useState<{ step?: number; point?: Point; heading?: number }>({});
  if (!ground) return null;
  const { point, heading } = picked.step === step && placing ? picked : { point: undefined, heading: undefined };
  const unit = play.units.find(({ id }) => id === unitId);
  const bases = unit ? basesOf(unit) : [];
  const move = placing?.move;
  const to = point && (move ? nearestIn(move, point) : point);
  const around = [...(move ? cornersOf(move) : []), ...bases];
  const confirm = (): void => to && placing?.onPlace(ground.onHexes ? { hex: hexAt(to) } : { at: { ...to, heading } });
  return (
    <div class={colourOf(play, unit?.player ?? null)}>
      <Board
        ground={ground}
        reach={move && reachPath(move)}
        closeOn={isClose ? around : []}
        cursor={point ?? bases[0] ?? (move && nearestIn(move, { x: ground.size.x / 2, y: ground.size.y / 2 }))}
        onPick={placing && ((tapped) => setPicked({ step, point: tapped, heading }))}
        onEnter={confirm}
      >
        <Pieces play={play} active={unit} />
        {to && bases[0] && <polyline class="route intended" points={`${bases[0].x},${bases[0].y} ${to.x},${to.y}`} />}
        {to && (
          <Disc
            class="destination"
            base={{ ...to, radius: bases[0]?.radius ?? COUNTER_RADIUS, heading: heading ?? null }}
          />
        )}
      </Board>
      <div class="row">
        {placing && (
          <button type="button" class="primary grows" disabled={!to} onClick={confirm}>
            {to ? placing.verb : 'Tap the board'}
          </button>
        )}
        {placing && unit && !ground.onHexes && (
          <Select
            name="Facing"
            offers={FACINGS}
            value={heading}
            onChange={(facing) => setPicked({ step, point, heading: facing })}
          />
        )}
        {around.length > 0 && (
          <button type="button" aria-pressed={isClose} onClick={() => setClose(!isClose)}>
            Zoom
          </button>
        )}
      </div>
    </div>
  );
}
