import MiniSearch, { type SearchOptions } from 'minisearch';
import { remembered, sum } from '../../core/lists';
import type { SpecialRule } from '../special-rule';
import type { Match } from './match';
import { synonymsOf } from './synonyms';
import { stemsIn, tellingWords, type Word, wordsIn } from './words';

/** How well one rule answers to one word of a search. */
interface Answer {
  score: number;
  /** 1 for the word itself, and less for one that only resembles it or means the same. */
  sureness: number;
  /** It is among the rule's names or the players' words for it. */
  called: boolean;
  readonly stems: string[];
}

const BOOST = { names: 3, searchTerms: 2, text: 1 };

/** Full-text search over rules' names, players' words and texts. */
export class WordIndex {
  private readonly index = new MiniSearch({
    fields: Object.keys(BOOST),
    // Both forms are kept: a finished word is found by its stem, and an unfinished one by its letters.
    tokenize: (text) => wordsIn(text).flatMap(({ stem, folded }) => [stem, `${folded}.`]),
    searchOptions: { tokenize: (term) => [term], boost: BOOST },
  });
  private readonly phrases: ReadonlyMap<SpecialRule, readonly string[][]>;

  constructor(private readonly rules: readonly SpecialRule[]) {
    this.index.addAll(
      rules.map(({ name, aliases, searchTerms, text }, id) => ({
        id,
        names: [name, ...aliases].join('\n'),
        searchTerms: searchTerms.join('\n'),
        text,
      })),
    );
    const stemsOf = (phrase: string): string[] => tellingWords(phrase).map(({ stem }) => stem);
    this.phrases = new Map(rules.map((rule) => [rule, rule.searchTerms.map(stemsOf)]));
  }

  matches(words: readonly Word[], wanted: (rule: SpecialRule) => boolean): Match[] {
    const asked = words.map((word, at) => {
      const answers = this.answersTo(word, at === words.length - 1);
      // A rare word counts for more than a common one.
      return { answers, weight: Math.log(1 + this.rules.length / (1 + answers.size)) };
    });
    const wholeWeight = sum(asked, ({ weight }) => weight);
    const rules = new Set(asked.flatMap(({ answers }) => [...answers.keys()]).filter(wanted));
    return [...rules].map((rule): Match => {
      const answers = asked.flatMap(({ answers: byRule }) => byRule.get(rule) ?? []);
      const covered = sum(asked, (each) => each.weight * (each.answers.get(rule)?.sureness ?? 0)) / wholeWeight;
      const score = sum(answers, (answer) => answer.score);
      const phrase = this.phraseShare(rule, words);
      const whole = answers.length === words.length;
      const called = phrase > 0.5 || (whole && answers.every((answer) => answer.called));
      return {
        rule,
        reason: called ? 'PLAYERS_WORDS' : whole ? 'TEXT' : 'SOME_WORDS',
        closeness: 0.5 * covered + 0.2 * phrase + (0.29 * score) / (score + 10 * words.length),
        wordForWord: whole && answers.every(({ sureness }) => sureness === 1),
        stems: new Set(answers.flatMap(({ stems }) => stems)),
      };
    });
  }

  /** How much of the search is taken up by one of the players' phrases for the rule, said in full. */
  private phraseShare(rule: SpecialRule, words: readonly Word[]): number {
    const said = (this.phrases.get(rule) ?? []).filter((phrase) =>
      phrase.every((stem) => words.some((word) => word.stem === stem)),
    );
    return Math.min(1, Math.max(0, ...said.map(({ length }) => length)) / words.length);
  }

  private answersTo({ stem, folded }: Word, mayBeUnfinished: boolean): Map<SpecialRule, Answer> {
    const answers = new Map<SpecialRule, Answer>();
    const look = (term: string, sureness: number, options?: SearchOptions): void => {
      for (const { id, score, match } of this.index.search(term, options)) {
        const rule = this.rules[Number(id)];
        if (!rule) continue;
        const answer = remembered(answers, rule, () => ({ score: 0, sureness, called: false, stems: [] }));
        answer.score = Math.max(answer.score, score * sureness);
        answer.called ||= Object.values(match).some((fields) => fields.some((field) => field !== 'text'));
        answer.stems.push(...Object.keys(match).flatMap((found) => (found.endsWith('.') ? stemsIn(found) : found)));
      }
    };
    look(stem, 1);
    const isAWord = answers.size > 0 || synonymsOf(stem).length > 0;
    for (const synonym of synonymsOf(stem)) look(synonym, 0.7);
    if (mayBeUnfinished && !isAWord && folded.length > 1) look(folded, 0.8, { prefix: true });
    if (answers.size === 0 && folded.length > 4) look(`${folded}.`, 0.6, { fuzzy: folded.length > 7 ? 2 : 1 });
    return answers;
  }
}
