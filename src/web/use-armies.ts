import { useContext } from 'preact/hooks';
import type { Game, ReadyArmy } from '../client';
import { useAnswer } from './api';
import { type Army, armyOf } from './armies';
import { Service } from './service';

/** The player's own rosters for a game, and its ready-made armies. */
export function useArmies(game: Game): { readonly own: readonly Army[]; readonly ready: readonly Army[] } {
  const { shelf } = useContext(Service);
  const { answer = [] } = useAnswer<ReadyArmy[]>({ query: 'readyArmies', args: { game: game.id } });
  const ready = answer.map(({ name, units }) =>
    armyOf(
      name,
      game,
      units.map(({ id, unit, points }) => ({ unit, name: id, points: points ?? undefined })),
    ),
  );
  return { own: shelf.filter((army) => army.game === game.id), ready };
}
