import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../../client';
import { Service } from '../schemas';

interface Props {
  readonly chosen: string;
  readonly onChange: (game: Game | undefined) => void;
  /** The label of a choice that stands for every game. */
  readonly all?: string;
}

export function GameMenu({ chosen, onChange, all }: Props): JSX.Element {
  const { games } = useContext(Service);
  return (
    <select
      class="game"
      aria-label="Game"
      value={chosen}
      onChange={({ currentTarget }) => onChange(games.find(({ id }) => id === currentTarget.value))}
    >
      {all !== undefined && <option value="">{all}</option>}
      {games.map(({ id, name }) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  );
}

/** The game that a link names, else the first. */
export function useGame(id: unknown): Game {
  const { games } = useContext(Service);
  const game = games.find((each) => each.id === id) ?? games[0];
  if (!game) throw new Error('The service lists no games');
  return game;
}
