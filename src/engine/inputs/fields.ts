import { remembered } from '../core/lists';
import type { Shape } from '../rules/question';
import type { Kind } from './kinds';

interface Computed {
  readonly args?: Shape;
  from(root: object, args: object): unknown;
}

/** One field of a shape. The class decorators hand these to type-graphql; `checked` checks requests against them. */
export interface FieldSpec {
  readonly name: string;
  readonly kind: Kind;
  readonly description: string;
  /** It may be left out of an input. */
  readonly optional: boolean;
  /** What a game then sees. A field that has one is never null in an answer. */
  readonly fallback?: unknown;
  /** In an answer: it is worked out only if it is asked for. */
  readonly computed?: Computed;
}

const declared = new Map<object, FieldSpec[]>();

export function declareField(prototype: object, spec: FieldSpec): void {
  remembered(declared, prototype, () => []).push(spec);
  for (const constrain of spec.kind.constraints?.({}) ?? []) constrain(prototype, spec.name);
}

export function prototypeOf(shape: Shape): object {
  const prototype: unknown = shape.prototype;
  return typeof prototype === 'object' && prototype !== null ? prototype : {};
}

function specsOf(prototype: object | null): FieldSpec[] {
  if (!prototype) return [];
  const own = declared.get(prototype) ?? [];
  const inherited = specsOf(Reflect.getPrototypeOf(prototype));
  return [...inherited.filter(({ name }) => !own.some((spec) => spec.name === name)), ...own];
}

/** Inherited fields first. */
export function fieldsOf(shape: Shape): readonly FieldSpec[] {
  return specsOf(prototypeOf(shape));
}

function field(spec: Omit<FieldSpec, 'name'>): PropertyDecorator {
  return (prototype, name) => declareField(prototype, { ...spec, name: String(name) });
}

export function required(kind: Kind, description: string): PropertyDecorator {
  return field({ kind, description, optional: false });
}

/** Left out or null, it is undefined. */
export function optional(kind: Kind, description: string): PropertyDecorator {
  return field({ kind, description, optional: true });
}

/** Left out or null, it is `fallback`. The schema shows the default, unless it is an empty list. */
export function defaulted(kind: Kind, fallback: unknown, description: string): PropertyDecorator {
  return field({ kind, description, optional: true, fallback });
}

/** A field of an answer that is worked out only when asked for. The property is a function of the checked `args`. */
export function computed(
  kind: Kind,
  description: string,
  { args, nullable = false }: { readonly args?: Shape; readonly nullable?: boolean } = {},
): PropertyDecorator {
  return (prototype, key) => {
    const from = (root: object, given: object): unknown => {
      const compute: unknown = Reflect.get(root, key);
      return typeof compute === 'function' ? Reflect.apply(compute, root, [given]) : compute;
    };
    declareField(prototype, { name: String(key), kind, description, optional: nullable, computed: { args, from } });
  };
}

/** A field of an answer that the value does not hold itself, and that `from` works out when it is asked for. */
export function derived(kind: Kind, description: string, from: Computed['from']): PropertyDecorator {
  return field({ kind, description, optional: false, computed: { from } });
}
