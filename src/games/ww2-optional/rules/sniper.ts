import { holds, withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { sniperShelter } from '../conventions';
import { shooting, squad } from '../examples';
import { Ww2OptionalUnitActionInput } from '../inputs/actions';
import { type Rule, rule } from '../hooks';
import { isClose } from '../shelter';
import { checkHolds, checkThat } from '../troop';
import { hiddenUnits } from './hidden-units';
import { independentSoldiers } from './independent-soldiers';
import { bunkers, pillboxes } from './pillboxes';
import { trenches } from './trenches';

const marksman: Rule['asWeapon'] = {
  outOfTurn: () => true,
  ignoresCover: () => "A sniper ignores the target's cover, so `hitOn` must leave it out.",
  deniesSpecialSave: () => true,
  save: (_, { cancel }) => cancel(pillboxes, bunkers),
  cannotReach: (shot, { choose, cancel }) =>
    shot.shelter !== 'NONE' && !isClose(shot) && choose(sniperShelter)
      ? cancel(trenches, pillboxes, bunkers)
      : undefined,
  woundSlays: ({ target: { unit } }) => (unit.wounds > 1 && unit.type !== 'VEHICLE' ? 'MODEL' : undefined),
};

export const sniper = rule({
  name: 'Sniper',
  searchTerms: ['marksman', 'sharpshooter', 'ignore cover', 'instant kill'],
  text: "A sniper is an independent soldier whose shots ignore cover and allow no special save, not even a pillbox's. One wound from him kills a soldier, however many that soldier has. He may start hidden at no cost, stays hidden when he fires, and may hide again once found. He may take his shot in the enemy's action phase.",
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: { ...squad(1), rules: ['Sniper'] }, target: { models: 1, wounds: 3 }, distance: 12 }),
  grants: [independentSoldiers],
  asAttacker: { ...marksman, leaves: ({ kind }, { cancel }) => (kind === 'MELEE' ? undefined : cancel(hiddenUnits)) },
  asWeapon: {
    ...marksman,
    // Any other weapon that may have fired beside it gives the unit away.
    leaves: ({ attacker, using }, { cancel }) =>
      (using ?? attacker.arms).length === 1 ? cancel(hiddenUnits) : undefined,
  },
});

export const hide = unitAction(
  Ww2OptionalUnitActionInput,
  {
    description: 'Puts a sniper into hiding, at set-up or after he has been found.',
    check: (troop, referee) => {
      checkHolds(
        sniper,
        { ...troop, keywords: [...troop.keywords, ...troop.arms.flatMap((arm) => arm.keywords)] },
        referee,
      );
      checkThat(hiddenUnits, troop, holds(troop.keywords, hiddenUnits) && 'The unit is already hidden.', referee);
    },
  },
  (troop) =>
    withoutDice('hide', {
      summary: 'Take the sniper off the table and put a marker in his place.',
      units: changed(troop, { rules: [...new Set(troop.unit.rules), hiddenUnits.name] }),
    }),
);
