import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game, GameId } from '../client';
import type { Army } from './armies';
import type { Fields } from './json';

/** A rule to show: any entry by its id, or a special rule as a unit writes it. */
export type Sought = { readonly id: string } | { readonly game: GameId; readonly keyword: string };

interface Shared {
  readonly games: readonly Game[];
  /** The API's JSON Schemas, which forms are drawn from. Empty until they have come. */
  readonly schemas: Fields;
  /** The armies of the rosters that this browser has read, the newest first. */
  readonly shelf: readonly Army[];
  readonly shelve: (army: Army) => void;
  readonly showRule: (sought: Sought) => void;
}

/** What every view shares. */
export const Service = createContext<Shared>({
  games: [],
  schemas: {},
  shelf: [],
  shelve: () => undefined,
  showRule: () => undefined,
});

/** The game that a link names, else the first. */
export function useGame(id: unknown): Game {
  const { games } = useContext(Service);
  const game = games.find((each) => each.id === id) ?? games[0];
  if (!game) throw new Error('The service lists no games');
  return game;
}
