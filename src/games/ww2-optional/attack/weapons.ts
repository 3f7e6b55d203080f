import { badInput, needed } from '../../../engine/core/refusal';
import { checkHasRounds, chooseWeapons, type Holders, weaponsInUse } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Engagement, Shot, Unit, UnitInput, Weapon } from '../types';
import { countsAs, weaponsLeft } from '../weapons';
import { sidesOf } from './engagement';

export function holdersOf(shot: Shot): Holders<'attacker' | 'weapon' | 'target'> {
  return { ...sidesOf(shot), asWeapon: shot.weapon.keywords };
}

/** Objects if the weapon could not fire at anything. Gives its range, where that is known. */
export function checkWeapon(unit: Unit, weapon: Weapon, referee: Referee): number | undefined {
  const { name, path } = weapon;
  checkHasRounds(weapon, referee, { code: 'NO_WEAPON', message: `Nobody is left to use ${name}.` });
  if (countsAs(weapon, 'hand weapons', referee))
    referee.object({ code: 'CANNOT_FIRE', message: `${name} is for melee only.`, path });
  const holders = { asUnit: unit.keywords, asWeapon: weapon.keywords };
  referee.forbid(referee.ask('cannotFire', { unit, weapon }, holders), 'CANNOT_FIRE', path);
  const factor = referee.ask('range', unit, holders).reduce((product, { value }) => product * value, 1);
  return weapon.range === undefined ? undefined : weapon.range * factor;
}

/** A weapon may go without a range only where there is nothing to check it against. */
function checkUnranged({ kind, distance, weapon }: Shot, referee: Referee): void {
  if (distance === 0 || countsAs(weapon, 'off-table weapons', referee)) return;
  if (distance !== undefined && kind !== 'BOMBARDMENT') {
    needed(weapon.range, `${weapon.path}.range`, "the weapon's range in the core game");
  }
  referee.warn(`${weapon.path} has no \`range\`, so the target is taken to be within it.`);
}

function checkShot(shot: Shot, referee: Referee): void {
  const { attacker, weapon } = shot;
  const range = checkWeapon(attacker, weapon, referee);
  if (shot.enemyPhase && !referee.one('firesOutOfTurn', shot, holdersOf(shot))) {
    const message = "Only a sniper fires in the enemy's action phase.";
    referee.object({ code: 'CANNOT_FIRE', message, path: 'enemyPhase' });
  }
  const faults = referee.ask('cannotReach', shot, holdersOf(shot));
  if (faults.length > 0 && shot.shelter !== 'NONE')
    needed(shot.shelterDistance ?? shot.distance, 'distance', 'the range to the shelter');
  referee.forbid(faults, 'CANNOT_TARGET', weapon.path);
  if (!referee.legal) return;
  if (range === undefined) {
    checkUnranged(shot, referee);
    return;
  }
  const distance = needed(shot.distance, 'distance', 'the range to the target');
  if (distance <= range) return;
  const message = `The target is ${referee.length(distance)} away, and ${weapon.name} reaches ${referee.length(range)}.`;
  const [shortened] = referee.ask('range', attacker, { asUnit: attacker.keywords, asWeapon: weapon.keywords });
  referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance', rule: shortened?.rule });
}

/** The attacker, remembering that it has fired these weapons. The free round at paratroopers is no part of a turn. */
export function havingFired(
  { attacker, freeRound }: Engagement,
  weapons: readonly Weapon[],
  referee: Referee,
): UnitInput {
  if (freeRound) return attacker.input;
  const unit = { ...attacker, input: { ...attacker.input, moved: true } };
  const halted = weapons.some(
    (weapon) =>
      referee.ask('cannotFire', { unit, weapon }, { asUnit: unit.keywords, asWeapon: weapon.keywords }).length > 0,
  );
  return { ...attacker.input, shot: true, shotHalted: attacker.input.shotHalted || halted };
}

/** The weapons that fire. Objects if none can, or if one that `using` names cannot. */
export function firingWeapons(engagement: Engagement, referee: Referee): Weapon[] {
  const { attacker, using } = engagement;
  const busy = referee.one('handsFull', attacker, { asUnit: attacker.keywords }) ?? 0;
  if (busy > 0) referee.warn(`${busy} of the attackers cannot shoot; they are taken to have its commonest weapon.`);
  const carried = weaponsInUse(weaponsLeft(attacker.weapons, attacker.input.models, busy), using);
  const firing = chooseWeapons(referee, {
    weapons: carried.filter((weapon) => using ?? (weapon.count > 0 && !countsAs(weapon, 'hand weapons', referee))),
    check: (weapon) => {
      checkShot({ ...engagement, weapon }, referee);
      return weapon;
    },
    insists: () => using !== undefined,
    leftOut: ({ path }, { message }) => `${path} does not fire. ${message}`,
  });
  if (firing.length === 0 && referee.legal) {
    referee.object({ code: 'NO_WEAPON', message: 'The unit has nothing to fire.', path: 'attacker.weapons' });
  }
  if ((engagement.modelsHit ?? 0) > engagement.target.input.models) {
    throw badInput('modelsHit', `give no more than the target's ${engagement.target.input.models} models`);
  }
  return firing;
}
