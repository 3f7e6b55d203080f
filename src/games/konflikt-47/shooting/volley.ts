import {
  all,
  type Counters,
  effect,
  sumThenRoll,
  highestOf,
  note,
  type Notation,
  nothing,
  once,
} from '../../../engine/dice';
import { type Path, pool, rollAmount, type State, type Step, times, Total, writeNotation } from '../../../engine/dice';
import { closedVehiclePins } from '../conventions';
import { damageToTroops } from '../damage/troops';
import { damageToVehicle, stunned } from '../damage/vehicles';
import type { Fortunes } from '../fortunes';
import type { Keywords, Referee, Sequel, Shot, Warhead } from '../hooks';
import { isClosedArmour } from '../units';
import { blowOf } from './penetration';
import { aim, type Cover } from './to-hit';
import { holdersFor } from './weapons-firing';

const ONE: Notation = { dice: 0, sides: 0, plus: 1 };

/** What every volley of one shooting falls on. */
export interface Mark {
  readonly counters: Counters;
  readonly fortunes: Fortunes;
  readonly friends: Keywords;
  readonly cover: Cover;
  readonly hits: Total;
}

/** The fire of one weapon profile. */
export interface Volley {
  readonly count: number;
  readonly die: Path;
  /** Where the hits must be added up before damage is rolled: the dice, and all that follows them. */
  readonly addedUp?: Step;
  readonly weapon: string;
  /** The fewest that a hit gives. */
  readonly pins: number;
  readonly forcesCheck: boolean;
  /** For the attacker. */
  readonly sequels: readonly Sequel[];
}

/** The pool of one weapon's shots, whose number may itself be rolled. */
export function shotsOf({ unit, weapon }: Shot, oneShot: Path): { perWeapon: number; die: Path } {
  const { shots, name } = weapon;
  if (shots.dice === 0) return { perWeapon: shots.plus, die: oneShot };
  const text = `Roll ${writeNotation(shots)} for each weapon: it makes that many ${oneShot.kind === 'stage' ? 'shots' : 'hits'}.`;
  const thrown = { key: 'shots', text, roller: unit.path, weapon: name };
  return { perWeapon: 1, die: rollAmount(shots, thrown, (count) => times(count, oneShot)) };
}

function damageOf(
  shot: Shot,
  warhead: Warhead | undefined,
  most: number,
  { fortunes, friends }: Mark,
  referee: Referee,
): Path {
  if (shot.aircraft) return nothing;
  if (warhead?.stuns) return stunned(fortunes);
  const damaging = new Total();
  const sequel = referee.one('afterDamage', damaging, holdersFor(shot));
  if (sequel) fortunes.sequels.push(sequel);
  const mark = sequel && effect(undefined, damaging.plus());
  const blow = blowOf(shot, warhead, referee);
  const damage = shot.target.vehicle
    ? damageToVehicle(blow, fortunes, most, referee, mark)
    : damageToTroops(blow, fortunes, referee, friends, mark);
  if (damage === nothing) referee.warn(`${shot.weapon.name} cannot damage this target, so no damage is rolled for it.`);
  return damage;
}

function pinsTarget({ target, weapon, aircraft }: Shot, damage: Path, referee: Referee): boolean {
  if (aircraft || target.unshakeable) return false;
  if (!isClosedArmour(target, referee)) return true;
  return !weapon.smallArm && (damage !== nothing || referee.choose(closedVehiclePins));
}

export function volleyOf(shot: Shot, mark: Mark, referee: Referee): Volley {
  const { unit, weapon } = shot;
  const { hitPins } = mark.fortunes;
  const holders = holdersFor(shot);
  const warhead = shot.aircraft ? undefined : referee.one('warhead', shot, holders);
  const { hits = ONE, pins: pinDice = ONE, trim, forcesCheck = false } = warhead ?? {};
  const most = weapon.count * highestOf(weapon.shots) * highestOf(hits);
  const damage = damageOf(shot, warhead, most, mark, referee);
  const pins = pinsTarget(shot, damage, referee);
  const landed = new Total();
  const sequels = referee.ask('afterFiring', { ...shot, landed }, holders).map(({ value }) => value);

  const pinning = (state: State, count: number): State => hitPins.set(state, Math.max(hitPins.of(state), count));
  const named = { roller: unit.path, weapon: weapon.name };
  const multiplying = `Roll ${writeNotation(hits)} for each shot that hit: it makes that many hits.${trim ? ` ${trim.text}` : ''}`;
  const volley = (perHit: (count: number) => Path): Volley => {
    const multiplied = rollAmount(hits, { ...named, key: 'hits', text: multiplying }, perHit);
    const { perWeapon, die } = shotsOf(shot, aim(shot, mark.cover, multiplied, referee));
    const fewest = pins ? pinDice.dice + pinDice.plus : 0;
    return { count: weapon.count * perWeapon, die, weapon: weapon.name, pins: fewest, forcesCheck, sequels };
  };

  const pin = pins ? (state: State): State => pinning(state, 1) : undefined;
  const rollsPins = pins && pinDice.dice > 0;
  if (!trim && !rollsPins) {
    return volley((count) => all(effect(pin, mark.hits.plus(count), landed.plus()), times(count, damage)));
  }
  const owed = mark.counters.add(most);
  const text = `Roll ${writeNotation(pinDice)}: the target takes that many pins, in place of the usual one.`;
  const pinRoll = rollAmount(pinDice, { ...named, key: 'pins', text }, (count) =>
    effect((state) => pinning(state, count)),
  );
  const stun = warhead?.stuns
    ? [note('stun', 'The vehicle is also stunned: it takes one more pin, and goes Down.')]
    : [];
  const fired = volley((count) =>
    effect((state) => owed.add(state, count), landed.plus(), mark.hits.plus(trim ? 0 : count)),
  );
  const addedUp = sumThenRoll({
    points: owed,
    gathering: pool(fired.count, fired.die),
    ifAny: pins ? { condition: 'the target is hit', steps: [once(pinRoll), ...stun] } : undefined,
    kept: trim?.to,
    die: trim ? all(effect(undefined, mark.hits.plus()), damage) : damage,
  });
  return { ...fired, addedUp };
}

/** Plain volleys share one pool, so that all their rolls to hit come before any roll to damage. */
export function stepsOf(volleys: readonly Volley[]): Step[] {
  const plain = volleys.filter(({ addedUp }) => !addedUp);
  const apart = plain.length > 1 ? volleys.filter(({ addedUp }) => addedUp) : volleys;
  const together = plain.length > 1 ? [once(all(...plain.map(({ count, die }) => times(count, die))))] : [];
  return [...together, ...apart.map(({ count, die, addedUp }) => addedUp ?? pool(count, die))];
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
