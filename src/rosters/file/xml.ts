import { SaxesParser } from 'saxes';
import { quoted, type Refusal } from '../../engine/core/refusal';
import type { Work } from '../../engine/core/work';
import { ACCEPTED, unreadable } from './limits';
import { Outline, type Part, placeOf, tagNamed } from './outline';

const OTHER_ROOTS = new Map([
  ['catalogue', 'a BattleScribe catalogue (.cat)'],
  ['gameSystem', 'a BattleScribe game system (.gst)'],
  ['html', 'a web page'],
]);

export function readXml(text: string, work: Work): Part {
  const parser = new SaxesParser();
  const outline = new Outline(work);
  const fault = (cause: string): Refusal => unreadable(placeOf(parser), cause);
  let ended = false;

  parser.on('error', ({ message }) => {
    throw fault(
      ended ? outline.cutOff() : `the XML is broken: ${message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100)}`,
    );
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw fault('the file declares XML entities, which are never expanded');
  });
  parser.on('opentag', ({ name: prefixed, attributes }) => {
    const name = prefixed.slice(prefixed.indexOf(':') + 1);
    if (outline.depth === 0 && name !== 'roster') {
      throw fault(`this is ${OTHER_ROOTS.get(name) ?? `XML with the root ${quoted(name)}`}, not a roster; ${ACCEPTED}`);
    }
    outline.open(tagNamed(name), parser.line, parser.column);
    for (const [key, value] of Object.entries(attributes)) outline.set(key, value);
  });
  parser.on('text', (written) => outline.write(written));
  parser.on('cdata', (written) => outline.write(written));
  parser.on('closetag', () => outline.close());

  // The declaration is blanked, since XML allows nothing before it and a pasted roster often starts with a new line.
  parser.write(text.replace(/^\s*<\?xml\s[^>]{0,200}>/, (declaration) => declaration.replace(/\S/g, ' ')));
  ended = true;
  parser.close();
  if (!outline.roster) throw fault(outline.cutOff());
  return outline.roster;
}
