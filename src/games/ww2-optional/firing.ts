import { badInput, needed } from '../../engine/core/refusal';
import { type Holders, weaponsInUse } from '../../engine/kit';
import { sidesOf } from './engagement';
import { weaponsLeft } from './losses';
import type { Arm, Engagement, Points, Referee, Shot, Troop, Unit } from './hooks';

export function holdersOf(shot: Shot): Holders<Points> {
  return { ...sidesOf(shot), asWeapon: shot.arm.keywords };
}

export function isHandWeapon({ keywords }: Pick<Arm, 'keywords'>, referee: Referee): boolean {
  return referee.one('handWeapon', undefined, { asWeapon: keywords }) ?? false;
}

/** Objects if the weapon could not fire at anything. Gives its range, where that is known. */
export function checkWeapon(troop: Troop, arm: Arm, referee: Referee): number | undefined {
  const { name, path } = arm;
  if (arm.count === 0) referee.object({ code: 'NO_WEAPON', message: `Nobody is left to use ${name}.`, path });
  if (isHandWeapon(arm, referee)) referee.object({ code: 'CANNOT_FIRE', message: `${name} is for melee only.`, path });
  const holders = { asUnit: troop.keywords, asWeapon: arm.keywords };
  referee.forbid(referee.ask('cannotFire', { troop, arm }, holders), 'CANNOT_FIRE', path);
  const factor = referee.one('range', troop) ?? 1;
  return arm.range === undefined ? undefined : arm.range * factor;
}

/** A weapon may go without a range only where there is nothing to check it against. */
function checkUnranged({ kind, distance, arm }: Shot, referee: Referee): void {
  if (distance === 0 || referee.one('offTable', undefined, { asWeapon: arm.keywords })) return;
  if (distance !== undefined && kind !== 'BOMBARDMENT') {
    needed(arm.range, `${arm.path}.range`, "the weapon's range in the core game");
  }
  referee.warn(`${arm.path} has no \`range\`, so the target is taken to be within it.`);
}

function checkShot(shot: Shot, referee: Referee): void {
  const { attacker, arm } = shot;
  const range = checkWeapon(attacker, arm, referee);
  if (shot.enemyPhase && !referee.one('outOfTurn', shot, holdersOf(shot))) {
    referee.object({
      code: 'CANNOT_FIRE',
      message: "Only a sniper fires in the enemy's action phase.",
      path: 'enemyPhase',
    });
  }
  const faults = referee.ask('cannotReach', shot, holdersOf(shot));
  if (faults.length > 0 && shot.shelter !== 'NONE')
    needed(shot.shelterDistance ?? shot.distance, 'distance', 'the range to the shelter');
  referee.forbid(faults, 'CANNOT_TARGET', arm.path);
  if (!referee.legal) return;
  if (range === undefined) {
    checkUnranged(shot, referee);
    return;
  }
  const distance = needed(shot.distance, 'distance', 'the range to the target');
  if (distance <= range) return;
  const message = `The target is ${referee.length(distance)} away, and ${arm.name} reaches ${referee.length(range)}.`;
  referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance', rule: referee.ask('range', attacker)[0]?.rule });
}

/** The attacker, remembering that it has fired these weapons. The free round at paratroopers is no part of a turn. */
export function havingFired({ attacker, freeRound }: Engagement, arms: readonly Arm[], referee: Referee): Unit {
  if (freeRound) return attacker.unit;
  const troop = { ...attacker, unit: { ...attacker.unit, moved: true } };
  const halted = arms.some((arm) => referee.ask('cannotFire', { troop, arm }, { asWeapon: arm.keywords }).length > 0);
  return { ...attacker.unit, shot: true, shotHalted: attacker.unit.shotHalted || halted };
}

/** The weapons that fire. Objects if none can, or if one that `using` names cannot. */
export function firingWeapons(engagement: Engagement, referee: Referee): Arm[] {
  const { attacker, using } = engagement;
  const busy = referee.one('handsFull', attacker, { asUnit: attacker.keywords }) ?? 0;
  if (busy > 0) referee.warn(`${busy} of the attackers cannot shoot; they are taken to have its commonest weapon.`);
  const carried = weaponsInUse(weaponsLeft(attacker.arms, attacker.unit.models, busy), using);
  const weighed = carried
    .filter((arm) => using !== undefined || (arm.count > 0 && !isHandWeapon(arm, referee)))
    .map((arm) => ({ arm, ...referee.dryRun(() => checkShot({ ...engagement, arm }, referee)) }));
  const firing = weighed.filter(({ objections }) => objections.length === 0).map(({ arm }) => arm);
  if (weighed.length === 0) {
    referee.object({ code: 'NO_WEAPON', message: 'The unit has nothing to fire.', path: 'attacker.weapons' });
  }
  for (const { arm, objections } of weighed) {
    for (const objection of objections) {
      if (using || firing.length === 0) referee.object(objection);
      else referee.warn(`${arm.path} does not fire. ${objection.message}`);
    }
  }
  if ((engagement.modelsHit ?? 0) > engagement.target.unit.models) {
    throw badInput('modelsHit', `give no more than the target's ${engagement.target.unit.models} models`);
  }
  return firing;
}
