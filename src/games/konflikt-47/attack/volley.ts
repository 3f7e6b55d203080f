import {
  all,
  type Counters,
  effect,
  highestOf,
  type Notation,
  note,
  nothing,
  once,
  type Path,
} from '../../../engine/dice';
import {
  pool,
  rollAmount,
  type State,
  type Step,
  sumThenRoll,
  times,
  Total,
  writeNotation,
} from '../../../engine/dice';
import type { Keywords } from '../../../engine/kit';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { FollowUp, Shot, Warhead } from '../types';
import { isClosedArmour } from '../unit';
import { damageToTroops } from './damage/troops';
import { damageToVehicle, stunned } from './damage/vehicles';
import type { Harm } from './harm';
import { blowOf } from './penetration';
import { surgeSteps } from './surge';
import { aim } from './to-hit';
import { extraShots, holdersFor, shotHolders } from './weapons';

const ONE: Notation = { dice: 0, sides: 0, plus: 1 };

/** What every volley of one shooting falls on. */
export interface Incoming {
  readonly counters: Counters;
  readonly harm: Harm;
  readonly friends: Keywords;

  readonly hits: Total;
}

/** The fire of one weapon profile. */
export interface Volley {
  readonly count: number;
  readonly die: Path;
  /** Where the hits must be added up before damage is rolled: the dice, and all that follows them. */
  readonly addedUp?: Step;
  /** Where more shots hang on these: the steps that take the place of its pool. */
  readonly staged?: readonly Step[];
  readonly weapon: string;
  /** The fewest that a hit gives. */
  readonly pins: number;
  readonly forcesCheck: boolean;
  /** For the attacker. */
  readonly followUps: readonly FollowUp[];
}

/** The pool of one weapon's shots, whose number may itself be rolled. */
export function shotsOf({ unit, weapon }: Shot, oneShot: Path): { perWeapon: number; die: Path } {
  const { shots, name } = weapon;
  if (shots.dice === 0) return { perWeapon: shots.plus, die: oneShot };
  const text = `Roll ${writeNotation(shots)} for each weapon: it makes that many ${oneShot.kind === 'stage' ? 'shots' : 'hits'}.`;
  const thrown = { key: 'shots', text, roller: unit.path, weapon: name };
  return { perWeapon: 1, die: rollAmount(shots, thrown, (count) => times(count, oneShot)) };
}

function damageOf(shot: Shot, warhead: Warhead | undefined, most: number, incoming: Incoming, referee: Referee): Path {
  const { harm, friends } = incoming;
  if (shot.aircraft) return nothing;
  if (warhead?.stuns) return stunned(harm);
  const damaging = new Total();
  const followUps = referee.ask('afterDamage', damaging, shotHolders(shot)).map(({ value }) => value);
  harm.followUps.push(...followUps);
  const mark = followUps.length > 0 ? effect(undefined, damaging.plus()) : undefined;
  const blow = blowOf(shot, warhead, referee);
  const damage = shot.target.vehicle
    ? damageToVehicle(blow, harm, most, referee, mark)
    : damageToTroops(blow, harm, referee, { friends, mark });
  if (damage === nothing) referee.warn(`${shot.weapon.name} cannot damage this target, so no damage is rolled for it.`);
  return damage;
}

function pinsTarget({ target, weapon, aircraft }: Shot, damage: Path, referee: Referee): boolean {
  if (aircraft || target.unshakeable) return false;
  if (!isClosedArmour(target, referee)) return true;
  return !weapon.smallArm && (damage !== nothing || referee.choose(open.closedVehiclePins));
}

export function volleyOf(shot: Shot, incoming: Incoming, referee: Referee): Volley {
  const { unit, weapon } = shot;
  const { hitPins } = incoming.harm;
  const holders = holdersFor(shot);
  const warhead = shot.aircraft ? undefined : referee.one('warhead', shot, holders);
  const { hits = ONE, pins: pinDice = ONE, trim, forcesCheck = false } = warhead ?? {};
  const extra = extraShots(shot, referee)(weapon.count);
  const surge = shot.aircraft ? undefined : referee.one('allHit', shot, holders);
  const most = (weapon.count * (highestOf(weapon.shots) + (surge?.shots ?? 0)) + extra) * highestOf(hits);
  const damage = damageOf(shot, warhead, most, incoming, referee);
  const pins = pinsTarget(shot, damage, referee);
  const landed = new Total();
  const followUps = referee.ask('afterAttack', { ...shot, landed }, holders).map(({ value }) => value);

  const pinning = (state: State, count: number): State => hitPins.set(state, Math.max(hitPins.of(state), count));
  const named = { roller: unit.path, weapon: weapon.name };
  const multiplying = `Roll ${writeNotation(hits)} for each shot that hit: it makes that many hits.${trim ? ` ${trim.text}` : ''}`;
  const volley = (perHit: (count: number) => Path): Volley => {
    const multiplied = rollAmount(hits, { ...named, key: 'hits', text: multiplying }, perHit);
    const { perWeapon, die } = shotsOf(shot, aim(shot, multiplied, referee));
    const fewest = pins ? pinDice.dice + pinDice.plus : 0;
    return { count: weapon.count * perWeapon + extra, die, weapon: weapon.name, pins: fewest, forcesCheck, followUps };
  };

  const pin = pins ? (state: State): State => pinning(state, 1) : undefined;
  const rollsPins = pins && pinDice.dice > 0;
  if (!trim && !rollsPins) {
    const landing = (count: number): Path =>
      all(effect(pin, incoming.hits.plus(count), landed.plus()), times(count, damage));
    const plain = volley(landing);
    if (!surge || weapon.shots.dice > 0) return plain;
    const counting = (mark: Path): Path => volley((count) => all(mark, landing(count))).die;
    return { ...plain, staged: surgeSteps(shot, surge, { plain: plain.die, counting }, incoming) };
  }
  const owed = incoming.counters.add(most);
  const text = `Roll ${writeNotation(pinDice)}: the target takes that many pins, in place of the usual one.`;
  const pinRoll = rollAmount(pinDice, { ...named, key: 'pins', text }, (count) =>
    effect((state) => pinning(state, count)),
  );
  const stun = warhead?.stuns
    ? [note('stun', 'The vehicle is also stunned: it takes one more pin, and goes Down.')]
    : [];
  const fired = volley((count) =>
    effect((state) => owed.add(state, count), landed.plus(), incoming.hits.plus(trim ? 0 : count)),
  );
  const addedUp = sumThenRoll({
    points: owed,
    gathering: pool(fired.count, fired.die),
    ifAny: pins ? { condition: 'the target is hit', steps: [once(pinRoll), ...stun] } : undefined,
    kept: trim?.to,
    die: trim ? all(effect(undefined, incoming.hits.plus()), damage) : damage,
  });
  return { ...fired, addedUp };
}

/** Plain volleys share one pool, so that all their rolls to hit come before any roll to damage. */
export function stepsOf(every: readonly Volley[]): Step[] {
  const volleys = every.filter(({ staged }) => !staged);
  const plain = volleys.filter(({ addedUp }) => !addedUp);
  const apart = plain.length > 1 ? volleys.filter(({ addedUp }) => addedUp) : volleys;
  const together = plain.length > 1 ? [once(all(...plain.map(({ count, die }) => times(count, die))))] : [];
  return [
    ...together,
    ...apart.map(({ count, die, addedUp }) => addedUp ?? pool(count, die)),
    ...every.flatMap(({ staged = [] }) => staged),
  ];
}

/** Tells of the one pin that needs no roll. */
export function pinNote(volleys: readonly Volley[]): Step[] {
  if (!volleys.some(({ pins, addedUp }) => pins > 0 && !addedUp)) return [];
  const pinning = volleys.filter(({ pins }) => pins > 0);
  const what =
    pinning.length === volleys.length ? 'anything' : pinning.map(({ weapon }) => `the ${weapon}`).join(' or ');
  const text = `If ${what} hits, the target takes a pin: one in all, whatever the damage. It is destroyed if its pins reach its morale.`;
  return [note('pin', text)];
}
