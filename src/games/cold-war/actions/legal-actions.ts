import { counted } from '../../../engine/core/lists';
import { type Availability, availability, availableActions } from '../../../engine/kit';
import { aimBattery, checkOnTheGround } from '../attack/bombardment/battery';
import { assaultingTeams, checkCharge } from '../attack/melee';
import { ableToDefend } from '../attack/melee/defensive-fire';
import { aim } from '../attack/to-hit';
import { checkNightSight } from '../attack/visibility';
import { teamsToShoot } from '../attack/weapons';
import type { Referee } from '../hooks';
import type { ColdWarSituationInput } from '../inputs/actions';
import { checkSpeed, MOVE_AT, SPEEDS } from '../movement/speeds';
import type { Unit, UnitInput, Weapon } from '../types';
import { checkStanding, readUnit, teamsAbleTo } from '../unit';
import { templateOf } from '../weapons';
import { cannotAct } from './action';
import { ORDERS } from './index';
import { inGoodSpirits, lastStand, rally, remount } from './morale';
import { crossCheck } from './orders';
import { smokeBattery } from './smoke';
import { aircraftArrival, endOfTurn, nightVisibility } from './upkeep';

interface Situation extends Pick<ColdWarSituationInput, 'distance' | 'night'> {
  readonly unit: Unit;
  readonly target?: Unit;
}

function anyOf(type: UnitInput['type'], like: Unit): Unit {
  return { ...like, keywords: [], input: { ...like.input, type } };
}

/** With no enemy named, a weapon is weighed against whatever it is for: the ground, or else the air. */
function shoot(weapon: Weapon, { unit, target, distance, night }: Situation, referee: Referee): string | undefined {
  const at = (enemy: Unit): string | undefined => {
    const teams = teamsToShoot(unit, enemy, referee);
    if (teams.length === 0) return undefined;
    const view = { distance: distance ?? weapon.range, night };
    if (target && distance !== undefined) checkNightSight(view, unit, target, referee);
    const aimed = aim(weapon, { attacker: unit, teams, target: enemy, view }, referee);
    return `${counted(aimed.teams * aimed.rof, 'die', 'dice')}${!target && enemy.input.type === 'AIRCRAFT' ? ', at aircraft only' : ''}.`;
  };
  const upOnly = (): boolean =>
    referee.ask('cannotFire', { target: anyOf('TANK', unit).input }, { asWeapon: weapon.keywords }).length > 0;
  return at(target ?? anyOf(upOnly() ? 'AIRCRAFT' : 'TANK', unit));
}

function fire(weapon: Weapon, situation: Situation, referee: Referee): string | undefined {
  if (situation.target) checkStanding(situation.target, referee);
  const direct = Boolean(weapon.haltedRof ?? weapon.movingRof);
  if (direct || !templateOf(weapon, referee)) return shoot(weapon, situation, referee);
  if (situation.target) checkOnTheGround(situation.target, referee);
  const teams = teamsAbleTo(situation.unit, ['BOMBARD'], 'CANNOT_ATTACK', referee);
  if (teams.length === 0) return undefined;
  return `A bombardment by ${counted(aimBattery(weapon, situation.unit, teams, situation, referee).teams, 'weapon')}.`;
}

export function legalActions(input: ColdWarSituationInput, referee: Referee): Availability[] {
  const unit = readUnit(input.unit, 'unit', referee);
  const target = input.target && readUnit(input.target, 'target', referee);
  const situation = { ...input, unit, target };
  return [
    ...availableActions({ remount, rally, aircraftArrival, crossCheck }, unit, referee, input),
    availability(referee, 'ACTION', 'lastStand', () => {
      lastStand.check?.(unit, referee, input);
      if (inGoodSpirits(unit)) cannotAct(unit, 'The unit is in Good Spirits, if its teams are In Command.', referee);
      return 'It must test in its Starting Step.';
    }),
    availability(referee, 'ACTION', 'nightVisibility', () => {
      nightVisibility.check?.(unit, referee, input);
      if (!input.night) cannotAct(unit, 'It is not night.', referee);
    }),
    availability(referee, 'ACTION', 'smokeBombardment', () =>
      smokeBattery(unit, { distance: input.distance }, referee),
    ),
    ...availableActions(ORDERS, unit, referee, input),
    ...SPEEDS.map((speed) => availability(referee, 'ORDER', MOVE_AT[speed], () => checkSpeed(speed, unit, referee))),
    availability(referee, 'ORDER', 'CHARGE', () => {
      const { length } = assaultingTeams(unit, { inContact: input.distance === 0 }, referee);
      if (target && checkStanding(target, referee)) checkCharge(unit, target, input.distance, referee);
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
    availability(referee, 'REACTION', 'counterattack', () =>
      assaultingTeams(unit, { counterattacking: true, inContact: true }, referee),
    ),
    ...availableActions({ endOfTurn }, unit, referee, input),
  ];
}
