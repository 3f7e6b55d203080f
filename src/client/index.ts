import { Queries } from './generated/queries';

export { type CallOptions, type ClientOptions, type RulingOptions, UmpireError } from './connection';
export type * from './generated/types';

/** A typed client for Umpire's REST API, with a method for each query. */
export class Umpire extends Queries {}
