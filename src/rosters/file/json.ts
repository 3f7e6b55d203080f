import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import type { Work } from '../../engine/core/work';
import { readEasyArmy } from './easy-army';
import { ACCEPTED, unreadable } from './limits';
import { Outline, type Part, placeOf, tagNamed } from './outline';

const singular = (key: string): string => key.replace(/ies$/, 'y').replace(/s$/, '');

/** New Recruit's export: the XML with attributes as keys, lists as arrays, and an element's text under `$text`. */
export function readJson(text: string, work: Work): Part {
  const outline = new Outline(work);
  /** For each open array or object, the key that its next value stands under. */
  const keys: string[] = [];
  const key = (): string => keys.at(-1) ?? '';
  const close = (): void => {
    outline.close();
    keys.pop();
  };
  const end = text.trimEnd().length;
  const seen = new Set<string>();

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => {
        outline.open(tagNamed(singular(key())), line + 1, column + 1);
        keys.push('');
      },
      onArrayBegin: (_offset, _length, line, column) => {
        outline.open(undefined, line + 1, column + 1);
        keys.push(key());
      },
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (name) => {
        keys[keys.length - 1] = name;
        if (name === 'option_id' || (name === 'Platoons' && keys.length === 1)) seen.add(name);
      },
      onLiteralValue: (value: string | number | boolean | null, _offset, _length, line, column) => {
        if (value === null) return;
        if (value !== '' && ['forces', 'selections', 'costs', 'profiles', 'characteristics'].includes(key())) {
          throw unreadable(placeOf({ line: line + 1, column: column + 1 }), `"${key()}" must be a list of objects`);
        }
        outline.set(key(), String(value));
        if (key() === '$text') outline.write(String(value));
      },
      onError: (code, offset, length, line, column) => {
        const fault = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const cutOff = offset + length >= end && outline.depth > 0;
        const place = placeOf({ line: line + 1, column: column + 1 });
        throw unreadable(place, cutOff ? outline.cutOff() : `the JSON is broken: ${fault}`);
      },
    },
    { allowTrailingComma: true },
  );
  if (outline.roster) return outline.roster;
  if (seen.has('Platoons')) return readEasyArmy(parse(text, [], { allowTrailingComma: true }));
  const what = seen.has('option_id')
    ? "New Recruit's own save format, which holds no profiles"
    : 'JSON with no "roster"';
  throw unreadable(placeOf({ line: 1, column: 1 }), `this is ${what}; ${ACCEPTED}`);
}
