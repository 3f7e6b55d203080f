import type { Objection } from '../../../engine/kit';
import { about, type Choice, choose, distanceBetween, figure, objectionsOf, standing } from '../../../engine/play';
import { checkPassengers, isOpen, orderOf } from '../attack/engagement';
import { checkWeapon } from '../attack/weapons';
import { firingLineChoice } from '../conventions';
import { MOST_EXTRA_TIMES } from '../inputs/kinds';
import { forOdds, isStillLegal, objectionsToAttack, readyWeapons, strike } from './attack';
import { whileInMelee } from './contact';
import { askLineOfFire, knownView, withView } from './cover';
import { hasDone, noteDone } from './deeds';
import { askBands, askFigures } from './figures';
import { likelyFriends } from './friends';
import type { Attack, Match, Played } from './types';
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

/** Where a Firing Line has one chosen weapon, it is picked with the unit's first shot and holds for its others. */
function askFiringLine(match: Match, shot: Attack): Attack {
  const { attacker } = shot;
  if (attacker.input.order !== 'FIRING_LINE' || !match.referee.choose(firingLineChoice)) return shot;
  const ready = readyWeapons(match, { ...shot, passengers: [] });
  const weapon =
    parsed(match, attacker).weapons.find(({ name }) => hasDone(attacker, `chose ${name}`))?.name ??
    choose(
      match,
      about(attacker, 'firing-line', `Which weapon does ${attacker.name} choose for its Firing Line?`),
      ready.map((name) => ({ key: 'weapon', name, label: name, value: name })),
    );
  if (weapon === undefined) return shot;
  noteDone(attacker, `chose ${weapon}`);
  const text = 'How many more times does a Firing Line add the chosen weapon to the pool?';
  const range = { least: 0, most: MOST_EXTRA_TIMES, whole: true };
  return { ...shot, firingLine: [{ weapon, extraTimes: figure(match, about(attacker, 'extra-fire', text), range) }] };
}

function shoot(match: Match, shot: Attack): void {
  const { attacker, target, passengers = [] } = shot;
  const tried = `tried shooting ${target.index}` as const;
  noteDone(attacker, tried);
  for (const unit of [attacker, ...passengers]) askBands(match, unit);
  distanceBetween(match, attacker, target);
  const ranged = withView(match, shot, {});
  if (!isStillLegal(match, ranged)) return;
  askFigures(match, { input: ranged });
  const seen = askLineOfFire(match, ranged, objectionsToAttack(match, { ...ranged, outOfSight: true }).length > 0);
  const aimed = withView(match, ranged, seen);
  const result = isStillLegal(match, aimed) ? strike(match, askFiringLine(match, aimed), seen) : undefined;
  if (!result) return;
  noteDone(attacker, 'attacked');
  noteDone(
    attacker,
    'may run',
    result.moves.some(({ kind }) => kind === 'HIT_AND_RUN'),
  );
  noteDone(attacker, tried, !result.isPartial);
}

/** Sight is worked out last, since it costs most. */
function objectionsToShot(match: Match, shot: Attack): readonly Objection[] {
  const barred = [shot.attacker, standing(match, shot.target)].flatMap((unit) => whileInMelee(match, unit));
  barred.push(...objectionsToAttack(match, withView(match, shot, {})));
  if (barred.length > 0) return barred;
  const seen = knownView(match, shot);
  return seen.outOfSight ? objectionsToAttack(match, withView(match, shot, seen)) : [];
}

/** Each enemy is shot at once, so that its saves and the Paint on it count once against the unit's fire. */
export function shootingChoices(match: Match, unit: Played): Choice[] {
  const passengers = gunnersIn(match, unit);
  const firers = [unit, ...passengers];
  if (hasDone(unit, 'ceased fire') || !firers.some((each) => isArmed(match, each))) return [];
  const nearAttacker = likelyFriends(match, unit, firers, false);
  return targetsOf(match, unit)
    .filter(({ index }) => !hasDone(unit, `tried shooting ${index}`))
    .map((target) => {
      const shot = { attacker: unit, target, passengers, nearAttacker, targetTransport: match.find(target.aboard) };
      return {
        ...{ key: 'shoot', label: `Shoot at ${target.name}`, target },
        value: () => shoot(match, shot),
        objections: () => objectionsToShot(match, shot),
        oddsFrom: () => forOdds(match, shot),
      };
    });
}
