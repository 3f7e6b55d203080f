import { counted, itemAt } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { Bonus, Holders, ObjectionCode } from '../../../engine/kit';
import { antiAir, meleeReach } from '../conventions';
import type { Referee } from '../hooks';
import type { CruxEuropaAttackInput } from '../inputs/attack';
import { urbanRules } from '../rules/urban-combat';
import type { Shot, Targeted, Unit, Weapon } from '../types';
import { citeProfile } from '../weapons';

export interface Engagement {
  readonly attack: CruxEuropaAttackInput;
  readonly attacker: Unit;
  readonly targets: readonly Targeted[];
}

/** Whose rules bear on an aim. What has become of a unit since it planted a charge does not. */
export function holdersOf({ attack, attacker, weapon, target }: Shot): Omit<Holders, 'asUnit'> {
  return {
    asAttacker: weapon.planted ? [] : attacker.keywords,
    asWeapon: weapon.keywords,
    asTarget: target.keywords,
    asNearby: urbanRules(attack.urban),
  };
}

/** One aim for each target. An area weapon has the same line of fire to all of them: that to the hex where it lands. */
export function shotsOf(engagement: Engagement, weapon: Weapon, referee: Referee): Shot[] {
  const melee = engagement.attack.kind === 'MELEE' || (weapon.melee === true && (weapon.range ?? 1) <= 1);
  const ranged = !melee && !weapon.planted && !weapon.spell;
  if (weapon.planted && weapon.range === undefined && engagement.attack.distance) {
    referee.warn(
      `distance was not used, since ${weapon.name} goes off where it lies. Give \`fromImpact\` for a unit in another hex.`,
    );
  }
  return engagement.targets.map((each) => {
    const { exposure, at } = weapon.area ? itemAt(engagement.targets, 0) : each;
    const given = ranged ? needed(exposure.distance, `${at}distance`, 'how many hexes away it is') : exposure.distance;
    const fromImpact =
      weapon.area && each.at !== ''
        ? needed(each.exposure.fromImpact, `${each.at}fromImpact`, 'how many hexes it is from where the attack lands')
        : (each.exposure.fromImpact ?? 0);
    const shot = { ...engagement, ...each, weapon, melee, ranged, fromImpact, distance: given ?? 0 };
    return { ...shot, distance: referee.one('distance', shot, holdersOf(shot)) ?? shot.distance };
  });
}

/** The penalty for the distance, if any. Objects if the weapon does not reach. */
export function rangePenalty(shot: Shot, referee: Referee): readonly Bonus[] {
  const { weapon, distance, at } = shot;
  const tooFar = (limit: number): Bonus[] => {
    citeProfile(weapon, referee);
    const message = `${shot.melee ? 'A melee' : weapon.name} reaches ${counted(limit, 'hex', 'hexes')}, not ${distance}.`;
    const path = `${weapon.area ? '' : at}distance`;
    referee.object({ code: 'OUT_OF_RANGE', message, path, limit, actual: distance });
    return [];
  };
  if (shot.melee) {
    const reach = referee.choose(meleeReach);
    return distance > reach ? tooFar(reach) : [];
  }
  const range = shot.ranged
    ? needed(weapon.range, `${weapon.path}.range`, 'its range in hexes, from the unit card')
    : weapon.range;
  const furthest = referee.one('maxRange', shot, holdersOf(shot)) ?? Infinity;
  if (distance > furthest) return tooFar(furthest);
  if (range === undefined || distance <= range) return [];
  const penalty = referee.ask('pastRange', { past: distance - range }, holdersOf(shot));
  return penalty.length > 0 ? penalty : tooFar(range);
}

export function inBlast({ weapon, fromImpact }: Shot): boolean {
  if (fromImpact === 0 || !weapon.area) return true;
  return (
    fromImpact <= needed(weapon.radius, `${weapon.path}.radius`, 'how many hexes its blast spreads, from the unit card')
  );
}

/** Objects to whatever keeps this weapon from this target. */
export function checkShot(shot: Shot, referee: Referee): void {
  const { weapon, target, exposure, at, fromImpact } = shot;
  const holders = holdersOf(shot);
  const refuse = (code: ObjectionCode, fault: string, path: string): void =>
    referee.object({ code, message: `${weapon.name} ${fault}.`, path });
  if (at === '' && (!inBlast(shot) || (!weapon.area && fromImpact > 0))) {
    citeProfile(weapon, referee);
    refuse('OUT_OF_RANGE', `does not spread ${counted(fromImpact, 'hex', 'hexes')} from where it lands`, 'fromImpact');
  }
  if (shot.melee && !weapon.melee) {
    if (weapon.area || weapon.planted) refuse('CANNOT_FIRE', 'is not a melee weapon', weapon.path);
    else if ((weapon.range ?? 0) > 1)
      referee.warn(`${weapon.name} is a ranged weapon, and its figures were taken as the unit's melee profile.`);
  }
  if (!inBlast(shot)) return;
  referee.forbid(referee.ask('cannotTarget', shot, holders), 'CANNOT_TARGET', target.path);
  if (target.input.type === 'AIRCRAFT' && !referee.one('hitsAircraft', shot, holders) && !referee.choose(antiAir)) {
    refuse('CANNOT_TARGET', 'is not an anti-air weapon', target.path);
  }
  const needsSight = shot.ranged && (at === '' || !weapon.area);
  if (needsSight && exposure.outOfSight && !referee.one('needsNoSight', shot, holders)) {
    citeProfile(weapon, referee);
    refuse('CANNOT_TARGET', 'needs a line of sight', `${at}outOfSight`);
  }
  rangePenalty(shot, referee);
}
