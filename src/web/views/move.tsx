import type { JSX } from 'preact';
import type { LegalMoves, MoveOption, MoveVerdict, PointInput as Point } from '../../client';
import { useAnswer } from '../api';
import { Board } from '../board/board';
import {
  apart,
  centreOf,
  COUNTER_RADIUS,
  type Ground,
  hexAt,
  hexGround,
  nearestIn,
  reachPath,
  tableGround,
  within,
} from '../board/ground';
import { Around, concerns } from '../form/field';
import { useOffers } from '../form/offers';
import { UnitForm } from '../form/unit-form';
import { fieldsIn, numberIn } from '../json';
import type { ViewProps } from '../link';
import { Behind } from '../parts/behind';
import { GameMenu } from '../parts/game-menu';
import { MoveTests } from '../parts/move-tests';
import { Fault, Grounds, Objections } from '../parts/verdict';
import { HEX_BOARD, SAMPLES, TABLE } from '../samples';
import { useGame } from '../service';
import { label, rounded } from '../words';

/** The ground that the view moves a base on, and how requests name its places. */
interface Scene {
  readonly ground: Ground;
  readonly start: Point;
  readonly others: readonly { readonly side: string; readonly at: Point; readonly path: string }[];
  readonly position: (at: Point) => object;
  readonly destination: (to: Point) => object;
}

const ON_A_TABLE: Scene = {
  ground: tableGround(TABLE),
  start: { x: 14, y: 13 },
  others: TABLE.others.map(({ side, at }, index) => ({ side, at, path: `table.others.${index}` })),
  position: (at) => ({ at: { ...at, radius: COUNTER_RADIUS, heading: 0 }, table: TABLE }),
  destination: (to) => ({ points: [to] }),
};

const ON_HEXES: Scene = {
  ground: hexGround(HEX_BOARD),
  start: centreOf({ column: 5, row: 5 }),
  others: HEX_BOARD.others.map(({ side, at }, index) => ({ side, at: centreOf(at), path: `board.others.${index}` })),
  position: (at) => ({ at: hexAt(at), board: HEX_BOARD, urban: true }),
  destination: (to) => ({ hexes: [hexAt(to)] }),
};

const AFRESH = { unit: undefined, kind: undefined, at: undefined, to: undefined };
/** How near to a base's centre a finger must come to mean that base. */
const TOUCH = 1.5;

function pointIn(value: unknown): Point | undefined {
  const [x, y] = [fieldsIn(value).x, fieldsIn(value).y].map(numberIn);
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** Keeps a whole base on the table. */
function standing({ x, y }: Point, { size, snap }: Ground): Point {
  const inside = (value: number, extent: number): number => within(value, COUNTER_RADIUS, extent - COUNTER_RADIUS);
  return snap({ x: inside(x, size.x), y: inside(y, size.y) });
}

/** A tap on an enemy that some kind of move reaches means that move, to the near side of the enemy. */
function chargeAt(
  tapped: Point,
  from: Point,
  scene: Scene,
  options: readonly MoveOption[],
): { kind: string; to?: Point } | undefined {
  const enemy = scene.others.find(({ at }) => apart(at, tapped) <= TOUCH);
  const charge = options.find(({ legal, enemies }) => legal && enemies.some(({ path }) => path === enemy?.path));
  if (!enemy || !charge) return undefined;
  const step = COUNTER_RADIUS / (apart(from, enemy.at) || 1);
  const nearSide = { x: enemy.at.x + (from.x - enemy.at.x) * step, y: enemy.at.y + (from.y - enemy.at.y) * step };
  return { kind: charge.kind, to: nearestIn(charge, nearSide) };
}

function verdictOn({ cost, enemies }: MoveVerdict): string {
  if (cost === null) return 'It may be set down there.';
  return `${enemies.length > 0 ? 'It reaches the enemy. ' : ''}That route costs ${rounded(cost)}.`;
}

export function MoveView({ state, update }: ViewProps): JSX.Element {
  const game = useGame(state.game);
  const scene = game.onHexes ? ON_HEXES : ON_A_TABLE;
  const { ground, others } = scene;
  const unit = state.unit ?? SAMPLES[game.id].mover;
  const at = standing(pointIn(state.at) ?? scene.start, ground);
  const to = pointIn(state.to);
  const position = { [game.field]: { unit, ...scene.position(at) } };

  const asking = { query: 'legalMoves', args: { position } };
  const { answer, latest, failure, waiting } = useAnswer<LegalMoves>(asking);
  const moves = waiting ? latest : answer;
  const options = moves?.options ?? [];
  const option = options.find(({ kind }) => kind === state.kind) ?? options.find(({ legal }) => legal) ?? options[0];
  const routing =
    to && option?.legal
      ? { query: 'findRoute', args: { position, move: { kind: option.kind, ...scene.destination(to) } } }
      : undefined;
  const { answer: route, ...routed } = useAnswer<MoveVerdict>(routing);
  const way = route?.legal && route.cost !== null ? [at, ...(route.points ?? route.hexes?.map(centreOf) ?? [])] : [];

  const kindButton = (each: MoveOption): JSX.Element => (
    <button
      type="button"
      class={each.legal ? '' : 'barred'}
      aria-pressed={each === option}
      onClick={() => update({ kind: each.kind })}
    >
      {label(each.kind)} {each.legal && each.allowance !== null && <small>{rounded(each.allowance)}</small>}
    </button>
  );
  const barred = options.filter(({ legal }) => !legal);
  const unitPath = `position.${game.field}.unit`;
  const offersFor = useOffers(game);
  return (
    <div class="columns wide-first">
      <section class="card" aria-label="The board" aria-busy={waiting || routed.waiting}>
        <p class="chips spaced">
          <GameMenu chosen={game.id} onChange={(chosen) => update({ game: chosen?.id, ...AFRESH })} />
          {options.filter(({ legal }) => legal).map(kindButton)}
        </p>
        <Board
          ground={ground}
          reach={option && reachPath(option)}
          cursor={to ?? at}
          onPick={(tapped) => update(chargeAt(tapped, at, scene, option ? [option, ...options] : []) ?? { to: tapped })}
          handle={{ at, onDrag: (dragged) => update({ at: dragged, to: undefined }) }}
        >
          {others.map((other) => (
            <circle class={`base ${other.side}`} cx={other.at.x} cy={other.at.y} r={COUNTER_RADIUS} />
          ))}
          <polyline class="route" points={way.map(({ x, y }) => `${x},${y}`).join(' ')} />
          {to && <circle class="destination" cx={to.x} cy={to.y} r={COUNTER_RADIUS} />}
          <circle class="base mover" cx={at.x} cy={at.y} r={COUNTER_RADIUS} />
        </Board>
        <p class="muted">
          Drag the gold base to see where it may go. Tap the board for the cheapest route, or the red enemy to charge
          it.
        </p>
        <Fault failure={concerns(failure, unitPath) ? undefined : (failure ?? routed.failure)} />
        <Objections objections={[...(option?.objections ?? []), ...(route?.objections ?? [])]} />
        {route?.legal && (
          <p class="summary" role="status">
            {verdictOn(route)}
          </p>
        )}
        <MoveTests tests={(route ?? option)?.tests ?? []} terrain={ground.terrain} />
        {barred.length > 0 && (
          <details class="muted">
            <summary>Moves that it may not make: {barred.length}</summary>
            <p class="chips spaced">{barred.map(kindButton)}</p>
          </details>
        )}
        {moves && <Grounds verdict={{ ...moves, objections: [] }} />}
      </section>
      <div>
        <div class="card">
          <Around.Provider value={{ failure, offersFor }}>
            <UnitForm
              title="The unit"
              game={game}
              path={unitPath}
              value={unit}
              onChange={(changed) => update({ unit: changed })}
            />
          </Around.Provider>
        </div>
        <Behind view="move" state={state} requests={[asking, routing]} />
      </div>
    </div>
  );
}
