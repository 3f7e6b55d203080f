import {
  getNamedType,
  getNullableType,
  type GraphQLType,
  isCompositeType,
  isEnumType,
  isListType,
  isNonNullType,
} from 'graphql';
import type { Field } from './fields';
import { type Input, type JsonSchema, JsonSchemas, reference } from './json-schemas';

/**
 * The same types, spelt for the code generators of Swift, Kotlin and Java. These drop a union of a reference with null,
 * make a class of each branch of a `oneOf`, and throw on an enum value that is newer than the client.
 */
export class GeneratorSchemas extends JsonSchemas {
  private readonly nullable = new Set<unknown>();

  override all(): [string, JsonSchema][] {
    return super.all().map(([name, schema]) => {
      if (!this.nullable.has(reference(name).$ref)) return [name, schema];
      const values: unknown = schema.enum;
      return [name, { ...super.orNull(schema), ...(Array.isArray(values) && { enum: values.concat(null) }) }];
    });
  }

  override listed(values: readonly string[]): JsonSchema {
    return { type: 'string', 'x-extensible-enum': values };
  }

  /** A reference stays bare. The type that it names takes null, and the property is not required. */
  protected override orNull(schema: JsonSchema): JsonSchema {
    if (schema.$ref === undefined) return super.orNull(schema);
    this.nullable.add(schema.$ref);
    return schema;
  }

  protected override isRequired(field: Field): boolean {
    const isBareReference = isEnumType(field.type) || isCompositeType(field.type);
    return super.isRequired(field) && !isBareReference;
  }

  /** In an answer the enum `Order` is the string `OpenOrder`, whose values may grow. */
  protected override answered(type: GraphQLType, shortRule: boolean): JsonSchema {
    const named = getNamedType(type);
    // A generator takes a schema for any value only if it is empty, without even a description.
    if (named.name === 'JSON') return this.define('AnyValue', {});
    if (!isEnumType(named)) return super.answered(type, shortRule);
    const present = getNullableType(type);
    const values = this.listed(named.getValues().map(({ name }) => name));
    const schema = isListType(present)
      ? { type: 'array', items: this.answered(present.ofType, shortRule) }
      : this.define(`Open${named.name}`, { description: this.named(named).description, ...values });
    return isNonNullType(type) ? schema : this.orNull(schema);
  }

  protected override oneOf(fields: readonly Input[]): JsonSchema {
    return { ...this.inputs(fields), minProperties: 1, 'x-one-of': true };
  }
}
