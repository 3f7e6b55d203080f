import fc from 'fast-check';
import { Refusal } from '../../src/engine/core/refusal';
import { ask, askAndWait } from '../support/ask';
import { battalion, platoon } from './lists';
import { asJson, asXml, zipped } from './write-roster';

const FILES = [platoon, battalion].flatMap((list) => [asXml(list), asJson(list)]);

/** A file is read or refused, and whatever is read can be sent on. */
async function readOrRefused(file) {
  let roster;
  try {
    roster = await askAndWait('importRoster', { file });
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    expect(['UNREADABLE_FILE', 'LIMIT_EXCEEDED']).toContain(error.code);
    return;
  }
  expect(Number.isFinite(roster.points)).toBe(true);
  const army = Object.entries(roster.army ?? {}).filter(([, value]) => value);
  if (army.length > 0) expect(ask('validateArmy', { army: Object.fromEntries(army) }).points).toBeGreaterThanOrEqual(0);
}

const ODD_VALUES = [
  '',
  '-',
  '0',
  '-1',
  '999',
  '1e308',
  '0.5',
  'NaN',
  'D6',
  '99D99',
  '+',
  '0x Mk-9',
  '99x Mk-9',
  '__proto__',
  'Assault 9',
  'HE (D7)',
  'Weapon',
  'model',
  'unit',
  'x'.repeat(300),
];

function changed(value, changes, counter = { at: 0 }) {
  if (Array.isArray(value)) return value.map((each) => changed(each, changes, counter));
  if (typeof value !== 'object') return changes.get(counter.at++) ?? value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, changed(each, changes, counter)]));
}

describe('a damaged roster', () => {
  it('is refused wherever it is cut off', async () => {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...FILES), fc.nat(), async (file, length) => {
        const text = file.slice(0, length % file.length);
        await expect(askAndWait('importRoster', { file: { text } })).rejects.toMatchObject({ code: 'UNREADABLE_FILE' });
      }),
    );
  });

  it('is read or refused whichever bytes are changed, zipped or not', async () => {
    const files = FILES.flatMap((file) => [Buffer.from(file), Buffer.from(file, 'utf16le'), zipped({ 'a.ros': file })]);
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), edits, async (file, changes) => {
        const bytes = Buffer.from(file);
        // Counted from the end, where a zip keeps its directory and small numbers therefore land.
        for (const [back, byte] of changes) bytes[bytes.length - 1 - (back % bytes.length)] = byte;
        await readOrRefused({ base64: bytes.toString('base64') });
      }),
      { numRuns: 200 },
    );
  });

  it('is read or refused whatever its names and values are', async () => {
    const edits = fc.array(fc.tuple(fc.nat(500), fc.constantFrom(...ODD_VALUES)), { maxLength: 25, size: 'max' });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(platoon, battalion), edits, async (list, changes) => {
        await readOrRefused({ text: asJson({ ...list, forces: changed(list.forces, new Map(changes)) }) });
      }),
      { numRuns: 150 },
    );
  });
});
