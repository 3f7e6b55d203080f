import { fold } from '../core/names';
import { badInput, quoted } from '../core/refusal';
import { slugOf } from './game-id';
import type { Points } from './hooks';
import { type GivenHouseRule, rowsOf } from './house-rules';
import type { Keyword } from './keywords';
import type { RuleOfRows } from './rule';
import { type Listeners, RuleIndex } from './rule-index';
import type { Place, SpecialRule } from './special-rule';

/** A game's rules with one request's house rules laid over them. The game's own index is left as it is. */
export class HouseIndex<P extends Points<P>> extends RuleIndex<P> {
  override readonly rules: readonly SpecialRule[];
  /** The house rule that stands in for each built-in rule of its name. */
  readonly replacing: ReadonlyMap<SpecialRule, SpecialRule>;

  constructor(
    private readonly base: RuleIndex<P>,
    given: readonly GivenHouseRule[],
    perInch: number,
  ) {
    const replacing = new Map<SpecialRule, SpecialRule>();
    const taken = new Set<string>();
    const rules = given.map((each, index): RuleOfRows => {
      const [path, name] = [`options.houseRules.${index}`, each.name.trim()];
      const effects = rowsOf(each, base.openHooks, path, perInch);
      const builtIn = base.names.find(name);
      const spellings = [fold(name), fold(name.replace(/[^\p{L}\p{N}&]/gu, '')), ...(builtIn ? [builtIn.id] : [])];
      if (spellings.some((spelling) => taken.has(spelling))) {
        throw badInput(`${path}.name`, `${quoted(name)} is the name of an earlier house rule: give each its own`);
      }
      for (const spelling of spellings) taken.add(spelling);
      const places = effects.map(({ role }): Place => (role === 'weapon' ? 'WEAPON' : 'UNIT'));
      const rule = {
        ...{
          name,
          effects,
          game: base.game,
          aliases: [],
          searchTerms: [],
          related: [],
          source: { title: 'House rule' },
        },
        id: `${slugOf(base.game)}/house-rule/${slugOf(name) || index + 1}`,
        text: each.text ?? 'A house rule.',
        belongsOn: [...new Set([...places, ...(builtIn?.belongsOn ?? [])])].filter((place) => place !== 'SITUATION'),
      };
      if (builtIn) replacing.set(builtIn, rule);
      return rule;
    });
    super({ game: base.game, hooks: base.hooks, cmPerInch: base.cmPerInch, conventions: [], rules }, base);
    this.replacing = replacing;
    // A house rule is heard first, so it wins wherever only one answer counts.
    this.rules = [...rules, ...base.rules];
  }

  override read(keyword: string): Keyword<SpecialRule> | undefined {
    const own = super.read(keyword);
    const builtIn = own ? undefined : this.base.read(keyword);
    const standIn = builtIn && this.replacing.get(builtIn.rule);
    return own ?? (standIn ? { rule: standIn } : builtIn);
  }

  override nearMisses(keyword: string): SpecialRule[] {
    return [...super.nearMisses(keyword), ...this.base.nearMisses(keyword)];
  }

  override placeOf(rule: SpecialRule): number {
    return this.rules.indexOf(rule);
  }

  override grantedBy(rule: SpecialRule): readonly SpecialRule[] {
    return this.base.grantedBy(rule).map((granted) => this.replacing.get(granted) ?? granted);
  }

  override listenersAt<K extends keyof P>(key: K): readonly Listeners<P[K]['context'], P[K]['answer']>[] {
    const builtIn = this.base.listenersAt(key).map((listeners) => ({
      ...listeners,
      standing: listeners.standing.filter(({ rule }) => !this.replacing.has(rule)),
    }));
    return [...super.listenersAt(key), ...builtIn];
  }
}
