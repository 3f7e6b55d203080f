import { execFileSync } from 'node:child_process';
import { curlFor } from '../../src/web/curl';
import { readFaces } from '../../src/web/faces';
import { plainly, readNumber, sentence } from '../../src/web/words';

describe('what a player types', () => {
  it.each([
    ['4 5 1', 6, [4, 5, 1]],
    ['451', 6, [4, 5, 1]],
    ['0, 10, 3', 10, [10, 10, 3]],
  ])('reads %s as the faces of three D%d', (text, sides, faces) => {
    expect(readFaces(text, 3, sides)).toEqual({ faces });
  });

  it.each([
    ['7', 6, 'A D6 has no 7.'],
    ['0', 6, 'A D6 has no 0.'],
    ['45', 10, 'A D10 has no 45. Put a space between dice.'],
    ['1 2 3 4', 6, 'That is 4 dice, and the roll has 3.'],
    ['six', 6, 'Give the faces as numbers.'],
  ])('says why %s is not three D%d', (text, sides, fault) => {
    expect(readFaces(text, 3, sides).fault).toBe(fault);
  });

  it('reads a decimal comma as a point, and nothing else as a number', () => {
    expect(['10,5', ' 10.5 ', '-2', '', '1e3', '1,2,3'].map(readNumber)).toEqual([
      10.5,
      10.5,
      -2,
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe("a message in a player's words", () => {
  it('spells out paths, fields and constants', () => {
    expect(plainly('Give `damageValue` for attacker.weapons.0, or DIG_IN')).toBe(
      'Give “Damage value” for attacker, weapon 1, or Dig in',
    );
  });

  it('leaves out the path of a piece of the table', () => {
    expect(plainly('It ends too near the enemy base at table.others.1.')).toBe('It ends too near the enemy base.');
  });

  it('leaves alone what the message quotes', () => {
    expect(sentence('must be a number, not "unit.weapons.0"')).toBe('This must be a number, not "unit.weapons.0".');
  });
});

describe('a copied request', () => {
  // The shell's `curl` is a function here, which prints the body that it was given.
  const CURL = 'curl() { if [ "$4" = -d ]; then printf %s "$5"; else cat; fi; }';

  it.each([10, 200_000])('gives curl the whole of a body of %d characters', (length) => {
    const args = { file: { text: `'$HOME' \\\nJSON\n`.padEnd(length, 'x') } };
    const input = `${CURL}\n${curlFor({ query: 'importRoster', args }, 'http://127.0.0.1')}\n`;
    expect(JSON.parse(execFileSync('sh', { input, encoding: 'utf8' }))).toEqual(args);
  });
});
