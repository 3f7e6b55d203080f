import type { ApolloServerOptions, BaseContext } from '@apollo/server';
import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';

/** A parsed document takes about fifty times the memory of its text, and more once it is compiled. */
const MOST_KEPT_CHARACTERS = 200_000;

export function keptDocuments(): LRUCache<string, DocumentNode> {
  return new LRUCache<string, DocumentNode>({
    max: 200,
    maxSize: MOST_KEPT_CHARACTERS,
    maxEntrySize: MOST_KEPT_CHARACTERS / 10,
    sizeCalculation: (document) => document.loc?.source.body.length ?? 1,
  });
}

/**
 * Parsed queries by their hashes. One is kept only when it comes a second time, so that a stream of queries that are
 * each sent once neither fills the heap nor pushes out those that apps repeat.
 */
export function documentStore(): NonNullable<ApolloServerOptions<BaseContext>['documentStore']> {
  const seen = new LRUCache<string, true>({ max: 2000 });
  const kept = keptDocuments();
  return {
    get: (key) => Promise.resolve(kept.get(key)),
    set: (key, document) => {
      if (seen.has(key)) kept.set(key, document);
      else seen.set(key, true);
      return Promise.resolve();
    },
    delete: (key) => Promise.resolve(kept.delete(key)),
  };
}
