import { Work } from '../engine/core/work';

export interface Context {
  /** One budget for the whole HTTP request, however many queries it holds. */
  readonly work: Work;
}
