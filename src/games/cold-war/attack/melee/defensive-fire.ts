import { withinDiceLimit } from '../../../../engine/core/limits';
import { badInput } from '../../../../engine/core/refusal';
import { counterattackFire, sneakingUp } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Team, Unit, Weapon } from '../../types';
import { teamsAbleTo } from '../../unit';
import { cannotFire } from '../../weapons';
import { diceIn, type Volley } from '../damage/allocation';
import type { Engagement } from '../engagement';
import { aim, type Aimed, type Fire, volleyOf } from '../to-hit';
import { ableToFire, checkTogether, mayFireTogether } from '../weapons';

/** How near a charge an enemy must be to fire at it. */
export const DEFENSIVE_RANGE = 8;

/** The best Anti-tank against armour, and otherwise the most dice, for as many weapons as may fire together. */
function mostDangerous(able: readonly Aimed[], { attacker, teams, target }: Fire, referee: Referee): Aimed[] {
  const merit = ({ weapon, rof }: Aimed): number => (target.input.type === 'TANK' ? weapon.antiTank : rof);
  const chosen: Aimed[] = [];
  for (const each of able.toSorted((a, b) => merit(b) - merit(a)))
    if (mayFireTogether([...chosen, each], attacker, teams, referee)) chosen.push(each);
  if (chosen.length < able.length) {
    const names = chosen.map(({ weapon }) => weapon.name).join(', ');
    referee.warn(`${attacker.path} cannot use all its weapons in defensive fire, and is taken to choose: ${names}.`);
  }
  return able.filter((each) => chosen.includes(each));
}

export function ableToDefend(fire: Fire, using: readonly string[] | undefined, referee: Referee): Aimed[] {
  const check = (weapon: Weapon): Aimed => {
    if (fire.attacker.input.firedAtAircraft.includes(weapon.name))
      cannotFire(weapon, 'has fired at aircraft this turn', referee);
    return aim(weapon, fire, referee);
  };
  return ableToFire(fire.attacker, using, check, referee, 'defendingWith');
}

/** So many of the teams, taken at even steps so that each kind has its share. */
function shareOf(teams: readonly Team[], count: number): Team[] {
  const upTo = (place: number): number => Math.ceil((place * count) / teams.length);
  return teams.filter((_, place) => upTo(place + 1) > upTo(place));
}

function fireOf(
  defender: Unit,
  surprised: readonly Team[],
  { attack, attacker, target, nearTarget }: Engagement,
  referee: Referee,
): Volley[] {
  const using = defender === target ? attack.defendingWith : undefined;
  if (using?.length === 0 || defender.weapons.length === 0) return [];
  const { value: ready } = referee.dryRun(() => teamsAbleTo(defender, ['DEFEND'], 'CANNOT_FIRE', referee));
  const alert = ready.filter((team) => !surprised.includes(team));
  const near = attack.teamsDefending[nearTarget.indexOf(defender) + 1] ?? ready.length;
  const teams = shareOf(alert, near - (ready.length - alert.length));
  const { distance = 0, night, throughSmoke, fromTerrain: concealed } = attack;
  const view = { distance, night, throughSmoke, concealed, outOfArc: defender === target && attack.facing !== 'FRONT' };
  // Teams that charge have left their foxholes and are no longer Gone to Ground.
  const charging = { ...attacker, input: { ...attacker.input, dugIn: false, goneToGround: false } };
  const fire = { attacker: defender, teams, target: charging, view, defensive: true };
  const find = (): Aimed[] => ableToDefend(fire, using, referee);
  const able = using ? find() : referee.dryRun(find).value;
  if (using) checkTogether(able, defender, teams, true, referee, 'defendingWith');
  return (using ? able : mostDangerous(able, fire, referee)).map((aimed) =>
    volleyOf(aimed, fire, { armour: 'side' }, referee),
  );
}

/** What the defenders fire at the charge. `contacted` are the target's teams that it reaches. */
export function defensiveFire(engagement: Engagement, contacted: readonly Team[], referee: Referee): Volley[] {
  const { attack, attacker, target, nearTarget } = engagement;
  if (attack.teamsDefending.length > nearTarget.length + 1)
    throw badInput('teamsDefending', 'has too many numbers: give one for the target, and one for each of `nearTarget`');
  const defenders = [target, ...nearTarget].filter(({ weapons }) => weapons.length > 0);
  if (defenders.length === 0 || (attack.counterattacking && !referee.choose(counterattackFire))) return [];
  const sneaks =
    attack.fromTerrain &&
    !attacker.input.shot &&
    referee.chooseIfItMatters(sneakingUp, (may) => may(attacker.input, target.input));
  const volleys = defenders.flatMap((defender) => fireOf(defender, sneaks ? contacted : [], engagement, referee));
  withinDiceLimit(diceIn(volleys), 'target.weapons');
  return volleys;
}
