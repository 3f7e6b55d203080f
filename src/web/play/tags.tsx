import type { JSX } from 'preact';
import type { Play, UnitInPlay } from '../../client';

/** The class that gives a player's colour. */
export function colourOf({ scores }: Play, player: string | null): string {
  return `side-${scores.findIndex((score) => score.player === player)}`;
}

/** A unit's number in its army, which the board, the options and the cards all show. */
export function numberOf({ units }: Play, unit: UnitInPlay): number {
  return units.filter(({ player }) => player === unit.player).indexOf(unit) + 1;
}

export function Tag({ play, unitId }: { play: Play; unitId: string | null }): JSX.Element | null {
  const unit = play.units.find(({ id }) => id === unitId);
  if (!unit) return null;
  return (
    <span class={`tag ${colourOf(play, unit.player)}`} aria-hidden>
      {numberOf(play, unit)}
    </span>
  );
}
