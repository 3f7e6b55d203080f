import type { Work } from '../engine/core/work';
import type { Kind } from '../engine/inputs';
import type { Shape } from '../engine/rules/question';

export interface Context {
  /** One budget for the whole HTTP request, however many queries it holds. */
  readonly work: Work;
}

/** One field of Query, and so one REST route. */
export interface Query<Args extends object = object> {
  readonly name: string;
  readonly description: string;
  readonly args?: Shape<Args>;
  readonly returns: Kind;
  readonly nullable?: boolean;
  /** The answer depends on the arguments and the rules alone, and may be cached. A ruling never is. */
  readonly lookup?: boolean;
  /** `args` have been checked. */
  answer(args: Args, context: Context): unknown;
}

export function query<Args extends object>(definition: Query<Args>): Query {
  return definition;
}
