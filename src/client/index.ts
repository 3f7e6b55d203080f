import { Queries } from './generated/queries';

export type { CallOptions, ClientOptions, RulingOptions } from './connection';
export { UmpireError } from './error';
export type * from './generated/types';

/** A typed client for Umpire's REST API, with a method for each query. */
export class Umpire extends Queries {}
