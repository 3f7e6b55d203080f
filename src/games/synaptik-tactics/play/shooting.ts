import { type Choice, distanceBetween, objectionsOf, standing } from '../../../engine/play';
import { checkAttacker, checkPassengers, isOpen, orderOf } from '../attack/engagement';
import { checkWeapon } from '../attack/weapons';
import { isStillLegal, strike } from './attack';
import { whileInMelee } from './contact';
import { askLineOfFire, knownView, withView } from './cover';
import { askBands, askFigures, leadingTo } from './figures';
import { withLikelyFriends } from './friends';
import type { Activation, Attack, Match, Played } from './types';
import { parsed } from './units';

/** The passengers that can add their fire to a transport's. */
function gunnersIn(match: Match, unit: Played): Played[] {
  const transport = parsed(match, unit);
  const how = { melee: false, order: orderOf(transport, false) };
  const mayFire = (passenger: Played): boolean =>
    objectionsOf(match, (referee) => checkPassengers(referee, transport, [parsed(match, passenger)], how)).length === 0;
  return match.passengersOf(unit).filter(mayFire);
}

/** Whether a unit has a weapon left that could fire at something. */
function isArmed(match: Match, unit: Played): boolean {
  const user = parsed(match, unit);
  const how = { melee: false, order: user.input.order, hasFriend: true };
  return user.weapons.some(
    (weapon) => objectionsOf(match, (referee) => checkWeapon(referee, user, weapon, how)).length === 0,
  );
}

/** The enemies on the table, and the passengers that can be picked out. */
function targetsOf(match: Match, unit: Played): Played[] {
  return match
    .enemiesOf(unit)
    .flatMap((enemy) => [
      enemy,
      ...(isOpen(match.newReferee(), parsed(match, enemy)) ? match.passengersOf(enemy) : []),
    ]);
}

/** A shot as far as it is known. Where the range is not, it is taken to be Standard. */
function asKnown(match: Match, shot: Attack): Attack {
  return { ...withView(match, withLikelyFriends(match, shot), knownView(match, shot)), band: 'STANDARD' };
}

function shoot(match: Match, activation: Activation, shot: Attack): void {
  const { attacker, target, passengers = [] } = shot;
  activation.tried.shoot.add(target.id);
  for (const unit of [attacker, ...passengers]) askBands(match, unit);
  distanceBetween(match, attacker, target);
  const ranged = withView(match, withLikelyFriends(match, shot), {});
  if (!isStillLegal(match, ranged)) return;
  askFigures(match, { input: ranged });
  const seen = askLineOfFire(match, ranged);
  const aimed = withView(match, ranged, seen);
  const result = isStillLegal(match, aimed) ? strike(match, aimed, seen) : undefined;
  if (!result) return;
  activation.attacked = true;
  activation.mayRun = result.moves.some(({ kind }) => kind === 'HIT_AND_RUN');
  if (result.isPartial) activation.tried.shoot.delete(target.id);
}

/** Each enemy is shot at once, so that its saves and the Paint on it count once against the unit's fire. */
export function shootingChoices(match: Match, activation: Activation): Choice[] {
  const { unit, tried, ceasedFire } = activation;
  const passengers = gunnersIn(match, unit);
  if (ceasedFire || ![unit, ...passengers].some((each) => isArmed(match, each))) return [];
  const barred = objectionsOf(match, (referee) => checkAttacker(referee, parsed(match, unit), false));
  return targetsOf(match, unit)
    .filter(({ id }) => !tried.shoot.has(id))
    .map((target) => {
      const shot = { attacker: unit, target, passengers, targetTransport: match.find(target.aboard) };
      const { objections, leadsTo } = leadingTo(match, () => ({ input: asKnown(match, shot) }));
      const hindrances = [...barred, ...whileInMelee(match, unit), ...whileInMelee(match, standing(match, target))];
      return {
        ...{ key: 'shoot', label: `Shoot at ${target.name}`, target, leadsTo },
        value: () => shoot(match, activation, shot),
        objections: () => (hindrances.length > 0 ? hindrances : objections()),
      };
    });
}
