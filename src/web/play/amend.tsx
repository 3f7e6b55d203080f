import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Play } from '../../client';
import { Around, concerns, Field } from '../form/field';
import { useOffers } from '../form/offers';
import { UnitFields } from '../form/unit-form';
import { type Fields, fieldsIn, textIn } from '../json';
import { Dialog, Select } from '../parts/controls';
import { Fault, Objections } from '../parts/verdict';
import { lean, schemaFor } from '../schemas';
import { Service, useGame } from '../service';
import { PlayTable } from './table';
import type { Match } from './use-match';

const PATH = 'answers.0.amend';

interface Props {
  readonly match: Match;
  readonly play: Play;
  readonly unitId: string | undefined;
  readonly onClose: () => void;
}

/** The players' own say: a unit's figures, where it is, or a score. */
export function Amend({ match, play, unitId: first, onClose }: Props): JSX.Element {
  const { schemas } = useContext(Service);
  const game = useGame(play.game);
  const offersFor = useOffers(game);
  const [subject, setSubject] = useState(`unit ${first ?? play.units[0]?.id ?? ''}`);
  const [reason, setReason] = useState('');
  const [changes, setChanges] = useState<Fields>({});
  const change = (more: Fields): void => setChanges({ ...changes, ...more });
  const unit = play.units.find(({ id }) => subject === `unit ${id}`);
  const player = play.scores.find((score) => subject === `score ${score.player}`)?.player;
  const isMeasured = (play.table ?? play.board) !== null;

  const subjects = [
    ...play.units.map(({ id, name, player: owner }) => ({ label: `${owner}: ${name}`, value: `unit ${id}` })),
    ...play.scores.map((score) => ({ label: `${score.player}: the score`, value: `score ${score.player}` })),
  ];
  const places = [
    { label: 'Where it is', value: 'same', place: {} },
    {
      label: isMeasured ? 'Somewhere else on the table' : 'On the table',
      value: 'table',
      place: isMeasured ? {} : { whereabouts: 'TABLE' },
    },
    { label: 'In reserve', value: 'reserve', place: { whereabouts: 'RESERVE' } },
    { label: 'Out of the game', value: 'gone', place: { whereabouts: 'GONE' } },
    ...play.units
      .filter((other) => other.player === unit?.player && other !== unit && !other.destroyed)
      .map(({ id, name }) => ({ label: `Aboard ${name}`, value: `in ${id}`, place: { aboard: id } })),
  ];
  const send = (place: object | undefined): void => {
    const ofUnit = { unitId: unit?.id, unit: changes.unit && { [game.field]: changes.unit }, ...place };
    const amend = {
      reason: reason.trim() || 'a correction',
      ...(unit ? ofUnit : { player, points: changes.points ?? 0 }),
    };
    match.answer({ amend });
  };
  const isPlacing = isMeasured && changes.where === 'table';
  const { failure } = match;
  const unitPath = `${PATH}.unit.${game.field}`;
  const isInForm = [unitPath, `${PATH}.points`, `${PATH}.reason`].some((path) => concerns(failure, path));
  return (
    <Dialog title="Amend" onClose={onClose}>
      <p class="muted">Put right a slip, or play something that Umpire does not cover. No rule is asked.</p>
      <Around.Provider value={{ failure, offersFor }}>
        <div class="form">
          <Select
            name="What"
            offers={subjects}
            value={subject}
            onChange={(chosen) => {
              setSubject(chosen);
              setChanges({});
            }}
          />
          <Field
            name="Why"
            path={`${PATH}.reason`}
            schema={{ type: 'string' }}
            value={reason}
            onChange={(text) => setReason(textIn(text))}
          />
          {unit ? (
            <Select name="Put it" offers={places} value={changes.where} onChange={(where) => change({ where })} />
          ) : (
            <Field
              name="Points to add"
              path={`${PATH}.points`}
              schema={{ type: 'number', minimum: -1 }}
              value={changes.points}
              onChange={(points) => change({ points })}
            />
          )}
        </div>
        {isPlacing && (
          <PlayTable play={play} unitId={unit?.id} placing={{ verb: 'Amend, and put it here', onPlace: send }} />
        )}
        {unit && (
          <UnitFields
            game={game}
            path={unitPath}
            value={
              changes.unit ??
              lean(fieldsIn(unit.unit)[game.field], schemaFor('UnitInput', game.field, schemas), schemas)
            }
            onChange={(changed) => change({ unit: changed })}
          />
        )}
      </Around.Provider>
      <div class="dialog-end">
        <Fault failure={isInForm ? undefined : failure} />
        <Objections objections={match.objections} />
        {!isPlacing && (
          <button
            type="button"
            class="primary"
            disabled={match.waiting}
            onClick={() => send(places.find(({ value }) => value === changes.where)?.place)}
          >
            Make the change
          </button>
        )}
      </div>
    </Dialog>
  );
}
