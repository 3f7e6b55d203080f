import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Play, Scenario } from '../../client';
import { useAnswer, useTask } from '../api';
import { type Army, armyIn } from '../armies';
import { useArmies } from '../use-armies';
import { Around, concerns, Field } from '../form/field';
import { type Fields, fieldsIn, listIn, textIn } from '../json';
import type { ViewProps } from '../link';
import { FileButton, Select } from '../parts/controls';
import { Conventions, conventionsIn } from '../parts/conventions';
import { GameMenu } from '../parts/game-menu';
import { Fault } from '../parts/verdict';
import { ask } from '../requests';
import { PLAY_BOARD, playTable } from '../samples';
import { freshSeed } from '../seed';
import { Service, useGame } from '../service';
import { extended, type GameRecord, NO_GAME, recordInFile, requestFor } from './record';
import { Side } from './side';

const SIDES = ['Red', 'Blue'];
const DICE = [
  { label: 'Umpire rolls', value: 'umpire' },
  { label: 'We throw our own', value: 'own' },
];
const REAL = { label: 'Our own: we measure', value: 'real', ground: {} };
const TABLES = [
  { label: 'On screen, 54 by 36', value: 'small', ground: { table: playTable(0.75) } },
  { label: 'On screen, 72 by 48', value: 'large', ground: { table: playTable(1) } },
  REAL,
];
const BOARDS = [{ label: 'On screen, in hexes', value: 'hexes', ground: { board: PLAY_BOARD } }, REAL];
const NOT_A_GAME = { message: 'That file is not a game that Umpire can open.', passing: false };

/** The set-up with this army on the first side that has none of the players' own choosing. */
export function joining(held: Fields, army: Army): Fields {
  const kept: Fields = held.game === army.game ? held : {};
  const players = SIDES.map((_, side) => fieldsIn(listIn(kept.players)[side]));
  const side = players[0]?.army !== undefined && armyIn(players[0].army)?.name !== army.name ? 1 : 0;
  return { ...kept, game: army.game, settingUp: true, players: players.with(side, { ...players[side], army }) };
}

interface Props extends Pick<ViewProps, 'state' | 'update'> {
  readonly onStart: (record: GameRecord, play: Play) => void;
  /** Left out where there is no game to go back to. */
  readonly onBack?: () => void;
}

export function SetUp({ state, update, onStart, onBack }: Props): JSX.Element {
  const { shelve } = useContext(Service);
  const game = useGame(state.game);
  const { own, ready } = useArmies(game);
  const listed = useAnswer<Scenario[]>({ query: 'scenarios', args: { game: game.id } });
  const scenarios = listed.answer ?? [];
  const scenario = scenarios.find(({ key }) => key === state.scenario) ?? scenarios[0];
  const grounds = game.onHexes ? BOARDS : TABLES;
  const held = SIDES.map((_, side) => fieldsIn(listIn(state.players)[side]));
  const players = held.map((player, side) => ({
    name: player.name ?? SIDES[side],
    army: armyIn(player.army) ?? ready[side],
  }));
  const starting = useTask();
  const opening = useTask();

  const start = (): void =>
    starting.run(async (patience) => {
      const setup = {
        ...{ game: game.id, scenario: scenario?.key, turns: state.turns },
        ...(grounds.find(({ value }) => value === state.ground) ?? grounds[0])?.ground,
        players: players.map(({ name, army }, side) => ({
          id: textIn(name).trim() || SIDES[side],
          // Both sides may have one list, so each unit is given an id of its own.
          units: army?.units.map(({ unit, points }, index) => {
            const id = `${side + 1}-${index + 1}`;
            return { id, points, unit: { [game.field]: { ...unit, id } } };
          }),
        })),
        options: { conventions: conventionsIn(state.conventions), estimateOdds: true },
        seed: state.dice === 'own' ? undefined : freshSeed(),
      };
      const play = await ask<Play>({ query: 'newGame', args: { setup }, oddsOptional: true }, patience);
      onStart(extended(NO_GAME, play), play);
    });
  const open = (file: File): void =>
    opening.run(async (patience) => {
      const record = { ...recordInFile(await file.text()), pending: undefined };
      const request = requestFor(record);
      if (request) onStart(record, { ...(await ask<Play>(request, patience)), events: [] });
    });
  const withGame = (id: string | undefined, sides: readonly Fields[]): Fields =>
    id === game.id
      ? { game: id, players: sides }
      : { game: id, players: sides, scenario: undefined, conventions: undefined };
  const unarmed: Fields[] = held.map(({ name }) => ({ name }));

  const { failure } = starting;
  const isPlaced = ['setup.players', 'setup.turns'].some((path) => concerns(failure, path));
  return (
    <Around.Provider value={{ failure }}>
      <section class="set-up" aria-label="A new game" aria-busy={starting.waiting || opening.waiting || listed.waiting}>
        <div class="card">
          <header>
            <h2>A new game</h2>
            <GameMenu chosen={game.id} onChange={(chosen) => update(withGame(chosen?.id, unarmed))} />
          </header>
          <div class="form">
            <Select
              name="Scenario"
              offers={scenarios.map(({ key, name }) => ({ label: name, value: key }))}
              value={scenario?.key}
              onChange={(key) => update({ scenario: key })}
            />
            <Field
              name="Turns"
              path="setup.turns"
              schema={{ type: 'integer' }}
              value={state.turns === undefined ? scenario?.turns : state.turns}
              onChange={(turns) => update({ turns })}
            />
            <Select name="Table" offers={grounds} value={state.ground} onChange={(ground) => update({ ground })} />
            <Select name="Dice" offers={DICE} value={state.dice} onChange={(dice) => update({ dice })} />
          </div>
          <p class="muted">{scenario?.text}</p>
          <Conventions game={game} chosen={state.conventions} onChange={(conventions) => update({ conventions })} />
        </div>
        <div class="columns even">
          {players.map((player, side) => (
            <Side
              {...player}
              side={side}
              armies={[...own, ...ready]}
              onChange={(changes) => update({ game: game.id, players: held.with(side, { ...held[side], ...changes }) })}
              onRead={(army) => {
                const sides = army.game === game.id ? held : unarmed;
                shelve(army);
                update(withGame(army.game, sides.with(side, { ...sides[side], army })));
              }}
            />
          ))}
        </div>
        <Fault failure={listed.failure ?? (isPlaced ? undefined : failure)} />
        <p class="chips spaced">
          <button
            type="button"
            class="primary"
            disabled={!scenario || players.some(({ army }) => !army)}
            onClick={start}
          >
            Start the game
          </button>
          <FileButton onFile={open}>Open a saved game</FileButton>
          {onBack && (
            <button type="button" onClick={onBack}>
              Back to the game
            </button>
          )}
        </p>
        {onBack && <p class="muted">A new game takes the place of the one in play. Save that one first to keep it.</p>}
        <Fault failure={opening.failure?.passing === false ? NOT_A_GAME : opening.failure} />
      </section>
    </Around.Provider>
  );
}
