import { useEffect, useState } from 'preact/hooks';
import { type Fields, fieldsIn } from './json';
import { store, stored } from './storage';

export interface ViewProps {
  readonly state: Fields;
  readonly update: (changes: Fields) => void;
  /** Opens another view, and changes what that one held. */
  readonly go: (view: string, change: (held: Fields) => Fields) => void;
}

/** The view that is open, and what each view holds. The address has the open one's: `#attack/{...}`. */
interface Place {
  readonly view: string;
  readonly states: Fields;
}

const FIRST_VIEW = 'play';
const STATES = 'umpire-views';
const LONGEST_LINK = 1_500_000;
/** Safari refuses to rewrite the address more than a few times a second. */
const SETTLING_MS = 350;

export function linkTo(view: string, state: Fields = {}): string {
  const written = encodeURIComponent(JSON.stringify(state));
  return Object.keys(state).length > 0 && written.length < LONGEST_LINK ? `#${view}/${written}` : `#${view}`;
}

/** An address that names only a view finds it as it was left. */
function following(states: Fields): Place {
  const [named, ...rest] = location.hash.slice(1).split('/');
  const view = named === undefined || named === '' ? FIRST_VIEW : named;
  try {
    return { view, states: { ...states, [view]: fieldsIn(JSON.parse(decodeURIComponent(rest.join('/')))) } };
  } catch {
    return { view, states };
  }
}

function opening(): Place {
  const states = fieldsIn(stored(sessionStorage, STATES));
  const place = following(states);
  // The address lags behind what is typed, so after a reload the stored state is the newer.
  const isReload = performance
    .getEntriesByType('navigation')
    .some((entry) => 'type' in entry && entry.type === 'reload');
  return isReload ? { view: place.view, states: { ...place.states, ...states } } : place;
}

export function usePlace(): ViewProps & { readonly view: string } {
  const [place, setPlace] = useState(opening);
  const { view, states } = place;
  const state = fieldsIn(states[view]);
  useEffect(() => {
    const follow = (): void => setPlace((before) => following(before.states));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    if (!store(sessionStorage, STATES, states)) sessionStorage.removeItem(STATES);
    const shown = location.hash;
    const timer = setTimeout(() => {
      if (location.hash === shown) history.replaceState(null, '', linkTo(view, state));
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [place]);
  const changed = (held: Fields, name: string, change: (held: Fields) => Fields): Fields => ({
    ...held,
    [name]: change(fieldsIn(held[name])),
  });
  return {
    view,
    state,
    update: (changes) =>
      setPlace((now) => ({ ...now, states: changed(now.states, view, (held) => ({ ...held, ...changes })) })),
    go: (to, change) => {
      history.pushState(null, '', linkTo(to));
      setPlace((now) => ({ view: to, states: changed(now.states, to, change) }));
      scrollTo(0, 0);
    },
  };
}
