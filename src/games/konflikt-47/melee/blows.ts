import { note, type Step } from '../../../engine/dice';
import { holds } from '../../../engine/kit';
import { assaultedWalker, strikeOrder } from '../conventions';
import type { Referee } from '../hooks';
import { assault } from '../rules/weapon-keywords';
import { handToHand } from './hand-to-hand';
import { pointBlank } from './point-blank';
import { type Side, type Strike, TOO_FAST, toHitMoving } from './side';

function stepsOf(strike: Strike, referee: Referee): Step[] {
  const moving = toHitMoving(strike, referee);
  if (moving === TOO_FAST) return [note('too-fast', `The ${strike.foe.unit.path} has a Run order, and cannot be hit.`)];
  return (strike.side.fights === 'POINT_BLANK_FIRE' ? pointBlank : handToHand)(strike, moving, referee);
}

/** Of the vehicles that are assaulted, only a walker that is built for it might. */
function strikesBack({ unit }: Side, attacker: Side, referee: Referee): boolean {
  if (!unit.vehicle) return true;
  const able = unit.given.type === 'WALKER' && !attacker.unit.vehicle && holds(unit.keywords, assault);
  return able && referee.choose(assaultedWalker);
}

interface Blows {
  readonly steps: readonly Step[];
  /** The sides whose last casualties have yet to have their effect. */
  readonly hurt: readonly Side[];
}

/** Both sides' blows, in order. */
export function blows(opening: Omit<Strike, 'second'>, terrified: boolean, referee: Referee): Blows {
  const { side: attacker, foe: target } = opening;
  const strike = (side: Side, foe: Side, second = false): Step[] => stepsOf({ ...opening, side, foe, second }, referee);
  if (!strikesBack(target, attacker, referee)) return { steps: strike(attacker, target), hurt: [target] };
  const alike = attacker.fights === target.fights;
  if (!terrified && alike && !referee.choose(strikeOrder)) {
    const atOnce = note('strike-order', 'Both sides strike at once: models that fall still make their attacks.');
    return { steps: [...strike(attacker, target), ...strike(target, attacker), atOnce], hurt: [target, attacker] };
  }
  const targetFirst = !terrified && !alike && target.fights === 'POINT_BLANK_FIRE';
  const [first, second] = targetFirst ? [target, attacker] : [attacker, target];
  const steps = [...strike(first, second), ...second.fortunes.afterCasualties(referee), ...strike(second, first, true)];
  return { steps, hurt: [first] };
}
