import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Entry, Found, Game, SpecialRule } from '../../client';
import { useAnswer } from '../api';
import { textIn } from '../json';
import type { ViewProps } from '../link';
import { Behind } from '../parts/behind';
import { EntryNotes } from '../parts/entry';
import { GameMenu } from '../parts/game-menu';
import { Fault, Why } from '../parts/verdict';
import { Service } from '../service';

const SUGGESTED = ['tough', 'pinned', 'see through smoke', 'reroll failed saves', 'bazooka', 'overwatch'];

function Marked({ found, field }: { found: Found; field: 'NAME' | 'TEXT' }): JSX.Element {
  const text = field === 'NAME' ? found.name : found.text;
  const marks = found.highlights.filter((each) => each.field === field).toSorted((a, b) => a.start - b.start);
  return (
    <>
      {marks.map(({ start, end }, index) => (
        <>
          {text.slice(marks[index - 1]?.end ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </>
      ))}
      {text.slice(marks.at(-1)?.end ?? 0)}
    </>
  );
}

function Names({ title, query, game }: { title: string; query: string; game: Game }): JSX.Element {
  const { answer = [], failure } = useAnswer<(Entry | SpecialRule)[]>({ query, args: { game: game.id } });
  return (
    <>
      <Fault failure={failure} />
      <p class="chips">
        <span class="muted">{title}</span>
        {answer
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((rule) => (
            <Why rule={rule} />
          ))}
      </p>
    </>
  );
}

export function RulesView({ state, update }: ViewProps): JSX.Element {
  const { games } = useContext(Service);
  const text = textIn(state.text);
  const game = games.find(({ id }) => id === state.game);
  const search = text.trim() ? { query: 'search', args: { text, game: game?.id } } : undefined;
  const { latest: found, failure, waiting } = useAnswer<Found[]>(search);
  const listed = game ? [game] : games;
  const listings = listed.map(({ id }) => ({ query: 'specialRules', args: { game: id } }));
  return (
    <div class="columns wide-first">
      <section aria-busy={waiting}>
        <div class="search">
          <input
            type="search"
            aria-label="Search the rules"
            placeholder="A rule, a weapon, a question"
            value={text}
            onInput={({ currentTarget }) => update({ text: currentTarget.value })}
          />
          <GameMenu chosen={game?.id ?? ''} all="All games" onChange={(chosen) => update({ game: chosen?.id })} />
        </div>
        <Fault failure={failure} />
        {!search && (
          <p class="chips">
            <span class="muted">Try</span>
            {SUGGESTED.map((each) => (
              <button type="button" class="chip" onClick={() => update({ text: each })}>
                {each}
              </button>
            ))}
          </p>
        )}
        {!search &&
          listed.map((each) => (
            <article key={each.id} class="card">
              <h2>{each.name}</h2>
              <Names title="Special rules" query="specialRules" game={each} />
              {game && <Names title="Core rules" query="coreRules" game={each} />}
            </article>
          ))}
        {found?.length === 0 && !waiting && <p class="muted">Nothing matches “{text}”.</p>}
        {found?.map((each) => (
          <article key={each.id} class="card rule">
            <h3>
              <Marked found={each} field="NAME" />
            </h3>
            <p>
              <Marked found={each} field="TEXT" />
            </p>
            <EntryNotes entry={each} />
          </article>
        ))}
      </section>
      <Behind view="rules" state={state} requests={search ? [search] : listings} />
    </div>
  );
}
