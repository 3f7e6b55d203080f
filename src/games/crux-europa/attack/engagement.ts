import { counted, itemAt } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { Bonus, Holders, ObjectionCode } from '../../../engine/kit';
import type { Needs } from '../actions/figures';
import { antiAir, meleeReach } from '../conventions';
import type { Referee } from '../hooks';
import type { CruxEuropaAttackInput } from '../inputs/attack';
import { urbanRules } from '../rules/urban-combat';
import type { Shot, Targeted, Unit, Weapon } from '../types';
import { checkOnBoard } from '../unit';
import { citeProfile } from '../weapons';

export interface Engagement {
  readonly attack: CruxEuropaAttackInput;
  readonly attacker: Unit;
  readonly targets: readonly Targeted[];
}

/** Whose rules bear on a shot. What has become of a unit since it planted a charge does not. */
export function holdersOf({ attack, attacker, weapon, target }: Shot): Omit<Holders, 'asUnit'> {
  return {
    asAttacker: weapon.planted ? [] : attacker.keywords,
    asWeapon: weapon.keywords,
    asTarget: target.keywords,
    asNearby: urbanRules(attack.urban),
  };
}

export function mannerOf({ attack }: Engagement, weapon: Weapon): Pick<Shot, 'melee' | 'ranged'> {
  const melee = attack.kind === 'MELEE' || (weapon.melee === true && (weapon.range ?? 1) <= 1);
  return { melee, ranged: !melee && !weapon.planted && !weapon.spell && !weapon.tool };
}

/** Those that the weapon is kept for, or else all for which no weapon is kept. */
export function targetsFor({ targets }: Engagement, weapon: Weapon): readonly Targeted[] {
  const own = targets.filter(({ reserved }) => reserved?.includes(weapon));
  return own.length > 0 ? own : targets.filter(({ reserved }) => !reserved);
}

/** One shot for each target. An area weapon has the same line of fire to all of them: that to the hex where it lands. */
export function shotsOf(engagement: Engagement, weapon: Weapon, referee: Referee): Shot[] {
  const { attack, attacker } = engagement;
  const { melee, ranged } = mannerOf(engagement, weapon);
  const outOfTurn =
    !weapon.planted && referee.peek('firesOutOfTurn', attacker, { asAttacker: attacker.keywords }).length > 0;
  if (weapon.planted && weapon.range === undefined && attack.distance) {
    referee.warn(
      `distance was not used, since ${weapon.name} goes off where it lies. Give \`fromImpact\` for a unit in another hex.`,
    );
  }
  const targets = targetsFor(engagement, weapon);
  return targets.map((each) => {
    const { exposure, at } = weapon.area ? itemAt(targets, 0) : each;
    const measured = ranged || (weapon.tool && !melee);
    const distance = measured
      ? needed(exposure.distance, `${at}distance`, 'how many hexes away it is')
      : (exposure.distance ?? 0);
    const fromImpact =
      weapon.area && each.at !== ''
        ? needed(each.exposure.fromImpact, `${each.at}fromImpact`, FROM_IMPACT)
        : (each.exposure.fromImpact ?? 0);
    return { ...engagement, ...each, targets, weapon, melee, ranged, outOfTurn, fromImpact, distance };
  });
}

const FROM_IMPACT = 'how many hexes it is from where the attack lands';

/** The figures that an attack with this weapon takes from the request. */
export function figuresOf(engagement: Engagement, weapon: Weapon): Needs {
  const { path, area } = weapon;
  const { ranged } = mannerOf(engagement, weapon);
  const targets = targetsFor(engagement, weapon);
  const spreads = area && targets.some(({ exposure, at }) => exposure.fromImpact ?? at);
  return [
    ...targets.flatMap(({ exposure, at }): Needs => [
      area && at !== ''
        ? [exposure.fromImpact, `${at}fromImpact`, FROM_IMPACT]
        : ranged && [exposure.distance, `${at}distance`, 'how many hexes away it is'],
      !area && targets.length > 1 && [exposure.shots, `${at}shots`, `its share of the dice of ${weapon.name}`],
    ]),
    ranged && [weapon.range, `${path}.range`, 'its range in hexes, from the unit card'],
    [weapon.rating, `${path}.rating`, 'its Hit Rating, from 1 to 9'],
    [weapon.damage, `${path}.damage`, 'what one hit deals, from the unit card'],
    spreads && [weapon.radius, `${path}.radius`, 'how many hexes its blast spreads, from the unit card'],
  ];
}

/** The penalty for the distance, if any. Objects if the weapon does not reach. */
export function rangePenalty(shot: Shot, referee: Referee): readonly Bonus[] {
  const { weapon, at } = shot;
  const distance = referee.one('rangeDistance', shot, holdersOf(shot)) ?? shot.distance;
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
  checkOnBoard(target, referee);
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
