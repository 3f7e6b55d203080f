import type { Objection, ObjectionCode, SpecialRule } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Order } from '../inputs/unit';
import { gravityPulse } from '../rules/rift-tech';
import { assault } from '../rules/weapon-keywords';
import type { Unit } from '../types';
import { isClosedArmour } from '../unit';

const LIGHTEST_TANK = 8;

export function checkHasNoOrder({ input, path }: Unit, referee: Referee): void {
  if (!input.order) return;
  const message = `The unit already has a ${input.order} order, and gets one a turn. \`endOfTurn\` takes it back.`;
  referee.object({ code: 'ALREADY_USED', message, path: `${path}.order` });
}

/** Objects to whatever keeps a unit from this order. `code` is for a prohibition that has none of its own. */
export function checkOrder(unit: Unit, order: Order, code: ObjectionCode, referee: Referee): void {
  const { input, path, keywords } = unit;
  const cannotMove = (message: string, field: string, rule?: SpecialRule): void =>
    referee.object({ code: 'CANNOT_MOVE', message, rule, path: `${path}.${field}` });
  if (input.immobilised && (order === 'ADVANCE' || order === 'RUN')) cannotMove('It is immobilised.', 'immobilised');
  if (input.cannotRun && order === 'RUN')
    cannotMove('A gravity pulse keeps it from running.', 'cannotRun', gravityPulse);
  if (input.type === 'ARTILLERY' && order === 'RUN') {
    if (unit.models < 2) cannotMove('It takes two men to move a gun.', 'models');
    if (unit.weapons.some(({ row, name }) => /heavy/i.test(row?.name ?? name)))
      cannotMove('A heavy gun moves only on tow.', 'weapons');
  }
  if (input.embarked && (order === 'FIRE' || order === 'AMBUSH')) {
    referee.object({ code, message: 'Passengers cannot shoot.', path: `${path}.embarked` });
  }
  referee.forbid(referee.ask('cannotAct', order, { asUnit: keywords }), code, path);
}

function whyNoAssault(unit: Unit, referee: Referee): Pick<Objection, 'message' | 'rule'> | false {
  const { type, damageValue = 0 } = unit.input;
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

export function huntsTanks({ keywords, allKeywords }: Unit, referee: Referee): boolean {
  return referee.one('huntsTanks', undefined, { asUnit: keywords, asWeapon: allKeywords }) ?? false;
}

/** Infantry with nothing made to hurt closed armour must test at -3 to assault it. */
export function lacksAntiTank(unit: Unit, target: Unit, referee: Referee): boolean {
  if (unit.vehicle || !isClosedArmour(target, referee)) return false;
  const armed = unit.weapons.some(({ count, pen = 0 }) => count > 0 && pen >= 2);
  return !armed && !huntsTanks(unit, referee);
}

export function takesOrderTest(unit: Unit, order: Order, referee: Referee): boolean {
  return (
    (unit.pins > 0 && order !== 'DOWN') || referee.ask('alwaysTests', undefined, { asUnit: unit.keywords }).length > 0
  );
}
