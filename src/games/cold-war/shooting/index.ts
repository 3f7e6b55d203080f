import { withinDiceLimit } from '../../../engine/core/limits';
import { counted, sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { Counters, effect, note, Total } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { teamsAbleTo } from '../able';
import { smokeMarkers } from '../conventions';
import { Damage } from '../damage';
import { allocate, inLineOfFire, rollsToHit, type Volley } from '../damage/allocation';
import { Tally } from '../damage/tally';
import type { Engagement } from '../engagement';
import type { Card, Referee, View } from '../hooks';
import { mistake } from '../rules/mistaken-target';
import { checkNightSight } from '../rules/night';
import { checkSmokeScreen } from '../rules/smoke';
import { canBePinned, hitsToPin } from '../unit';
import { aim, type Aimed, volleyOf } from './volleys';
import { ableToFire, checkTogether } from './weapons';

function afterFiring({ attacker: { card }, target }: Engagement, aimed: readonly Aimed[]): Card {
  if (target.card.type === 'AIRCRAFT') {
    const names = new Set([...aimed.map(({ weapon }) => weapon.name), ...card.firedAtAircraft]);
    return { ...card, goneToGround: false, firedAtAircraft: [...names].slice(0, card.weapons.length) };
  }
  const halted = aimed.some(({ shot, weapon, rof }) => !shot.atMovingRof && rof > (weapon.movingRof ?? 0));
  return { ...card, goneToGround: false, shot: true, shotHalted: card.shotHalted || halted };
}

/** Each weapon's shot copies this, and the whole attack has too many fields to copy quickly. */
function viewOf(attack: Engagement['attack']): Required<View> {
  const { concealed, night, throughSmoke, throughSmokeScreen, outOfArc, overFriends, firingSmoke } = attack;
  const distance = needed(attack.distance, 'distance', 'the range to the target');
  return { distance, concealed, night, throughSmoke, throughSmokeScreen, outOfArc, overFriends, firingSmoke };
}

function planSmoke(
  { target, bystanders, passengers }: Engagement,
  volleys: readonly Volley[],
  attacker: Card,
  referee: Referee,
): Plan {
  const hits = new Total();
  const hit = effect(undefined, hits.plus());
  const each = referee.choose(smokeMarkers);
  const { pools, notes } = rollsToHit(volleys, () => hit);
  const text = `Each hit places ${counted(each, 'smoke marker')} on the target and does no harm. The smoke lifts in the firer's next Starting Step.`;
  const none = hits.as(() => 0);
  return {
    counters: new Counters(),
    steps: [...pools, ...notes, note('place-smoke', text)],
    measures: measures({
      HITS: hits,
      CASUALTIES: none,
      BAILED_OUT: () => target.card.bailedOut,
      PINNED: () => Number(target.card.pinned),
      DESTROYED: none,
      TOKENS: hits.as((count) => count * each),
    }),
    conclude: (outcome) => ({
      summary: `${counted(outcome.read(hits), 'hit')}: place ${counted(outcome.read(hits) * each, 'smoke marker')}.`,
      details: { smokeMarkers: outcome.read(hits) * each },
      units: [
        { path: 'attacker', unit: attacker },
        ...[target, ...passengers].map(({ path, card }) => ({ path, unit: card })),
        ...bystanders,
      ],
    }),
  };
}

export function planShooting(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack, attacker, target } = engagement;
  const view = viewOf(attack);
  const teams = teamsAbleTo(
    attacker,
    [target.card.type === 'AIRCRAFT' ? 'SHOOT_UP' : 'SHOOT'],
    'CANNOT_ATTACK',
    referee,
  );
  checkNightSight(view, attacker, target, referee);
  checkSmokeScreen(view, referee);
  if (teams.length === 0) return undefined;
  const fire = { attacker, teams, target, view };
  const aimed = ableToFire(attacker, attack.using, (weapon) => aim(weapon, fire, referee), referee);
  if (referee.legal) checkTogether(aimed, attacker, teams, attack.using !== undefined, referee);
  if (!referee.legal) return undefined;

  const struck = { armour: attack.facing === 'FRONT' ? 'front' : 'side', inCover: attack.bulletproofCover } as const;
  const volleys = aimed.map((each) => volleyOf(each, fire, struck, referee));
  withinDiceLimit(
    sum(volleys, ({ dice }) => dice),
    'attacker.weapons',
  );
  const fired = afterFiring(engagement, aimed);
  if (attack.firingSmoke) return planSmoke(engagement, volleys, fired, referee);

  const counters = new Counters();
  const damage = new Damage(target, engagement.passengers, counters, referee);
  const toPin = hitsToPin(target.card.teams + target.card.lostThisStep) - target.card.hitsThisStep;
  const tally = new Tally(damage, toPin);
  const atRisk = inLineOfFire(target, attack.aimAt, attack.validTargets, 'validTargets');
  const swap = mistake(attack.mistakenFor, view.distance, target, atRisk, referee);
  const { steps, dealt } = allocate(
    volleys,
    { damage, teams: atRisk, gives: () => tally.gives, hits: tally.hits, swap },
    referee,
  );
  if (canBePinned(target.card) && !target.card.pinned)
    steps.push(note('pinning', `The target is pinned down by ${counted(Math.max(1, toPin), 'hit')}, saved or not.`));

  return {
    counters,
    steps,
    measures: tally.measures(dealt ? atRisk : []),
    conclude(outcome) {
      const hits = outcome.read(tally.hits);
      const { card, passengers, summary } = damage.after(outcome);
      const { unit, remark } = tally.pinning(card, hits);
      return {
        summary: hits === 0 ? 'No hits.' : `${counted(hits, 'hit')}: ${summary}${remark}`,
        units: [{ path: 'attacker', unit: fired }, { path: 'target', unit }, ...passengers, ...engagement.bystanders],
      };
    },
  };
}
