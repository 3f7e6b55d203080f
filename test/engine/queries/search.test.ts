import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { Work } from '../../../src/engine/core/work';
import { readKeywords, search } from '../../../src/engine/queries';
import { entries } from '../../../src/engine/queries/entries';
import { initialsOf } from '../../../src/engine/rules/search/initials';

const find = (text, game, first = 10) => search({ text, game, first }, new Work());
const firstFor = (text, game) => find(text, game, 1).map(({ kind, name, reason }) => `${kind} ${name} ${reason}`)[0];

describe('searching everything', () => {
  it.each([
    ['KONFLIKT_47', 'lmg', 'WEAPON LMG NAME'],
    ['KONFLIKT_47', 'light machine gun', 'WEAPON LMG PLAYERS_WORDS'],
    ['KONFLIKT_47', 'panzerfaust range', 'WEAPON Panzerfaust MENTIONED'],
    ['KONFLIKT_47', 'tf', 'SPECIAL_RULE Tough Fighters INITIALS'],
    ['KONFLIKT_47', 'what does TF do?', 'SPECIAL_RULE Tough Fighters INITIALS'],
    ['KONFLIKT_47', 'resilnt', 'SPECIAL_RULE Resilient TYPO'],
    ['KONFLIKT_47', 'HE (D6)', 'SPECIAL_RULE HE NAME'],
    ['KONFLIKT_47', 'schwerefeld-pen', 'CONVENTION Schwerefeld pen NAME'],
    ['COLD_WAR', 'BPC', 'SPECIAL_RULE Bulletproof Cover INITIALS'],
    ['COLD_WAR', 'dashing', 'SPECIAL_RULE Dash WORD_FORM'],
    ['CRUX_EUROPA', 'fusiliers', 'UNIT Fusilier NAME'],
    ['CRUX_EUROPA', 'stealth', 'SPECIAL_RULE Stealth NAME'],
  ])('in %s puts first for %j: %s', (game, text, first) => expect(firstFor(text, game)).toBe(first));

  it('puts first, for the name of any entry, an entry of that name', () => {
    const named = [...entries.values()].filter(({ kind }) => kind !== 'CONVENTION');
    expect(named.filter(({ name, game }) => find(name, game, 1)[0]?.name !== name).map(({ id }) => id)).toEqual([]);
  });

  // Each line has a game or a dash, what is typed, and a pattern for the right hit's game and name. They are model-labelled.
  it("answers sixty players' searches: 85% with the first hit, and 95% within three", () => {
    const lines = fs.readFileSync(path.join(__dirname, 'searches.tsv'), 'utf8').trim().split('\n');
    const places = lines.map((line) => {
      const [game, text, pattern] = line.split('\t');
      const found = find(text, game === '-' ? undefined : game, 3);
      return found.findIndex((hit) => new RegExp(pattern, 'i').test(`${hit.game} ${hit.name}`));
    });
    expect(places.filter((place) => place === 0).length).toBeGreaterThanOrEqual(51);
    expect(places.filter((place) => place >= 0).length).toBeGreaterThanOrEqual(57);
  });

  it('keeps to a game that the text names, unless another is given', () => {
    const gamesOf = (text, game) => [...new Set(find(text, game).map((found) => found.game))];
    expect(gamesOf("sniper in Konflikt '47")).toEqual(['KONFLIKT_47']);
    expect(gamesOf('ww2: sniper')).toEqual(['WW2_OPTIONAL']);
    expect(gamesOf('k47 sniper', 'WW2_OPTIONAL')).toEqual(['WW2_OPTIONAL']);
    expect(find('cold-war/heat', undefined, 1)[0].name).toBe('HEAT');
  });

  it("gives a weapon's figures as its text", () => {
    expect(find('rifle', 'KONFLIKT_47')[0].text).toMatch(/^Range 24", shots 1/);
  });

  it('lights up the name that a question mentions', () => {
    const [{ name, highlights }] = find('how far does a panzerfaust reach', 'KONFLIKT_47');
    expect([name, highlights()[0]]).toEqual(['Panzerfaust', { field: 'NAME', start: 0, end: 11 }]);
  });

  it('takes initials from a name', () => {
    expect(initialsOf('Gone to Ground').plain).toEqual(['gtg', 'gg']);
    expect(initialsOf('Light AT gun').plain).toEqual(['latg']);
    expect(initialsOf('Laser Rangefinder').loose).toContain('lrf');
  });

  it.each([
    ...['', '  ', '?!', 'xyzzy', 'asdfgh qwerty', 'purple monkey dishwasher', 'how do I bake a cake', 'banana'],
    ...['what is the capital of France', 'what is it', 'снайпер', '狙撃兵', '🎲', 'z'.repeat(200)],
  ])('finds nothing for %j', (text) => expect(find(text)).toEqual([]));

  it('gives each entry once, best first, with highlights inside its texts, whatever is typed', () => {
    const scrap = fc.oneof(
      fc.constantFrom('pin', 'k47', 'TF', 'can I', 'shoo', 'cover', '(3)', 'constructor', '__proto__'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    fc.assert(
      fc.property(fc.array(scrap), (scraps) => {
        const found = find(scraps.join(' '));
        const scores = found.map(({ score }) => score);
        expect(scores.every(Number.isFinite)).toBe(true);
        expect(scores).toEqual(scores.toSorted((a, b) => b - a));
        expect(new Set(found.map(({ id }) => id)).size).toBe(found.length);
        const isInside = ({ name, alias, text, highlights }) =>
          highlights().every(
            ({ field, start, end }) => start < end && end <= { NAME: name, ALIAS: alias, TEXT: text }[field].length,
          );
        expect(found.every(isInside)).toBe(true);
      }),
      { numRuns: 150 },
    );
  });

  it('charges the budget for each word and each near miss', () => {
    const spentOn = (query, text) => {
      const work = new Work();
      query({ text, game: 'COLD_WAR', first: 0 }, work);
      return work.spent;
    };
    expect(spentOn(search, 'tank smoke night')).toBeGreaterThan(spentOn(search, 'tank'));
    expect(spentOn(readKeywords, 'Butral')).toBeGreaterThan(spentOn(readKeywords, 'Brutal'));
    expect(() => search({ text: 'tank', first: 1 }, new Work(1000))).toThrow(/work limit/);
  });
});
