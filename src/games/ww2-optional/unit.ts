import { groupBy } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { checkNotDestroyed, eachOnce } from '../../engine/kit';
import type { Answered, Conclusion, MoveOwed, ObjectionCode, SpecialRule } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Activity, OwedMove, Unit, UnitInput } from './types';
import { readWeapons } from './weapons';

export function readUnit(input: UnitInput, path: string, referee: Referee): Unit {
  const { models, wounds, woundsLost, startingModels = models } = input;
  if (woundsLost.length > models || woundsLost.some((lost) => lost >= wounds)) {
    const accepted = `give at most one number for each of its ${models} models, each under ${wounds}`;
    throw badInput(`${path}.woundsLost`, accepted);
  }
  if (startingModels < models) throw badInput(`${path}.startingModels`, `give at least its ${models} models`);
  const own = referee.keywords(input.rules, 'UNIT', path);
  const weapons = readWeapons(input, path, referee);
  // What a weapon makes of its bearer holds for the unit when every model bears one.
  const borne = weapons.flatMap(({ count, keywords }) => (count >= Math.max(models, 1) ? keywords : []));
  const keywords = eachOnce(
    own,
    borne.filter(({ rule, grantedBy }) => grantedBy && rule.belongsOn.includes('UNIT')),
  );
  const fragile = referee.peek('afterDamage', undefined, { asUnit: keywords });
  const afterLosses = (after: UnitInput): UnitInput =>
    after.models < models ? withoutEnded(fragile, after, referee) : after;
  return { path, input, keywords, weapons, afterLosses, destroyed: models === 0 };
}

export function readUnits(units: readonly UnitInput[], path: string, referee: Referee): Unit[] {
  return units.map((input, index) => readUnit(input, `${path}.${index}`, referee));
}

export function isMounted({ input }: Unit): boolean {
  return input.type === 'CAVALRY';
}

export function checkStanding(unit: Unit, referee: Referee): void {
  checkNotDestroyed(unit, referee, 'The unit has no models left.');
}

/** Objects unless the unit is free to do all of these. */
export function checkFree(unit: Unit, activities: readonly Activity[], code: ObjectionCode, referee: Referee): void {
  checkStanding(unit, referee);
  for (const activity of activities) {
    referee.forbid(referee.ask('cannotAct', { unit, activity }, { asUnit: unit.keywords }), code, unit.path);
  }
}

export function checkUnmoved({ input, path }: Unit, referee: Referee): void {
  if (input.moved) referee.object({ code: 'ALREADY_USED', message: 'The unit has moved this turn.', path });
}

/** For the keywords that say how a unit stands now: hidden, or carrying a bridge. */
export function without(rule: SpecialRule, input: UnitInput, referee: Referee): UnitInput {
  return { ...input, rules: referee.rulebook.without(input.rules, [rule]) };
}

/** The unit as a ruling returns it. */
export function changed({ path, input }: Unit, changes: Partial<UnitInput> = {}): Conclusion['units'] {
  return [{ path, unit: { ...input, ...changes } }];
}

/** The unit less each rule that says that it has ended. */
export function withoutEnded(
  ending: readonly Answered<(after: UnitInput) => boolean>[],
  input: UnitInput,
  referee: Referee,
): UnitInput {
  return ending.reduce((after, { value, rule }) => (value(after) ? without(rule, after, referee) : after), input);
}

/** Objects to each rule that a unit of this type may not have. */
export function checkRules(unit: Unit, code: ObjectionCode, referee: Referee): void {
  referee.forbid(referee.ask('cannotHave', unit, { asUnit: unit.keywords }), code, unit.path);
}

/** A conclusion whose units remember the moves that it gives them, so that `checkMove` can judge those. */
export function owing(
  units: Conclusion['units'],
  moves: readonly (MoveOwed & OwedMove)[],
): Pick<Conclusion, 'units' | 'moves'> {
  const remembering = units.map(({ path, unit }) => {
    const kinds = groupBy(
      moves.filter((move) => move.path === path),
      ({ kind }) => kind,
    );
    const movesOwed = [...kinds.values()].map((alike) => {
      const [{ kind, distance }] = alike;
      return { kind, distance: distance && Math.max(...alike.map((move) => move.distance ?? 0)) };
    });
    return { path, unit: movesOwed.length > 0 ? { ...unit, movesOwed } : unit };
  });
  return { units: remembering, moves };
}

export function isOnFoot({ input: { type } }: Unit): boolean {
  return type === 'INFANTRY' || type === 'LIGHT_SUPPORT';
}

/** The roll to wound that a weapon or a unit carries with it, which is never for a vehicle. */
export function ownWoundOn({ woundOn }: { readonly woundOn?: number }, target: UnitInput): number | undefined {
  return target.type === 'VEHICLE' ? undefined : woundOn;
}
