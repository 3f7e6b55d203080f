import { Work } from '../../src/engine/core/work';
import { readArmyList } from '../../src/rosters/army-list';
import { asJson, asXml, pick, profile, roster, zipped } from './write-roster';

async function read(file) {
  const warnings = [];
  const given = typeof file === 'string' ? { text: file } : { base64: file.toString('base64') };
  return { ...(await readArmyList(given, new Work(), (_, message) => warnings.push(message))), warnings };
}
const refusal = (file) =>
  read(file).then(
    () => undefined,
    (error) => error,
  );

const gun = profile('Weapon', 'Gun', { Range: '24"', Penetration: '+2', Notes: '' });
const squad = pick('Jäger “Nord” & Co', {
  points: 10,
  categories: ['Troops'],
  rules: [{ name: 'Tough', description: 'Hard <to> hurt.' }],
  selections: [
    pick('Trooper', { number: 3, points: 30, selections: [pick('Gun', { number: 3, points: 4.5, profiles: [gun] })] }),
  ],
});
const list = roster('Some Game', [squad, pick('Scout', { points: 5 })]);
const xml = asXml(list);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('reading a roster', () => {
  it('adds each cost once and multiplies nothing', async () => {
    const { points, forces, warnings } = await read(xml);
    expect(forces[0].selections.map((each) => each.points)).toEqual([10 + 30 + 4.5, 5]);
    expect(points).toBe(49.5);
    expect(warnings).toEqual([]);
  });

  it('keeps values as text, with character references decoded', async () => {
    const [first] = (await read(xml)).forces[0].selections;
    expect(first).toMatchObject({
      name: 'Jäger “Nord” & Co',
      rules: ['Tough'],
    });
    expect(first.selections[0].selections[0].profiles[0].characteristics.map(({ value }) => value)).toEqual([
      '24"',
      '+2',
      '',
    ]);
  });

  it.each([
    ['New Recruit JSON', asJson(list)],
    ['UTF-8 bytes', Buffer.from(xml)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${xml}`)],
    ['text with a mark and blank lines first', `\uFEFF\n\n  ${xml}`],
    ['CRLF', xml.replaceAll('\n', '\r\n')],
    ['UTF-16LE', utf16(xml)],
    ['UTF-16LE with a mark', utf16(`\uFEFF${xml}`)],
    ['UTF-16BE', utf16(xml).swap16()],
    ['UTF-16BE JSON with a mark', utf16(`\uFEFF${asJson(list)}`).swap16()],
    [
      'declared Windows-1252',
      Buffer.from(xml.replace('UTF-8', 'windows-1252').replace('“', '\x93').replace('”', '\x94'), 'latin1'),
    ],
    ['a zip', zipped({ 'other name.ros': xml })],
    ['a zip made on a Mac', zipped({ 'list/': '', 'list/a.ros': xml, '__MACOSX/list/._a.ros': 'x', 'notes.txt': 'x' })],
    ['zipped JSON', zipped({ 'a.json': asJson(list) })],
    ['no list wrappers', xml.replace(/<\/?(selections|costs|profiles)>/g, '')],
    ['a namespace prefix', xml.replace(/<(\/?)(?=\w)/g, '<$1bs:')],
    [
      'version 2.01',
      xml.replace(/typeName/g, 'profileTypeName').replace(/>([^<]*)<\/characteristic>/g, ' value="$1"/>'),
    ],
  ])('reads the same from %s', async (_, file) => {
    expect(await read(file)).toEqual(await read(xml));
  });

  it('says when it had to guess Windows-1252', async () => {
    const { name, warnings } = await read(
      Buffer.from(asXml({ ...list, name: 'Stra\xdfe \x96 1', forces: [{}] }), 'latin1'),
    );
    expect(name).toBe('Straße – 1');
    expect(warnings).toEqual([expect.stringContaining('Windows-1252')]);
  });

  it('takes a data URL, and base64 in lines', async () => {
    const base64 = `data:application/zip;base64,${zipped({ a: xml }).toString('base64').replace(/.{76}/g, '$&\r\n')}`;
    expect((await readArmyList({ base64 }, new Work())).points).toBe(49.5);
  });

  it('finds the selections of version 2.00 under their categories', async () => {
    const old = roster('Some Game', [], {
      forces: [{ categories: [{ name: 'HQ', selections: [pick('Boss', { points: 7 })] }] }],
    });
    expect((await read(asXml(old))).forces[0].selections).toMatchObject([
      { name: 'Boss', points: 7, categories: ['HQ'] },
    ]);
  });

  it('lists nested forces, with what a force itself costs', async () => {
    const inner = { name: 'Allies', costs: [{ name: 'pts', value: 20 }], selections: [pick('B', { points: 2 })] };
    const nested = roster('Some Game', [], {
      forces: [{ name: 'Main', selections: [pick('A', { points: 1 })], forces: [inner] }],
    });
    expect(await read(asJson(nested))).toMatchObject({ points: 23, forces: [{ name: 'Main' }, { name: 'Allies' }] });
  });

  it('counts points and no other currency', async () => {
    const costs = [
      { name: ' PL', value: 6 },
      { name: ' Point(s)', value: 0.1 },
    ];
    const limits = {
      costLimits: [
        { name: ' PL', value: 50 },
        { name: 'Point(s)', value: 1000 },
      ],
    };
    const priced = roster('Some Game', [pick('A', { costs }), pick('B', { costs }), pick('C', { costs })], limits);
    expect(await read(asXml(priced))).toMatchObject({ points: 0.3, pointsLimit: 1000, warnings: [] });
  });

  it('has no limit where the builder wrote -1', async () => {
    expect((await read(asXml({ ...list, costLimits: [{ name: 'pts', value: -1 }] }))).pointsLimit).toBeUndefined();
  });

  it.each([
    [{ costs: [{ name: 'pts', value: 60 }] }, /total of 60 .* 49.5/],
    [{ battleScribeVersion: '3.00' }, /version "3.00"/],
    [{ forces: [] }, /no forces/],
    [{ forces: [{ selections: [pick('A', { costs: [{ name: 'Ducats', value: 3 }] })] }] }, /"Ducats"/],
  ])('warns of %j', async (change, warning) => {
    expect((await read(asXml({ ...list, ...change }))).warnings).toEqual([expect.stringMatching(warning)]);
  });
});

describe('a file that cannot be read', () => {
  it.each([
    ['nothing', ' ', /is empty/],
    ['a text export', '++ Patrol ++', /starts with "\+\+ Patrol/],
    ['cut-off XML', '<roster name="A">\n<forces><force name="B">', /cut off inside force "B".*line 2, column 24/],
    ['cut-off JSON', '{"roster": {"forces": [\n{"name": "B", "id": "x', /cut off inside force "B".*line 2/],
    ['crossed tags', '<roster><forces></roster>', /XML is broken: unexpected close tag.*line 1, column 25/],
    ['broken JSON', '{"roster": {"a": 1\n "b": 2}}', /comma expected.*line 2, column 2/],
    ['two rosters', `${xml}<roster/>`, /only one root/],
    ['a catalogue', '<catalogue name="A"/>', /catalogue \(\.cat\), not a roster/],
    ['other XML', '<svg/>', /root "svg"/],
    ['other JSON', '{"army": []}', /no "roster"/],
    ["another program's roster", '{"roster": [{"player": "keeper"}]}', /no game system and no force/],
    ['a list of the wrong type', '{"roster": {"forces": 3}}', /"forces" must be a list/],
    ["New Recruit's own save", '{"options": [{"option_id": "a", "amount": 1}]}', /own save format/],
    ['declared entities', '<!DOCTYPE roster [<!ENTITY a "aaaa">]><roster name="&a;"/>', /never expanded/],
    ['an undeclared entity', '<roster name="&a;"/>', /undefined entity/],
    ['a cost that is no number', xml.replace('"4.5"', '"4,5"'), /value of cost "pts" is "4,5".*line \d+/],
    ['a negative count', xml.replace('number="3"', 'number="-3"'), /number of selection "Trooper" is "-3"/],
    ['a zip sent as text', zipped({ a: xml }).toString(), /send it as base64/],
    ['a cut-off zip', zipped({ a: xml }).subarray(0, 200), /zip is cut off/],
    ['an empty zip', zipped({}), /no \.ros/],
    ['a zip of two rosters', zipped({ 'a.ros': xml, 'b.ros': xml }), /both "a.ros" and "b.ros"/],
    ['a zip in a zip', zipped({ 'a.rosz': zipped({ a: xml }) }), /another zip/],
    ['a wrong checksum', zipped({ 'a.ros': xml }, { checksum: 1 }), /checksum.*"a.ros"/],
    ['a zip that understates its size', zipped({ a: xml }, { size: 10 }), /damaged: too many bytes/],
    ['a zip with a password', zipped({ a: xml }, { flags: 1 }), /password/],
  ])('is refused with cause and place: %s', async (_, file, message) => {
    expect(await refusal(file)).toMatchObject({ code: 'UNREADABLE_FILE', message: expect.stringMatching(message) });
  });

  it('is bad input when it is not base64 at all', async () => {
    await expect(readArmyList({ base64: xml }, new Work())).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      details: { path: 'file.base64' },
    });
  });
});

describe('limits', () => {
  const fiveMegabytes = 5 * 1024 * 1024;
  const padded = (bytes) => xml + ' '.repeat(bytes - Buffer.byteLength(xml));
  const nested = (levels) =>
    `<roster gameSystemId="x">${'<a>'.repeat(levels - 1)}${'</a>'.repeat(levels - 1)}</roster>`;

  it('accepts 5 MB and 64 levels', async () => {
    expect((await read(zipped({ a: padded(fiveMegabytes) }))).points).toBe(49.5);
    expect((await read(nested(64))).points).toBe(0);
  });

  it.each([
    ['rosterBytes', () => padded(fiveMegabytes + 1)],
    ['rosterBytes', () => zipped({ a: 'x' }, { size: fiveMegabytes + 1 })],
    ['rosterDepth', () => nested(65)],
    ['rosterName', () => asXml({ ...list, name: 'x'.repeat(2001) })],
    ['rosterDepth', () => '['.repeat(100_000)],
    ['rosterZipFiles', () => zipped(Object.fromEntries(Array.from({ length: 101 }, (_, index) => [index, ''])))],
    ['work', () => `<roster>${'<a/>'.repeat(1_000_000)}</roster>`],
  ])('refuses a file past %s', async (limit, file) => {
    expect(await refusal(file())).toMatchObject({ code: 'LIMIT_EXCEEDED', details: { limit } });
  });
});
