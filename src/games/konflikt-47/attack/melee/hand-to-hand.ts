import { counted } from '../../../../engine/core/lists';
import { all, change, note, nothing, once, pool, roll, varying, when } from '../../../../engine/dice';
import type { Path, State, Step } from '../../../../engine/dice';
import { huntsTanks } from '../../actions/orders';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Unit } from '../../types';
import { damageValueOf, isArmoured, isClosedArmour } from '../../unit';
import { type Blow, damageRoll, holdersOf } from '../damage';
import { damageToTroops } from '../damage/troops';
import { damageToVehicle, penetration, type Severity } from '../damage/vehicles';
import { facingBonus } from '../penetration';
import { rollToHit } from '../to-hit';
import { attackDice } from './attack-dice';
import { poolSize, scoring, type Strike } from './side';

/** Enough to beat the heaviest armour by 3 on a roll of 1. */
const MOST_HITS = 13;

/** +2 for a scout walker, whose damage value is 6, and so on up to +6. */
function walkerPen(walker: Unit): number {
  return Math.min(damageValueOf(walker) - 4, 6);
}

function blowOf({ side: { unit: striker }, foe: { unit: target }, attack }: Strike, referee: Referee): Blow {
  const blow = { striker, target, facing: attack.facing, printedPen: striker.vehicle ? walkerPen(striker) : 0 };
  const weaker = striker.vehicle && facingBonus(target, attack.facing, referee);
  return { ...blow, bonuses: [weaker, ...referee.ask('penetration', blow, holdersOf(blow))] };
}

function severityFor({ side, foe, attack }: Strike, referee: Referee): Severity {
  if (!isClosedArmour(foe.unit, referee)) return 'FATAL';
  return huntsTanks(side.unit, referee, side.assaulting ? attack.using : undefined) ? 'GRADED' : 'SUPERFICIAL';
}

/** Infantry make one roll to penetrate a vehicle, and add to it for every hit. */
function swarm(strike: Strike, most: number, referee: Referee): { readonly hit: Path; readonly then: Step[] } {
  const { side, foe, counters } = strike;
  const landed = counters.add(MOST_HITS);
  const hit = scoring(side, (state) => landed.add(state));
  const perHit =
    (isArmoured(foe.unit) ? referee.one('perHit', undefined, { asUnit: side.unit.keywords }) : undefined) ?? 1;
  const [toDamage, blow] = damageRoll(blowOf(strike, referee), referee);
  const value = damageValueOf(foe.unit);
  const penOf = (hits: number): number => blow.pen + hits * perHit;
  const fewest = Math.max(1, Math.ceil((value - 6 - blow.pen) / perHit));
  if (fewest > Math.min(most, MOST_HITS)) {
    referee.warn(`${side.unit.path} has too few attacks to damage this vehicle.`);
    return { hit, then: [] };
  }
  const graded = { severity: severityFor(strike, referee), most: 6 + penOf(most) - value, dice: 1 };
  const { text, by } = penetration(blow, foe.harm, graded, referee);
  // One hit more than the fewest, so that the plan's steps show a full result as well as a superficial one.
  const shown = Math.min(fewest + 1, most);
  const lowest = referee.chooseIfItMatters(open.penetratingOne, (face) => Math.max(face, value - penOf(most)));
  const described = `Roll one D6 and add ${perHit} for each hit, against damage value ${value}+. ${lowest > 1 ? 'A natural 1 fails. ' : ''}${text} The plan's figure is for ${counted(shown, 'hit')}.`;
  const die = varying(landed.of, shown, (hits) => {
    const needs = Math.max(lowest, value - penOf(hits));
    const modifiers = [{ value: hits * perHit, helps: true, reason: 'Hits' }, ...toDamage.modifiers];
    const thrown = { ...toDamage, text: described, needs, modifiers };
    return roll(thrown, (score) => (score < needs ? nothing : by(score + penOf(hits) - value)));
  });
  const enough = (state: State): boolean => landed.of(state) >= fewest;
  return {
    hit,
    then: [when(`${fewest} or more attacks hit`, enough, once(die)), change((state) => landed.set(state, 0))],
  };
}

function blows(strike: Strike, most: number, referee: Referee): { readonly hit: Path; readonly then: Step[] } {
  const { side, foe } = strike;
  if (foe.unit.vehicle && !side.unit.vehicle) return swarm(strike, most, referee);
  const blow = blowOf(strike, referee);
  const hit = foe.unit.vehicle
    ? all(
        scoring(side, (state) => foe.harm.hitPins.set(state, 1)),
        damageToVehicle(blow, foe.harm, most, referee),
      )
    : all(scoring(side), damageToTroops(blow, foe.harm, referee));
  return { hit, then: [] };
}

export function handToHand(strike: Strike, moving: number | undefined, referee: Referee): Step[] {
  const { unit } = strike.side;
  const dice = attackDice(strike, referee);
  const most = dice.of(unit.models, 0);
  if (most === 0) return [note('attacks', `The ${unit.path} has no attack dice. ${dice.text}`)];
  const { hit, then } = blows(strike, most, referee);
  const base = moving ?? (referee.choose(open.handToHandRoll) ? 4 : undefined);
  const die = base === undefined ? hit : rollToHit({ roller: unit.path, each: 'attack', base }, hit, referee);
  const counting = `The ${unit.path} strikes. ${dice.text}${base === undefined ? ' Every attack hits.' : ''}`;
  return [note('attacks', counting), pool(poolSize(strike, dice.of), die), ...then];
}
