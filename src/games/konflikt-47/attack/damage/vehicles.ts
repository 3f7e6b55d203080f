import { clamp } from '../../../../engine/core/lists';
import { all, effect, nothing, type Path, roll, type State, type Step, times, when } from '../../../../engine/dice';
import { moraleCheck, type Surroundings } from '../../actions/morale';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Hit } from '../../types';
import { damageValueOf, isArmoured } from '../../unit';
import type { Harm } from '../harm';
import { type Blow, damageRoll, holdersOf, needsToDamage, saveAgainst } from '.';

const RESULTS =
  '1 or less: stunned (a pin, and Down). 2: immobilised (a pin; Down if it has acted; destroyed if it already was). 3: on fire (a pin, and a morale check). 4 or more: destroyed.';
export const MASSIVE = 3;

export function stunned({ morePins, down }: Harm): Path {
  return effect((state) => down.set(morePins.add(state), 1));
}

export function knockedOut({ lost }: Harm): Path {
  return effect((state) => lost.add(state));
}

/** A roll for a damage result. */
export function damageResult(hit: Hit, harm: Harm, superficial: boolean, referee: Referee): Path {
  const { unit, morePins, immobilised, fires, down, lost } = harm;
  const halt = (state: State): State => (unit.input.order ? down.set(state, 1) : state);
  const rooted = referee.one('neverImmobilised', undefined, { asTarget: unit.keywords });
  const results = [
    stunned(harm),
    rooted
      ? stunned(harm)
      : effect((state) => (immobilised.of(state) === 1 ? lost.add(state) : halt(immobilised.add(morePins.add(state))))),
    effect((state) => fires.add(morePins.add(state))),
    knockedOut(harm),
  ];
  const key = superficial ? 'superficial-damage' : 'damage-result';
  const thrown = { key, roller: hit.striker.path, weapon: hit.shot?.weapon.name, sides: 6 };
  const { total, modifiers } = referee.modified(thrown, [
    superficial && { value: -3, reason: 'Superficial damage' },
    ...referee.ask('damageResult', hit, holdersOf(hit)),
  ]);
  const adding = total === 0 ? '' : `, and ${total > 0 ? 'add' : 'take off'} ${Math.abs(total)}`;
  const text = `Roll a D6 for each ${superficial ? 'superficial' : 'full'} result${adding}. ${RESULTS}${rooted ? ' This vehicle is stunned on a 2 as well.' : ''}`;
  return roll({ ...thrown, text, modifiers }, (score) => results[clamp(score + total, 1, 4) - 1] ?? nothing);
}

/** What damage does to a vehicle: destroys it, is never more than superficial, or goes by how far the roll beat it. */
export type Severity = 'FATAL' | 'SUPERFICIAL' | 'GRADED';

export interface Penetration {
  readonly text: string;
  /** Where a roll to damage leads, by how much it passes the damage value. */
  readonly by: (margin: number) => Path;
}

/** `most` is the widest margin that the roll can make, and `dice` how many such rolls there can be. */
export function penetration(
  hit: Hit,
  harm: Harm,
  { severity, most, dice, mark }: { severity: Severity; most: number; dice: number; mark?: Path },
  referee: Referee,
): Penetration {
  const { unless } = saveAgainst(hit, referee);
  const damaged = (path: Path): Path => unless(mark ? all(mark, path) : path);
  harm.may.beDamaged = true;
  if (severity === 'FATAL') {
    const wrecked = damaged(knockedOut(harm));
    return { text: 'Any damage destroys it.', by: () => wrecked };
  }
  const superficial = damaged(damageResult(hit, harm, true, referee));
  const graded = severity === 'GRADED' && most > 0;
  harm.may.catchFire += graded && most >= MASSIVE ? 2 * dice : dice;
  if (!graded) return { text: 'Any damage is superficial.', by: () => superficial };
  const result = damageResult(hit, harm, false, referee);
  const [full, massive] = [damaged(result), damaged(times(2, result))];
  return {
    text: `A total equal to it is superficial damage, a higher one is a full result, and ${MASSIVE} or more over it is two.`,
    by: (margin) => (margin === 0 ? superficial : margin < MASSIVE ? full : massive),
  };
}

/** What one of at most `dice` hits does to a vehicle; `nothing` where it cannot damage it. */
export function damageToVehicle(blow: Blow, harm: Harm, dice: number, referee: Referee, mark?: Path): Path {
  const [toDamage, hit] = damageRoll(blow, referee);
  const value = referee.one('vehicleArmour', hit, holdersOf(hit)) ?? damageValueOf(hit.target);
  const needs = needsToDamage(value, hit.pen);
  const armoured = isArmoured(hit.target);
  if (needs > 6 || (armoured && hit.shot?.weapon.smallArm)) return nothing;
  const fatal = !armoured && (!hit.shot || referee.choose(open.softSkinDamage));
  const severity = fatal ? 'FATAL' : 'GRADED';
  const { text, by } = penetration(hit, harm, { severity, most: 6 + hit.pen - value, dice, mark }, referee);
  const described = `Roll a D6 for each hit and add ${hit.pen}, against damage value ${value}+. ${text}`;
  return roll({ ...toDamage, text: described, needs }, (score) =>
    score < needs ? nothing : by(score + hit.pen - value),
  );
}

/** The morale check of a vehicle that has been set on fire, taken once all its pins are placed. */
export function fireCheck(harm: Harm, around: Surroundings, pinsShown: number, referee: Referee): Step[] {
  const { may, fires, down, unit } = harm;
  if (may.catchFire === 0 || unit.unshakeable) return [];
  const most = referee.chooseIfItMatters(open.severalFires, (checks) => Math.min(checks, may.catchFire));
  const count = most === 1 ? undefined : fires.of;
  const passed = effect((state) => down.set(state, 1));
  const checking = moraleCheck(harm, around, { pinsShown, count, passed }, referee);
  return [when('the vehicle is on fire (it goes Down if it passes)', (state) => harm.checkedForFire(state), checking)];
}
