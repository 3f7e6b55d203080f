import { getNamedType, getNullableType, isEnumType, isListType, isNonNullType, type GraphQLSchema } from 'graphql';
import { badInput } from '../../engine/core/refusal';
import { games } from '../../games';
import { unknownName } from '../../engine/inputs/faults';
import type { Operation } from './operations';

const LOOKUP_PATHS: Readonly<Record<string, string>> = {
  specialRules: '/v1/games/{game}/rules',
  specialRule: '/v1/games/{game}/rules/{keyword}',
  searchRules: '/v1/rules',
  readKeywords: '/v1/games/{game}/keywords',
};

export const postPath = ({ slug }: Operation): string => `/v1/${slug}`;

/** Where a look-up is also a GET: under its game if it needs one. */
export function getPath({ field, slug }: Operation): string {
  const ofOneGame = field.args.some(({ name, type }) => name === 'game' && isNonNullType(type));
  return LOOKUP_PATHS[field.name] ?? (ofOneGame ? `/v1/games/{game}/${slug}` : `/v1/${slug}`);
}

/** A URL holds only text. What does not read as the argument's type is passed on, to be refused in the usual words. */
function fromText(text: unknown, typeName: string): unknown {
  if (typeof text !== 'string') return text;
  if (typeName === 'GameId') return games.find(({ slug }) => slug === text.toLowerCase())?.id ?? text;
  if (typeName === 'Boolean') return text === 'true' || (text === 'false' ? false : text);
  return (typeName === 'Int' || typeName === 'Float') && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** A look-up's arguments, from the parameters of its path and query string. */
export function argumentsInUrl({ field }: Operation, parameters: Record<string, unknown>): Record<string, unknown> {
  const read = ([name, given]: [string, unknown]): [string, unknown] => {
    const type = field.args.find((one) => one.name === name)?.type;
    if (!type) return [name, given];
    const typeName = getNamedType(type).name;
    const isList = isListType(getNullableType(type));
    return [name, isList ? [given].flat().map((text) => fromText(text, typeName)) : fromText(given, typeName)];
  };
  return Object.fromEntries(Object.entries(parameters).map(read));
}

export function measuresOf(schema: GraphQLSchema): Map<string, unknown> {
  const type = schema.getType('Measure');
  return new Map(isEnumType(type) ? type.getValues().map((one): [string, unknown] => [one.name, one.value]) : []);
}

/** Reads a POST's query string: `?odds=none` or `?odds=HITS,CASUALTIES`. */
export function oddsInUrl(parameters: Record<string, unknown>, measures: Map<string, unknown>): unknown[] | undefined {
  for (const name in parameters) if (name !== 'odds') throw unknownName(name, ['odds'], name.slice(0, 60));
  const { odds } = parameters;
  if (odds === undefined) return undefined;
  if (typeof odds !== 'string') throw badInput('odds', 'may be given once: separate the measures with commas');
  if (odds.toLowerCase() === 'none') return [];
  return [...new Set(odds.split(','))].map((name) => {
    const measure = measures.get(name.trim().toUpperCase());
    if (measure === undefined) throw unknownName(name, ['none', ...measures.keys()], 'odds');
    return measure;
  });
}
