import { didYouMean, quoted } from '../../engine/core/refusal';
import { games } from '../../games';
import type { Operation } from './operations';
import { Problem } from './problems';

/** Where GraphQL answers null, REST answers 404. A rule that is not found comes with its near misses. */
export function notFound({ field }: Operation, { game, keyword }: Record<string, unknown>): Problem {
  const rulebook = games.find(({ id }) => id === game)?.rulebook;
  if (!rulebook || typeof keyword !== 'string') return new Problem('NOT_FOUND', `${field.name} found nothing`);
  const suggestions = rulebook.nearMisses(keyword).map(({ name }) => name);
  const message = `keyword: ${quoted(keyword)} is not a rule of this game.${didYouMean(suggestions)}`;
  return new Problem('UNKNOWN_RULE', message, { path: 'keyword', suggestions }, 404);
}
