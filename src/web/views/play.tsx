import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Play } from '../../client';
import { download } from '../files';
import type { ViewProps } from '../link';
import { Fault, Objections, Warnings, Why } from '../parts/verdict';
import { Amend } from '../play/amend';
import { Latest, Log } from '../play/log';
import { Answers } from '../play/prompt';
import { canUndo, latestLines } from '../play/record';
import { SetUp } from '../play/set-up';
import { PlayTable } from '../play/table';
import { colourOf, Tag } from '../play/tags';
import { Badges, Units } from '../play/units';
import { type Match, useMatch } from '../play/use-match';
import { label, plainly, rounded } from '../words';

function Scoreboard({ play }: { play: Play }): JSX.Element {
  const [first, second] = play.scores.map(({ player, points }) => (
    <span class={`score ${colourOf(play, player)}`}>
      <span>{player}</span> <b>{rounded(points)}</b>
    </span>
  ));
  return (
    <div class="scoreboard" role="group" aria-label="The score">
      {first}
      <span class="phase">
        {play.turn > 0 && <b>Turn {play.turn}</b>} {label(play.phase)}
      </span>
      {second}
    </div>
  );
}

function Question({ play }: { play: Play }): JSX.Element {
  const { prompt, winner } = play;
  if (!prompt) return <h2 tabIndex={-1}>{winner === null ? 'The game is a draw.' : `${winner} wins.`}</h2>;
  const unit = play.units.find(({ id }) => id === prompt.unitId);
  return (
    <>
      <header>
        <strong class="whose">{prompt.player}</strong>
        <Why rule={prompt.explainedBy} />
      </header>
      <h2 tabIndex={-1}>{plainly(prompt.text)}</h2>
      {unit && (
        <p class="about">
          <Tag play={play} unitId={unit.id} /> {unit.name} <Badges play={play} unit={unit} />
        </p>
      )}
    </>
  );
}

/** A warning on the set-up names a unit by its place in the request, and the players know it by its name. */
function withUnitNames({ warnings, units, scores }: Play): string[] {
  return warnings.map((warning) =>
    warning.replace(/\bplayers\.(\d+)\.units\.(\d+)(\.\w+)*/g, (path, side: string, index: string) => {
      const army = units.filter(({ player }) => player === scores[Number(side)]?.player);
      return army[Number(index)]?.name ?? path;
    }),
  );
}

interface Props {
  readonly match: Match;
  readonly play: Play;
  readonly onNew: () => void;
}

function InPlay({ match, play, onNew }: Props): JSX.Element {
  const { record, waiting, step, answer } = match;
  const { prompt } = play;
  const [amending, setAmending] = useState<{ step: number; unitId?: string }>();
  const isAmending = amending?.step === step;
  const top = useRef<HTMLDivElement>(null);

  // Each prompt is brought into view and takes the focus, so that the keyboard goes on from it.
  useLayoutEffect(() => {
    const within = (selector: string): HTMLElement | null | undefined => top.current?.querySelector(selector);
    (within('.prompt .first') ?? within('.prompt h2'))?.focus({ preventScroll: true });
    if (step > 0) top.current?.scrollIntoView();
  }, [step]);

  const placing = prompt?.move
    ? { move: prompt.move, verb: prompt.key === 'move' ? 'Move here' : 'Put it here', onPlace: answer }
    : undefined;
  const save = (): void => download(`umpire-turn-${play.turn}.json`, JSON.stringify(record));
  return (
    <div ref={top} class={`in-play${placing ? ' placing' : ''}${(play.table ?? play.board) ? ' measured' : ''}`}>
      <Scoreboard play={play} />
      <div class="asking">
        <Latest play={play} lines={latestLines(record)} />
        <section
          class={`card player prompt ${colourOf(play, prompt?.player ?? play.winner)}`}
          aria-label="The prompt"
          aria-busy={waiting}
        >
          <Question play={play} />
          <fieldset key={step} disabled={waiting}>
            {prompt && <Answers play={play} prompt={prompt} onAnswer={answer} />}
          </fieldset>
          {waiting && <p class="muted sending">Sending…</p>}
          {!isAmending && <Fault failure={match.failure} />}
          {!isAmending && <Objections objections={match.objections} />}
        </section>
      </div>
      {(play.table ?? play.board) && (
        <section class="card table" aria-label="The table">
          <PlayTable play={play} unitId={prompt?.unitId} placing={placing} step={step} />
        </section>
      )}
      <div class="tools">
        {' '}
        <p class="buttons">
          <button type="button" disabled={!canUndo(record)} onClick={match.undo}>
            Undo
          </button>
          <button
            type="button"
            disabled={!prompt || waiting}
            onClick={() => setAmending({ step, unitId: prompt?.unitId ?? undefined })}
          >
            Amend
          </button>
          <button type="button" onClick={save}>
            Save
          </button>
          <button type="button" class={prompt ? '' : 'primary'} onClick={onNew}>
            New or open
          </button>
        </p>
        {!match.isKept && (
          <p class="warning">This browser has no room to keep the game. Save it before you leave the page.</p>
        )}
        <Warnings warnings={withUnitNames(play)} />
        {play.markers.length > 0 && !(play.table ?? play.board) && (
          <p class="badges">
            {play.markers.map((marker) => (
              <span class="badge">
                {marker.label} <b>{marker.player}</b>
              </span>
            ))}
          </p>
        )}
      </div>
      <Units play={play} onAmend={(unitId) => setAmending({ step, unitId })} />
      <Log play={play} lines={record.log} />
      {isAmending && (
        <Amend match={match} play={play} unitId={amending.unitId} onClose={() => setAmending(undefined)} />
      )}
    </div>
  );
}

/** A whole game of any of the five. It knows no rule: it shows each prompt, and sends back the answer. */
export function PlayView({ state, update }: ViewProps): JSX.Element {
  const match = useMatch();
  const { play, record } = match;
  const hasGame = record.moments.length > 0;
  const onNew = (): void => update({ settingUp: true });
  const toGame = (): void => update({ settingUp: undefined });
  if (!hasGame || state.settingUp === true) {
    return (
      <SetUp
        state={state}
        update={update}
        onStart={(started, first) => {
          match.goOn(started, first);
          toGame();
        }}
        onBack={hasGame ? toGame : undefined}
      />
    );
  }
  if (play) return <InPlay match={match} play={play} onNew={onNew} />;
  return (
    <section class="card" aria-busy={match.waiting}>
      <h2>{match.waiting ? 'Opening your game…' : 'This game cannot go on from here'}</h2>
      <Fault failure={match.failure} />
      <p class="chips spaced">
        <button type="button" disabled={!canUndo(record)} onClick={match.undo}>
          Undo
        </button>
        <button type="button" onClick={onNew}>
          New or open
        </button>
      </p>
    </section>
  );
}
