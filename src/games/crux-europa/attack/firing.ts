import { sum } from '../../../engine/core/lists';
import { badInput, quoted } from '../../../engine/core/refusal';
import { type Objection, weaponsInUse } from '../../../engine/kit';
import { loadedCopies } from '../ammunition';
import { Crew, type Hand } from '../crew';
import { essenceSpent } from '../essence';
import type { Aim, Referee } from '../hooks';
import { checkActive, type Squad } from '../squad';
import { citeProfile, spellOf, type Weapon } from '../weapons';
import { aimsOf, checkAim, type Scene } from './aim';

/** A weapon that takes part, and who uses it. */
export interface Firing {
  readonly weapon: Weapon;
  readonly hands: readonly Hand[];
  readonly aims: readonly Aim[];
}

/** The members who use a weapon now, with an objection if none can. `legalActions` makes this very check. */
export function handsFor(attacker: Squad, weapon: Weapon, crew: Crew, referee: Referee): readonly Hand[] {
  const { name, path } = weapon;
  if (weapon.planted) return [{ member: 0, copy: 0 }];
  if (weapon.harmless)
    referee.object({ code: 'CANNOT_FIRE', message: `${name} attacks nobody: it has an action of its own.`, path });
  const holders = { asAttacker: attacker.inPlay, asWeapon: weapon.keywords };
  const wielding = { attacker, weapon };
  referee.forbid(referee.ask('mayFire', wielding, holders), 'CANNOT_FIRE', path);
  const spell = spellOf(weapon);
  if (spell?.value !== undefined) essenceSpent(attacker, () => spell.amount, referee);
  const copies = loadedCopies(attacker, weapon, referee);
  if (!referee.legal) return [];
  const wielders = referee.one('wielders', wielding, holders);
  const hands = referee.one('reacting', attacker, holders)
    ? crew.hands(weapon, copies, 0, crew.idle(wielders))
    : crew.hands(weapon, copies, weapon.actionCost, wielders);
  if (hands.length === 0) {
    referee.object({
      code: 'CANNOT_ACT',
      message: `Nobody who may use ${name} is standing with an action to spend on it.`,
      path,
    });
  }
  return hands;
}

/** With `using` left out: the weapons that are meant for this kind of attack, or failing those the rest. */
function likeliest({ attack, attacker }: Scene): readonly Weapon[] {
  const forMelee = ({ melee, range, keywords, area }: Weapon): boolean =>
    melee ?? (range === undefined ? keywords.length === 0 && !area : range <= 1);
  const merit = (weapon: Weapon): number => {
    if (weapon.harmless) return 0;
    if (weapon.planted ?? weapon.special) return 1;
    return (attack.kind === 'MELEE' ? forMelee(weapon) : !weapon.melee) ? 3 : 2;
  };
  const top = Math.max(...attacker.weapons.map(merit));
  return attacker.weapons.filter((weapon) => merit(weapon) === top);
}

/** Settles which weapons take part. One that cannot is an objection if it was named or is the last, and else a warning. */
export function chooseFiring(scene: Scene, crew: Crew, referee: Referee): Firing[] {
  const { attack, attacker } = scene;
  const faults: Objection[] = [];
  const passing = <T>(weigh: () => T): T[] => {
    const { value, objections } = referee.dryRun(weigh);
    faults.push(...objections);
    return objections.length === 0 ? [value] : [];
  };
  const named = attack.using ? weaponsInUse(attacker.weapons, attack.using) : likeliest(scene);
  if (named.length === 0)
    referee.object({ code: 'NO_WEAPON', message: 'The attacker has no weapon.', path: 'attacker.weapons' });
  if (!named.every(({ planted }) => planted) && named.length > 0) checkActive(attacker, referee, 'CANNOT_ATTACK');
  if (!referee.legal) return [];

  const able = named.flatMap((weapon) =>
    passing(() => {
      handsFor(attacker, weapon, new Crew(attacker, referee, attack.by), referee);
      const aims = referee.legal ? aimsOf(scene, weapon, referee) : [];
      for (const aim of aims) checkAim(aim, referee);
      return { weapon, aims };
    }),
  );
  if (
    !attack.using &&
    able.length > 1 &&
    sum(able, ({ weapon }) => weapon.copies.length) > attacker.unit.members.length
  ) {
    const names = able.map(({ weapon }) => quoted(weapon.name)).join(', ');
    throw badInput('using', `is needed, since the members cannot use all these weapons at once: choose from ${names}`);
  }
  const firing = able.flatMap((each) =>
    passing(() => ({ ...each, hands: handsFor(attacker, each.weapon, crew, referee) })),
  );
  for (const fault of faults) {
    if (attack.using ?? firing.length === 0) referee.object(fault);
    else referee.warn(`${fault.message} It is left out of the attack.`);
  }
  for (const { weapon, hands } of firing) {
    citeProfile(weapon, referee);
    if (!attack.by && !weapon.planted && hands.length < weapon.given.count) {
      referee.warn(
        `${weapon.path}: only ${hands.length} of ${weapon.given.count} can be used, for want of members standing, actions or ammunition.`,
      );
    }
  }
  return firing;
}
