import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../../client';
import { Service } from '../service';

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
