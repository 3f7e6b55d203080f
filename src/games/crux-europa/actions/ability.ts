import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { holds, type Plan, type SpecialRule } from '../../../engine/kit';
import { fired, loadedCopies } from '../ammunition';
import { Crew } from '../crew';
import { withEffect } from '../effects';
import type { CruxEuropaAbilityInput, CruxEuropaAllyInput, CruxEuropaReachInput } from '../inputs/actions';
import type { Role } from '../inputs/unit';
import type { Referee } from '../hooks';
import { checkActive, membersWho, readSquad, type Squad, standing, type Unit } from '../squad';
import type { Weapon } from '../weapons';
import { abilityOf, type Action, barred, checkReach, type Done, happening, sentence } from './action';

/** What using an ability takes. */
interface Terms<Input> {
  readonly key: string;
  readonly input: new () => Input;
  readonly description: string;
  readonly rule: SpecialRule;
  /** Any unit may do it, whether it lists the rule or not. */
  readonly common?: boolean;
  /** In actions. Left out, the manual gives none, and the caller must. */
  readonly cost?: number;
  readonly free?: (given: Input) => boolean;
  /** Every standing member must pay. */
  readonly everyone?: boolean;
  readonly role?: Role;
  /** Once in a mission. */
  readonly once?: boolean;
  /** It spends a round of the weapon that has the rule. */
  readonly supplied?: boolean;
  /** Why the unit cannot do it as things stand. */
  readonly unless?: (squad: Squad) => string | false;
}

/** An ability that has been paid for. */
export interface Doing {
  /** With the actions, the round and the use marked off. */
  readonly squad: Squad;
  readonly rule: SpecialRule;
  readonly referee: Referee;
  readonly weapon?: Weapon;
  /** The unit as it would be had it kept the round. */
  readonly unspent: Unit;
  /** The amount written with the keyword. */
  readonly amount: () => number;
  readonly refuse: (code: string, message: string, path: string) => null;
}

const LEAST_COST = 0.5;
const inWords = (role: Role): string => role.charAt(0) + role.slice(1).toLowerCase().replace('_o', ' O');

function withRole({ unit, path }: Squad, role: Role, rule: SpecialRule, referee: Referee): number[] {
  const members = membersWho(unit, (member) => member.role === role);
  if (members.some((member) => standing(unit).includes(member))) return members;
  const fault = members.length > 0 ? 'he is down' : `no member has the role ${role}`;
  barred(referee, 'CANNOT_ACT', `Only the ${inWords(role)} may do this, and ${fault}.`, `${path}.members`, rule);
  return [];
}

/** Checks all that depends on the unit alone, and pays. Null if there is an objection. */
function begin<Input>(
  terms: Terms<Input>,
  squad: Squad,
  crew: Crew,
  costOf: (weapon?: Weapon) => number,
  referee: Referee,
): Doing | null {
  const { rule, role, once, everyone } = terms;
  const refuse = (code: string, message: string, path: string): null => barred(referee, code, message, path, rule);
  const keyword = terms.common ? undefined : abilityOf(squad, rule, referee);
  if (!keyword && !terms.common) return null;
  referee.cite(rule);
  checkActive(squad, referee);
  if (once && holds(squad.used, rule)) refuse('ALREADY_USED', 'Its one use has been spent.', 'unit.used');
  const hindrance = terms.unless?.(squad);
  if (hindrance) refuse('CANNOT_ACT', hindrance, 'unit');
  const among = role ? withRole(squad, role, rule, referee) : standing(squad.unit);
  const weapon = terms.supplied
    ? squad.weapons.find(({ keywords }) => holds(keywords, keyword?.grantedBy?.rule ?? rule))
    : undefined;
  const copies = weapon ? loadedCopies(squad, weapon, referee) : [];
  if (!referee.legal) return null;

  const cost = costOf(weapon);
  const copy = weapon && copies.find((each) => crew.hands(weapon, [each], cost, among).length > 0);
  const pays = (members: number[]): boolean => crew.take(cost, members) !== undefined;
  if (weapon ? copy === undefined : !(everyone ? among.every((member) => pays([member])) : pays(among))) {
    const who = everyone ? 'Not every standing member has' : 'No member who could do it has';
    return refuse('CANNOT_ACT', `${who} enough of an action left.`, 'unit.members');
  }
  const unspent = crew.paid(once ? { ...squad.unit, used: [...squad.unit.used, rule.name] } : squad.unit);
  const unit = weapon && copy !== undefined ? fired({ ...squad, unit: unspent }, weapon, copy) : unspent;
  return { squad: { ...squad, unit }, rule, referee, weapon, unspent, refuse, amount: () => keyword?.amount ?? 0 };
}

function noteOf<Input>({ cost, everyone, once, supplied }: Terms<Input>): string {
  const price =
    cost === undefined ? 'the actions on its card' : cost === 0.5 ? 'half an action' : counted(cost, 'action');
  return `Takes ${price}${everyone ? ' from every member' : ''}${supplied ? ', and one from its supply' : ''}.${once ? ' One use in a mission.' : ''}`;
}

/** An action that a member takes. `perform` gives null only after an objection. */
export function ability<Input extends CruxEuropaAbilityInput>(
  terms: Terms<Input>,
  perform: (given: Input, doing: Doing) => Done | Plan | null,
): Action {
  const action = happening(terms.key, terms.input, terms.description, (given, referee) => {
    const squad = readSquad(given.unit, 'unit', referee);
    const crew = new Crew(squad, referee, given.by);
    const cost = (weapon?: Weapon): number => {
      const known = terms.free?.(given) ? 0 : (given.actionCost ?? weapon?.given.actionCost ?? terms.cost);
      return (
        known ??
        (crew.counts ? needed<number>(known, 'actionCost', 'the actions that it takes, from the unit card') : 0)
      );
    };
    const doing = begin(terms, squad, crew, cost, referee);
    const done = doing && perform(given, doing);
    return done && 'summary' in done ? { unit: doing.squad.unit, ...done } : done;
  });
  return {
    ...action,
    weigh: (squad, referee) =>
      begin(
        terms,
        squad,
        new Crew(squad, referee),
        (weapon) => weapon?.given.actionCost ?? terms.cost ?? LEAST_COST,
        referee,
      )
        ? noteOf(terms)
        : undefined,
  };
}

/** Puts the ability to work on a unit: the one that used it, unless another is given. */
export function underEffect({ squad, rule, referee }: Doing, amount?: number, unit = squad.unit): Unit {
  return withEffect(unit, rule, referee, amount);
}

/** Does something to the ally, or to the unit itself if none is named. `change` gives the changed one as `unit`. */
export function onAlly(
  { target, distance }: CruxEuropaAllyInput,
  { squad, rule, referee }: Doing,
  change: (ally: Squad) => Done | null,
  reach?: number,
): Done | null {
  if (!target) return change(squad);
  if (reach !== undefined) checkReach(distance, reach, rule, referee);
  else if (distance !== undefined)
    referee.warn(sentence(`distance was not checked: the manual gives no range for ${rule.name}`));
  const ally = readSquad(target, 'target', referee);
  const done = change(ally);
  return done && { ...done, unit: squad.unit, target: done.unit ?? ally.unit };
}

/** Checks the throw of a grenade or charge against its weapon's range, if that is known. */
export function checkThrow({ distance }: CruxEuropaReachInput, { weapon, rule, referee }: Doing): void {
  if (weapon?.range !== undefined) checkReach(distance, weapon.range, rule, referee);
  else if (distance !== undefined) referee.warn("distance was not checked: the weapon's `range` is not given.");
}
