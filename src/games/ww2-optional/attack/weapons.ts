import { squeezed } from '../../../engine/core/names';
import { badInput, type Need } from '../../../engine/core/refusal';
import { checkHasRounds, chooseWeapons, type Holders, weaponsInUse } from '../../../engine/kit';
import { indirectFire, rateOfFire } from '../conventions';
import type { Referee } from '../hooks';
import { type Engagement, LIMITED_CLASSES, type Shot, type Unit, type UnitInput, type Weapon } from '../types';
import { countsAs, isBombarding, weaponsLeft } from '../weapons';
import { sidesOf } from './engagement';

export function holdersOf(shot: Shot): Holders<'attacker' | 'weapon' | 'target'> {
  return { ...sidesOf(shot), asWeapon: shot.weapon.keywords };
}

/** The unit's weapons, less those of the models who have their hands full. */
export function weaponsToHand(unit: Unit, referee: Referee): readonly Weapon[] {
  const busy = referee.one('handsFull', unit, { asUnit: unit.keywords }) ?? 0;
  if (busy > 0) referee.warn(`${busy} of the attackers cannot shoot; they are taken to have its commonest weapon.`);
  return weaponsLeft(unit.weapons, unit.input.models, busy);
}

/** Whether a weapon is tried when the request names none. */
export function isFirearm(weapon: Weapon, referee: Referee): boolean {
  return weapon.count > 0 && !countsAs(weapon, 'hand weapons', referee);
}

export function checkUnfired({ input }: Unit, { name, path }: Weapon, referee: Referee): void {
  if (input.fired?.some((fired) => squeezed(fired) === squeezed(name)) && referee.choose(rateOfFire)) {
    referee.object({ code: 'ALREADY_USED', message: `${name} has fired this turn.`, path });
  }
}

/** Objects if the weapon could not fire at anything. Gives its range, where that is known. */
export function checkWeapon(unit: Unit, weapon: Weapon, referee: Referee): number | undefined {
  const { name, path } = weapon;
  checkHasRounds(weapon, referee, { code: 'NO_WEAPON', message: `Nobody is left to use ${name}.` });
  if (countsAs(weapon, 'hand weapons', referee))
    referee.object({ code: 'CANNOT_FIRE', message: `${name} is for melee only.`, path });
  const holders = { asUnit: unit.keywords, asWeapon: weapon.keywords };
  for (const limited of LIMITED_CLASSES) {
    const banned = referee.peek('weaponLimit', limited, holders).find(({ value }) => value === 0);
    if (!banned || !countsAs(weapon, limited, referee)) continue;
    referee.object({ code: 'CANNOT_FIRE', message: `This squad may have no ${limited}.`, path, rule: banned.rule });
  }
  referee.forbid(referee.ask('cannotFire', { unit, weapon }, holders), 'CANNOT_FIRE', path);
  const factor = referee.ask('range', unit, holders).reduce((product, { value }) => product * value, 1);
  return weapon.range === undefined ? undefined : weapon.range * factor;
}

function checkSight(shot: Shot, referee: Referee): void {
  if (!shot.outOfSight) return;
  const indirect = referee.one('needsNoSight', shot, holdersOf(shot)) ?? isBombarding(shot);
  if (indirect && referee.choose(indirectFire)) return;
  const message = `The target is out of sight of ${shot.weapon.name}.`;
  referee.object({ code: 'NO_LINE_OF_SIGHT', message, path: 'outOfSight' });
}

/** A weapon may go without a range only where there is nothing to check it against. */
function checkRange(shot: Shot, range: number | undefined, referee: Referee): Need[] {
  const { attacker, weapon, distance } = shot;
  if (range === undefined) {
    if (distance === 0 || countsAs(weapon, 'off-table weapons', referee)) return [];
    if (distance !== undefined && shot.kind !== 'BOMBARDMENT')
      return [[range, `${weapon.path}.range`, "the weapon's range in the core game"]];
    referee.warn(`${weapon.path} has no \`range\`, so the target is taken to be within it.`);
    return [];
  }
  if (distance === undefined) return [[distance, 'distance', 'the range to the target']];
  if (distance <= range) return [];
  const message = `The target is ${referee.length(distance)} away, and ${weapon.name} reaches ${referee.length(range)}.`;
  const [shortened] = referee.ask('range', attacker, { asUnit: attacker.keywords, asWeapon: weapon.keywords });
  referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance', rule: shortened?.rule });
  return [];
}

/** Objects to whatever stops one weapon, and gives the figures for want of which that cannot be told. */
function checkShot(shot: Shot, referee: Referee): Need[] {
  const { attacker, weapon } = shot;
  const range = checkWeapon(attacker, weapon, referee);
  const resumes = shot.volley === 'REST' && attacker.input.volleyBegun && attacker.input.fired?.at(-1) === weapon.name;
  if (!shot.freeRound && !resumes) checkUnfired(attacker, weapon, referee);
  if (shot.enemyPhase && !referee.one('firesOutOfTurn', attacker, holdersOf(shot))) {
    const message = "Only a sniper fires in the enemy's action phase.";
    referee.object({ code: 'CANNOT_FIRE', message, path: 'enemyPhase' });
  }
  checkSight(shot, referee);
  const faults = referee.ask('cannotReach', shot, holdersOf(shot));
  if (faults.length > 0 && shot.shelter !== 'NONE' && (shot.shelterDistance ?? shot.distance) === undefined) {
    return [[undefined, 'distance', 'the range to the shelter']];
  }
  referee.forbid(faults, 'CANNOT_TARGET', weapon.path);
  return referee.legal ? checkRange(shot, range, referee) : [];
}

/** The attacker, remembering that it has fired these weapons. The free round at paratroopers is no part of a turn. */
export function havingFired(engagement: Engagement, weapons: readonly Weapon[], referee: Referee): UnitInput {
  const { attacker, freeRound, volley } = engagement;
  const { input } = attacker;
  if (freeRound) return input;
  const unit = { ...attacker, input: { ...input, moved: true } };
  const halts = (weapon: Weapon): boolean =>
    referee.ask('cannotFire', { unit, weapon }, { asUnit: unit.keywords, asWeapon: weapon.keywords }).length > 0;
  const names = weapons.map(({ name }) => name);
  const earlier = attacker.weapons
    .map(({ name }) => name)
    .filter((name) => input.fired?.some((fired) => squeezed(fired) === squeezed(name)) && !names.includes(name));
  const [fired, volleyBegun] = [[...new Set([...earlier, ...names])], volley === 'FIRST_SHOT' || undefined];
  return { ...input, shot: true, fired, volleyBegun, shotHalted: input.shotHalted || weapons.some(halts) };
}

/** The weapons that fire, and the figures that they lack. Objects if none can, or if one that `using` names cannot. */
export function firingWeapons(engagement: Engagement, referee: Referee): { firing: Weapon[]; needs: Need[] } {
  const { attacker, using } = engagement;
  const needs: Need[] = [];
  const firing = chooseWeapons(referee, {
    weapons: weaponsInUse(weaponsToHand(attacker, referee), using).filter((each) => using ?? isFirearm(each, referee)),
    check: (weapon) => {
      needs.push(...checkShot({ ...engagement, weapon }, referee));
      return weapon;
    },
    insists: () => using !== undefined,
    leftOut: ({ path }, { message }) => `${path} does not fire. ${message}`,
  });
  if (firing.length === 0 && referee.legal) {
    referee.object({ code: 'NO_WEAPON', message: 'The unit has nothing to fire.', path: `${attacker.path}.weapons` });
  }
  if ((engagement.modelsHit ?? 0) > engagement.target.input.models) {
    throw badInput('modelsHit', `give no more than the target's ${engagement.target.input.models} models`);
  }
  return { firing, needs };
}
