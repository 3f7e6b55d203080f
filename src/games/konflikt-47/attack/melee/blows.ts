import { note, type Step } from '../../../../engine/dice';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import { handToHand } from './hand-to-hand';
import { pointBlank } from './point-blank';
import { type Side, type Strike, toHitMoving, TOO_FAST } from './side';

function stepsOf(strike: Strike, referee: Referee): Step[] {
  const moving = toHitMoving(strike, referee);
  if (moving === TOO_FAST) return [note('too-fast', `The ${strike.foe.unit.path} has a Run order, and cannot be hit.`)];
  return (strike.side.fights === 'POINT_BLANK_FIRE' ? pointBlank : handToHand)(strike, moving, referee);
}

/** Of the vehicles that are assaulted, only a walker that is built for it might. */
function strikesBack({ unit }: Side, attacker: Side, referee: Referee): boolean {
  if (!unit.vehicle) return true;
  const able = referee.peek('walkerAssaults', undefined, { asUnit: unit.keywords }).length > 0;
  return able && unit.input.type === 'WALKER' && !attacker.unit.vehicle && referee.choose(open.assaultedWalker);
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
  if (!terrified && alike && !referee.choose(open.strikeOrder)) {
    const atOnce = note('strike-order', 'Both sides strike at once: models that fall still make their attacks.');
    return { steps: [...strike(attacker, target), ...strike(target, attacker), atOnce], hurt: [target, attacker] };
  }
  const targetFirst = !terrified && !alike && target.fights === 'POINT_BLANK_FIRE';
  const [first, second] = targetFirst ? [target, attacker] : [attacker, target];
  const steps = [...strike(first, second), ...second.harm.afterCasualties(referee), ...strike(second, first, true)];
  return { steps, hurt: [first] };
}
