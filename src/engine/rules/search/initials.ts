const SMALL_WORD = /^(?:and|or|of|the|to|in|into|for|a)$/;
/** A word this long may be two run together, each with an initial of its own: `bulletproof`, `rangefinder`. */
const SHORTEST_COMPOUND = 8;
const SHORTEST_PART = 3;

/** The consonants at which the second part of a compound word could begin. */
function innerLetters(word: string): string[] {
  if (word.length < SHORTEST_COMPOUND) return [];
  return word.slice(SHORTEST_PART, -SHORTEST_PART).match(/[^aeiouy\d]/g) ?? [];
}

/**
 * The initials of a name, in lower case. The `plain` ones come with and without its small words, and keep a word in
 * capitals whole. The `loose` ones take one more letter from inside a long word: `bpc` for Bulletproof Cover.
 */
export function initialsOf(name: string): { plain: string[]; loose: string[] } {
  const all = name.replaceAll("'", '').match(/[\p{L}\p{N}]+/gu) ?? [];
  const large = all.filter((word) => !SMALL_WORD.test(word));
  const heads = (words: readonly string[]): string[] =>
    words.map((word) => (word === word.toUpperCase() ? word : word.charAt(0)).toLowerCase());
  const loose = large.flatMap((word, at) =>
    innerLetters(word.toLowerCase()).map((letter) =>
      heads(large)
        .toSpliced(at + 1, 0, letter)
        .join(''),
    ),
  );
  return { plain: all.length > 1 ? [...new Set([all, large].map((words) => heads(words).join('')))] : [], loose };
}
