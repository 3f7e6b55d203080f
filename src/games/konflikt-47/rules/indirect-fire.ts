import { crew, shooting } from '../examples';
import { onPage, rule } from '../hooks';
import type { Shot } from '../types';

const UNRANGED = 6;
const ZEROED_IN = 2;

function needsOf({ unit, target, attack, order }: Shot): number {
  const { rangedIn } = unit.input;
  const moved = [order, target.input.order].some((each) => each === 'ADVANCE' || each === 'RUN') || attack.targetMoved;
  return rangedIn && !moved && rangedIn.targetId === target.input.id ? rangedIn.needs : UNRANGED;
}

export const indirectFire = rule({
  name: 'Indirect Fire',
  aliases: ['Indirect'],
  searchTerms: ['mortar', 'ranging in', 'zeroed in', 'minimum range', 'lob', 'artillery'],
  text: 'The shot hits on a 6, with no modifiers. It needs one less each turn that it fires at the same target and neither unit has moved, down to 2+, and 2+ as soon as it has hit. It strikes top armour, and cannot be made inside its minimum range or from Ambush.',
  belongsOn: ['WEAPON'],
  related: ['HE', 'Howitzer', 'Open-Topped'],
  source: onPage(66),
  example: shooting(crew('Medium mortar'), { models: 10 }, 30),
  asWeapon: { indirect: () => true },
  always: {
    cannotFire: ({ indirect, order, weapon }) =>
      indirect && order === 'AMBUSH' ? `${weapon.name} cannot fire indirectly from Ambush.` : undefined,
    fixedToHit: (shot) => (shot.indirect ? needsOf(shot) : undefined),
    afterAttack: (shot) => {
      if (!shot.indirect) return undefined;
      const afterAMiss = Math.max(ZEROED_IN, needsOf(shot) - 1);
      return {
        after: (unit, outcome) => ({
          ...unit,
          rangedIn: { needs: outcome.read(shot.landed) > 0 ? ZEROED_IN : afterAMiss, targetId: shot.target.input.id },
        }),
      };
    },
  },
});

export const howitzer = rule({
  name: 'Howitzer',
  searchTerms: ['open sights', 'direct fire', 'field gun'],
  text: 'The gun fires over open sights as any other does, or indirectly at 24" or more. Set `indirect` on the attack for the second.',
  belongsOn: ['WEAPON'],
  source: onPage(65),
  example: shooting(crew('Medium howitzer', { type: 'ARTILLERY' }), { models: 10 }, 30, { indirect: true }),
  asWeapon: { indirect: ({ asked }) => asked },
});
