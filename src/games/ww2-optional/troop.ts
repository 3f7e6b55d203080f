import { badInput } from '../../engine/core/refusal';
import { holds, weaponName } from '../../engine/kit';
import type { Activity, Arm, Referee, Rule, Troop, Unit } from './hooks';

function armsOf({ weapons }: Unit, owner: string, referee: Referee): Arm[] {
  return weapons.map((weapon, index) => {
    const path = `${owner}.weapons.${index}`;
    const name = weaponName(weapon, index);
    const namesKeyword = referee.rulebook.read(name)?.rule.belongsOn.includes('WEAPON');
    const keywords = referee.keywords(namesKeyword ? [...weapon.rules, name] : weapon.rules, 'WEAPON', path);
    return { ...weapon, name, path, keywords };
  });
}

export function troopOf(unit: Unit, path: string, referee: Referee): Troop {
  const { models, wounds, woundsLost, startingModels = models } = unit;
  if (woundsLost.length > models || woundsLost.some((lost) => lost >= wounds)) {
    throw badInput(
      `${path}.woundsLost`,
      `give at most one number for each of its ${models} models, each under ${wounds}`,
    );
  }
  if (startingModels < models) throw badInput(`${path}.startingModels`, `give at least its ${models} models`);
  return { path, unit, keywords: referee.keywords(unit.rules, 'UNIT', path), arms: armsOf(unit, path, referee) };
}

export function troopsOf(units: readonly Unit[], path: string, referee: Referee): Troop[] {
  return units.map((unit, index) => troopOf(unit, `${path}.${index}`, referee));
}

export function isMounted({ unit }: Troop): boolean {
  return unit.type === 'CAVALRY';
}

export function checkStanding({ unit, path }: Troop, referee: Referee): void {
  if (unit.models === 0) referee.object({ code: 'DESTROYED', message: 'The unit has no models left.', path });
}

/** Objects unless the unit is free to do all of these. */
export function checkFree(troop: Troop, activities: readonly Activity[], code: string, referee: Referee): void {
  checkStanding(troop, referee);
  for (const from of activities) {
    referee.forbid(referee.ask('barred', { troop, from }, { asUnit: troop.keywords }), code, troop.path);
  }
}

export function checkUnmoved({ unit, path }: Troop, referee: Referee): void {
  if (unit.moved) referee.object({ code: 'ALREADY_USED', message: 'The unit has moved this turn.', path });
}

/** For a rule that owns an action. `fault` is what stands against it, if anything does. */
export function checkThat(rule: Rule, { path }: Troop, fault: string | false, referee: Referee): void {
  referee.cite(rule);
  if (fault) referee.object({ code: 'CANNOT_ACT', message: fault, path, rule });
}

/** For what takes the place of both moving and shooting. */
export function checkFresh(rule: Rule, troop: Troop, what: string, referee: Referee): void {
  const { moved, shot } = troop.unit;
  const done = moved ? 'moved' : shot && 'shot';
  checkThat(rule, troop, done && `${what} takes the unit's turn, and it has already ${done}.`, referee);
}

export function checkHolds(rule: Rule, troop: Troop, referee: Referee): void {
  checkStanding(troop, referee);
  checkThat(rule, troop, !holds(troop.keywords, rule) && `Only a unit with ${rule.name} can do this.`, referee);
}

/** For the keywords that say how a unit stands now: hidden, or carrying a bridge. */
export function without(rule: Rule, unit: Unit, referee: Referee): Unit {
  return { ...unit, rules: referee.rulebook.without(unit.rules, [rule]) };
}
