import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { type Fields, fieldsIn, listIn, numberIn, textIn } from '../json';
import { blank, resolved, Service } from '../schemas';
import { label } from '../words';

interface Props {
  readonly schema: Fields;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** Keeps what is being typed, such as a trailing comma or point, for as long as it reads as the value. */
function Typed({
  value,
  written,
  read,
  onChange,
  ...rest
}: Omit<Props, 'schema'> & {
  written: string;
  read: (text: string) => unknown;
  inputMode?: 'decimal';
  placeholder?: string;
}): JSX.Element {
  const [typed, setTyped] = useState(written);
  const shown = JSON.stringify(read(typed)) === JSON.stringify(value) ? typed : written;
  return (
    <input
      {...rest}
      value={shown}
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
    />
  );
}

/** What is no number goes to the service as it is, which says what it accepts. */
const readNumber = (text: string): unknown =>
  text.trim() === '' ? null : Number.isFinite(Number(text)) ? Number(text) : text;

function Control({ schema, value, onChange }: Props): JSX.Element {
  const { schemas } = useContext(Service);
  if (schema.enum) {
    return (
      <select value={textIn(value)} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {listIn(schema.enum)
          .map(textIn)
          .map((each) => (
            <option value={each}>{label(each)}</option>
          ))}
      </select>
    );
  }
  if (schema.type === 'boolean') {
    return (
      <input
        type="checkbox"
        checked={value === true}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    );
  }
  if (schema.type === 'string')
    return <Typed value={value} written={textIn(value)} read={String} onChange={onChange} />;
  if (schema.type !== 'array') {
    const written = String(numberIn(value) ?? textIn(value));
    return <Typed inputMode="decimal" value={value} written={written} read={readNumber} onChange={onChange} />;
  }
  const readItem = resolved(schema.items, schemas).type === 'string' ? String : readNumber;
  const read = (text: string): unknown =>
    text.split(',').flatMap((item) => (item.trim() ? [readItem(item.trim())] : []));
  return (
    <Typed
      placeholder="with commas between"
      value={value}
      written={listIn(value).join(', ')}
      read={read}
      onChange={onChange}
    />
  );
}

function Remove({ what, onClick }: { what: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="remove" aria-label={`Remove ${what}`} onClick={onClick}>
      ×
    </button>
  );
}

function Field({ name, onRemove, ...props }: Props & { name: string; onRemove?: () => void }): JSX.Element {
  const { schemas } = useContext(Service);
  const { schema, value, onChange } = props;
  const item = resolved(schema.items, schemas);
  const remove = onRemove && <Remove what={label(name)} onClick={onRemove} />;
  if (schema.type !== 'object' && item.type !== 'object') {
    return (
      <div class={`field ${textIn(schema.type)}`} title={textIn(schema.description)}>
        <label>
          <span>{label(name)}</span>
          <Control {...props} />
        </label>
        {remove}
      </div>
    );
  }
  const items = listIn(value);
  return (
    <fieldset name={name}>
      <legend>
        {label(name)} {remove}
      </legend>
      {schema.type === 'object' ? (
        <Form {...props} />
      ) : (
        <>
          {items.map((each, index) => (
            <div class="item">
              <Form schema={item} value={each} onChange={(changed) => onChange(items.with(index, changed))} />
              <Remove what={`${label(name)} ${index + 1}`} onClick={() => onChange(items.toSpliced(index, 1))} />
            </div>
          ))}
          <button
            type="button"
            class="quiet"
            onClick={() => onChange([...items, items.at(-1) ?? blank(item, schemas)])}
          >
            + Another
          </button>
        </>
      )}
    </fieldset>
  );
}

/** A form for any input of the API, drawn from its schema: the fields that are set, and a menu of the rest. */
export function Form({ schema, value, onChange }: Props): JSX.Element {
  const { schemas } = useContext(Service);
  const properties = fieldsIn(schema.properties);
  const given = fieldsIn(value);
  const isRequired = (name: string): boolean => listIn(schema.required).includes(name);
  const shown = [...new Set([...Object.keys(given), ...listIn(schema.required).map(textIn)])].filter((name) =>
    Object.hasOwn(properties, name),
  );
  const unset = Object.keys(properties).filter((name) => !shown.includes(name));
  const without = (name: string): Fields => Object.fromEntries(Object.entries(given).filter(([key]) => key !== name));
  return (
    <div class="form">
      {shown.map((name) => (
        <Field
          key={name}
          name={name}
          schema={resolved(properties[name], schemas)}
          value={given[name]}
          onChange={(changed) => onChange({ ...given, [name]: changed })}
          onRemove={isRequired(name) ? undefined : () => onChange(without(name))}
        />
      ))}
      {unset.length > 0 && (
        <select
          class="add"
          aria-label="Add a field"
          value=""
          onChange={({ currentTarget: { value: name } }) =>
            onChange({ ...given, [name]: blank(properties[name], schemas) })
          }
        >
          <option value="">+ More</option>
          {unset.map((name) => (
            <option value={name}>{label(name)}</option>
          ))}
        </select>
      )}
    </div>
  );
}
