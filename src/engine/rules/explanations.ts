import { recordOf, remembered } from '../core/lists';
import type { CoreRule, EntryReference, Explains } from './entry';
import { slugOf } from './game-id';
import type { Objection } from './objections';
import type { SpecialRule } from './special-rule';

const GENERAL_TOPICS: Readonly<Record<string, string>> = { position: 'movement', situation: 'action' };

/** What a query is about, from its argument's name and the game's input, the most general first: `attack`, `MELEE`. */
export function topicsOf(argument: string, input: object): string[] {
  const { kind = 'SHOOTING' } = recordOf(input);
  return argument === 'attack' && typeof kind === 'string' ? [argument, kind] : [GENERAL_TOPICS[argument] ?? argument];
}

export const PLAY_TOPICS: readonly string[] = ['play', 'action'];

export function referenceTo({ id, name }: Pick<SpecialRule, 'id' | 'name'>): EntryReference {
  return { id, kind: 'SPECIAL_RULE', name };
}

/** Finds the entry that explains a step, a modifier, an objection or a prompt. */
export class Explanations {
  /** By what is explained, its key, and the topic under which it is listed. Without a topic, that is empty. */
  private readonly listed = new Map<keyof Explains, Map<string, Map<string, EntryReference>>>();

  constructor(coreRules: readonly CoreRule[], rules: readonly SpecialRule[]) {
    const explaining = [
      ...coreRules.map(({ id, kind, name, explains }) => ({ entry: { id, kind, name }, explains })),
      ...rules.map((rule) => ({ entry: referenceTo(rule), explains: rule.explains ?? {} })),
    ];
    // What is named after an entry is explained by it, unless another entry lists it.
    for (const { entry } of explaining) {
      const slug = slugOf(entry.name);
      const field = slug.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
      for (const what of ['steps', 'prompts'] as const) this.list(what, slug, entry);
      this.list('modifiers', entry.name, entry);
      for (const topic of [field, slug.toUpperCase().replaceAll('-', '_')]) this.list('topics', topic, entry);
    }
    for (const { entry, explains } of explaining) {
      for (const what of ['topics', 'steps', 'modifiers', 'objections', 'prompts'] as const) {
        for (const key of explains[what] ?? []) this.list(what, key, entry);
      }
    }
  }

  private list(what: keyof Explains, written: string, entry: EntryReference): void {
    const [, topic = '', key = written] = /^(\w+):(\S.*)$/.exec(written) ?? [];
    const keys = remembered(this.listed, what, () => new Map<string, Map<string, EntryReference>>());
    remembered(keys, key, () => new Map<string, EntryReference>()).set(topic, entry);
  }

  /** The entry that lists the key under one of the topics, or else the one that lists it plainly. */
  listing(what: keyof Explains, key: string, topics: readonly string[] = []): EntryReference | undefined {
    const byTopic = this.listed.get(what)?.get(key);
    return byTopic?.get(topics.find((topic) => byTopic.has(topic)) ?? '');
  }

  /** `topics` are what the request is about, the most particular first. They answer for a key that no entry lists. */
  of(what: 'steps' | 'objections', key: string, topics: readonly string[] = []): EntryReference | undefined {
    return this.listing(what, key, topics) ?? this.ofTopics(topics);
  }

  /** The objection with its entry filled in, unless it has one. */
  explained(objection: Objection, topics: readonly string[]): Objection {
    const { rule, code, explainedBy } = objection;
    return explainedBy
      ? objection
      : { ...objection, explainedBy: rule ? referenceTo(rule) : this.of('objections', code, topics) };
  }

  /** A whole game puts a ruling's choices to the players under the keys of their steps. */
  ofPrompt(key: string): EntryReference | undefined {
    return this.listing('prompts', key) ?? this.of('steps', key, PLAY_TOPICS);
  }

  ofTopics(topics: readonly string[]): EntryReference | undefined {
    return topics.map((topic) => this.listing('topics', topic)).find((entry) => entry !== undefined);
  }

  /** The entry that lists the whole reason, or else the most of its opening words. */
  ofModifier(reason: string, topics: readonly string[]): EntryReference | undefined {
    for (let end = reason.length; end > 0; end = reason.lastIndexOf(' ', end - 1)) {
      const entry = this.listing('modifiers', reason.slice(0, end), topics);
      if (entry) return entry;
    }
    return undefined;
  }
}
