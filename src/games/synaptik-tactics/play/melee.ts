import { gapTo } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import { about, type Choice, knownDistance, objectionsToMove, yesOrNo } from '../../../engine/play';
import { INCH } from '../movement/spacing';
import { strike } from './attack';
import { engage, foesOf, widestMelee } from './contact';
import { knownView, withView } from './cover';
import { leadingTo } from './figures';
import { withLikelyFriends } from './friends';
import { go, groundRules, reachOf } from './moving';
import type { Activation, Attack, Match, Played } from './types';

function meleeOf(match: Match, attacker: Played, target: Played, engaged: boolean): Attack {
  return withLikelyFriends(match, { kind: 'MELEE', attacker, target, engaged });
}

/** The option of a round of melee. Its odds count the cover that the target is known to be in. */
function leadingToMelee(match: Match, melee: () => Attack): ReturnType<typeof leadingTo> {
  return leadingTo(match, () => ({ input: withView(match, melee(), knownView(match, melee())) }));
}

function fight(match: Match, activation: Activation, target: Played, engaged: boolean): void {
  const { unit } = activation;
  activation.attacked = activation.ceasedFire = true;
  activation.mayRun = false;
  activation.tried.charge.add(target.id);
  engage(match, unit, target);
  const melee = meleeOf(match, unit, target, engaged);
  for (const { reason } of strike(match, melee, knownView(match, melee))?.moves ?? [])
    go(match, unit, { kind: 'BREAK_OFF', best: (place) => gapTo({ ...place, radius: 0 }, target.bases) }, reason);
}

function charge(match: Match, activation: Activation, target: Played, allowance: number): void {
  const { unit } = activation;
  const { length } = match.referee;
  const text = `Can ${unit.name} get within ${length(INCH)} of ${target.name} with a move of ${length(allowance)}? ${groundRules(match, unit)}`;
  activation.tried.charge.add(target.id);
  if (!match.measured && !yesOrNo(match, about(unit, 'charge-reach', text))) return;
  if (!go(match, unit, { kind: 'CHARGE', onto: target }, `It ends within ${length(INCH)} of ${target.name}.`)) return;
  activation.moved = true;
  fight(match, activation, target, false);
}

function chargeChoices(match: Match, activation: Activation, targets: readonly Played[]): Choice[] {
  const { unit } = activation;
  const { allowance, objections: barred } = reachOf(match, unit, { kind: 'CHARGE' });
  const tooFar: Objection = {
    code: 'NO_ENEMY_IN_REACH',
    message: `It charges ${match.referee.length(allowance)} at most.`,
  };
  return targets.map((target) => {
    const melee = leadingToMelee(match, () => meleeOf(match, unit, target, false));
    // The cheap checks come first, since the last one searches the ground.
    const objections = (): readonly Objection[] => {
      if (barred.length > 0) return barred;
      if ((knownDistance(match, unit, target) ?? 0) > allowance + widestMelee(unit, target)) return [tooFar];
      return melee.objections().length > 0
        ? melee.objections()
        : objectionsToMove(match, unit, { kind: 'CHARGE', onto: target });
    };
    const value = (): void => charge(match, activation, target, allowance);
    return { key: 'fight', name: 'CHARGE', label: `Charge ${target.name}`, target, value, ...melee, objections };
  });
}

export function meleeChoices(match: Match, activation: Activation): Choice[] {
  const { unit, moved, tried } = activation;
  if (unit.input.fought) return [];
  const foes = foesOf(match, unit);
  const untried = match.enemiesOf(unit).filter(({ id }) => !tried.charge.has(id));
  const fights = untried
    .filter((enemy) => foes.includes(enemy))
    .map((target) => ({
      ...{ key: 'fight', name: 'FIGHT', label: `Fight ${target.name}`, target },
      value: () => fight(match, activation, target, true),
      ...leadingToMelee(match, () => meleeOf(match, unit, target, true)),
    }));
  const others = untried.filter((enemy) => !foes.includes(enemy));
  return [...fights, ...(unit.input.order === 'CHARGE' && !moved ? chargeChoices(match, activation, others) : [])];
}
