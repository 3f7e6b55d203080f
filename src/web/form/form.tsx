import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type Fields, fieldsIn, listIn, textIn, without } from '../json';
import { Menu, Remove } from '../parts/controls';
import { blank, propertyOf, resolved } from '../schemas';
import { Service } from '../service';
import { label } from '../words';
import { Around, concerns, Field, FieldFault, type FieldProps } from './field';

function Items({ name, path, schema, value, onChange }: FieldProps): JSX.Element {
  const { schemas } = useContext(Service);
  const { offersFor } = useContext(Around);
  const item = resolved(schema.items, schemas);
  const items = listIn(value);
  const one = name.replace(/s$/, '');
  const offers = (offersFor?.(path) ?? []).filter((offer) => !items.includes(offer.value));
  return (
    <div class="form">
      {items.map((each, index) => (
        <Part
          name={`${one} ${index + 1}`}
          path={`${path}.${index}`}
          schema={item}
          value={each}
          onChange={(changed) => onChange(items.with(index, changed))}
          onRemove={() => onChange(items.toSpliced(index, 1))}
        />
      ))}
      <Menu
        name={`+ ${one}`}
        offers={[...offers, { label: offers.length > 0 ? 'Another…' : 'Add one', value: blank(item, schemas) }]}
        onPick={(picked) => onChange([...items, picked])}
      />
    </div>
  );
}

function isGroup({ type, items }: Fields, schemas: Fields): boolean {
  return type === 'object' || (type === 'array' && resolved(items, schemas).type !== 'integer');
}

function Part(props: FieldProps): JSX.Element {
  const { schemas } = useContext(Service);
  const { failure } = useContext(Around);
  const { name, path, schema, onRemove } = props;
  if (!isGroup(schema, schemas)) return <Field {...props} />;
  return (
    <fieldset>
      <legend>
        {name} {onRemove && <Remove what={name} onClick={onRemove} />}
      </legend>
      {schema.type === 'object' ? (
        <Form {...props} />
      ) : (
        <>
          <FieldFault when={failure?.path === path} />
          <Items {...props} />
        </>
      )}
    </fieldset>
  );
}

interface Props extends Pick<FieldProps, 'path' | 'schema' | 'value'> {
  readonly onChange: (value: Fields) => void;
  /** Fields that are shown even while they are not set. */
  readonly always?: readonly string[];
  /** Fields that the view draws itself. */
  readonly except?: readonly string[];
}

/** A form for any input of the API, drawn from its schema: the fields that are set or at fault, and a menu of the rest. */
export function Form({ path, schema, value, onChange, always = [], except = [] }: Props): JSX.Element {
  const { schemas } = useContext(Service);
  const { failure } = useContext(Around);
  if (!schema.properties) return <p class="muted">The form will be here once Umpire has sent it.</p>;
  const given = fieldsIn(value);
  const fixed = [...listIn(schema.required).map(textIn), ...always];
  const fields = Object.keys(without(fieldsIn(schema.properties), 'id', ...except))
    .map((name) => ({ name, path: `${path}.${name}`, schema: propertyOf(schema, name, schemas) }))
    .toSorted((a, b) => Number(isGroup(a.schema, schemas)) - Number(isGroup(b.schema, schemas)));
  const shown = fields.filter(
    (field) => given[field.name] !== undefined || fixed.includes(field.name) || concerns(failure, field.path),
  );
  const unset = fields.filter((field) => !shown.includes(field));
  return (
    <div class="form">
      <FieldFault when={failure?.path === path} />
      {shown.map((field) => (
        <Part
          {...field}
          key={field.name}
          name={label(field.name)}
          value={given[field.name]}
          onChange={(changed) => onChange({ ...given, [field.name]: changed })}
          onRemove={fixed.includes(field.name) ? undefined : () => onChange(without(given, field.name))}
        />
      ))}
      <Menu
        key="+"
        name="+ More"
        offers={unset
          .map((field) => ({ label: label(field.name), value: field }))
          .toSorted((a, b) => a.label.localeCompare(b.label))}
        onPick={(field) => onChange({ ...given, [field.name]: blank(field.schema, schemas) })}
      />
    </div>
  );
}
