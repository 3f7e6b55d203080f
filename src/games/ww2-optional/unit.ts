import { badInput } from '../../engine/core/refusal';
import { checkNotDestroyed, type Conclusion, type ObjectionCode, type SpecialRule } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Activity, Unit, UnitInput } from './types';
import { readWeapons } from './weapons';

export function readUnit(input: UnitInput, path: string, referee: Referee): Unit {
  const { models, wounds, woundsLost, startingModels = models } = input;
  if (woundsLost.length > models || woundsLost.some((lost) => lost >= wounds)) {
    const accepted = `give at most one number for each of its ${models} models, each under ${wounds}`;
    throw badInput(`${path}.woundsLost`, accepted);
  }
  if (startingModels < models) throw badInput(`${path}.startingModels`, `give at least its ${models} models`);
  const keywords = referee.keywords(input.rules, 'UNIT', path);
  return { path, input, keywords, weapons: readWeapons(input, path, referee), destroyed: models === 0 };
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
