import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../../client';
import { type Fields, fieldsIn } from '../json';
import { propertyOf, schemaFor } from '../schemas';
import { Service } from '../service';
import { Form } from './form';

interface Props {
  readonly game: Game;
  readonly path: string;
  readonly attack: Fields;
  readonly onChange: (attack: Fields) => void;
}

/** The fields of an attack other than its two units and its weapons. It offers only the kinds that the game has. */
export function Situation({ game, path, attack, onChange }: Props): JSX.Element {
  const { schemas } = useContext(Service);
  const schema = schemaFor('AttackInput', game.field, schemas);
  const kind = { ...propertyOf(schema, 'kind', schemas), enum: game.attackKinds };
  const properties = schema.properties && { ...fieldsIn(schema.properties), kind };
  return (
    <Form
      path={path}
      schema={{ ...schema, properties }}
      value={attack}
      onChange={onChange}
      always={['kind']}
      except={['attacker', 'target', 'using']}
    />
  );
}
