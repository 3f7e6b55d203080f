import { getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';
import { Dice } from '../../scripts/random-player.cjs';

const AWKWARD_NUMBERS = [0, 1, -1, 2, 7, 0.5, 1e-9, 50, 600, 2 ** 31 - 1, -(2 ** 31), 1e308];
const AWKWARD_TEXTS = [
  '',
  ' ',
  '0',
  '-1',
  '0D6',
  'D0',
  '99D99',
  '2D6+1',
  '()',
  '(',
  '__proto__',
  'constructor',
  '<b>&"',
  '\u0000',
  '\ud800',
  '💥',
];
const VALUES = ['0', '1', '2', '6', '99', '-1', '4+', 'D6', 'D0', '2D6', '1.5', '99999999999999999999', ''];

/** Changes requests at random, keeping to the schema's shapes and, mostly, its bounds, so that they reach the rules. */
export class Mutator extends Dice {
  /** Notes the values in a request that is known to be good, by field, to be tried in other requests. */
  learn(fields, given, known, parent = '') {
    for (const { name, type } of fields.filter((field) => given[field.name] != null)) {
      for (const value of [given[name]].flat()) {
        const inner = itemTypeOf(type);
        const key = `${parent}.${name}`;
        if (isInputObjectType(inner)) this.learn(fieldsOf(inner), value, known, inner.name);
        known.set(key, [...(known.get(key) ?? []), value]);
      }
    }
  }

  number(isWhole, { minimum = 0, maximum = 100 } = {}) {
    const usual = Math.max(minimum, 0) + this.random() * Math.min(maximum - Math.max(minimum, 0), 12);
    const value = this.chance(0.25)
      ? this.pick([minimum, maximum])
      : this.chance(0.1)
        ? this.pick(AWKWARD_NUMBERS)
        : usual;
    return isWhole || this.chance(0.7) ? Math.round(value) : value;
  }

  value(field, parent, known, type = field.type, bounds = field.extensions.bounds) {
    const plain = getNullableType(type);
    if (isListType(plain)) {
      const length = (bounds?.minItems ?? 0) + this.below(3);
      return Array.from({ length }, () => this.value(field, parent, known, plain.ofType, field.extensions.itemBounds));
    }
    const seen = known.get(`${parent}.${field.name}`);
    const borrowed = seen && this.chance(0.75) ? structuredClone(this.pick(seen)) : undefined;
    if (isInputObjectType(plain)) return borrowed ?? this.object(fieldsOf(plain), plain, known);
    if (isEnumType(plain)) return this.pick(plain.getValues()).name;
    if (plain.name === 'Boolean') return this.chance(0.6);
    if (plain.name === 'Int' || plain.name === 'Float') return this.number(plain.name === 'Int', bounds);
    if (typeof borrowed !== 'string') return this.pick(AWKWARD_TEXTS);
    return this.chance(0.1) ? `${borrowed.replace(/ *\(.*/, '')} (${this.pick(VALUES)})` : borrowed;
  }

  object(fields, type, known) {
    const isGiven = (field) => isNonNullType(field.type) || this.chance(1 / (fields.length + 1));
    const given = type?.isOneOf ? [this.pick(fields)] : fields.filter(isGiven);
    return Object.fromEntries(given.map((field) => [field.name, this.value(field, type?.name ?? '', known)]));
  }

  /** Sets, adds to or removes one field, at any depth. */
  mutate(fields, given, known) {
    const places = [...placesIn(fields, given, '')];
    const {
      object,
      parent,
      fields: here,
    } = this.pick(places.length > 1 && this.chance(0.9) ? places.slice(1) : places);
    const lists = here.filter(({ name }) => name === 'rules');
    const field = this.pick(lists.length > 0 && this.chance(0.4) ? lists : here);
    if (!isNonNullType(field.type) && this.chance(0.1)) return void delete object[field.name];
    const value = this.value(field, parent, known);
    const isAdded = Array.isArray(object[field.name]) && this.chance(0.7);
    object[field.name] = isAdded ? [...object[field.name], ...value] : value;
  }
}

const fieldsOf = (type) => Object.values(type.getFields());

function itemTypeOf(type) {
  const plain = getNullableType(type);
  return isListType(plain) ? itemTypeOf(plain.ofType) : plain;
}

/** Every object in a request whose fields can be changed one by one, which those of a @oneOf cannot. */
function* placesIn(fields, object, parent, isOneOf = false) {
  if (!isOneOf) yield { object, parent, fields };
  for (const { name, type } of fields) {
    const inner = itemTypeOf(type);
    if (!isInputObjectType(inner)) continue;
    for (const item of [object[name] ?? []].flat()) yield* placesIn(fieldsOf(inner), item, inner.name, inner.isOneOf);
  }
}
