import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Game } from '../../client';
import { nameOf } from '../armies';
import { useArmies } from '../use-armies';
import { type Fields, fieldsIn, textIn } from '../json';
import { Menu } from '../parts/controls';
import { UnitFigures } from '../parts/unit';
import { lean, schemaFor } from '../schemas';
import { Service } from '../service';
import { Around, concerns } from './field';
import { Form } from './form';

interface Props {
  readonly title: string;
  readonly game: Game;
  readonly path: string;
  readonly value: unknown;
  readonly onChange: (unit: Fields) => void;
  /** Takes a whole unit from an army. Left out, `onChange` does. */
  readonly onPick?: (unit: Fields) => void;
}

/** The form for a unit's own fields. */
export function UnitFields({ game, path, value, onChange }: Omit<Props, 'title' | 'onPick'>): JSX.Element {
  const { schemas } = useContext(Service);
  const schema = schemaFor('UnitInput', game.field, schemas);
  return <Form path={path} schema={schema} value={value} onChange={onChange} always={['weapons', 'rules']} />;
}

/** A unit as a card, which can be swapped for one of an army's or opened as a form. A refusal opens it. */
export function UnitForm({ title, onPick, ...props }: Props): JSX.Element {
  const { game, path, value, onChange } = props;
  const { schemas } = useContext(Service);
  const { own, ready } = useArmies(game);
  const [isOpen, setOpen] = useState(false);
  const isAtFault = concerns(useContext(Around).failure, path);
  useEffect(() => setOpen((open) => open || isAtFault), [isAtFault]);
  const offers = [...own, ...ready].flatMap(({ name, units }) =>
    units.map(({ unit }) => ({ label: nameOf(unit), group: name, value: unit })),
  );
  const pick = (unit: Fields): void =>
    (onPick ?? onChange)(fieldsIn(lean(unit, schemaFor('UnitInput', game.field, schemas), schemas)));
  return (
    <section class="unit-form" aria-label={title}>
      <header>
        <h3>
          {title} <small>{textIn(fieldsIn(value).name)}</small>
        </h3>
        <Menu name="Pick a unit" offers={offers} onPick={pick} />
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Done' : 'Edit'}
        </button>
      </header>
      {isOpen ? <UnitFields {...props} /> : <UnitFigures game={game} unit={value} />}
    </section>
  );
}
