import { type JSX, render } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import type { Game } from '../client';
import { useAnswer, useTask } from './api';
import { type Army, armyIn } from './armies';
import { type Fields, listIn } from './json';
import { linkTo, usePlace, type ViewProps } from './link';
import { RuleDialog } from './parts/entry';
import { Fault } from './parts/verdict';
import { keepKey, persist } from './requests';
import { fetchSchemas } from './schemas';
import { Service, type Sought } from './service';
import { useStored } from './storage';
import { AttackView } from './views/attack';
import { MatchupsView } from './views/matchups';
import { MoveView } from './views/move';
import { PlayView } from './views/play';
import { RosterView } from './views/roster';
import { RulesView } from './views/rules';
import { label } from './words';

type View = (props: ViewProps) => JSX.Element;

const VIEWS = new Map<string, View>([
  ['play', PlayView],
  ['rules', RulesView],
  ['attack', AttackView],
  ['matchups', MatchupsView],
  ['move', MoveView],
  ['roster', RosterView],
]);

const MOST_SHELVED = 8;

/** Kept for this tab only, and never put in a link or a copied request. */
function KeyForm(): JSX.Element {
  return (
    <form class="row" onSubmit={() => location.reload()}>
      <label class="grows">
        <span>API key</span>
        <input type="password" onInput={({ currentTarget }) => keepKey(currentTarget.value)} />
      </label>
      <button>Try again</button>
    </form>
  );
}

/** A view that trips over a damaged link can be emptied, where otherwise it would stay blank. */
function Guarded({ view, Shown, ...props }: ViewProps & { view: string; Shown: View }): JSX.Element {
  const boundary = useErrorBoundary();
  if (boundary[0] === undefined) return <Shown {...props} />;
  const empty = (): void => {
    props.go(view, () => ({}));
    boundary[1]();
  };
  return (
    <p class="fault" role="alert">
      This view cannot show what it was given.{' '}
      <button type="button" onClick={empty}>
        Empty it
      </button>
    </p>
  );
}

function Page(): JSX.Element {
  const { view, ...props } = usePlace();
  const { answer: games, failure } = useAnswer<Game[]>({ query: 'games', args: {} });
  const [schemas, setSchemas] = useState<Fields>({});
  const { run } = useTask();
  useEffect(() => run(async (patience) => setSchemas(await persist(fetchSchemas, patience))), []);
  const [shelf, setShelf] = useStored('umpire-rosters', (found) => listIn(found).flatMap((each) => armyIn(each) ?? []));
  const shelve = (army: Army): void => {
    const others = shelf.filter(({ name, game }) => name !== army.name || game !== army.game);
    setShelf([army, ...others].slice(0, MOST_SHELVED));
  };
  const [sought, showRule] = useState<Sought>();
  useEffect(() => showRule(undefined), [view]);
  const Shown = VIEWS.get(view) ?? PlayView;
  return (
    <>
      <nav aria-label="Views">
        {[...VIEWS].map(([name, each]) => (
          <a href={linkTo(name)} aria-current={each === Shown ? 'page' : undefined}>
            {label(name)}
          </a>
        ))}
      </nav>
      <main>
        <Fault failure={failure} />
        {failure?.code === 'UNAUTHENTICATED' && <KeyForm />}
        {games && (
          <Service.Provider value={{ games, schemas, shelf, shelve, showRule }}>
            <Guarded key={view} view={view} Shown={Shown} {...props} />
            {sought && <RuleDialog key={JSON.stringify(sought)} sought={sought} onClose={() => showRule(undefined)} />}
          </Service.Provider>
        )}
      </main>
    </>
  );
}

render(<Page />, document.getElementById('page') ?? document.body);
