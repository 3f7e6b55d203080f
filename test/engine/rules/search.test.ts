import fc from 'fast-check';
import { Work } from '../../../src/engine/core/work';
import { takes } from '../../../src/engine/kit';
import { Search } from '../../../src/engine/rules/search';
import { bookOf } from './made-up-book';

const books = [
  bookOf('KONFLIKT_47', [
    'Tough Fighters',
    'Tough (Vehicle)',
    { name: 'Tough', text: 'Re-roll a failed save.' },
    'Slow',
    'Rally!',
    { name: 'IR Vision', aliases: ['Infrared Vision'], searchTerms: ['night goggles'], text: 'It sees through smoke.' },
    { name: 'Medic', searchTerms: ['heal'] },
  ]),
  bookOf('COLD_WAR', [
    { name: 'Slow Firing', text: 'Slow, slow, slow when moving.' },
    'HEAT',
    'Rally',
    'Heavy Armor',
    'Burnthrough',
    { name: 'Smoke', text: 'A cloud that no medic likes.' },
    { name: 'Blast', value: takes.whole(1, 9) },
  ]),
];
const entries = books.flatMap(({ rules }) => rules.map((rule) => ({ ...rule, kind: 'SPECIAL_RULE' })));
const search = new Search(entries, books);
const find = (text, game) => search.rules({ text, game, first: 500 }, new Work());
const ranked = (text, game) => find(text, game).map(({ entry, reason }) => `${entry.name} ${reason}`);

function lit(text) {
  const [{ entry, alias, highlights }] = find(text);
  const texts = { NAME: entry.name, ALIAS: alias, TEXT: entry.text };
  return highlights().map(({ field, start, end }) => `${field} ${texts[field].slice(start, end)}`);
}

describe('searching the rules', () => {
  it.each([
    ['tough', 'Tough NAME'],
    ['tough fighter', 'Tough Fighters NAME'],
    ['Tough (vehicles)', 'Tough (Vehicle) NAME'],
    ['slow', 'Slow NAME'],
    ['slow-f', 'Slow Firing PREFIX'],
    ['Rally', 'Rally NAME'],
    ['rally!', 'Rally! NAME'],
    ['blast(3)', 'Blast NAME'],
    ['cold-war/heat', 'HEAT NAME'],
    ['infra-red vision', 'IR Vision ALIAS'],
    ['what does Tough do?', 'Tough NAME'],
    ['t', 'Tough PREFIX'],
    ['heavy armou', 'Heavy Armor PREFIX'],
    ['firing', 'Slow Firing PREFIX'],
    ['infrared vizion', 'IR Vision TYPO'],
    ['Tuogh', 'Tough TYPO'],
    ['tough figthers', 'Tough Fighters TYPO'],
    ['burnthru', 'Burnthrough TYPO'],
    ['tuff fighters', 'Tough Fighters TYPO'],
    ['Blsat (3)', 'Blast TYPO'],
    ['heal', 'Medic PLAYERS_WORDS'],
    ['doctor', 'Medic PLAYERS_WORDS'],
    ['night gog', 'IR Vision PLAYERS_WORDS'],
    ['how do I see through smoke?', 'IR Vision TEXT'],
    ['reroll failing saves', 'Tough TEXT'],
    ['purple cloud', 'Smoke SOME_WORDS'],
  ])('puts first for %j: %s', (text, first) => expect(ranked(text)[0]).toBe(first));

  it('ranks a name, then longer names, then mentions', () => {
    expect(ranked('tough')).toEqual(['Tough NAME', 'Tough (Vehicle) PREFIX', 'Tough Fighters PREFIX']);
    expect(ranked('medic')).toEqual(['Medic NAME', 'Smoke TEXT']);
  });

  it('keeps to the game asked for', () => {
    expect(ranked('slow', 'COLD_WAR')).toEqual(['Slow Firing PREFIX']);
  });

  it.each(['', '  ', '?!', 'xyzzy'])('finds nothing for %j', (text) => expect(find(text)).toEqual([]));

  it('says what to light up', () => {
    expect(lit('slow fi')).toEqual(['NAME Slow Fi', 'TEXT Slow', 'TEXT slow', 'TEXT slow']);
    expect(lit('infra')).toEqual(['ALIAS Infra']);
    expect(lit('reroll fail')).toEqual(['TEXT Re-roll', 'TEXT failed']);
    expect(lit('goggles')).toEqual([]);
  });

  it('gives each rule once, best first, whatever is typed', () => {
    const scrap = fc.oneof(
      fc.constantFrom('tough', 'slo', ' ', 'smoke', '(3)', 'constructor', '__proto__'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    fc.assert(
      fc.property(fc.array(scrap), (scraps) => {
        const found = find(scraps.join(''));
        const scores = found.map(({ score }) => score);
        expect(scores.every(Number.isFinite)).toBe(true);
        expect(scores).toEqual(scores.toSorted((a, b) => b - a));
        expect(new Set(found.map(({ entry }) => entry)).size).toBe(found.length);
        for (const { start, end } of found.flatMap(({ highlights }) => highlights()))
          expect(end).toBeGreaterThan(start);
      }),
      { numRuns: 300 },
    );
  });
});
