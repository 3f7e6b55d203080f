import { crc32, deflateRawSync } from 'node:zlib';

// Rosters for tests are described once, in New Recruit's shape, and written out in each format from that.

export const profile = (typeName, name, stats = {}) => ({
  name,
  typeName,
  characteristics: Object.entries(stats).map(([stat, $text]) => ({ name: stat, $text })),
});

export const pick = (name, { points = 0, rules = [], categories = [], ...rest } = {}) => ({
  name,
  number: 1,
  type: 'upgrade',
  costs: [{ name: 'pts', value: points }],
  rules: rules.map((rule) => (typeof rule === 'string' ? { name: rule } : rule)),
  categories: categories.map((category, index) => ({ name: category, primary: index === 0 })),
  ...rest,
});

export const roster = (gameSystemName, selections, rest = {}) => ({
  name: 'Trial list',
  battleScribeVersion: 2.03,
  gameSystemId: 'none',
  gameSystemName,
  forces: [{ name: 'Reinforced Platoon', selections }],
  ...rest,
});

export const asJson = (list) => JSON.stringify({ roster: list }, null, 1);

const escaped = (text) => String(text).replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function element(tag, { $text = '', description, ...fields }) {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  const attributes = entries
    .filter(([, value]) => !Array.isArray(value))
    .map(([key, value]) => ` ${key}="${escaped(value)}"`);
  const lists = entries
    .filter(([, value]) => Array.isArray(value) && value.length > 0)
    .map(([key, items]) => {
      const itemTag = key === 'categories' ? 'category' : key.slice(0, -1);
      return `\n<${key}>${items.map((item) => element(itemTag, item)).join('')}</${key}>`;
    });
  const described = description === undefined ? '' : `<description>${escaped(description)}</description>`;
  return `<${tag}${attributes.join('')}>${escaped($text)}${described}${lists.join('')}</${tag}>`;
}

export const asXml = (list) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${element('roster', { ...list, xmlns: 'http://www.battlescribe.net/schema/rosterSchema' })}`;

function record(signature, length, fields) {
  const bytes = Buffer.alloc(length);
  bytes.write(signature, 'latin1');
  for (const [offset, size, value] of fields) bytes.writeUIntLE(value, offset, size);
  return bytes;
}

/** Sizes are in the directory only, as in most real .rosz files. `stated` makes the directory lie. */
export function zipped(files, stated = {}) {
  const bodies = [];
  const directory = [];
  for (const [file, content] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(file), Buffer.from(content)];
    const packed = deflateRawSync(plain);
    const { size = plain.length, checksum = crc32(plain), flags = 8 } = stated;
    const offset = Buffer.concat(bodies).length;
    const sizes = [
      [16, 4, checksum],
      [20, 4, packed.length],
      [24, 4, size],
      [28, 2, name.length],
    ];
    directory.push(record('PK\x01\x02', 46, [[8, 2, flags], [10, 2, 8], ...sizes, [42, 4, offset]]), name);
    bodies.push(
      record('PK\x03\x04', 30, [
        [6, 2, flags],
        [8, 2, 8],
        [26, 2, name.length],
      ]),
      name,
      packed,
    );
  }
  const [body, listing, count] = [Buffer.concat(bodies), Buffer.concat(directory), directory.length / 2];
  const end = record('PK\x05\x06', 22, [
    [8, 2, count],
    [10, 2, count],
    [12, 4, listing.length],
    [16, 4, body.length],
  ]);
  return Buffer.concat([body, listing, end]);
}
