import { useEffect, useState } from 'preact/hooks';
import { type Fields, fieldsIn } from './json';

/** A view and all that it shows, as the address keeps it: `#attack/{...}`. */
export interface Place {
  readonly view: string;
  readonly state: Fields;
}

export interface ViewProps {
  readonly state: Fields;
  readonly update: (changes: Fields) => void;
}

const LONGEST_LINK = 1_500_000;
/** Safari refuses to rewrite the address more than a few times a second. */
const SETTLING_MS = 350;

export function linkTo(view: string, state: Fields = {}): string {
  const written = encodeURIComponent(JSON.stringify(state));
  return Object.keys(state).length > 0 && written.length < LONGEST_LINK ? `#${view}/${written}` : `#${view}`;
}

function placeInAddress(): Place {
  const [view = '', ...rest] = location.hash.slice(1).split('/');
  try {
    return { view, state: fieldsIn(JSON.parse(decodeURIComponent(rest.join('/')))) };
  } catch {
    return { view, state: {} };
  }
}

export function usePlace(): Place & ViewProps {
  const [place, setPlace] = useState(placeInAddress);
  useEffect(() => {
    const follow = (): void => setPlace(placeInAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    const shown = location.hash;
    const timer = setTimeout(() => {
      if (place.view && location.hash === shown) history.replaceState(null, '', linkTo(place.view, place.state));
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [place]);
  const update = (changes: Fields): void =>
    setPlace(({ view, state }) => ({ view: view || 'rules', state: { ...state, ...changes } }));
  return { ...place, update };
}
