import { measures } from '../../../engine/kit';
import { changed, rolledDistance, unitAction } from '../actions';
import { unitsAfter } from '../engagement';
import { action } from '../examples';
import { Ww2OptionalDisruptionInput } from '../inputs/actions';
import { checkCharge } from '../melee';
import { rule } from '../hooks';
import { checkFree, checkThat, isMounted, troopOf } from '../troop';

export const disruption = rule({
  name: 'Disrupt Formation',
  searchTerms: ['ride through', 'ride down', 'trample', 'knocked down', 'cavalry charge'],
  text: 'Charging cavalry may ride through infantry and not fight them. The charge is made as usual; after contact the riders may go on for D6 inches. Lay the infantry down: they get up in the next turn, and do not fight in it.',
  belongsOn: ['SITUATION'],
  example: action({ disruptFormation: { unit: { type: 'CAVALRY', models: 5 }, target: { models: 8 }, distance: 9 } }),
  always: {
    barred: ({ troop, from }) =>
      from === 'FIGHT' && troop.unit.disruptedTurns > 0
        ? 'Infantry who have been ridden down do not fight.'
        : undefined,
  },
});

export const disruptFormation = unitAction(
  Ww2OptionalDisruptionInput,
  {
    check: (troop, referee) => {
      checkFree(troop, ['CHARGE', 'FIGHT'], 'CANNOT_ATTACK', referee);
      checkThat(disruption, troop, !isMounted(troop) && 'Only mounted cavalry disrupt a formation.', referee);
    },
  },
  (attacker, referee, { distance, shelter, ...given }) => {
    const target = troopOf(given.target, 'target', referee);
    const charge = { kind: 'MELEE', attacker, target, distance, shelter } as const;
    checkCharge(charge, referee);
    if (isMounted(target) || target.unit.type === 'VEHICLE') {
      referee.object({
        code: 'CANNOT_TARGET',
        message: 'Only troops on foot are disrupted.',
        path: 'target',
        rule: disruption,
      });
    }
    const after = unitsAfter(charge, [], referee)({ attacker: attacker.unit, target: target.unit });
    const text = 'Roll a D6: the cavalry may ride on that many inches.';
    const plan = rolledDistance({ key: 'ride-on', text, dice: 1 }, (inches) => ({
      summary: `The infantry are laid down, and cannot fight next turn. The cavalry may ride on ${referee.length(inches)}.`,
      units: [
        ...changed(attacker, { ...after.attacker, moved: true }),
        ...changed(target, { ...after.target, disruptedTurns: 2 }),
      ],
      moves: [{ path: 'unit', forced: false, direction: 'FORWARD', distance: inches, reason: 'It rides through.' }],
    }));
    return { ...plan, measures: [...measures({ SUCCESS: () => 1 }), ...plan.measures] };
  },
);
