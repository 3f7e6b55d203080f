import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../client';
import { keepKey, useAnswer } from './api';
import type { Fields } from './json';
import { linkTo, usePlace, type ViewProps } from './link';
import { Fault } from './parts/verdict';
import { fetchSchemas, Service } from './schemas';
import { AttackView } from './views/attack';
import { MoveView } from './views/move';
import { RosterView } from './views/roster';
import { RulesView } from './views/rules';
import { label } from './words';

const VIEWS = new Map<string, (props: ViewProps) => JSX.Element>([
  ['rules', RulesView],
  ['attack', AttackView],
  ['move', MoveView],
  ['roster', RosterView],
]);

/** Kept for this tab only, and never put in a link or a copied request. */
function KeyForm(): JSX.Element {
  return (
    <p class="owed">
      <label>
        <span>API key, if this service needs one</span>
        <input type="password" onInput={({ currentTarget }) => keepKey(currentTarget.value)} />
      </label>
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </p>
  );
}

function Page(): JSX.Element {
  const { view, state, update } = usePlace();
  const { answer: games, error } = useAnswer<Game[]>({ query: 'games', args: {} });
  const [schemas, setSchemas] = useState<Fields>();
  useEffect(() => void fetchSchemas().then(setSchemas), []);
  const View = VIEWS.get(view) ?? RulesView;
  return (
    <>
      <nav aria-label="Views">
        {[...VIEWS].map(([name, each]) => (
          <a href={linkTo(name)} aria-current={each === View ? 'page' : undefined}>
            {label(name)}
          </a>
        ))}
      </nav>
      <main>
        <Fault error={error} />
        {error !== undefined && <KeyForm />}
        {games && schemas && (
          <Service.Provider value={{ games, schemas }}>
            <View state={state} update={update} />
          </Service.Provider>
        )}
      </main>
    </>
  );
}

render(<Page />, document.getElementById('page') ?? document.body);
