import { clamp } from '../../../engine/core/lists';
import { all, effect, nothing, type Path, roll, type State, type Step, times, when } from '../../../engine/dice';
import { severalFires, softSkinDamage } from '../conventions';
import type { Fortunes } from '../fortunes';
import { moraleCheck, type Surroundings } from '../morale';
import type { Hit, Referee } from '../hooks';
import { damageValueOf, isArmoured } from '../units';
import { type Blow, holdersOf, needsToDamage, shrugOff, weigh } from './to-damage';

const RESULTS =
  '1 or less: stunned (a pin, and Down). 2: immobilised (a pin; Down if it has acted; destroyed if it already was). 3: on fire (a pin, and a morale check). 4 or more: destroyed.';
const MASSIVE = 3;

export function stunned({ morePins, down }: Fortunes): Path {
  return effect((state) => down.set(morePins.add(state), 1));
}

export function knockedOut({ lost }: Fortunes): Path {
  return effect((state) => lost.add(state));
}

/** A roll for a damage result. */
export function damageResult(hit: Hit, fortunes: Fortunes, superficial: boolean, referee: Referee): Path {
  const { unit, morePins, immobilised, fires, down, lost } = fortunes;
  const halt = (state: State): State => (unit.given.order ? down.set(state, 1) : state);
  const results = [
    stunned(fortunes),
    effect((state) => (immobilised.of(state) === 1 ? lost.add(state) : halt(immobilised.add(morePins.add(state))))),
    effect((state) => fires.add(morePins.add(state))),
    knockedOut(fortunes),
  ];
  const key = superficial ? 'superficial-damage' : 'damage-result';
  const thrown = { key, roller: hit.striker.path, weapon: hit.shot?.weapon.name, sides: 6 };
  const { total, modifiers } = referee.modified(thrown, [
    superficial && { value: -3, reason: 'Superficial damage' },
    ...referee.ask('damageResult', hit, holdersOf(hit)),
  ]);
  const adding = total === 0 ? '' : `, and ${total > 0 ? 'add' : 'take off'} ${Math.abs(total)}`;
  const text = `Roll a D6 for each ${superficial ? 'superficial' : 'full'} result${adding}. ${RESULTS}`;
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
  fortunes: Fortunes,
  { severity, most, dice, mark }: { severity: Severity; most: number; dice: number; mark?: Path },
  referee: Referee,
): Penetration {
  const { unless } = shrugOff(hit, referee);
  const damaged = (path: Path): Path => unless(mark ? all(mark, path) : path);
  fortunes.may.beDamaged = true;
  if (severity === 'FATAL') {
    const wrecked = damaged(knockedOut(fortunes));
    return { text: 'Any damage destroys it.', by: () => wrecked };
  }
  const superficial = damaged(damageResult(hit, fortunes, true, referee));
  const graded = severity === 'GRADED' && most > 0;
  fortunes.may.catchFire += graded && most >= MASSIVE ? 2 * dice : dice;
  if (!graded) return { text: 'Any damage is superficial.', by: () => superficial };
  const result = damageResult(hit, fortunes, false, referee);
  const [full, massive] = [damaged(result), damaged(times(2, result))];
  return {
    text: `A total equal to it is superficial damage, a higher one is a full result, and ${MASSIVE} or more over it is two.`,
    by: (margin) => (margin === 0 ? superficial : margin < MASSIVE ? full : massive),
  };
}

/** What one of at most `dice` hits does to a vehicle; `nothing` where it cannot damage it. */
export function damageToVehicle(blow: Blow, fortunes: Fortunes, dice: number, referee: Referee, mark?: Path): Path {
  const [toDamage, hit] = weigh(blow, referee);
  const value = damageValueOf(hit.target);
  const needs = needsToDamage(value, hit.pen);
  const armoured = isArmoured(hit.target);
  if (needs > 6 || (armoured && hit.shot?.weapon.smallArm)) return nothing;
  const fatal = !armoured && (!hit.shot || referee.choose(softSkinDamage));
  const severity = fatal ? 'FATAL' : 'GRADED';
  const { text, by } = penetration(hit, fortunes, { severity, most: 6 + hit.pen - value, dice, mark }, referee);
  const described = `Roll a D6 for each hit and add ${hit.pen}, against damage value ${value}+. ${text}`;
  return roll({ ...toDamage, text: described, needs }, (score) =>
    score < needs ? nothing : by(score + hit.pen - value),
  );
}

/** The morale check of a vehicle that has been set on fire, taken once all its pins are placed. */
export function fireCheck(fortunes: Fortunes, around: Surroundings, pinsShown: number, referee: Referee): Step[] {
  const { may, fires, down, unit } = fortunes;
  if (may.catchFire === 0 || unit.unshakeable) return [];
  const most = referee.chooseIfItMatters(severalFires, (checks) => Math.min(checks, may.catchFire));
  const count = most === 1 ? undefined : fires.of;
  const passed = effect((state) => down.set(state, 1));
  const checking = moraleCheck(fortunes, around, { pinsShown, count, passed }, referee);
  return [
    when('the vehicle is on fire (it goes Down if it passes)', (state) => fortunes.checkedForFire(state), checking),
  ];
}
