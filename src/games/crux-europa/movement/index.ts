import { sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { hexBoardOf, type HexEffect, type HexMove, type Movement, type Spot } from '../../../engine/movement';
import { hexCost } from '../conventions';
import type { Referee } from '../hooks';
import type { CruxEuropaPositionInput } from '../inputs/position';
import { urbanRules } from '../rules/urban-combat';
import { checkActive, checkStanding, readUnit } from '../unit';

export const RUN_FACTOR = 2;

export function holdsTerrain({ terrain }: Spot, ...kinds: readonly string[]): boolean {
  return terrain.some(({ kind }) => kinds.includes(kind));
}

export function movement(
  { unit: input, at, urban, board: given }: CruxEuropaPositionInput,
  referee: Referee,
): Movement {
  const unit = readUnit(input, 'unit', referee);
  const board = hexBoardOf(given);
  for (const { rules: written, path } of board.others) referee.keywords(written, 'UNIT', path);
  const holders = { asUnit: unit.keywords, asNearby: urbanRules(urban) };

  const hex = (spot: Spot): HexEffect => {
    if (holdsTerrain(spot, 'IMPASSABLE')) return { barred: true };
    const building = holdsTerrain(spot, 'BUILDING');
    const [ban] = building ? referee.ask('cannotEnterBuildings', unit, holders) : [];
    if (ban) return { barred: true, reason: ban.value, rule: ban.rule };
    const covered = holdsTerrain(spot, 'COVER', 'BUILDING', 'RUBBLE');
    const [test] = spot.terrain.flatMap((piece) =>
      referee.peek('terrainEffect', { unit, piece }).map(({ value }) => value),
    );
    if (!covered && spot.others.length === 0) return { test };
    const costOfCover = referee.choose(hexCost);
    const enemy = spot.others.some(({ side }) => side === 'ENEMY');
    return {
      cost: covered ? costOfCover : 1,
      barred: enemy && !building,
      stopsIn: enemy,
      test,
      noEnding: spot.others.length > 0 && !building,
    };
  };

  const onFoot = (activity: 'MOVE' | 'RUN'): HexMove | undefined => {
    const moving = { unit, activity, inBuilding: holdsTerrain(board.spotAt(at), 'BUILDING') };
    checkActive(unit, referee, activity);
    if (!referee.legal) return undefined;
    for (const { value } of referee.ask('warning', unit, holders)) referee.warn(value);
    const move = needed(input.move, 'unit.move', 'its Move in hexes, from the unit card');
    const extra = sum(referee.ask('move', moving, holders), ({ value }) => value);
    return { allowance: Math.max(0, (activity === 'RUN' ? RUN_FACTOR * move : move) + extra), hex };
  };

  const notOwed = (message: string): HexMove | undefined => {
    referee.object({ code: 'CANNOT_MOVE', message, path: 'unit.effects' });
    return undefined;
  };

  const reappearing = (): HexMove | undefined => {
    checkStanding(unit, referee);
    const allowance = referee.one('reappears', unit, holders);
    return allowance === undefined ? notOwed('The unit has not vanished.') : { allowance, placed: true, hex };
  };

  const flanking = (): HexMove | undefined => {
    checkActive(unit, referee, 'MOVE');
    return input.moveOwed === 'FLANK' ? { allowance: 1, hex } : notOwed('The unit is owed no hex by Flank!');
  };

  const deploying = (): HexMove | undefined => {
    checkStanding(unit, referee);
    const { deploymentZone: zone } = board;
    if (zone) return { allowance: Infinity, placed: true, zone, hex };
    referee.object({
      code: 'NO_DEPLOYMENT_ZONE',
      message: 'The board has no deployment zone.',
      path: 'board.deploymentZone',
    });
    return undefined;
  };

  const moves = {
    MOVE: () => onFoot('MOVE'),
    RUN: () => onFoot('RUN'),
    VANISH: reappearing,
    FLANK: flanking,
    DEPLOY: deploying,
  };
  return { board, at, moves };
}
