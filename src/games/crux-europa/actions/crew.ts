import { itemAt } from '../../../engine/core/lists';
import type { Answered } from '../../../engine/kit';
import { actionsPerTurn } from '../conventions';
import type { Referee } from '../hooks';
import type { Unit, UnitInput, Weapon } from '../types';
import { checkMembers, standing } from '../unit';

/** A member, and the copy of a weapon that it uses. */
export interface Wielder {
  readonly member: number;
  readonly copy: number;
}

/** Finds members to do the work of one ruling, and keeps count of the actions that they spend on it. */
export class Crew {
  private readonly spent = new Map<number, number>();
  private readonly able: readonly number[];
  /** The actions that a rule gives each member. Asked only once they matter, so that it is cited only then. */
  private granted?: readonly Answered<number>[];

  constructor(
    private readonly unit: Unit,
    private readonly referee: Referee,
    by?: readonly number[],
  ) {
    checkMembers(unit, by, 'by');
    this.able = standing(unit.input).filter((member) => by?.includes(member) ?? true);
  }

  /** Whether any of them has its actions counted from one ruling to the next. */
  get counts(): boolean {
    return this.able.some((member) => this.actionsOf(member) !== undefined);
  }

  /** Those who have done nothing in this ruling. */
  idle(among = this.able): number[] {
    return among.filter((member) => !this.spent.has(member));
  }

  /** Takes `cost` from the first of `among` who has it to spend, preferring one who has done nothing in this ruling. */
  take(cost: number, among: readonly number[] = this.able): number | undefined {
    const free = among.filter((member) => this.able.includes(member));
    const member = [...this.idle(free), ...free].find((each) => this.affords(each, cost));
    if (member !== undefined) this.spent.set(member, (this.spent.get(member) ?? 0) + cost);
    return member;
  }

  /** A different member for each of these copies, as far as there are any who carry it and can pay. */
  hands(weapon: Weapon, copies: readonly number[], cost: number, among = this.able): Wielder[] {
    const everyoneHasOne = weapon.copies.length === this.unit.input.members.length;
    const hands: Wielder[] = [];
    for (const copy of copies) {
      this.referee.work.spend(10 * among.length, 'sharing out weapons');
      const bearer = weapon.input.bearers?.[copy] ?? (everyoneHasOne ? copy : undefined);
      const spare = (each: number): boolean => among.includes(each) && !hands.some((hand) => hand.member === each);
      const member = this.take(cost, (bearer === undefined ? among : [bearer]).filter(spare));
      if (member !== undefined) hands.push({ member, copy });
    }
    return hands;
  }

  /** The unit with the actions marked off, for those members whose actions are counted. */
  paid(input = this.unit.input): UnitInput {
    const members = input.members.map((member, index) => {
      const cost = this.spent.get(index);
      const marked = cost && (this.actionsOf(index) !== undefined || member.actionsSpent > 0);
      return marked ? { ...member, actionsSpent: member.actionsSpent + cost } : member;
    });
    return { ...input, members };
  }

  private actionsOf(member: number): number | undefined {
    const { unit, referee } = this;
    return (
      itemAt(unit.input.members, member).actions ??
      (this.granted ??= referee.ask('actions', unit, { asUnit: unit.keywords }))[0]?.value
    );
  }

  private affords(member: number, cost: number): boolean {
    if (cost === 0) return true;
    const before = itemAt(this.unit.input.members, member).actionsSpent + (this.spent.get(member) ?? 0);
    const actions = this.actionsOf(member);
    if (actions !== undefined) return before + cost <= actions;
    return before === 0 || this.referee.chooseIfItMatters(actionsPerTurn, (each) => before + cost <= each);
  }
}
