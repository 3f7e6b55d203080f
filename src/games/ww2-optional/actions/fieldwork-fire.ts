import { counted } from '../../../engine/core/lists';
import { allNeeded } from '../../../engine/core/refusal';
import { all, Counters, effect, nothing, pool, Total } from '../../../engine/dice';
import { checked } from '../../../engine/inputs/validate';
import { measures } from '../../../engine/kit';
import { readEngagement } from '../attack';
import { unitsAfter } from '../attack/engagement';
import { d6 } from '../attack/rolls';
import { checkShooting, toHit, volleysOf } from '../attack/shooting';
import { havingFired } from '../attack/weapons';
import { Ww2OptionalFieldworkFireInput } from '../inputs/actions';
import { Ww2OptionalAttackInput } from '../inputs/attack';
import { changed } from '../unit';
import { action } from './action';

/** A fieldwork is aimed at as a lone target in the open would be. */
const FIELDWORK = { models: 1 };

export const fireAtFieldwork = action({
  input: Ww2OptionalFieldworkFireInput,
  description: 'Counts the hits on a minefield, for `detonateMinefield`, or damages a pillbox, for `escapePillbox`.',
  plan: (attacker, referee, { unit, damageOn, ...aim }) => {
    const attack = checked(Ww2OptionalAttackInput, { ...aim, attacker: FIELDWORK, target: FIELDWORK }, referee.work);
    const engagement = { ...readEngagement(attack, referee), attacker };
    const { firing = [], needs = [] } = checkShooting(engagement, referee) ?? {};
    allNeeded(needs);
    if (!referee.legal) return undefined;

    const [hits, damage] = [new Total(), new Total()];
    const text = (needs: number): string => `Roll a D6 for each hit: it damages the fieldwork on ${needs}+.`;
    const harm = damageOn && d6({ key: 'to-damage', roller: 'unit', on: damageOn, text }, referee);
    const hit = all(effect(undefined, hits.plus()), harm ? harm(effect(undefined, damage.plus())) : nothing);
    const sides = { attacker: havingFired(engagement, firing, referee), target: unit };
    const after = unitsAfter({ ...engagement, firing }, referee)(sides).attacker;
    return {
      counters: new Counters(),
      steps: volleysOf(engagement, firing, referee).map((shot) => pool(shot.dice, toHit(shot, false, referee)(hit))),
      measures: measures({ HITS: hits, ...(harm && { SUCCESS: damage.as((count) => Number(count > 0)) }) }),
      conclude: (outcome) => ({
        summary: `${counted(outcome.read(hits), 'hit')}${outcome.read(damage) > 0 ? ', and the fieldwork is damaged' : ''}.`,
        units: changed(attacker, after),
      }),
    };
  },
});
