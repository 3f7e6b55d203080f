import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { ArmyVerdict, Roster } from '../../client';
import { useAnswer } from '../api';
import { rosterArmy } from '../armies';
import { base64Of } from '../files';
import { textIn, trimmed } from '../json';
import type { ViewProps } from '../link';
import { Behind } from '../parts/behind';
import { DropZone, FileButton } from '../parts/controls';
import { GameMenu } from '../parts/game-menu';
import { Notices, RosterEntryCard, toMatchups } from '../parts/roster-entry';
import { Fault, Grounds } from '../parts/verdict';
import { joining } from '../play/set-up';
import SAMPLE from '../public/sample.ros';
import { Service } from '../service';
import { plainly, rounded } from '../words';

function Source({ update }: Pick<ViewProps, 'update'>): JSX.Element {
  const [pasted, setPasted] = useState<string>();
  const read = (source: { base64?: string; file?: string; text?: string }): void => {
    update({ base64: undefined, file: undefined, text: undefined, game: undefined, ...source });
    setPasted(undefined);
  };
  const take = (file: File): void => void base64Of(file).then((base64) => read({ base64, file: file.name }));
  return (
    <DropZone class="drop" onFile={take}>
      <p>Drop a list from BattleScribe, New Recruit or Easy Army.</p>
      <p class="chips spaced">
        <FileButton onFile={take}>Choose a file</FileButton>
        <button
          type="button"
          aria-expanded={pasted !== undefined}
          onClick={() => setPasted(pasted === undefined ? '' : undefined)}
        >
          Paste a list
        </button>
        <button type="button" onClick={() => read({ text: SAMPLE })}>
          Try a sample
        </button>
      </p>
      {pasted !== undefined && (
        <>
          <textarea
            aria-label="The list"
            rows={8}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <button type="button" class="primary" onClick={() => read({ text: pasted })}>
            Read it
          </button>
        </>
      )}
    </DropZone>
  );
}

function ArmyCheck({ verdict }: { verdict: ArmyVerdict }): JSX.Element {
  return (
    <>
      {verdict.legal && (
        <p class="summary" role="status">
          Umpire has no objection to this army.
        </p>
      )}
      <Grounds verdict={verdict} />
      {verdict.unchecked.length > 0 && (
        <details class="muted">
          <summary>Not checked: {verdict.unchecked.length}</summary>
          {verdict.unchecked.map((what) => (
            <p>{plainly(what)}</p>
          ))}
        </details>
      )}
    </>
  );
}

export function RosterView({ state, update, go }: ViewProps): JSX.Element {
  const { games, shelve } = useContext(Service);
  const { base64, text } = state;
  const readAs = games.find(({ id }) => id === state.game)?.id;
  const file = typeof base64 === 'string' ? { base64 } : typeof text === 'string' ? { text } : undefined;
  const importing = { query: 'importRoster', args: { file, game: readAs } };
  const { answer: roster, failure, waiting } = useAnswer<Roster>(file && importing);
  const checking = roster?.army ? { query: 'validateArmy', args: { army: trimmed(roster.army) } } : undefined;
  const check = useAnswer<ArmyVerdict>(checking);
  const game = games.find(({ id }) => id === roster?.game);
  const army = roster && game && rosterArmy(roster, game);
  const playable = army && army.units.length > 0 ? army : undefined;
  useEffect(() => playable && shelve(playable), [roster]);

  const { entries = [], notices = [] } = roster ?? {};
  const ofEntries = entries.flatMap(({ warnings }) => warnings);
  const unplaced = [...(army?.units ?? [])];
  const uploaded = readAs === undefined && text === undefined ? textIn(state.file) || 'list.rosz' : undefined;
  return (
    <div class="columns wide-first">
      <section aria-busy={waiting || check.waiting}>
        <Source update={update} />
        <Fault failure={failure ?? check.failure} />
        {roster && (
          <article class="card">
            <header>
              <h2>{army?.name ?? roster.name}</h2>
              <span class="muted">
                {!game && `${roster.gameSystem} · `}
                {rounded(roster.points)} points
              </span>
            </header>
            {roster.notes !== null && <p class="muted">{roster.notes}</p>}
            <GameMenu chosen={game?.id ?? ''} all="Read it as…" onChange={(chosen) => update({ game: chosen?.id })} />
            {playable && (
              <p class="chips spaced">
                <button type="button" class="primary" onClick={() => go('play', (held) => joining(held, playable))}>
                  Play with this list
                </button>
                <button type="button" onClick={() => toMatchups(go, playable)}>
                  All its matchups
                </button>
              </p>
            )}
            {check.answer && (
              <ArmyCheck
                verdict={{
                  ...check.answer,
                  warnings: check.answer.warnings.filter(
                    (each) => !roster.warnings.some((said) => said.endsWith(each)),
                  ),
                }}
              />
            )}
            {/* The roster repeats each entry's notices under the entry's name. */}
            <Notices notices={notices.filter(({ message }) => !ofEntries.some((own) => message.endsWith(own)))} />
          </article>
        )}
        {entries.map((entry) => (
          <RosterEntryCard entry={entry} game={game} units={unplaced.splice(0, entry.units.length)} go={go} />
        ))}
      </section>
      <Behind view="roster" state={state} requests={[{ ...importing, file: uploaded }, checking]} />
    </div>
  );
}
