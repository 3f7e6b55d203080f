import { all, change, note, once, type Path, roll, type Roll, type Step } from '../../../../engine/dice';
import { moraleCheck } from '../../actions/morale';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import { damageValueOf, isArmoured } from '../../unit';
import { saveAgainst } from '../damage';
import { damageResult, knockedOut } from '../damage/vehicles';
import type { Side } from './side';

function rammed({ unit: target, harm }: Side, by: Side, drawn: boolean, referee: Referee): Path {
  const hit = { striker: by.unit, target, facing: 'FRONT', printedPen: 0, pen: 0 } as const;
  const { unless } = saveAgainst(hit, referee);
  if (!isArmoured(target) || (!drawn && referee.choose(open.ramming))) return unless(knockedOut(harm));
  harm.may.catchFire = 1;
  return unless(damageResult(hit, harm, drawn, referee));
}

function ram(attacker: Side, target: Side, referee: Referee): Step {
  const die = ({ unit }: Side): [Roll, number] => {
    const thrown = { key: 'ram', roller: unit.path, sides: 6 };
    const { total, modifiers } = referee.modified(thrown, [{ value: damageValueOf(unit), reason: 'Damage value' }]);
    const text = `Roll a D6 and add ${total}. The vehicle with the lower total is damaged; on a tie both are, superficially.`;
    return [{ ...thrown, text, modifiers }, total];
  };
  const [[ours, ourBonus], [theirs, theirBonus]] = [die(attacker), die(target)];
  const [won, lost] = [rammed(target, attacker, false, referee), rammed(attacker, target, false, referee)];
  const tied = all(rammed(target, attacker, true, referee), rammed(attacker, target, true, referee));
  const by = (lead: number): Path => (lead > 0 ? won : lead < 0 ? lost : tied);
  return once(roll(ours, (our) => roll(theirs, (their) => by(our + ourBonus - their - theirBonus))));
}

/** An assault in which no blows are struck: any vehicle against a gun, and a tank against anything. */
export function overrun(attacker: Side, target: Side, referee: Referee): Step[] | undefined {
  const { unit, harm, around } = target;
  if (!attacker.unit.vehicle) return undefined;
  if (unit.input.type === 'ARTILLERY') {
    return [note('overrun', 'The gun is crushed, with no roll.'), change((state) => harm.lost.set(state, unit.models))];
  }
  if (attacker.unit.input.type === 'WALKER') return undefined;
  if (unit.vehicle) return [ram(attacker, target, referee)];
  const scatter = note('overrun', 'Infantry that hold their nerve step aside unhurt, and the tank drives through.');
  return unit.unshakeable ? [scatter] : [moraleCheck(harm, around, { pinsShown: 0 }, referee), scatter];
}
