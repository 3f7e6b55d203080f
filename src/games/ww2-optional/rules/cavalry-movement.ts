import { withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { moves } from '../examples';
import { Ww2OptionalUnitActionInput } from '../inputs/actions';
import { rule } from '../hooks';
import { checkFree, checkFresh, checkThat, isMounted } from '../troop';

export const cavalryMovement = rule({
  name: 'Cavalry Movement',
  aliases: ['Cavalry'],
  searchTerms: ['horses', 'mounted', 'dismount', 'speed', 'charge range', 'cohesion'],
  text: 'Cavalry move 10 inches, or 12 along a road and 4 in difficult ground, keeping within 2 inches of each other. They charge 12 inches. Dismounting takes their whole move and their shooting, and makes them infantry for the rest of the game.',
  belongsOn: ['SITUATION'],
  related: ['Cavalry Shooting', 'Cavalry in Combat', 'Cavalry Priority'],
  example: moves({ type: 'CAVALRY', models: 5 }),
  always: {
    speeds: (troop) => (isMounted(troop) ? { open: 10, road: 12, rough: 4 } : undefined),
    cohesion: (troop) => (isMounted(troop) ? 2 : undefined),
    chargeRange: (troop) => (isMounted(troop) ? 12 : undefined),
    barred: ({ troop, from }) =>
      troop.unit.spentOn === 'DISMOUNTING' && (from === 'MOVE' || from === 'SHOOT' || from === 'CHARGE')
        ? "Dismounting takes the unit's move and its shooting."
        : undefined,
  },
});

export const dismount = unitAction(
  Ww2OptionalUnitActionInput,
  {
    description: 'Turns cavalry into infantry, for good.',
    check: (troop, referee) => {
      checkFree(troop, ['MOVE'], 'CANNOT_ACT', referee);
      checkThat(cavalryMovement, troop, !isMounted(troop) && 'Only mounted cavalry dismount.', referee);
      checkFresh(cavalryMovement, troop, 'Dismounting', referee);
    },
  },
  (troop) =>
    withoutDice('dismount', {
      summary: 'Take the horses away: the unit is infantry from now on, and neither moves nor shoots this turn.',
      units: changed(troop, { type: 'INFANTRY', spentOn: 'DISMOUNTING' }),
    }),
);
