import { gapTo } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import { about, type Choice, knownDistance, objectionsToMove, yesOrNo } from '../../../engine/play';
import { INCH } from '../movement/spacing';
import { forOdds, objectionsToAttack, strike } from './attack';
import { engage, foesOf, widestMelee } from './contact';
import { knownView } from './cover';
import { hasDone, noteDone } from './deeds';
import { askFigures } from './figures';
import { likelyFriends } from './friends';
import { go, groundRules, reachOf } from './moving';
import type { Attack, Match, Played } from './types';

function meleeOf(match: Match, attacker: Played, target: Played, engaged: boolean): Attack {
  return { kind: 'MELEE', attacker, target, engaged, nearAttacker: likelyFriends(match, attacker, [attacker], true) };
}

function fight(match: Match, unit: Played, target: Played, engaged: boolean): void {
  for (const deed of ['attacked', 'ceased fire', `tried fighting ${target.index}`] as const) noteDone(unit, deed);
  noteDone(unit, 'may run', false);
  engage(match, unit, target);
  const melee = meleeOf(match, unit, target, engaged);
  askFigures(match, { input: melee });
  for (const { reason } of strike(match, melee, knownView(match, melee))?.moves ?? [])
    go(match, unit, { kind: 'BREAK_OFF', best: (place) => gapTo({ ...place, radius: 0 }, target.bases) }, reason);
}

function charge(match: Match, unit: Played, target: Played, allowance: number): void {
  const { length } = match.referee;
  const home = `within ${length(INCH)} of ${target.name}`;
  const question = `Can ${unit.name} get ${home} with a move of ${length(allowance)}? ${groundRules(match, unit)}`;
  noteDone(unit, `tried fighting ${target.index}`);
  if (!match.measured && !yesOrNo(match, about(unit, 'charge-reach', question))) return;
  const text = `Charge ${unit.name} to ${home}.`;
  if (!go(match, unit, { kind: 'CHARGE', onto: target, text }, `It ends ${home}.`)) return;
  noteDone(unit, 'moved');
  fight(match, unit, target, false);
}

function chargeChoices(match: Match, unit: Played, targets: readonly Played[]): Choice[] {
  const { allowance, objections: barred } = reachOf(match, unit, { kind: 'CHARGE' });
  const message = `It charges ${match.referee.length(allowance)} at most.`;
  return targets.map((target) => {
    const melee = meleeOf(match, unit, target, false);
    // The cheap checks come first, since the last one searches the ground.
    const objections = (): readonly Objection[] => {
      if (barred.length > 0) return barred;
      if ((knownDistance(match, unit, target) ?? 0) > allowance + widestMelee(unit, target))
        return [{ code: 'NO_ENEMY_IN_REACH', message }];
      const unarmed = objectionsToAttack(match, melee);
      return unarmed.length > 0 || !match.measured
        ? unarmed
        : objectionsToMove(match, unit, { kind: 'CHARGE', onto: target });
    };
    return {
      ...{ key: 'fight', name: 'CHARGE', label: `Charge ${target.name}`, target, objections },
      value: () => charge(match, unit, target, allowance),
      oddsFrom: () => forOdds(match, melee),
    };
  });
}

export function meleeChoices(match: Match, unit: Played): Choice[] {
  if (unit.input.fought) return [];
  const foes = foesOf(match, unit);
  const untried = match.enemiesOf(unit).filter(({ index }) => !hasDone(unit, `tried fighting ${index}`));
  const fights = untried
    .filter((enemy) => foes.includes(enemy))
    .map((target) => {
      const melee = meleeOf(match, unit, target, true);
      return {
        ...{ key: 'fight', name: 'FIGHT', label: `Fight ${target.name}`, target },
        value: () => fight(match, unit, target, true),
        objections: () => objectionsToAttack(match, melee),
        oddsFrom: () => forOdds(match, melee),
      };
    });
  const others = untried.filter((enemy) => !foes.includes(enemy));
  const mayCharge = unit.input.order === 'CHARGE' && !hasDone(unit, 'moved');
  return [...fights, ...(mayCharge ? chargeChoices(match, unit, others) : [])];
}
