import { gapBetween } from '../../engine/board/plane';
import { needed } from '../../engine/core/refusal';
import { type Area, type Movement, type Piece, type TableMove, tableOf, type Way } from '../../engine/movement';
import { mixedGround } from './conventions';
import { goingOver, isRoad } from './ground';
import type { Ww2OptionalPositionInput } from './inputs/position';
import type { March, Referee, Speeds, Troop } from './hooks';
import { checkFree, checkStanding, checkUnmoved, troopOf } from './troop';

function speedsOf(troop: Troop, referee: Referee): Speeds {
  const { move, roadMove, roughMove, chargeMove } = troop.unit;
  const holders = { asUnit: troop.keywords };
  const [fixed] = referee.ask('speeds', troop, holders);
  if (fixed && move !== undefined && move !== fixed.value.open) {
    referee.warn(`\`unit.move\` is not used, since ${fixed.rule.name} sets the unit's move.`);
  }
  const { open = move, road = roadMove, rough = roughMove } = fixed?.value ?? {};
  const charge = referee.one('chargeRange', troop) ?? chargeMove;
  const [slowed] = referee.ask('pace', troop, holders);
  const paced = (inches?: number): number | undefined => inches && inches * (slowed?.value ?? 1);
  return { open: paced(open), road: paced(road), rough: paced(rough), charge, rule: (slowed ?? fixed)?.rule };
}

function moveOf(march: March, allowance: number, speeds: Speeds, referee: Referee): TableMove {
  const { troop } = march;
  const holders = { asUnit: troop.keywords };
  const [cohesion] = referee.ask('cohesion', troop);
  const [bound] = referee.ask('keepsTo', troop, holders);
  for (const { value } of referee.ask('moveCaution', troop, holders)) referee.warn(value);
  return {
    allowance,
    rule: bound?.rule ?? speeds.rule,
    terrain: (piece) => goingOver({ ...march, piece }, speeds, referee),
    keepTo: bound && (({ kind }): boolean => kind === bound.value),
    others: ({ ownUnit }) => ({ passable: ownUnit }),
    cohesion: cohesion && { within: cohesion.value, rule: cohesion.rule },
  };
}

function ordinaryMove(march: March, referee: Referee): TableMove | undefined {
  checkFree(march.troop, ['MOVE'], 'CANNOT_MOVE', referee);
  if (!referee.legal) return undefined;
  const speeds = speedsOf(march.troop, referee);
  const move = moveOf(march, needed(speeds.open, 'unit.move', "the unit's move in the core game"), speeds, referee);
  const or: Partial<Way>[] = referee.ask('otherWay', march).map(({ value }) => value(move));
  if (!move.keepTo && march.table.terrain.some(isRoad)) {
    if (speeds.road === undefined)
      referee.warn('Roads are not speeding the unit: give `unit.roadMove` if they should.');
    else if (referee.choose(mixedGround)) or.push({ allowance: speeds.road, keepTo: isRoad });
  }
  return { ...move, or };
}

function charge(march: March, referee: Referee): TableMove | undefined {
  const { troop, at } = march;
  checkFree(troop, ['MOVE', 'CHARGE', 'FIGHT'], 'CANNOT_MOVE', referee);
  if (!referee.legal) return undefined;
  const speeds = speedsOf(troop, referee);
  if (speeds.charge === undefined) {
    const message = "The core game's charge range is not known: give `unit.chargeMove`.";
    referee.object({ code: 'NO_CHARGE_RANGE', message, path: 'unit.chargeMove' });
    return undefined;
  }
  const targets = (piece: Piece): boolean => {
    const asTarget = referee.keywords(piece.rules, 'UNIT', piece.path);
    const approach = { kind: 'MELEE', shelter: 'NONE', distance: gapBetween(at, piece.at) } as const;
    const holders = { asAttacker: troop.keywords, asTarget };
    return (
      referee.ask('unseen', approach, holders).length + referee.ask('unchargeable', undefined, holders).length === 0
    );
  };
  return { ...moveOf({ ...march, charging: true }, speeds.charge, speeds, referee), charge: { within: 0, targets } };
}

function hasFreeMove({ troop }: March, referee: Referee): boolean {
  return referee.one('freeMove', troop, { asUnit: troop.keywords }) ?? false;
}

function deployment(march: March, referee: Referee): TableMove | undefined {
  const { troop, table } = march;
  checkStanding(troop, referee);
  const holders = { asUnit: troop.keywords };
  const endIn: Area[] = referee.ask('setsUpIn', march, holders).map(({ value, rule }) => ({ ...value, rule }));
  if (!referee.one('setsUpAnywhere', troop, holders)) {
    if (!table.deploymentZone) {
      // With no zone to be set down in, all that is left of its deployment is the free move from where it stands.
      if (hasFreeMove(march, referee)) return ordinaryMove(march, referee);
      const message = 'The scenario sets the deployment zone: give `table.deploymentZone`.';
      referee.object({ code: 'NO_DEPLOYMENT_ZONE', message, path: 'table.deploymentZone' });
      return undefined;
    }
    endIn.push({ name: 'its deployment zone', wholly: true, shapes: [{ outline: table.deploymentZone, grow: 0 }] });
  }
  const { terrain, keepTo, cohesion } = moveOf(march, Infinity, { rough: Infinity }, referee);
  const shapes = keepTo && table.terrain.filter(keepTo).map(({ outline }) => ({ outline, grow: 0 }));
  return {
    allowance: Infinity,
    cohesion,
    endIn: shapes ? [...endIn, { name: 'the water', shapes }] : endIn,
    terrain: (piece) => {
      const { barred, noEnding, except, rule } = terrain?.(piece) ?? {};
      return { barred, noEnding, except, rule };
    },
  };
}

export function movement({ unit, at, ...given }: Ww2OptionalPositionInput, referee: Referee): Movement {
  const table = tableOf(given.table, referee);
  for (const { rules, path } of table.others) referee.keywords(rules, 'UNIT', path);
  const troop = troopOf(unit, 'unit', referee);
  const march = { troop, table, at, charging: false };
  return {
    table,
    at,
    moves: {
      MOVE: () => {
        checkUnmoved(troop, referee);
        return ordinaryMove(march, referee);
      },
      CHARGE: () => charge(march, referee),
      FREE_MOVE: () => {
        if (!hasFreeMove(march, referee)) {
          const message = 'Only Infiltrators and Recon units get a free move after set-up.';
          referee.object({ code: 'CANNOT_MOVE', message, path: 'unit' });
        }
        return ordinaryMove(march, referee);
      },
      DEPLOY: () => deployment(march, referee),
    },
  };
}
