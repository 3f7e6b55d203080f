import { sum } from '../core/lists';
import type { Work } from '../core/work';
import type { Book } from './book';
import type { Points } from './hooks';
import { HouseIndex } from './house-index';
import { Referee } from './referee';
import { RuleIndex } from './rule-index';
import type { Options, RulingLog } from './ruling-log';

/** A book from which rulings can be given. `L` is its game's referee. */
export interface RulingBook<L extends RulingLog = RulingLog> extends Book {
  /** Begins one answer. */
  open(options: Options, work: Work): L;
}

const WORK_A_ROW = 3000;
/** What any ruling costs, apart from what its rules, dice and odds spend themselves. */
const WORK_A_RULING = 25_000;

export class Rulebook<P extends Points<P>> extends RuleIndex<P> implements RulingBook<Referee<P>> {
  /** A request that gives many rulings under one list of house rules reads that list once. The key dies with the request. */
  private readonly withHouseRules = new WeakMap<object, HouseIndex<P>>();

  open(options: Options, work: Work): Referee<P> {
    work.charge(WORK_A_RULING);
    const { houseRules = [], lengthUnit } = options;
    if (houseRules.length === 0) return new Referee(this, options, work);
    let index = this.withHouseRules.get(houseRules);
    if (!index) {
      work.spend(
        WORK_A_ROW * sum(houseRules, ({ effects }) => 2 + sum(effects, ({ when = [] }) => 1 + when.length)),
        'reading house rules',
      );
      index = new HouseIndex(this, houseRules, lengthUnit === 'CM' ? this.cmPerInch : 1);
      this.withHouseRules.set(houseRules, index);
    }
    const referee = new Referee(index, options, work);
    for (const { name } of index.replacing.keys())
      referee.warn(`A house rule takes the place of Umpire's own ${name}.`);
    return referee;
  }
}
