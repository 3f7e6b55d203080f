import { counted, itemAt } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { Bonus, Holders } from '../../../engine/kit';
import { antiAir, meleeReach } from '../conventions';
import type { CruxEuropaAttackInput } from '../inputs/attack';
import type { Aim, Mark, Points, Referee } from '../hooks';
import { urbanRules } from '../rules/urban-combat';
import type { Squad } from '../squad';
import { citeProfile, type Weapon } from '../weapons';

export interface Scene {
  readonly attack: CruxEuropaAttackInput;
  readonly attacker: Squad;
  readonly marks: readonly Mark[];
}

/** Whose rules bear on an aim. What has become of a unit since it planted a charge does not. */
export function holdersOf({ attack, attacker, weapon, squad }: Aim): Holders<Points> {
  return {
    asAttacker: weapon.planted ? [] : attacker.inPlay,
    asWeapon: weapon.keywords,
    asTarget: squad.inPlay,
    asNearby: urbanRules(attack.urban),
  };
}

/** One aim for each target. An area weapon has the same line of fire to all of them: that to the hex where it lands. */
export function aimsOf(scene: Scene, weapon: Weapon, referee: Referee): Aim[] {
  const melee = scene.attack.kind === 'MELEE' || (weapon.melee === true && (weapon.range ?? 1) <= 1);
  const shot = !melee && !weapon.planted && !weapon.spell;
  if (weapon.planted && weapon.range === undefined && scene.attack.distance) {
    referee.warn(
      `distance was not used, since ${weapon.name} goes off where it lies. Give \`fromImpact\` for a unit in another hex.`,
    );
  }
  return scene.marks.map((mark) => {
    const { exposure, at } = weapon.area ? itemAt(scene.marks, 0) : mark;
    const given = shot ? needed(exposure.distance, `${at}distance`, 'how many hexes away it is') : exposure.distance;
    const fromImpact =
      weapon.area && mark.at !== ''
        ? needed(mark.exposure.fromImpact, `${mark.at}fromImpact`, 'how many hexes it is from where the attack lands')
        : (mark.exposure.fromImpact ?? 0);
    const aim = { ...scene, ...mark, weapon, melee, shot, fromImpact, distance: given ?? 0 };
    return { ...aim, distance: referee.one('distance', aim, holdersOf(aim)) ?? aim.distance };
  });
}

/** The penalty for the distance, if any. Objects if the weapon does not reach. */
export function rangePenalty(aim: Aim, referee: Referee): readonly Bonus[] {
  const { weapon, distance, at } = aim;
  const tooFar = (limit: number): Bonus[] => {
    citeProfile(weapon, referee);
    const message = `${aim.melee ? 'A melee' : weapon.name} reaches ${counted(limit, 'hex', 'hexes')}, not ${distance}.`;
    referee.object({
      code: 'OUT_OF_RANGE',
      message,
      path: `${weapon.area ? '' : at}distance`,
      limit,
      actual: distance,
    });
    return [];
  };
  if (aim.melee) {
    const reach = referee.choose(meleeReach);
    return distance > reach ? tooFar(reach) : [];
  }
  const range = aim.shot
    ? needed(weapon.range, `${weapon.path}.range`, 'its range in hexes, from the unit card')
    : weapon.range;
  const furthest = referee.one('reach', aim, holdersOf(aim)) ?? Infinity;
  if (distance > furthest) return tooFar(furthest);
  if (range === undefined || distance <= range) return [];
  const penalty = referee.ask('pastRange', { past: distance - range }, holdersOf(aim));
  return penalty.length > 0 ? penalty : tooFar(range);
}

export function inBlast({ weapon, fromImpact }: Aim): boolean {
  if (fromImpact === 0 || !weapon.area) return true;
  return (
    fromImpact <= needed(weapon.radius, `${weapon.path}.radius`, 'how many hexes its blast spreads, from the unit card')
  );
}

/** Objects to whatever keeps this weapon from this target. */
export function checkAim(aim: Aim, referee: Referee): void {
  const { weapon, squad, exposure, at, fromImpact } = aim;
  const holders = holdersOf(aim);
  const refuse = (code: string, fault: string, path: string): void =>
    referee.object({ code, message: `${weapon.name} ${fault}.`, path });
  if (at === '' && (!inBlast(aim) || (!weapon.area && fromImpact > 0))) {
    citeProfile(weapon, referee);
    refuse('OUT_OF_RANGE', `does not spread ${counted(fromImpact, 'hex', 'hexes')} from where it lands`, 'fromImpact');
  }
  if (aim.melee && !weapon.melee) {
    if (weapon.area || weapon.planted) refuse('CANNOT_FIRE', 'is not a melee weapon', weapon.path);
    else if ((weapon.range ?? 0) > 1)
      referee.warn(`${weapon.name} is a ranged weapon, and its figures were taken as the unit's melee profile.`);
  }
  if (!inBlast(aim)) return;
  referee.forbid(referee.ask('mayTarget', aim, holders), 'CANNOT_TARGET', squad.path);
  if (squad.unit.type === 'AIRCRAFT' && !referee.one('hitsAircraft', aim, holders) && !referee.choose(antiAir)) {
    refuse('CANNOT_TARGET', 'is not an anti-air weapon', squad.path);
  }
  const needsSight = aim.shot && (at === '' || !weapon.area);
  if (needsSight && exposure.outOfSight && !referee.one('firesUnseen', aim, holders)) {
    citeProfile(weapon, referee);
    refuse('CANNOT_TARGET', 'needs a line of sight', `${at}outOfSight`);
  }
  rangePenalty(aim, referee);
}
