import { holds } from '../../../engine/kit';
import { lightAaPenalty, missingRof } from '../conventions';
import type { Referee } from '../hooks';
import { helicopter } from '../rules/aircraft';
import type { Blow, Shot, Team, Unit, View, Weapon } from '../types';
import { hasMoved, ratingOf } from '../unit';
import {
  cannotFire,
  carrying,
  checkRange,
  firing,
  type Firing,
  isNamedMachineGun,
  strikers,
  templateOf,
} from '../weapons';
import type { Volley } from './damage/allocation';
import { figure } from './figures';
import { against, LONG_RANGE, longRangeBonus, rerollOf } from './rolls';

/** One unit's fire at another. */
export interface Fire {
  readonly attacker: Unit;
  readonly teams: readonly Team[];
  readonly target: Unit;
  readonly view: View;
  /** In defensive fire, it does not matter what the unit did in its own turn. */
  readonly defensive?: boolean;
}

export interface Aimed extends Firing {
  readonly shot: Shot;
  readonly rof: number;
  /** It is held to ROF 1 against aircraft, and had no dice to lose. */
  readonly strained: boolean;
}

/** The dice of each team; none where the card has a dash. */
export function rateOfFire(weapon: Weapon, moving: boolean, referee: Referee): number {
  const [field, name] = moving ? (['movingRof', 'Moving'] as const) : (['haltedRof', 'Halted'] as const);
  const rof = weapon[field];
  if (rof) return rof;
  const neither = weapon.haltedRof === undefined && weapon.movingRof === undefined;
  if (!weapon.haltedRof && !weapon.movingRof && templateOf(weapon, referee)) {
    cannotFire(weapon, 'fires only bombardments', referee);
  } else if (neither || (rof === undefined && referee.choose(missingRof))) {
    return figure(undefined, `${weapon.path}.${field}`, `its ${name} ROF, or 0 for a dash`, referee);
  } else {
    cannotFire(weapon, `has no ${name} ROF`, referee);
  }
  return 0;
}

/** An aircraft whose card has only a Moving ROF is always on the move. */
export function atMovingRof({ input }: Unit, weapon: Weapon): boolean {
  return (
    hasMoved(input) || input.pinned || input.order === 'DIG_IN' || (input.type === 'AIRCRAFT' && !weapon.haltedRof)
  );
}

function checkAfterMove(weapon: Weapon, { input, teams }: Unit, referee: Referee): void {
  const machineGun =
    isNamedMachineGun(weapon) || referee.peek('fireMode', 'WITH_MGS', { asWeapon: weapon.keywords }).length > 0;
  const asAttacker = carrying(teams, weapon)[0]?.kind.keywords ?? [];
  referee.forbid(
    referee.ask('cannotFireMoved', { unit: input, machineGun }, { asAttacker }),
    'CANNOT_FIRE',
    weapon.path,
  );
}

function shotOf(weapon: Weapon, { attacker, target, view, defensive }: Omit<Fire, 'teams'>): Shot {
  return {
    ...view,
    attacker: attacker.input,
    weapon,
    target: target.input,
    moved: !defensive && hasMoved(attacker.input),
    atMovingRof: defensive ? attacker.input.pinned : atMovingRof(attacker, weapon),
    atHelicopter: holds(target.keywords, helicopter),
  };
}

/** How far the weapon shoots at this target, which a rule may make more or less than its card says. */
export function rangeAgainst(weapon: Weapon, attacker: Unit, target: Unit, referee: Referee): number {
  const shot = shotOf(weapon, { attacker, target, view: { distance: weapon.range } });
  return referee.one('range', shot, strikers(weapon, target)) ?? weapon.range;
}

/** A weapon that passengers fire is fired by no more teams than are aboard. */
function manned(able: Firing, { input: { missileTeamsAboard = 0 } }: Unit, referee: Referee): Firing {
  const { weapon, teams } = able;
  const [mount] = referee.ask('passengerFired', weapon, { asWeapon: weapon.keywords });
  if (mount && missileTeamsAboard === 0) {
    const message = `${weapon.name} is fired by missile teams that ride in the vehicle, and none is aboard.`;
    referee.object({ code: 'CANNOT_FIRE', message, path: weapon.path, rule: mount.rule });
  }
  return mount ? { weapon, teams: Math.min(teams, missileTeamsAboard) } : able;
}

/** Objects if the weapon cannot make this shot. */
export function aim(weapon: Weapon, fire: Fire, referee: Referee): Aimed {
  const { attacker, teams, target, view } = fire;
  const shot = shotOf(weapon, fire);
  const holders = strikers(weapon, target);
  const aimed = {
    ...manned(firing(weapon, attacker, teams, referee), attacker, referee),
    shot,
    rof: 0,
    strained: false,
  };
  checkRange({ ...weapon, range: referee.one('range', shot, holders) ?? weapon.range }, view.distance, referee);
  if (shot.moved) checkAfterMove(weapon, attacker, referee);
  referee.forbid(referee.ask('cannotFire', shot, holders), 'CANNOT_FIRE', weapon.path);
  referee.forbid(referee.ask('cannotTarget', shot, holders), 'CANNOT_TARGET', target.path);
  if (view.overFriends && !referee.one('fireMode', 'OVER_FRIENDS', holders))
    cannotFire(weapon, 'cannot fire over friendly teams', referee);
  if (view.firingSmoke && !referee.one('fireMode', 'SMOKE', holders))
    cannotFire(weapon, 'has no smoke ammunition', referee);
  const atAircraft =
    target.input.type === 'AIRCRAFT' &&
    referee.one('hitsAircraft', { ...shot, targetKeywords: target.keywords }, holders);
  if (atAircraft === undefined) cannotFire(weapon, 'cannot fire at this aircraft', referee);
  if (!referee.legal) return aimed;
  const printed = rateOfFire(weapon, shot.atMovingRof, referee);
  if (atAircraft === 'ROF_1') return { ...aimed, rof: 1, strained: printed === 1 };
  return { ...aimed, rof: printed > 1 ? (referee.one('attacks', shot, holders) ?? printed) : printed };
}

export function volleyOf(
  { weapon, teams, shot, rof, strained }: Aimed,
  { attacker, target, defensive }: Fire,
  struck: Pick<Blow, 'armour' | 'inCover'>,
  referee: Referee,
): Volley {
  const holders = strikers(weapon, target);
  const longRange = shot.distance > LONG_RANGE;
  const [key, text] = defensive
    ? ['defensive-fire', 'Roll to hit with defensive fire.']
    : ['to-hit', 'Roll to hit for each shot.'];
  const toHit = against(
    ratingOf(target, 'hitOn', referee),
    { key, text, roller: attacker.path, weapon: weapon.name },
    referee,
    [
      longRange && !referee.one('ignoresLongRange', shot, holders) && longRangeBonus(referee),
      ...referee.ask('toHit', shot, holders),
      strained && { value: referee.choose(lightAaPenalty), reason: 'ROF 1 already, at an aircraft' },
    ],
  );
  const [reroll] = referee.ask('rerollMisses', shot, holders);
  const again = reroll && rerollOf(toHit, `Reroll each miss, for ${reroll.rule.name}.`);
  return { toHit, again, dice: teams * rof, blow: { ...struck, weapon, from: attacker.path, by: 'SHOT', longRange } };
}
