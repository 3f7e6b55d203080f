import {
  astFromValue,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
  isScalarType,
  valueFromASTUntyped,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  type GraphQLType,
} from 'graphql';
import { isRecord } from '../../engine/core/lists';
import { answeredFields, isOdds, isShortRule, RULE, SHORT_RULE, type Field } from './fields';

export type JsonSchema = Record<string, unknown>;
export type Input = GraphQLArgument | GraphQLInputField;

const SHORT_RULE_NAME = 'RuleReference';

const SCALARS: Readonly<Record<string, JsonSchema>> = {
  Int: { type: 'integer', format: 'int32' },
  Float: { type: 'number' },
  String: { type: 'string' },
  ID: { type: 'string' },
  Boolean: { type: 'boolean' },
};

export const reference = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });

function notes({ description, deprecationReason }: Input | Field): JsonSchema {
  return { description: description ?? undefined, deprecated: deprecationReason ? true : undefined };
}

const byName = <T extends { name: string }>(items: readonly T[], schemaOf: (item: T) => JsonSchema): JsonSchema =>
  Object.fromEntries(items.map((item) => [item.name, schemaOf(item)]));

/** GraphQL types as JSON Schema that says exactly what they say. The client's types are made from this spelling. */
export class JsonSchemas {
  protected readonly components = new Map<string, JsonSchema>();

  constructor(private readonly schema: GraphQLSchema) {}

  /** Each named type that has been referred to, in order. */
  all(): [string, JsonSchema][] {
    return [...this.components].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** Lists a schema that no GraphQL type stands for. */
  define(name: string, schema: JsonSchema): JsonSchema {
    this.components.set(name, schema);
    return reference(name);
  }

  /** A string in an answer that is one of a list. */
  listed(values: readonly string[]): JsonSchema {
    return { type: 'string', enum: values };
  }

  /** A value of the type, other than null. */
  present(type: GraphQLType, shortRule = false): JsonSchema {
    if (isNonNullType(type)) return this.present(type.ofType, shortRule);
    if (isListType(type)) return { type: 'array', items: this.value(type.ofType, shortRule) };
    if (isScalarType(type)) return SCALARS[type.name] ?? {};
    const name = shortRule ? SHORT_RULE_NAME : type.name;
    if (!this.components.has(name)) {
      // The place is taken first, since a type may contain itself.
      this.components.set(name, {});
      this.components.set(name, shortRule ? this.shortRule() : this.named(type));
    }
    return reference(name);
  }

  /** An object of arguments or input fields. */
  inputs(inputs: readonly Input[]): JsonSchema {
    const required = inputs.filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined);
    return {
      type: 'object',
      required: required.length > 0 ? required.map(({ name }) => name) : undefined,
      properties: byName(inputs, (input) => ({ ...this.accepted(input, this.value(input.type)), ...notes(input) })),
      additionalProperties: false,
    };
  }

  /** An input's type, with its default and the bounds that it is validated against. */
  accepted({ type, defaultValue, extensions: { bounds, itemBounds } }: Input, plain: JsonSchema): JsonSchema {
    const literal = defaultValue === undefined ? undefined : astFromValue(defaultValue, type);
    return {
      ...plain,
      ...(isRecord(bounds) && bounds),
      ...(isRecord(plain.items) && isRecord(itemBounds) && { items: { ...plain.items, ...itemBounds } }),
      ...(literal && { default: valueFromASTUntyped(literal) }),
    };
  }

  protected value(type: GraphQLType, shortRule = false): JsonSchema {
    return isNonNullType(type) ? this.present(type, shortRule) : this.orNull(this.present(type, shortRule));
  }

  protected orNull(schema: JsonSchema): JsonSchema {
    if (typeof schema.type === 'string') return { ...schema, type: [schema.type, 'null'] };
    return schema.$ref === undefined ? schema : { anyOf: [schema, { type: 'null' }] };
  }

  /** The type of a field of an answer. */
  protected answered(type: GraphQLType, shortRule: boolean): JsonSchema {
    return this.value(type, shortRule);
  }

  protected isRequired(field: Field): boolean {
    return !isOdds(field);
  }

  /** An input of which exactly one field is set. */
  protected oneOf(fields: readonly Input[]): JsonSchema {
    const alone = (field: Input): JsonSchema => ({
      title: field.name,
      type: 'object',
      required: [field.name],
      properties: { [field.name]: { ...this.present(field.type), ...notes(field) } },
      additionalProperties: false,
    });
    return { oneOf: fields.map(alone) };
  }

  protected named(type: GraphQLNamedType): JsonSchema {
    const description = type.description ?? undefined;
    if (isEnumType(type)) {
      const values = type.getValues();
      const glosses = values.flatMap((one) => (one.description ? [`- \`${one.name}\`: ${one.description}`] : []));
      const text = [description, glosses.join('\n')].filter(Boolean).join('\n\n');
      return { description: text || undefined, type: 'string', enum: values.map(({ name }) => name) };
    }
    if (isAbstractType(type)) {
      return { description, anyOf: this.schema.getPossibleTypes(type).map((one) => this.present(one)) };
    }
    if (isObjectType(type)) return { description, ...this.outputs(type, answeredFields(type)) };
    if (!isInputObjectType(type)) return { description };
    const fields = Object.values(type.getFields());
    return { description, ...(type.isOneOf ? this.oneOf(fields) : this.inputs(fields)) };
  }

  private outputs(type: GraphQLObjectType, fields: readonly Field[]): JsonSchema {
    return {
      type: 'object',
      required: fields.filter((field) => this.isRequired(field)).map(({ name }) => name),
      properties: byName(fields, (field) => ({
        ...this.answered(field.type, isShortRule(type, field)),
        ...notes(field),
      })),
    };
  }

  private shortRule(): JsonSchema {
    const rule = this.schema.getType(RULE);
    if (!isObjectType(rule)) return {};
    const fields = answeredFields(rule).filter(({ name }) => SHORT_RULE.includes(name));
    return { description: 'A rule that an answer mentions. Look it up for its text.', ...this.outputs(rule, fields) };
  }
}
