import { sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { TableMove, Way } from '../../../engine/movement';
import { mixedGround } from '../conventions';
import type { Referee } from '../hooks';
import type { Mover, Speeds, Unit } from '../types';
import { checkFree } from '../unit';
import { isRoad, terrainEffectOf } from './terrain';

export function speedsOf(unit: Unit, referee: Referee): Speeds {
  const { move, roadMove, roughMove, chargeMove } = unit.input;
  const holders = { asUnit: unit.keywords };
  const [fixed] = referee.ask('speeds', unit, holders);
  if (fixed && move !== undefined && move !== fixed.value.open) {
    referee.warn(`\`unit.move\` is not used, since ${fixed.rule.name} sets the unit's move.`);
  }
  const { open = move, road = roadMove, rough = roughMove } = fixed?.value ?? {};
  const charge = referee.one('chargeRange', unit, holders) ?? chargeMove;
  const factors = referee.ask('moveMultiplier', unit, holders);
  const bonuses = referee.ask('move', unit, holders);
  const extra = sum(bonuses, ({ value }) => value);
  const paced = (inches?: number): number | undefined =>
    inches && factors.reduce((move, { value }) => move * value, Math.max(0, inches + extra));
  return {
    open: paced(open),
    road: paced(road),
    rough: paced(rough),
    charge,
    rule: (factors[0] ?? bonuses[0] ?? fixed)?.rule,
  };
}

export function moveOf(mover: Mover, allowance: number, speeds: Speeds, referee: Referee): TableMove {
  const { unit } = mover;
  const holders = { asUnit: unit.keywords };
  const [cohesion] = referee.ask('cohesion', unit, holders);
  const [bound] = referee.ask('keepsTo', unit, holders);
  for (const { value } of referee.ask('moveWarning', unit, holders)) referee.warn(value);
  return {
    allowance,
    rule: bound?.rule ?? speeds.rule,
    terrain: (piece) => terrainEffectOf({ ...mover, piece }, speeds, referee),
    keepTo: bound && (({ kind }): boolean => kind === bound.value),
    others: ({ ownUnit }) => ({ passable: ownUnit }),
    cohesion: cohesion && { within: cohesion.value, rule: cohesion.rule },
  };
}

export function ordinaryMove(mover: Mover, referee: Referee): TableMove | undefined {
  checkFree(mover.unit, ['MOVE'], 'CANNOT_MOVE', referee);
  return referee.legal ? atOwnSpeed(mover, referee) : undefined;
}

export function atOwnSpeed(mover: Mover, referee: Referee): TableMove {
  const speeds = speedsOf(mover.unit, referee);
  const move = moveOf(mover, needed(speeds.open, 'unit.move', "the unit's move in the core game"), speeds, referee);
  const or: Partial<Way>[] = referee.ask('otherWay', mover).map(({ value }) => value(move));
  if (!move.keepTo && mover.table.terrain.some(isRoad)) {
    if (speeds.road === undefined)
      referee.warn('Roads are not speeding the unit: give `unit.roadMove` if they should.');
    else if (referee.choose(mixedGround)) or.push({ allowance: speeds.road, keepTo: isRoad });
  }
  return { ...move, or };
}

export function hasFreeMove({ unit }: Mover, referee: Referee): boolean {
  return referee.one('freeMove', unit, { asUnit: unit.keywords }) ?? false;
}
