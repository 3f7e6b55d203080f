import { createContext, type JSX } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { type Fields, textIn } from '../json';
import { type Offer, Remove } from '../parts/controls';
import type { Failure } from '../requests';
import { PATHS, sentence } from '../words';
import { Control } from './controls';

interface Surroundings {
  /** The refusal of the request that the form fills in. */
  readonly failure?: Failure;
  /** What may be picked for the list at a path. */
  readonly offersFor?: (path: string) => readonly Offer<unknown>[];
}

export const Around = createContext<Surroundings>({});

/** Whether the refusal is of this field or of something inside it. It may name further fields that are needed. */
export function concerns(failure: Failure | undefined, path: string): boolean {
  if (failure?.path === undefined) return false;
  const named = failure.message.match(PATHS) ?? [];
  return `${failure.path}.`.startsWith(`${path}.`) || named.some((other) => path.endsWith(`.${other}`));
}

export function FieldFault({ when, id }: { when: boolean; id?: string }): JSX.Element | null {
  const { failure } = useContext(Around);
  if (!failure || !when) return null;
  return (
    <p id={id} class="field-fault" role="alert">
      {sentence(failure.message)}
    </p>
  );
}

export interface FieldProps {
  readonly name: string;
  /** Where the request has it. */
  readonly path: string;
  readonly schema: Fields;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  readonly onRemove?: () => void;
}

/** One control, with its label, and with the service's refusal if that is of this field. */
export function Field({ name, path, onRemove, ...props }: FieldProps): JSX.Element {
  const id = useId();
  const { failure } = useContext(Around);
  const isAtFault = `${failure?.path ?? ''}.`.startsWith(`${path}.`);
  return (
    <div
      class={`field ${textIn(props.schema.type)}${isAtFault ? ' at-fault' : ''}`}
      title={textIn(props.schema.description)}
    >
      <label for={id}>{name}</label>
      <div class="control">
        <Control {...props} id={id} aria-invalid={concerns(failure, path)} aria-describedby={`${id}-fault`} />
        {onRemove && <Remove what={name} onClick={onRemove} />}
      </div>
      <FieldFault when={isAtFault} id={`${id}-fault`} />
    </div>
  );
}
