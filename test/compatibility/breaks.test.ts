import { buildSchema } from 'graphql';
import { openApiDocument } from '../../src/api/rest/openapi';
import { graphqlBreaks, openApiBreaks } from './breaks';

const RELEASED = `
  type Query { shoot(volley: Volley!): Ruling! count(sides: Int = 6): Int! }
  input Volley { dice: Int! cover: Cover = NONE target: Target }
  input Target @oneOf { squad: Int tank: Int }
  enum Cover { NONE SOFT }
  type Ruling { hits: Int! notes: [String!] }`;

const documentOf = (text) => JSON.parse(JSON.stringify(openApiDocument(buildSchema(text), '1')));
const breaksOf = (from, to) => {
  const changed = RELEASED.replace(from, to);
  expect(changed).not.toBe(RELEASED);
  return [
    graphqlBreaks(RELEASED, changed).length > 0,
    openApiBreaks(documentOf(RELEASED), documentOf(changed)).length > 0,
  ];
};

describe('the check for breaking changes', () => {
  it.each([
    ['a query removed', 'count(sides: Int = 6): Int!', ''],
    ["an argument's default changed", '= 6', '= 10'],
    ["an input field's default changed", '= NONE', '= SOFT'],
    ['a required input added', 'dice: Int!', 'dice: Int! range: Int!'],
    ['an input made required', 'target: Target', 'target: Target!'],
    ['an option removed', 'tank: Int', ''],
    ['an enum value removed', 'SOFT', ''],
    ['an answer made nullable', 'hits: Int!', 'hits: Int'],
    ['an answer of another type', '[String!]', '[Int!]'],
    ['an answer removed', 'notes: [String!]', ''],
  ])('finds %s in both documents', (_, from, to) => {
    expect(breaksOf(from, to)).toEqual([true, true]);
  });

  it.each([
    ['an optional input', 'dice: Int!', 'dice: Int! range: Int'],
    ['an input made optional', 'dice: Int!', 'dice: Int'],
    ['an option', 'tank: Int', 'tank: Int gun: Int'],
    ['an enum value', 'SOFT', 'SOFT HARD'],
    ['an answer', 'hits: Int!', 'hits: Int! pins: Int!'],
    ['an answer made certain', '[String!]', '[String!]!'],
  ])('allows %s', (_, from, to) => {
    expect(breaksOf(from, to)).toEqual([false, false]);
  });
});
