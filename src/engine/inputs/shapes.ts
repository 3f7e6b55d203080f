import { Args, ArgsType, Field, InputType, InterfaceType, ObjectType } from 'type-graphql';
import { remembered } from '../core/lists';
import type { Shape } from '../rules/question';
import { declareField, type FieldSpec, fieldsOf, prototypeOf } from './fields';
import { type Kind, list, nested } from './kinds';

type ShapeDecorator = (shape: Shape) => void;

/** What type-graphql cannot express, for the schema to be finished with: by the GraphQL type's name. */
export const inputs = new Map<string, { readonly shape: Shape; readonly oneOf: boolean }>();
export const outputs = new Map<string, Shape>();

const descriptions = new Map<Shape, string>();

export function descriptionOf(shape: Shape): string {
  return descriptions.get(shape) ?? shape.name;
}

function declareInputFields(shape: Shape): void {
  for (const { name, kind, description, optional, fallback } of fieldsOf(shape)) {
    Field(kind.type, {
      description: kind.accepted === undefined ? description : `${description} Accepts ${kind.accepted}.`,
      nullable: optional,
      defaultValue: Array.isArray(fallback) ? undefined : fallback,
    })(prototypeOf(shape), name);
  }
}

function declareOutputFields(shape: Shape): void {
  const prototype = prototypeOf(shape);
  for (const { name, kind, description, optional, fallback, computed } of fieldsOf(shape)) {
    const declare = Field(kind.type, { description, nullable: optional && fallback === undefined });
    const { args } = computed ?? {};
    if (args) {
      // type-graphql reads a field's arguments only from a method.
      Args(() => args)(prototype, name, 0);
      declare(prototype, name, { value: () => undefined });
    } else {
      declare(prototype, name);
    }
  }
}

/** A GraphQL input type, named as the class is. */
export function input(description: string, { oneOf = false } = {}): ShapeDecorator {
  return (shape) => {
    descriptions.set(shape, description);
    inputs.set(shape.name, { shape, oneOf });
    declareInputFields(shape);
    InputType(shape.name, { description })(shape);
  };
}

/** The arguments of a query. */
export function args(): ShapeDecorator {
  return (shape) => {
    declareInputFields(shape);
    ArgsType()(shape);
  };
}

/** A GraphQL object type, named as the class is unless `name` says otherwise. */
export function output(
  description: string,
  { name, implementing }: { readonly name?: string; readonly implementing?: Shape } = {},
): ShapeDecorator {
  return (shape) => {
    outputs.set(name ?? shape.name, shape);
    declareOutputFields(shape);
    ObjectType(name ?? shape.name, { description, simpleResolvers: true, implements: implementing })(shape);
  };
}

export function outputInterface(description: string): ShapeDecorator {
  return (shape) => {
    declareOutputFields(shape);
    InterfaceType(shape.name, { description })(shape);
  };
}

/** A shape whose fields are not known until the games have been listed. */
export function shapeOf(name: string, fields: readonly FieldSpec[], decorate: ShapeDecorator): Shape {
  const shape = Object.defineProperty(class {}, 'name', { value: name });
  for (const spec of fields) declareField(prototypeOf(shape), spec);
  decorate(shape);
  return shape;
}

/** Makes answer types from inputs, each once, and from the inputs nested in them. */
function twinning(nameOf: (name: string) => string, changed: Partial<FieldSpec> = {}): (shape: Shape) => Shape {
  const twins = new Map<Shape, Shape>();
  const making = new Set<Shape>();

  function twinKind(kind: Kind): Kind {
    const { item, shape } = kind;
    if (item) return list(twinKind(item));
    if (!shape) return { type: kind.type, dimension: kind.dimension };
    // A shape that holds its own kind is still being made, and is looked up later.
    if (!making.has(shape())) twin(shape());
    return nested(() => twin(shape()));
  }

  function twin(shape: Shape): Shape {
    return remembered(twins, shape, () => {
      making.add(shape);
      const fields = fieldsOf(shape).map((spec) => ({ ...spec, ...changed, kind: twinKind(spec.kind) }));
      return shapeOf(nameOf(shape.name.replace(/Input$/, '')), fields, output(descriptionOf(shape)));
    });
  }
  return twin;
}

/** The answer type with an input's very fields, so that what comes back can be sent again: `XInput` gives `X`. */
export const returned = twinning((name) => name);

/** As `returned`, with null for every figure that the game does not print: `XInput` gives `PrintedX`. */
export const printed = twinning((name) => `Printed${name}`, { optional: true, fallback: undefined });
