import type { JSX } from 'preact';
import type { Play, UnitInPlay } from '../../client';
import { fieldsIn } from '../json';
import { UnitFigures } from '../parts/unit';
import { useGame } from '../service';
import { constant, label } from '../words';
import { colourOf, Tag } from './tags';

function placeOf({ units }: Play, { destroyed, aboard, whereabouts }: UnitInPlay): string | undefined {
  if (destroyed) return 'Destroyed';
  if (aboard !== null) return `In ${units.find(({ id }) => id === aboard)?.name ?? aboard}`;
  return whereabouts === 'TABLE' ? undefined : label(whereabouts);
}

export function Badges({ play, unit }: { play: Play; unit: UnitInPlay }): JSX.Element {
  const place = placeOf(play, unit);
  return (
    <span class="badges">
      {place !== undefined && <span class="badge">{place}</span>}
      {!unit.destroyed &&
        unit.badges.map((badge) => (
          <span class="badge">
            {badge.label} {badge.value !== null && <b>{constant(badge.value)}</b>}
          </span>
        ))}
    </span>
  );
}

export function Units({ play, onAmend }: { play: Play; onAmend: (unitId: string) => void }): JSX.Element {
  const game = useGame(play.game);
  return (
    <section class="armies" aria-label="The units">
      {play.scores.map(({ player }) => (
        <div class={`card player ${colourOf(play, player)}`}>
          <h3>{player}</h3>
          {play.units
            .filter((unit) => unit.player === player)
            .map((unit) => (
              <details key={unit.id} class={unit.destroyed ? 'unit destroyed' : 'unit'}>
                <summary>
                  <Tag play={play} unitId={unit.id} />
                  <strong>{unit.name}</strong>
                  <Badges play={play} unit={unit} />
                </summary>
                <UnitFigures game={game} unit={fieldsIn(unit.unit)[game.field]} />
                {play.prompt && (
                  <button type="button" onClick={() => onAmend(unit.id)}>
                    Amend this unit
                  </button>
                )}
              </details>
            ))}
        </div>
      ))}
    </section>
  );
}
