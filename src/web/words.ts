/** `ATTACKER_CASUALTIES`, `damageValue` and `to-hit` as a label. */
export function label(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase()
    .replace(/\b(rof|hq|he|aa|ap|mg)\b/g, (initials) => initials.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Only what is certain is shown as 100%, and only what is impossible as 0%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance < 1 && chance > 0.999) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

export const rounded = (value: number): string => String(Number(value.toFixed(2)));
export const signed = (value: number): string => (value > 0 ? `+${value}` : `−${-value}`);

/** A number as a player types it, with a decimal point or a decimal comma. */
export function readNumber(text: string): number | undefined {
  const written = text.trim().replace(',', '.').replace('−', '-');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(written) ? Number(written) : undefined;
}

/** `attacker.weapons.0.range` is "attacker, weapon 1, range". */
export function pathInWords(path: string): string {
  const numbered = path.replace(/s?\.(\d+)/g, (_, index: string) => ` ${Number(index) + 1}`);
  return numbered.split('.').map(label).join(', ').toLowerCase();
}

/** Where a message names part of a request. It starts with a field that requests have, so a file's name is not one. */
export const PATHS =
  /\b(?:attack|attackers?|targets?|unit|near[A-Z]\w+|passengers|others|table|board|position|setup|players|army|formations|platoons|entries|options|matchups|answers)(?:\.\w+)+/g;

/** A message for programmers, with its paths, fields and constants in a player's words. What it quotes is left alone. */
export function plainly(message: string): string {
  const reworded = (words: string): string =>
    words
      // "The enemy base at table.others.1" says enough without its path, to somebody who can see the board.
      .replace(/ at (table|board)(\.\w+)+/g, '')
      .replace(PATHS, pathInWords)
      .replace(/`([\w.]+)`/g, (_, name: string) => `“${label(name)}”`)
      .replace(/\b[A-Z]{2,}(?:_[A-Z\d]+)+\b/g, label)
      .replace(/ within 32 bits| finite(?= number)/g, '');
  // A quotation opens after a space, which tells it from the mark for inches.
  const parts = message.split(/((?<=^|\s)"[^"]*")/);
  return parts.map((part, index) => (index % 2 === 1 ? part : reworded(part))).join('');
}

/** A refusal's reason follows a field's name and has no full stop. This makes a sentence of it. */
export function sentence(reason: string): string {
  const words = plainly(reason).replace(/^(is|must|has|needs|may|can)\b/, 'this $1');
  return words.charAt(0).toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? '' : '.');
}

/** A value that may be one of the API's constants, such as `DIG_IN`, or somebody's own words. */
export const constant = (value: string): string => (/^[A-Z_]{3,}$/.test(value) ? label(value) : value);
