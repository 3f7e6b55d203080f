import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game, Notice, RosterEntry } from '../../client';
import { type Army, type ArmyUnit, nameOf } from '../armies';
import { type Fields, fieldsIn } from '../json';
import type { ViewProps } from '../link';
import { SAMPLES } from '../samples';
import { lean, schemaFor } from '../schemas';
import { Service } from '../service';
import { plainly, rounded } from '../words';
import { UnitFigures } from './unit';

const HEADINGS = new Map([
  ['LOSS', 'Left out.'],
  ['GUESS', 'Assumed.'],
]);

/** What could change a ruling is in plain sight, and the rest is folded away. */
export function Notices({ notices }: { notices: readonly Notice[] }): JSX.Element {
  const notes = notices.filter(({ severity }) => severity === 'NOTE');
  return (
    <>
      {notices
        .filter((notice) => !notes.includes(notice))
        .map(({ severity, message }) => (
          <p class="warning">
            <strong>{HEADINGS.get(severity)}</strong> {plainly(message)}
          </p>
        ))}
      {notes.length > 0 && (
        <details class="muted">
          <summary>Notes on the reading: {notes.length}</summary>
          {notes.map(({ message }) => (
            <p>{plainly(message)}</p>
          ))}
        </details>
      )}
    </>
  );
}

/** Opens Matchups with these attackers, and keeps its targets if they are of the same game. */
export function toMatchups(go: ViewProps['go'], attackers: Army): void {
  go('matchups', (held) => ({ ...(held.game === attackers.game && held), game: attackers.game, attackers }));
}

interface UnitProps {
  readonly game: Game;
  readonly listed: ArmyUnit;
  readonly go: ViewProps['go'];
}

function Uses({ game, listed, go }: UnitProps): JSX.Element {
  const { schemas } = useContext(Service);
  const unit = lean(listed.unit, schemaFor('UnitInput', game.field, schemas), schemas);
  const toAttack = (role: string): void =>
    go('attack', (held) => {
      const kept: Fields = held.game === game.id ? held : {};
      const attack = { ...fieldsIn(kept.attack ?? SAMPLES[game.id].attack), [role]: unit };
      return {
        ...kept,
        game: game.id,
        attack,
        given: [],
        opening: true,
        keepsTarget: role === 'target' || kept.keepsTarget,
      };
    });
  return (
    <p class="buttons">
      <button type="button" onClick={() => toAttack('attacker')}>
        Attack with it
      </button>
      <button type="button" onClick={() => toAttack('target')}>
        Attack it
      </button>
      <button
        type="button"
        onClick={() => toMatchups(go, { name: nameOf(listed.unit), game: game.id, units: [listed] })}
      >
        Matchups
      </button>
      <button type="button" onClick={() => go('move', () => ({ game: game.id, unit }))}>
        Move it
      </button>
    </p>
  );
}

interface Props {
  readonly entry: RosterEntry;
  /** Undefined for a game that Umpire does not know, whose entries have no units. */
  readonly game: Game | undefined;
  readonly units: readonly ArmyUnit[];
  readonly go: ViewProps['go'];
}

export function RosterEntryCard({ entry, game, units, go }: Props): JSX.Element {
  const title = entry.customName ?? entry.name;
  const unknown = entry.keywords.filter(({ rule }) => !rule);
  return (
    <article class="card">
      <header>
        <h3>{title}</h3>
        <span class="muted">{rounded(entry.points)} points</span>
      </header>
      {entry.notes !== null && <p class="muted">{entry.notes}</p>}
      {game &&
        units.map((listed) => (
          <section class="listed" aria-label={nameOf(listed.unit)}>
            {(units.length > 1 || nameOf(listed.unit) !== title) && <h4>{nameOf(listed.unit)}</h4>}
            <UnitFigures game={game} unit={listed.unit} />
            <Uses game={game} listed={listed} go={go} />
          </section>
        ))}
      {units.length === 0 && (
        <p class="chips">
          {unknown.map(({ written }) => (
            <span class="chip unknown">{written}</span>
          ))}
        </p>
      )}
      <Notices notices={entry.notices} />
      {entry.ruleTexts.length > 0 && (
        <details class="muted">
          <summary>Rules as the file words them: {entry.ruleTexts.length}</summary>
          {entry.ruleTexts.map(({ name, text }) => (
            <p>
              <strong>{name}.</strong> {text}
            </p>
          ))}
        </details>
      )}
    </article>
  );
}
