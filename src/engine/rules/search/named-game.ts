import type { GameId } from '../game-id';

/** What players call each game. */
const CALLED: readonly (readonly [GameId, string])[] = [
  ['KONFLIKT_47', "(?:[kc]onfli[kc]t|k)[ -]?['’]?47|konflikt"],
  ['COLD_WAR', 'cold[ -]?war|team yankee|flames of war|fow|cw|ty|ww3|wwiii'],
  ['CRUX_EUROPA', 'crux(?:[ -]europa)?'],
  ['SYNAPTIK_TACTICS', 'synapti[kc](?:[ -]tactics)?'],
  ['WW2_OPTIONAL', '(?:ww2|wwii|world war (?:2|ii))(?:[ -]optional(?: rules)?)?'],
];

const PATTERNS = CALLED.map(([game, names]) => ({
  game,
  pattern: new RegExp(`(?:\\b(?:in|for) )?\\(?\\b(?:${names})(?![\\w/-])(?:['’]s)?[):,]?`, 'i'),
}));

/** The game that a search names, and the search without it: `k47 sniper`, `smoke in Cold War`. */
export function namedGame(text: string): { game?: GameId; rest: string } {
  const named = PATTERNS.find(({ pattern }) => pattern.test(text));
  return { game: named?.game, rest: named ? text.replace(named.pattern, '').trim() : text };
}
