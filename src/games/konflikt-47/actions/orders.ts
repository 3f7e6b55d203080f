import { type Objection, type ObjectionCode, type SpecialRule, weaponsInUse } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Order } from '../inputs/unit';
import { GunWeight } from '../inputs/weapon';
import { gravityPulse } from '../rules/rift-tech';
import { assault } from '../rules/weapon-keywords';
import type { Unit } from '../types';
import { isClosedArmour } from '../unit';

export const LIGHTEST_TANK = 8;

export function checkHasNoOrder({ input, path }: Unit, referee: Referee): void {
  if (!input.order) return;
  const message = `The unit already has a ${input.order} order, and gets one a turn. \`endOfTurn\` takes it back.`;
  referee.object({ code: 'ALREADY_USED', message, path: `${path}.order` });
}

/** A unit moves before it shoots, so one that has fired has spent its order. */
export function checkHasNotFired({ input, path }: Unit, referee: Referee): void {
  if (!input.order || !input.fired?.length) return;
  referee.object({ code: 'ALREADY_USED', message: 'The unit has fired, which ends its order.', path: `${path}.fired` });
}

/** The class of a unit's gun. One that is neither in the table nor given a `weight` is taken for medium. */
export function weightOf({ weapons, keywords }: Unit, referee: Referee): GunWeight {
  const ruled = referee.one('gunWeight', undefined, { asUnit: keywords });
  if (ruled) return ruled;
  const weights = weapons.map(({ weight, row, smallArm, path }) => {
    if (weight || row || smallArm) return weight;
    referee.warn(`${path} gives no \`weight\`, and is taken for a medium gun. A HEAVY one moves only on tow.`);
    return 'MEDIUM';
  });
  return GunWeight.values.findLast((weight) => weights.includes(weight)) ?? 'LIGHT';
}

/** Objects to whatever keeps a unit from being given this order now. One that shows it already has yet to test for it. */
export function checkMayBeOrdered(unit: Unit, order: Order, referee: Referee, toTow = false): void {
  if (unit.input.order === faceOf(order)) checkHasNotFired(unit, referee);
  else checkHasNoOrder(unit, referee);
  if (order === 'ASSAULT') checkAssault(unit, 'CANNOT_ATTACK', referee);
  else checkOrder(unit, order, 'CANNOT_ACT', referee, toTow);
}

/** What the order die shows. */
export function faceOf(order: Order): Order {
  return order === 'ASSAULT' ? 'RUN' : order;
}

/** Objects to whatever keeps a unit from this order. `code` is for a prohibition that has none of its own. */
export function checkOrder(unit: Unit, order: Order, code: ObjectionCode, referee: Referee, toTow = false): void {
  const { input, path, keywords } = unit;
  const cannotMove = (message: string, field: string, rule?: SpecialRule): void =>
    referee.object({ code: 'CANNOT_MOVE', message, rule, path: `${path}.${field}` });
  if (input.immobilised && (order === 'ADVANCE' || order === 'RUN')) cannotMove('It is immobilised.', 'immobilised');
  if (input.cannotRun && order === 'RUN')
    cannotMove('A gravity pulse keeps it from running.', 'cannotRun', gravityPulse);
  // A gun is hitched and unhitched on a Run, without its crew moving it.
  if (input.type === 'ARTILLERY' && order === 'RUN' && !input.embarked && !toTow) {
    if (unit.models < 2) cannotMove('It takes two men to move a gun.', 'models');
    if (weightOf(unit, referee) === 'HEAVY') cannotMove('A heavy gun moves only on tow.', 'weapons');
  }
  if (input.embarked && (order === 'FIRE' || order === 'AMBUSH')) {
    referee.object({ code, message: 'Passengers cannot shoot.', path: `${path}.embarked` });
  }
  referee.forbid(referee.ask('cannotAct', order, { asUnit: keywords }), code, path);
}

function whyNoAssault(unit: Unit, referee: Referee): Pick<Objection, 'message' | 'rule'> | false {
  const { type, damageValue = 0, embarked } = unit.input;
  if (embarked) return { message: 'Passengers cannot assault.' };
  if (type === 'ARTILLERY') return { message: "A gun's crew cannot assault." };
  if (type === 'WALKER') {
    const able = referee.one('walkerAssaults', undefined, { asUnit: unit.keywords });
    return !able && { message: 'A walker can assault only if it has the Assault rule.', rule: assault };
  }
  const message = `Only a vehicle with a \`damageValue\` of ${LIGHTEST_TANK} or more can assault.`;
  return unit.vehicle && damageValue < LIGHTEST_TANK && { message };
}

export function checkAssault(unit: Unit, code: ObjectionCode, referee: Referee): void {
  checkOrder(unit, 'RUN', code, referee);
  referee.forbid(referee.ask('cannotAct', 'ASSAULT', { asUnit: unit.keywords }), code, unit.path);
  const why = whyNoAssault(unit, referee);
  if (why) referee.object({ code, ...why, path: unit.path });
}

export function huntsTanks({ keywords: asUnit, weapons }: Unit, referee: Referee, using?: readonly string[]): boolean {
  const asWeapon = weaponsInUse(weapons, using).flatMap(({ count, keywords }) => (count > 0 ? keywords : []));
  const armed = referee.peek('huntsTanks', undefined, { asUnit: [], asWeapon }).length > 0;
  const counting = armed && referee.one('ignoresWeapons', undefined, { asUnit }) ? [] : asWeapon;
  return referee.one('huntsTanks', undefined, { asUnit, asWeapon: counting }) ?? false;
}

/** Infantry with nothing made to hurt closed armour must test at -3 to assault it. */
export function lacksAntiTank(unit: Unit, target: Unit, referee: Referee): boolean {
  if (unit.vehicle || !isClosedArmour(target, referee)) return false;
  const armed = unit.weapons.some(({ count, pen = 0 }) => count > 0 && pen >= 2);
  return !armed && !huntsTanks(unit, referee);
}

export function takesOrderTest(unit: Unit, order: Order, referee: Referee): boolean {
  return (unit.pins > 0 && order !== 'DOWN') || referee.ask('alwaysTests', order, { asUnit: unit.keywords }).length > 0;
}
