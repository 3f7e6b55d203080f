import { sum } from '../../../engine/core/lists';
import { mustChoose, quoted } from '../../../engine/core/refusal';
import { chooseWeapons, type Objection, weaponsInUse } from '../../../engine/kit';
import { afterFiring, loadedCopies } from '../actions/ammunition';
import { Crew, type Wielder } from '../actions/crew';
import type { Referee } from '../hooks';
import type { Shot, Unit, Weapon } from '../types';
import { checkActive, essenceSpent } from '../unit';
import { citeProfile, spellOf } from '../weapons';
import { checkShot, type Engagement, shotsOf } from './engagement';

/** A weapon that takes part, and who uses it. */
export interface Firing {
  readonly weapon: Weapon;
  readonly hands: readonly Wielder[];
  readonly shots: readonly Shot[];
}

/** The members who use a weapon now, with an objection if none can. `legalActions` makes this very check. */
export function handsFor(attacker: Unit, weapon: Weapon, crew: Crew, referee: Referee): readonly Wielder[] {
  const { name, path } = weapon;
  if (weapon.planted) return [{ member: 0, copy: 0 }];
  if (weapon.harmless)
    referee.object({ code: 'CANNOT_FIRE', message: `${name} attacks nobody: it has an action of its own.`, path });
  const holders = { asAttacker: attacker.keywords, asWeapon: weapon.keywords };
  const wielding = { attacker, weapon };
  referee.forbid(referee.ask('cannotFire', wielding, holders), 'CANNOT_FIRE', path);
  const spell = spellOf(weapon);
  if (spell?.value !== undefined) essenceSpent(attacker, () => spell.amount, referee);
  const copies = loadedCopies(attacker, weapon, referee);
  if (!referee.legal) return [];
  const wielders = referee.one('wielders', wielding, holders);
  const hands = referee.one('firesOutOfTurn', attacker, holders)
    ? crew.hands(weapon, copies, 0, crew.idle(wielders))
    : crew.hands(weapon, copies, weapon.actionCost, wielders);
  const message = `Nobody who may use ${name} is standing with an action to spend on it.`;
  if (hands.length === 0) referee.object({ code: 'CANNOT_ACT', message, path });
  return hands;
}

/** With `using` left out: the weapons that are meant for this kind of attack, or failing those the rest. */
function likeliest({ attack, attacker }: Engagement): readonly Weapon[] {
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

/** The weapons that the request names, for the target or for one of the others. */
export function weaponsMeant(engagement: Engagement): readonly Weapon[] {
  const { attack, attacker, targets } = engagement;
  const main = attack.using ? weaponsInUse(attacker.weapons, attack.using) : likeliest(engagement);
  return attacker.weapons.filter(
    (weapon) => main.includes(weapon) || targets.some(({ reserved }) => reserved?.includes(weapon)),
  );
}

/** Settles which weapons take part. One that cannot is an objection if it was named or is the last, and else a warning. */
export function chooseFiring(engagement: Engagement, crew: Crew, referee: Referee): Firing[] {
  const { attack, attacker } = engagement;
  const named = weaponsMeant(engagement);
  if (named.length === 0)
    referee.object({ code: 'NO_WEAPON', message: 'The attacker has no weapon.', path: 'attacker.weapons' });
  if (!named.every(({ planted }) => planted) && named.length > 0) checkActive(attacker, referee, 'ATTACK');
  if (!referee.legal) return [];

  const choosing = {
    insists: () => attack.using !== undefined,
    leftOut: (_: unknown, { message }: Objection) => `${message} It is left out of the attack.`,
  };
  const able = chooseWeapons(referee, {
    ...choosing,
    weapons: named,
    check(weapon) {
      handsFor(attacker, weapon, new Crew(attacker, referee, attack.by), referee);
      const shots = referee.legal ? shotsOf(engagement, weapon, referee) : [];
      for (const shot of shots) checkShot(shot, referee);
      return { weapon, shots };
    },
  });
  const copies = sum(able, ({ weapon }) => weapon.copies.length);
  if (!attack.using && able.length > 1 && copies > attacker.input.members.length) {
    const names = able.map(({ weapon }) => weapon.name);
    const choose = `choose from ${names.map(quoted).join(', ')}`;
    throw mustChoose('using', `is needed, since the members cannot use all these weapons at once: ${choose}`, names);
  }
  // Each weapon fires from what the one before has left, so that one breech does not fire two kinds of round.
  let { input } = attacker;
  const firing = chooseWeapons(referee, {
    ...choosing,
    weapons: able,
    check({ weapon, shots }) {
      const hands = handsFor({ ...attacker, input }, weapon, crew, referee);
      if (weapon.breech) input = afterFiring({ ...attacker, input }, weapon, hands);
      return { weapon, shots, hands };
    },
  });
  for (const { weapon, hands } of firing) {
    citeProfile(weapon, referee);
    if (weapon.planted && weapon.input.count !== 1)
      referee.warn(
        `${weapon.path}.count is how many the unit carries. This ruling is for one that has been laid: ask again for each other.`,
      );
    if (!attack.by && !weapon.planted && hands.length < weapon.input.count) {
      referee.warn(
        `${weapon.path}: only ${hands.length} of ${weapon.input.count} can be used, for want of members standing, actions or ammunition.`,
      );
    }
  }
  return firing;
}
