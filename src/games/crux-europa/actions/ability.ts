import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { type Convention, holds, type ObjectionCode, type Plan, type SpecialRule } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { CruxEuropaAbilityInput, CruxEuropaAllyInput, CruxEuropaReachInput } from '../inputs/actions';
import type { Role } from '../inputs/unit';
import type { ActionResult, Unit, UnitInput, Weapon } from '../types';
import { checkActive, checkOnBoard, membersWho, readUnit, standing, withEffect } from '../unit';
import { abilityOf, action, barred, checkReach, type CruxAction, type Known, sentence } from './action';
import { fired, loadedCopies } from './ammunition';
import { Crew } from './crew';
import { amountsOf, namingAllMissing, type Needs } from './figures';

/** What using an ability takes. */
interface Terms<Input> {
  readonly input: new () => Input;
  readonly description: string;
  readonly rule: SpecialRule;
  /** Any unit may do it, whether it lists the rule or not. */
  readonly common?: boolean;
  /** In actions. Left out, the manual gives none, and the caller must. */
  readonly cost?: number;
  /** Every standing member must pay. */
  readonly everyone?: boolean | Convention<boolean>;
  /** How far it reaches, in hexes, where the manual says. */
  readonly reach?: number;
  /** Why it would do nothing for this unit, be it an ally or the one that uses it. */
  readonly wastedOn?: (ally: Unit) => string | false;
  readonly role?: Role;
  /** Once in a mission. */
  readonly once?: boolean;
  /** It spends a round of the weapon that has the rule. */
  readonly supplied?: boolean;
  /** Why the unit cannot do it as things stand. */
  readonly unless?: (unit: Unit) => string | false;
}

/** An ability that has been paid for. */
export interface AbilityUse {
  /** With the actions, the round and the use marked off. */
  readonly unit: Unit;
  readonly rule: SpecialRule;
  readonly reach?: number;
  readonly referee: Referee;
  readonly weapon?: Weapon;
  /** Some member had spent an action this turn before it. */
  readonly hadActed: boolean;
  /** The unit as it would be had it kept the round. */
  readonly unspent: UnitInput;
  /** The amount written with the keyword. */
  readonly amount: () => number;
  readonly refuse: (code: ObjectionCode, message: string, path: string) => null;
}

const LEAST_COST = 0.5;
const COST = 'the actions that it takes, from the unit card';
const inWords = (role: Role): string => role.charAt(0) + role.slice(1).toLowerCase().replace('_o', ' O');

function withRole({ input, path }: Unit, role: Role, rule: SpecialRule, referee: Referee): number[] {
  const members = membersWho(input, (member) => member.role === role);
  if (members.some((member) => standing(input).includes(member))) return members;
  const fault = members.length > 0 ? 'he is down' : `no member has the role ${role}`;
  barred(referee, 'CANNOT_ACT', `Only the ${inWords(role)} may do this, and ${fault}.`, `${path}.members`, rule);
  return [];
}

function isPaidByAll({ everyone = false }: Terms<object>, matters: boolean, referee: Referee): boolean {
  return typeof everyone === 'boolean' ? everyone : !matters || referee.choose(everyone);
}

/** Checks all that depends on the unit alone, and pays. With `atLeast`, a cost that nobody gives is not asked for. */
function payFor(terms: Terms<object>, unit: Unit, referee: Referee, known: Known, atLeast?: number): AbilityUse | null {
  const crew = new Crew(unit, referee, known.by);
  const { rule, role, once } = terms;
  const refuse = (code: ObjectionCode, message: string, path: string): null =>
    barred(referee, code, message, path, rule);
  const keyword = terms.common ? undefined : abilityOf(unit, rule, referee);
  if (!keyword && !terms.common) return null;
  referee.cite(rule);
  checkActive(unit, referee);
  if (once && holds(unit.used, rule)) refuse('ALREADY_USED', 'Its one use has been spent.', 'unit.used');
  const hindrance = terms.unless?.(unit);
  if (hindrance) refuse('CANNOT_ACT', hindrance, 'unit');
  const among = role ? withRole(unit, role, rule, referee) : standing(unit.input);
  const weapon = terms.supplied
    ? unit.weapons.find(({ keywords }) => holds(keywords, keyword?.grantedBy?.rule ?? rule))
    : undefined;
  const copies = weapon ? loadedCopies(unit, weapon, referee) : [];
  if (!referee.legal) return null;

  const given = known.fromRunning ? 0 : (known.actionCost ?? weapon?.input.actionCost ?? terms.cost);
  const cost = needed(given ?? (crew.counts ? atLeast : 0), 'actionCost', COST);
  const copy = weapon && copies.find((each) => crew.hands(weapon, [each], cost, among).length > 0);
  const pays = (members: number[]): boolean => crew.take(cost, members) !== undefined;
  const everyone = isPaidByAll(terms, cost > 0 && among.length > 1, referee);
  if (weapon ? copy === undefined : !(everyone ? among.every((member) => pays([member])) : pays(among))) {
    const who = everyone ? 'Not every standing member has' : 'No member who could do it has';
    return refuse('CANNOT_ACT', `${who} enough of an action left.`, 'unit.members');
  }
  const wasted = known.target ? [] : [unit, ...(known.allies ?? [])].map((ally) => terms.wastedOn?.(ally));
  if (wasted[0] && wasted.every(Boolean)) return refuse('CANNOT_TARGET', wasted[0], unit.path);
  if (weapon && weapon.input.count > weapon.copies.length)
    referee.warn(
      `${weapon.path}.count: each member carries one, so ${weapon.copies.length} are counted. Give \`magazine\` for more each.`,
    );
  const unspent = crew.paid(once ? { ...unit.input, used: [...unit.input.used, rule.name] } : unit.input);
  const input = weapon && copy !== undefined ? fired({ ...unit, input: unspent }, weapon, copy) : unspent;
  return {
    unit: { ...unit, input },
    rule,
    reach: terms.reach,
    referee,
    weapon,
    hadActed: unit.input.members.some(({ actionsSpent }) => actionsSpent > 0),
    unspent,
    refuse,
    amount: () => keyword?.amount ?? 0,
  };
}

function noteOf({ cost, once, supplied }: Terms<object>, everyone: boolean): string {
  const price =
    cost === undefined ? 'the actions on its card' : cost === 0.5 ? 'half an action' : counted(cost, 'action');
  return `Takes ${price}${everyone ? ' from every member' : ''}${supplied ? ', and one from its supply' : ''}.${once ? ' One use in a mission.' : ''}`;
}

function needsOf(
  terms: Terms<object>,
  unit: Unit,
  referee: Referee,
  given: Known & { readonly distance?: number },
): Needs {
  const isRemote = terms.reach !== undefined && (terms.supplied ?? given.target !== undefined);
  return [
    new Crew(unit, referee, given.by).counts && [given.actionCost ?? terms.cost, 'actionCost', COST],
    isRemote && [given.distance, 'distance', 'how many hexes away it is'],
    ...amountsOf(unit.abilities.filter(({ rule }) => rule === terms.rule)),
  ];
}

/** An action that a member takes. `perform` gives null only after an objection. */
export function ability<Input extends CruxEuropaAbilityInput>(
  terms: Terms<Input>,
  perform: (given: Input, use: AbilityUse) => ActionResult | Plan | null,
): CruxAction {
  return action({
    ...terms,
    kind: 'ACTION',
    check: (unit, referee, known) =>
      payFor(terms, unit, referee, known, LEAST_COST) &&
      noteOf(terms, isPaidByAll(terms, new Crew(unit, referee).counts, referee)),
    plan: (unit, referee, given) =>
      namingAllMissing(
        () => {
          const use = payFor(terms, unit, referee, given);
          const result = use && perform(given, use);
          return result && 'summary' in result ? { unit: use.unit.input, ...result } : result;
        },
        () => needsOf(terms, unit, referee, given),
      ),
  });
}

/** Puts the ability to work on a unit: the one that used it, unless another is given. */
export function underEffect({ unit, rule, referee }: AbilityUse, amount?: number, input = unit.input): UnitInput {
  return withEffect(input, rule, referee, amount);
}

/** Does something to the ally, or to the unit itself if none is named. `change` gives the changed one as `unit`. */
export function onAlly(
  { target, distance }: CruxEuropaAllyInput,
  { unit, rule, reach, referee }: AbilityUse,
  change: (ally: Unit) => ActionResult | null,
): ActionResult | null {
  if (!target) return change(unit);
  if (reach !== undefined) checkReach(distance, reach, rule, referee);
  else if (distance !== undefined)
    referee.warn(sentence(`distance was not checked: the manual gives no range for ${rule.name}`));
  const ally = readUnit(target, 'target', referee);
  checkOnBoard(ally, referee);
  const done = change(ally);
  return done && { ...done, unit: unit.input, target: done.unit ?? ally.input };
}

/** Checks the throw of a grenade or charge against its weapon's range, if that is known. */
export function checkThrow({ distance }: CruxEuropaReachInput, { weapon, rule, referee }: AbilityUse): void {
  if (weapon?.range !== undefined) checkReach(distance, weapon.range, rule, referee);
  else if (distance !== undefined) referee.warn("distance was not checked: the weapon's `range` is not given.");
}
