import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { LegalMoves, MoveVerdict, PointInput } from '../../client';
import { useAnswer } from '../api';
import { type Board, hexBoard, table } from '../boards';
import { fieldsIn, numberIn } from '../json';
import type { ViewProps } from '../link';
import { Behind } from '../parts/behind';
import { Form } from '../parts/form';
import { GameMenu, useGame } from '../parts/game-menu';
import { Tabletop } from '../parts/tabletop';
import { Fault, Grounds, Objections } from '../parts/verdict';
import { SAMPLES } from '../samples';
import { resolved, schemaFor, Service } from '../schemas';
import { label, rounded } from '../words';

const AFRESH = { unit: undefined, kind: undefined, at: undefined, to: undefined };

function pointIn(value: unknown, board: Board): PointInput | undefined {
  const [x, y] = [fieldsIn(value).x, fieldsIn(value).y].map(numberIn);
  return x === undefined || y === undefined ? undefined : board.snap({ x, y });
}

export function MoveView({ state, update }: ViewProps): JSX.Element {
  const { schemas } = useContext(Service);
  const game = useGame(state.game);
  const fields = fieldsIn(schemaFor('PositionInput', game.field, schemas).properties);
  const board = fields.board ? hexBoard : table;
  const unit = state.unit ?? SAMPLES[game.id].mover;
  const at = pointIn(state.at, board) ?? board.start;
  const to = pointIn(state.to, board);
  const position = { [game.field]: { unit, ...board.position(at) } };

  const asking = { query: 'legalMoves', args: { position } };
  const { answer, error, waiting } = useAnswer<LegalMoves>(asking);
  const options = answer?.options ?? [];
  const option = options.find(({ kind }) => kind === state.kind) ?? options.find(({ legal }) => legal) ?? options[0];
  const routing =
    to && option?.legal
      ? { query: 'findRoute', args: { position, move: { kind: option.kind, ...board.destination(to) } } }
      : undefined;
  const route = useAnswer<MoveVerdict>(routing);

  return (
    <div class="columns wide-first">
      <section class="card" aria-label="The board" aria-busy={waiting || route.waiting}>
        <p class="chips">
          <GameMenu chosen={game.id} onChange={(chosen) => update({ game: chosen?.id, ...AFRESH })} />
          {options.map((each) => (
            <button
              type="button"
              class={each.legal ? '' : 'barred'}
              aria-pressed={each === option}
              onClick={() => update({ kind: each.kind })}
            >
              {label(each.kind)} {each.legal && each.allowance !== null && <small>{rounded(each.allowance)}</small>}
            </button>
          ))}
        </p>
        <Tabletop
          board={board}
          at={at}
          to={to}
          reach={option ? board.reach(option) : ''}
          route={route.answer?.legal ? board.route(route.answer) : []}
          onDrag={(dragged) => update({ at: dragged, to: undefined })}
          onTap={(tapped) => update({ to: tapped })}
        />
        <p class="legend">
          {[...board.kinds, 'ENEMY'].map((kind) => (
            <span>
              <i class={kind} /> {label(kind)}
            </span>
          ))}
        </p>
        <p class="muted">Drag the gold base to see where it may go. Tap the board for the cheapest route.</p>
        <Fault error={error ?? route.error} />
        <Objections objections={[...(option?.objections ?? []), ...(route.answer?.objections ?? [])]} />
        {route.answer?.legal && route.answer.cost !== null && (
          <p class="summary" role="status">
            That route costs {rounded(route.answer.cost)}.
          </p>
        )}
        {(route.answer ?? option)?.tests.map(({ text }) => (
          <p class="warning">{text}</p>
        ))}
        {answer && <Grounds verdict={{ ...answer, objections: [] }} />}
      </section>
      <div>
        <section class="card" aria-label="The unit">
          <h2>The unit</h2>
          <Form
            schema={resolved(fields.unit, schemas)}
            value={unit}
            onChange={(changed) => update({ unit: changed })}
          />
        </section>
        <Behind view="move" state={state} requests={[asking, routing]} />
      </div>
    </div>
  );
}
