import fc from 'fast-check';
import { Work } from '../../../src/engine/core/work';
import { takes } from '../../../src/engine/kit';
import { readKeywordLine } from '../../../src/engine/rules/keyword-line';
import { bookOf } from './made-up-book';

const PLAIN = [
  'AP',
  'Fast',
  'Tough',
  'Tough (Vehicle)',
  'Tooth and Claw',
  'Smoke',
  'Smoke Bombardment',
  'Rally!',
  'Vanish!',
  'Set Up / Break Down',
  'Repair/Sabotage Armor',
];
const book = bookOf('COLD_WAR', [
  ...PLAIN,
  { name: 'HE', value: takes.dice() },
  { name: 'Assault', value: takes.roll(6) },
  { name: 'Block', value: takes.halves(3) },
]);
const line = (text) => readKeywordLine(book, text, new Work());
const read = (text) =>
  line(text).map(({ rule, value, written }) => (rule ? rule.name + (value ? `=${value}` : '') : `?${written}`));

describe('a line of keywords', () => {
  it.each([
    ['Fast, HE (D2); HE(2D6+1) • Sparkly', ['Fast', 'HE=D2', 'HE=2D6+1', '?Sparkly']],
    ['Assault 6. Fast.Tough.', ['Assault=6', 'Fast', 'Tough']],
    ['Assault 4+. Assault5, Assault #', ['Assault=4', 'Assault=5', 'Assault=#']],
    ['Block 0.5, Block (1.5). A.P., Fast', ['Block=0.5', 'Block=1.5', 'AP', 'Fast']],
    ['- Fast\r\n- Tough (Vehicle)\n* tough\u00a0', ['Fast', 'Tough (Vehicle)', 'Tough']],
    ['Special Rules: Fast, Tough, and Tooth & Claw', ['Fast', 'Tough', 'Tooth and Claw']],
    ['Tooth and Claw and Fast', ['Tooth and Claw', 'Fast']],
    ['Cloak and Dagger, Fast and Furious', ['?Cloak and Dagger', '?Fast and Furious']],
    ['Fast / Set Up / Break Down / Sparkly', ['Fast', 'Set Up / Break Down', '?Sparkly']],
    ['Fast/Tough, Repair/Sabotage Armour', ['Fast', 'Tough', 'Repair/Sabotage Armor']],
    ['Rally! Vanish!', ['Rally!', 'Vanish!']],
    ['[AP, HE (D3)]', ['AP', 'HE=D3']],
    ['Seek, Strike and Destroy, Fast', ['?Seek, Strike and Destroy', 'Fast']],
    ['Sparkly (red, green), Fast', ['?Sparkly (red, green)', 'Fast']],
    ['HE (D2, Fast', ['HE=D2', 'Fast']],
    ['Smoke, Bombardment', ['Smoke', '?Bombardment']],
    ['Assault Smoke, Fast (Vehicle), Tough Front Armour', ['?Assault Smoke', '?Fast (Vehicle)', '?Tough Front Armour']],
    [' - ', []],
    [',, n/a;', []],
  ])('reads %j', (text, keywords) => expect(read(text)).toEqual(keywords));

  it('suggests a rule for a typo, and never takes it', () => {
    expect(line('Assualt 5')).toMatchObject([{ suggestions: [{ name: 'Assault' }] }]);
    expect(line('Assualt 5')[0].rule).toBeUndefined();
  });

  it('counts offsets in UTF-16 code units', () => {
    expect(line('🎲 x,  HE (D2) ').map(({ start, end }) => [start, end])).toEqual([
      [0, 4],
      [7, 14],
    ]);
  });

  it('gives back any list of names, however it is parted', () => {
    const separator = fc.constantFrom(', ', ',', ' ; ', '. ', ' • ', '\n', '\t', ' | ');
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...PLAIN)), separator, (names, between) => {
        expect(read(names.join(between))).toEqual(names);
      }),
    );
  });

  it('points at what it read, in order, for any text', () => {
    const scrap = fc.oneof(
      fc.constantFrom(...PLAIN, ...'()[],.;/&!-+# \n', ' and ', 'HE', 'D6', '4'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(scrap, { maxLength: 30 }), (scraps) => {
        const text = scraps.join('');
        let reached = 0;
        for (const { written, start, end } of line(text)) {
          expect(written).toBe(text.slice(start, end).trim());
          expect(start).toBeGreaterThanOrEqual(reached);
          expect(end).toBeGreaterThan(start);
          reached = end;
        }
      }),
      { numRuns: 500 },
    );
  });
});
