import { counted } from '../../engine/core/lists';
import { type Availability, availability } from '../../engine/kit';
import { onTable, teamsAbleTo } from './able';
import { cannotAct, type UnitAction } from './action';
import { ORDERS } from './actions';
import { assaultingTeams, checkCharge } from './assault';
import { ableToDefend } from './assault/defensive-fire';
import { checkOnTheGround, lay } from './bombardment/battery';
import type { ColdWarSituationInput } from './inputs/actions';
import { checkSpeed, MOVE_AT, SPEEDS } from './movement/speeds';
import type { Card, Referee, Weapon } from './hooks';
import { aircraftArrival } from './rules/aircraft';
import { inGoodSpirits, lastStand, rally, remount } from './rules/morale';
import { crossCheck } from './rules/moving';
import { checkNightSight, nightVisibility } from './rules/night';
import { smokeBattery } from './rules/smoke';
import { aim } from './shooting/volleys';
import { readUnit, type Unit } from './unit';

interface Situation extends Pick<ColdWarSituationInput, 'distance' | 'night'> {
  readonly unit: Unit;
  readonly target?: Unit;
}

function anyOf(type: Card['type'], like: Unit): Unit {
  return { ...like, keywords: [], card: { ...like.card, type } };
}

/** With no enemy named, a weapon is weighed against whatever it is for: the ground, or else the air. */
function shoot(weapon: Weapon, { unit, target, distance, night }: Situation, referee: Referee): string | undefined {
  const at = (enemy: Unit): string | undefined => {
    const teams = teamsAbleTo(unit, [enemy.card.type === 'AIRCRAFT' ? 'SHOOT_UP' : 'SHOOT'], 'CANNOT_ATTACK', referee);
    if (teams.length === 0) return undefined;
    const view = { distance: distance ?? weapon.range, night };
    if (target && distance !== undefined) checkNightSight(view, unit, target, referee);
    const aimed = aim(weapon, { attacker: unit, teams, target: enemy, view }, referee);
    return `${counted(aimed.teams * aimed.rof, 'die', 'dice')}${!target && enemy.card.type === 'AIRCRAFT' ? ', at aircraft only' : ''}.`;
  };
  const upOnly = (): boolean =>
    referee.ask('cannotFire', { target: anyOf('TANK', unit).card }, { asWeapon: weapon.keywords }).length > 0;
  return at(target ?? anyOf(upOnly() ? 'AIRCRAFT' : 'TANK', unit));
}

function fire(weapon: Weapon, situation: Situation, referee: Referee): string | undefined {
  if (situation.target) onTable(situation.target, referee);
  const direct = Boolean(weapon.haltedRof ?? weapon.movingRof);
  if (direct || !referee.one('template', undefined, { asWeapon: weapon.keywords }))
    return shoot(weapon, situation, referee);
  if (situation.target) checkOnTheGround(situation.target, referee);
  const teams = teamsAbleTo(situation.unit, ['BOMBARD'], 'CANNOT_ATTACK', referee);
  if (teams.length === 0) return undefined;
  return `A bombardment by ${counted(lay(weapon, situation.unit, teams, situation, referee).teams, 'weapon')}.`;
}

export function legalActions(input: ColdWarSituationInput, referee: Referee): Availability[] {
  const unit = readUnit(input.unit, 'unit', referee);
  const target = input.target && readUnit(input.target, 'target', referee);
  const situation = { ...input, unit, target };
  const checked = (
    kind: Availability['kind'],
    actions: Readonly<Record<string, Pick<UnitAction, 'check'>>>,
  ): Availability[] =>
    Object.entries(actions).map(([name, action]) =>
      availability(referee, kind, name, () => action.check(unit, referee)),
    );
  return [
    ...checked('ACTION', { remount, rally, aircraftArrival, crossCheck }),
    availability(referee, 'ACTION', 'lastStand', () => {
      lastStand.check(unit, referee);
      if (inGoodSpirits(unit)) cannotAct(unit, 'The unit is in Good Spirits, if its teams are In Command.', referee);
      return 'It must test in its Starting Step.';
    }),
    availability(referee, 'ACTION', 'nightVisibility', () => {
      nightVisibility.check(unit, referee);
      if (!input.night) cannotAct(unit, 'It is not night.', referee);
    }),
    availability(referee, 'ACTION', 'smokeBombardment', () =>
      smokeBattery(unit, { distance: input.distance }, referee),
    ),
    ...checked('ORDER', ORDERS),
    ...SPEEDS.map((speed) => availability(referee, 'ORDER', MOVE_AT[speed], () => checkSpeed(speed, unit, referee))),
    availability(referee, 'ORDER', 'CHARGE', () => {
      const { length } = assaultingTeams(unit, { inContact: input.distance === 0 }, referee);
      if (target && onTable(target, referee)) checkCharge(unit, target, input.distance, referee);
      return `${counted(length, 'team')} may assault.`;
    }),
    ...unit.weapons.map((weapon) =>
      availability(referee, 'WEAPON', weapon.name, () => fire(weapon, situation, referee)),
    ),
    availability(referee, 'REACTION', 'defensiveFire', () => {
      const teams = teamsAbleTo(unit, ['DEFEND'], 'CANNOT_FIRE', referee);
      const charge = { attacker: unit, teams, target: anyOf('INFANTRY', unit), view: { distance: 0 }, defensive: true };
      if (teams.length > 0) ableToDefend(charge, undefined, referee);
      return `At ${unit.card.pinned ? 'Moving' : 'Halted'} ROF, as part of the enemy's assault.`;
    }),
    availability(referee, 'REACTION', 'counterattack', () =>
      assaultingTeams(unit, { counterattacking: true, inContact: true }, referee),
    ),
    availability(referee, 'ACTION', 'endOfTurn', () => undefined),
  ];
}
