import { games } from '../../src/games';
import { ask } from '../support/ask';

const search = (text, game, first = 5) => ask('searchRules', { text, game, first });

describe.each(games)('look-up in $name', ({ id: game, rulebook: { rules } }) => {
  it('puts each rule first for each of its names', () => {
    const found = rules.flatMap(({ name, aliases }) =>
      [name, ...aliases].map((text) => [text, search(text, game, 1)[0].rule.name]),
    );
    expect(found).toEqual(rules.flatMap(({ name, aliases }) => [name, ...aliases].map((text) => [text, name])));
  });

  it('puts its name first among all the games too', () => {
    expect(rules.map(({ name }) => search(name, null, 1)[0].rule.name)).toEqual(rules.map(({ name }) => name));
  });

  it('reads a line of all its names', () => {
    const keywords = ask('readKeywords', { game, text: rules.map(({ name }) => name).join(', ') });
    expect(keywords.map(({ rule }) => rule?.id)).toEqual(rules.map(({ id }) => id));
  });

  it('bundles what the other look-ups give', () => {
    const described = ask('games').find(({ id }) => id === game);
    expect(ask('rulebook', { game })).toEqual({
      formatVersion: 1,
      rulesVersion: described.rulesVersion,
      lengthUnit: 'INCH',
      game: described,
      rules: ask('specialRules', { game }),
      coreRules: ask('coreRules', { game }),
      weapons: ask('weapons', { game }),
      unitCards: ask('unitCards', { game }),
    });
  });
});

describe('searchRules', () => {
  it.each([
    ['Butal', null, 'Brutal'],
    ['burnt', null, 'Burnthrough'],
    ['see through smoke', 'KONFLIKT_47', 'IR Vision'],
    ['reroll failed saves', 'SYNAPTIK_TACTICS', 'Duplicate Plate'],
    ['bodyguard', null, 'Get Down Sir'],
  ])('finds for %j', (text, game, name) => {
    expect(search(text, game, 3).map(({ rule }) => rule.name)).toContain(name);
  });

  it("never shows the players' words that a rule was found by", () => {
    const [match] = search('bodyguard', 'SYNAPTIK_TACTICS');
    expect(match).toMatchObject({ reason: 'PLAYERS_WORDS', alias: null });
    expect(JSON.stringify(match)).not.toMatch(/bodyguard/i);
  });
});

describe('tables', () => {
  const rifle = (lengthUnit) =>
    ask('weapons', { game: 'KONFLIKT_47', lengthUnit }).find(({ name }) => name === 'Rifle').konflikt47;

  it('gives a weapon in either unit of length', () => {
    expect(rifle('INCH')).toMatchObject({ range: 24, shots: '1', penetration: 0 });
    expect(rifle('CM').range).toBe(60.96);
  });

  it("lists the 17 units of Crux Europa's manual", () => {
    expect(ask('unitCards', { game: 'CRUX_EUROPA' })).toHaveLength(17);
  });
});

describe('what an app must know of a game', () => {
  const those = (holds) => ask('games').flatMap((game) => (holds(game) ? game.id : []));

  it('says that only Crux Europa is played on hexes', () => {
    expect(those(({ onHexes }) => onHexes)).toEqual(['CRUX_EUROPA']);
  });

  it('offers a bombardment only in the games that have one', () => {
    expect(those(({ attackKinds }) => attackKinds.includes('BOMBARDMENT'))).toEqual(['COLD_WAR', 'WW2_OPTIONAL']);
  });
});
