import { sum } from '../../engine/core/lists';
import { needed } from '../../engine/core/refusal';
import { hexBoardOf, type HexEffect, type HexMove, type Movement, type Spot } from '../../engine/movement';
import { hexCost } from './conventions';
import type { CruxEuropaPositionInput } from './inputs/board';
import type { Moving, Referee } from './hooks';
import { urbanRules } from './rules/urban-combat';
import { checkActive, checkStanding, readSquad } from './squad';

export function holdsTerrain({ terrain }: Spot, ...kinds: readonly string[]): boolean {
  return terrain.some(({ kind }) => kinds.includes(kind));
}

export function checkMobile(moving: Moving, referee: Referee): void {
  const { squad } = moving;
  checkActive(squad, referee, 'CANNOT_MOVE');
  referee.forbid(referee.ask('mayMove', moving, { asUnit: squad.inPlay }), 'CANNOT_MOVE', squad.path);
}

export function movement({ unit, at, urban, board: given }: CruxEuropaPositionInput, referee: Referee): Movement {
  const squad = readSquad(unit, 'unit', referee);
  const board = hexBoardOf(given);
  for (const { rules: written, path } of board.others) referee.keywords(written, 'UNIT', path);
  const holders = { asUnit: squad.inPlay, asNearby: urbanRules(urban) };

  const hex = (spot: Spot): HexEffect => {
    if (holdsTerrain(spot, 'IMPASSABLE')) return { barred: true };
    const building = holdsTerrain(spot, 'BUILDING');
    const [ban] = building ? referee.ask('barredFromBuildings', squad, holders) : [];
    if (ban) return { barred: true, reason: ban.value, rule: ban.rule };
    const covered = holdsTerrain(spot, 'COVER', 'BUILDING', 'RUBBLE');
    if (!covered && spot.others.length === 0) return {};
    const costOfCover = referee.choose(hexCost);
    const enemy = spot.others.some(({ side }) => side === 'ENEMY');
    return {
      cost: covered ? costOfCover : 1,
      barred: enemy && !building,
      stopsIn: enemy,
      noEnding: spot.others.length > 0 && !building,
    };
  };

  const onFoot = (running: boolean): HexMove | undefined => {
    const moving = { squad, running, inBuilding: holdsTerrain(board.spotAt(at), 'BUILDING') };
    checkMobile(moving, referee);
    if (!referee.legal) return undefined;
    for (const { value } of referee.ask('moveNote', squad, holders)) referee.warn(value);
    const move = needed(unit.move, 'unit.move', 'its Move in hexes, from the unit card');
    const extra = sum(referee.ask('allowance', moving, holders), ({ value }) => value);
    return { allowance: Math.max(0, (running ? 2 * move : move) + extra), hex };
  };

  const reappearing = (): HexMove | undefined => {
    checkStanding(squad, referee);
    const allowance = referee.one('reappears', squad, holders);
    if (allowance !== undefined) return { allowance, placed: true, hex };
    referee.object({ code: 'CANNOT_MOVE', message: 'The unit has not vanished.', path: 'unit.effects' });
    return undefined;
  };

  return { board, at, moves: { MOVE: () => onFoot(false), RUN: () => onFoot(true), VANISH: reappearing } };
}
