import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Roster } from '../../client';
import { useAnswer } from '../api';
import { type Army, nameOf, rosterArmy } from '../armies';
import { base64Of } from '../files';
import { Around, concerns, Field } from '../form/field';
import type { Fields } from '../json';
import { ArmyMenu } from '../parts/army-menu';
import { DropZone, FileButton } from '../parts/controls';
import { Notices } from '../parts/roster-entry';
import { Fault } from '../parts/verdict';
import type { Failure } from '../requests';
import { Service } from '../service';
import { pathInWords, rounded } from '../words';

interface Props {
  readonly side: number;
  readonly name: unknown;
  readonly army: Army | undefined;
  readonly armies: readonly Army[];
  readonly onChange: (changes: Fields) => void;
  readonly onRead: (army: Army) => void;
}

/** A refusal of one of a side's units, under that unit's name. */
function ofArmy(failure: Failure | undefined, side: number, army: Army | undefined): Failure | undefined {
  if (!failure || !concerns(failure, `setup.players.${side}`) || concerns(failure, `setup.players.${side}.id`))
    return undefined;
  const [, index, field] = /\.units\.(\d+)(?:\.unit\.\w+\.(.*))?/.exec(failure.path ?? '') ?? [];
  const unit = army?.units[Number(index)]?.unit;
  return unit
    ? { ...failure, message: `${nameOf(unit)}, ${pathInWords(field ?? 'unit')}: ${failure.message}` }
    : failure;
}

/** One player of a new game, with an army from the menu or from a file. */
export function Side({ side, name, army, armies, onChange, onRead }: Props): JSX.Element {
  const { games } = useContext(Service);
  const { failure } = useContext(Around);
  const [base64, setFile] = useState<string>();
  const read = useAnswer<Roster>(
    base64 === undefined ? undefined : { query: 'importRoster', args: { file: { base64 } } },
  );
  const roster = read.answer;
  const itsGame = games.find(({ id }) => id === roster?.game);
  const listed = roster && itsGame && rosterArmy(roster, itsGame);
  const usable = listed && listed.units.length > 0 ? listed : undefined;
  useEffect(() => usable && onRead(usable), [roster]);
  const take = (file: File): void => void base64Of(file).then(setFile);
  const points = army?.units.reduce((sum, unit) => sum + (unit.points ?? 0), 0);
  const doubts =
    usable?.name === army?.name ? (roster?.notices ?? []).filter(({ severity }) => severity !== 'NOTE') : [];
  return (
    <DropZone class={`card player side-${side}`} onFile={take}>
      <div class="form" role="group" aria-label={`Player ${side + 1}`} aria-busy={read.waiting}>
        <Field
          name="Player"
          path={`setup.players.${side}.id`}
          schema={{ type: 'string' }}
          value={name}
          onChange={(changed) => onChange({ name: changed })}
        />
        <ArmyMenu name="Army" armies={armies} chosen={army} onChange={(chosen) => onChange({ army: chosen })} />
        <p class="muted">
          {army?.units.map(({ unit }) => nameOf(unit)).join(', ')}
          {points ? ` · ${rounded(points)} points` : ''}
        </p>
        <FileButton onFile={take}>Drop or choose a roster</FileButton>
      </div>
      <Fault failure={read.failure ?? ofArmy(failure, side, army)} />
      {roster && !usable && (
        <p class="fault" role="alert">
          Umpire finds no units that it can play in that {roster.gameSystem} list.
        </p>
      )}
      {doubts.length > 0 && (
        <details>
          <summary>Assumed or left out in reading it: {doubts.length}</summary>
          <Notices notices={doubts} />
        </details>
      )}
    </DropZone>
  );
}
