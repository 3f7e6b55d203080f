import type { Work } from '../core/work';
import type { Book } from './book';
import type { Points } from './hooks';
import { Referee } from './referee';
import { RuleIndex } from './rule-index';
import type { Options, RulingLog } from './ruling-log';

/** A book from which rulings can be given. `L` is its game's referee. */
export interface RulingBook<L extends RulingLog = RulingLog> extends Book {
  /** Begins one answer. */
  open(options: Options, work: Work): L;
}

export class Rulebook<P extends Points<P>> extends RuleIndex<P> implements RulingBook<Referee<P>> {
  open(options: Options, work: Work): Referee<P> {
    return new Referee(this, options, work);
  }
}
