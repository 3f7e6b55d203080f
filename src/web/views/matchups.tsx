import type { JSX } from 'preact';
import type { Game, Matchup, Matchups } from '../../client';
import { useAnswer } from '../api';
import { type Army, armyIn, nameOf } from '../armies';
import { useArmies } from '../use-armies';
import { Around } from '../form/field';
import { Situation } from '../form/situation';
import { type Fields, fieldsIn, without } from '../json';
import type { ViewProps } from '../link';
import { gridOf } from '../opening-attack';
import { ArmyMenu } from '../parts/army-menu';
import { Behind } from '../parts/behind';
import { GameMenu } from '../parts/game-menu';
import { Fault } from '../parts/verdict';
import type { Failure, Request } from '../requests';
import { SAMPLES } from '../samples';
import { useGame } from '../service';
import { percent, plainly, rounded } from '../words';

/** One attacker a request, so that two long lists stay within the work limit and rows come as they are ready. */
function rowRequest(game: Game, situation: Fields, attacker: Fields, { units }: Army): Request {
  const grid = gridOf(
    situation,
    [attacker],
    units.map(({ unit }) => unit),
  );
  return { query: 'matchups', args: { matchups: { [game.field]: grid }, measures: ['CASUALTIES'] } };
}

function Cell({ cell, onOpen }: { cell: Matchup; onOpen: () => void }): JSX.Element {
  const { legal, means, killChance, error, objections } = cell;
  const mean = means[0]?.mean ?? 0;
  return (
    <td>
      <button
        type="button"
        style={{ '--heat': `${legal ? 70 * Math.min(1, Math.max(killChance ?? 0, mean / 4)) : 0}%` }}
        title={plainly(error?.message ?? objections[0]?.message ?? cell.using?.join(', ') ?? '')}
        onClick={onOpen}
      >
        {legal ? <b>{rounded(mean)}</b> : <small>{error ? 'Needs a figure' : 'Not allowed'}</small>}
        {killChance !== null && <small>{percent(killChance)}</small>}
      </button>
    </td>
  );
}

interface RowProps {
  readonly name: string;
  readonly request: Request;
  readonly columns: number;
  readonly onOpen: (cell: Matchup) => void;
}

function Row({ name, request, columns, onOpen }: RowProps): JSX.Element {
  const { answer, failure, waiting } = useAnswer<Matchups>(request);
  return (
    <tr aria-busy={waiting}>
      <th scope="row">{name}</th>
      {answer?.cells.map((cell) => <Cell cell={cell} onOpen={() => onOpen(cell)} />) ?? (
        <td colSpan={columns}>
          <Fault failure={failure} />
        </td>
      )}
    </tr>
  );
}

/** A refusal of the grid, as one of the situation's form, where a distance or a band is one value. */
function inForm(failure: Failure | undefined): Failure | undefined {
  return failure && { ...failure, path: failure.path?.replace(/\.(distance|band)s(\.0)?$/, '.$1') };
}

export function MatchupsView({ state, update, go }: ViewProps): JSX.Element {
  const game = useGame(state.game);
  const { own, ready } = useArmies(game);
  const armies = [...own, ...ready];
  const attackers = armyIn(state.attackers) ?? armies[0];
  const targets = armyIn(state.targets) ?? armies[1] ?? armies[0];
  const situation = fieldsIn(state.situation ?? without(SAMPLES[game.id].attack, 'attacker', 'target'));
  const rows = targets
    ? (attackers?.units ?? []).map(({ unit }) => ({ unit, request: rowRequest(game, situation, unit, targets) }))
    : [];
  const first = useAnswer<Matchups>(rows[0]?.request);
  const failure = inForm(first.failure);
  const open = (attacker: Fields, { target, using }: Matchup): void => {
    const attack = { ...situation, attacker, target: targets?.units[target]?.unit, using: using ?? undefined };
    go('attack', () => ({ game: game.id, attack }));
  };
  return (
    <>
      <section class="card" aria-label="The armies">
        <GameMenu
          chosen={game.id}
          onChange={(chosen) =>
            update({ game: chosen?.id, attackers: undefined, targets: undefined, situation: undefined })
          }
        />
        <div class="form">
          <ArmyMenu
            name="Attackers"
            armies={armies}
            chosen={attackers}
            onChange={(army) => update({ attackers: army })}
          />
          <ArmyMenu name="Targets" armies={armies} chosen={targets} onChange={(army) => update({ targets: army })} />
          <button type="button" onClick={() => update({ attackers: targets, targets: attackers })}>
            Swap
          </button>
        </div>
        <Around.Provider value={{ failure }}>
          <Situation
            game={game}
            path={`matchups.${game.field}`}
            attack={situation}
            onChange={(changed) => update({ situation: changed })}
          />
        </Around.Provider>
      </section>
      <section class="card" aria-label="The matchups" aria-busy={first.waiting}>
        <p class="muted">
          Mean casualties, and the chance of destroying the whole target. Tap a cell for its ruling. Lists that you read
          under Roster are in the menus too.
        </p>
        {failure?.code !== 'BAD_USER_INPUT' || /\.(attackers|targets)/.test(failure.path ?? '') ? (
          <div class="matchups" tabIndex={0} role="group" aria-label="Attackers by targets">
            <table>
              <thead>
                <tr>
                  <td />
                  {targets?.units.map(({ unit }) => (
                    <th scope="col">{nameOf(unit)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map(({ unit, request }) => (
                  <Row
                    name={nameOf(unit)}
                    request={request}
                    columns={targets?.units.length ?? 1}
                    onOpen={(cell) => open(unit, cell)}
                  />
                ))}
              </tbody>
            </table>
          </div>
        ) : null}
      </section>
      <Behind view="matchups" state={state} requests={[rows[0]?.request]} />
    </>
  );
}
