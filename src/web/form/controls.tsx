import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Fields, listIn, numberIn, textIn } from '../json';
import { label, readNumber } from '../words';

/** What ties a control to its label and to its fault. */
export interface Ties {
  readonly id?: string;
  readonly 'aria-label'?: string;
  readonly 'aria-invalid'?: boolean;
  readonly 'aria-describedby'?: string;
}

interface Props extends Ties {
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

interface TypedProps extends Props {
  readonly written: string;
  readonly read: (text: string) => unknown;
  readonly inputMode?: 'decimal';
  readonly placeholder?: string;
}

/** Keeps what is being typed, such as a trailing comma or point, for as long as it reads as the value. */
function Typed({ value, written, read, onChange, ...rest }: TypedProps): JSX.Element {
  const [typed, setTyped] = useState(written);
  return (
    <input
      {...rest}
      value={JSON.stringify(read(typed)) === JSON.stringify(value) ? typed : written}
      autocapitalize="off"
      autocomplete="off"
      spellcheck={false}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
    />
  );
}

/** What is no number goes to the service as it is, which says what it accepts. */
const numberOrText = (text: string): unknown => (text.trim() === '' ? null : (readNumber(text) ?? text));
const numbersIn = (text: string): unknown =>
  text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(numberOrText);

/** The control for a choice, a flag, a text, a number or a list of whole numbers. */
export function Control({ schema, ...props }: Props & { schema: Fields }): JSX.Element {
  const { value, onChange, ...ties } = props;
  if (schema.enum) {
    return (
      <select
        {...ties}
        value={textIn(value ?? schema.default)}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {listIn(schema.enum)
          .filter((each) => typeof each === 'string')
          .map((each) => (
            <option value={each}>{label(each)}</option>
          ))}
      </select>
    );
  }
  if (schema.type === 'boolean') {
    return (
      <input
        {...ties}
        type="checkbox"
        checked={value === true}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    );
  }
  if (schema.type === 'string') return <Typed {...props} written={textIn(value)} read={String} />;
  if (schema.type === 'array')
    return <Typed {...props} placeholder="with spaces between" written={listIn(value).join(' ')} read={numbersIn} />;
  // A phone's decimal keys have no minus sign.
  const inputMode = Number(schema.minimum ?? 0) < 0 ? undefined : 'decimal';
  return (
    <Typed {...props} inputMode={inputMode} written={String(numberIn(value) ?? textIn(value))} read={numberOrText} />
  );
}
