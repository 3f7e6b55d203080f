import { counted } from '../../../engine/core/lists';
import { type Availability, availability, availableActions } from '../../../engine/kit';
import { aimBattery, checkOnTheGround, teamsToBombard } from '../attack/bombardment/battery';
import { assaultingTeams, checkCharge } from '../attack/melee';
import { ableToDefend } from '../attack/melee/defensive-fire';
import { aim } from '../attack/to-hit';
import { checkSight, checkTarget } from '../attack/visibility';
import { teamsToShoot } from '../attack/weapons';
import type { Referee } from '../hooks';
import type { ColdWarSituationInput } from '../inputs/actions';
import { checkSpeed, MOVE_AT, SPEEDS } from '../movement/speeds';
import type { Unit, UnitInput, Weapon } from '../types';
import { readUnit, teamsAbleTo } from '../unit';
import { templateOf } from '../weapons';
import { ORDERS } from './index';
import { clearMinefield, crossMinefield, mineBattery } from './minefields';
import { lastStand, rally, remount } from './morale';
import { crossCheck } from './orders';
import { smokeBattery } from './smoke';
import { checkDismount, checkMount } from './transport';
import { aircraftArrival, endOfTurn, nightVisibility } from './upkeep';

interface Situation extends Pick<ColdWarSituationInput, 'distance' | 'night' | 'outOfSight'> {
  readonly unit: Unit;
  readonly target?: Unit;
}

function anyOf(type: UnitInput['type'], like: Unit): Unit {
  return { ...like, keywords: [], input: { ...like.input, type } };
}

/** With no enemy named, a weapon is weighed against whatever it is for: the ground, or else the air. */
function shoot(
  weapon: Weapon,
  { unit, target, distance, night, outOfSight }: Situation,
  referee: Referee,
): string | undefined {
  const at = (enemy: Unit): string | undefined => {
    const teams = teamsToShoot(unit, enemy, referee);
    if (teams.length === 0) return undefined;
    const view = { distance: distance ?? weapon.range, night };
    checkSight({ ...view, outOfSight, night: night && target && distance !== undefined }, unit, enemy, referee);
    const aimed = aim(weapon, { attacker: unit, teams, target: enemy, view }, referee);
    return `${counted(aimed.teams * aimed.rof, 'die', 'dice')}${!target && enemy.input.type === 'AIRCRAFT' ? ', at aircraft only' : ''}.`;
  };
  const upOnly = (): boolean =>
    referee.ask('cannotFire', { target: anyOf('TANK', unit).input }, { asWeapon: weapon.keywords }).length > 0;
  return at(target ?? anyOf(upOnly() ? 'AIRCRAFT' : 'TANK', unit));
}

function fire(weapon: Weapon, situation: Situation, referee: Referee): string | undefined {
  if (situation.target) checkTarget(situation.target, referee);
  const direct = Boolean(weapon.haltedRof ?? weapon.movingRof);
  if (direct || !templateOf(weapon, referee)) return shoot(weapon, situation, referee);
  if (situation.target) checkOnTheGround(situation.target, referee);
  const teams = teamsToBombard(situation.unit, referee);
  if (teams.length === 0) return undefined;
  const guns = counted(aimBattery(weapon, situation.unit, teams, situation, referee).teams, 'weapon');
  return `A bombardment by ${guns}${situation.outOfSight ? ', with a spotter that can see' : ''}.`;
}

export function legalActions(input: ColdWarSituationInput, referee: Referee): Availability[] {
  const unit = readUnit(input.unit, 'unit', referee);
  const target = input.target && readUnit(input.target, 'target', referee);
  const transport = input.transport && readUnit(input.transport, 'transport', referee);
  const situation = { ...input, unit, target };
  return [
    ...availableActions({ remount, rally, aircraftArrival, crossCheck }, unit, referee, input),
    ...availableActions({ lastStand, ...(input.night && { nightVisibility }) }, unit, referee, input),
    availability(referee, 'ACTION', 'smokeBombardment', () =>
      smokeBattery(unit, { distance: input.distance }, referee),
    ),
    ...availableActions(ORDERS, unit, referee, input),
    ...SPEEDS.map((speed) => availability(referee, 'ORDER', MOVE_AT[speed], () => checkSpeed(speed, unit, referee))),
    availability(referee, 'ORDER', 'CHARGE', () => {
      if (target && !checkTarget(target, referee)) return undefined;
      const { length } = assaultingTeams(unit, { inContact: input.distance === 0 }, referee);
      if (target) checkCharge(unit, target, input.distance, referee);
      return `${counted(length, 'team')} may assault.`;
    }),
    ...unit.weapons.map((weapon) =>
      availability(referee, 'WEAPON', weapon.name, () => fire(weapon, situation, referee)),
    ),
    availability(referee, 'REACTION', 'defensiveFire', () => {
      const teams = teamsAbleTo(unit, ['DEFEND'], 'CANNOT_FIRE', referee);
      const charge = { attacker: unit, teams, target: anyOf('INFANTRY', unit), view: { distance: 0 }, defensive: true };
      if (teams.length > 0) ableToDefend(charge, undefined, referee);
      return `At ${unit.input.pinned ? 'Moving' : 'Halted'} ROF, as part of the enemy's assault.`;
    }),
    availability(referee, 'REACTION', 'counterattack', () => {
      const inContact = input.distance === undefined ? !target : input.distance === 0;
      assaultingTeams(unit, { counterattacking: true, inContact }, referee);
      if (target && checkTarget(target, referee)) checkCharge(unit, target, input.distance, referee);
    }),
    ...(unit.destroyed ? [] : availableActions({ endOfTurn }, unit, referee, input)),
    ...availableActions({ crossMinefield, clearMinefield }, unit, referee, input),
    availability(referee, 'ACTION', 'layMines', () => mineBattery(unit, { distance: input.distance }, referee)),
    ...(transport
      ? [
          availability(referee, 'ACTION', 'mount', () => checkMount(unit, transport, [], undefined, referee)),
          availability(referee, 'ACTION', 'dismount', () => checkDismount(unit, transport, referee)),
        ]
      : []),
  ];
}
