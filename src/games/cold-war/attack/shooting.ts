import { withinDiceLimit } from '../../../engine/core/limits';
import { counted } from '../../../engine/core/lists';
import { badInput, needed } from '../../../engine/core/refusal';
import { Counters, effect, note, Total } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { smokeMarkers } from '../conventions';
import type { Referee } from '../hooks';
import { mistakenTarget } from '../rules/armour';
import type { Team, Unit, UnitInput, View } from '../types';
import { canBePinned, hitsToPin, unchanged } from '../unit';
import { Damage } from './damage';
import {
  allocate,
  type Allocation,
  diceIn,
  inLineOfFire,
  rollsToHit,
  teamsCalled,
  type Volley,
} from './damage/allocation';
import { Tally } from './damage/tally';
import type { Engagement } from './engagement';
import { against } from './rolls';
import { aim, type Aimed, volleyOf } from './to-hit';
import { checkNightSight, checkSmokeScreen } from './visibility';
import { ableToFire, checkTogether, teamsToShoot } from './weapons';

function afterFiring({ attacker: { input }, target }: Engagement, aimed: readonly Aimed[]): UnitInput {
  if (target.input.type === 'AIRCRAFT') {
    const names = new Set([...aimed.map(({ weapon }) => weapon.name), ...input.firedAtAircraft]);
    return { ...input, goneToGround: false, firedAtAircraft: [...names].slice(0, input.weapons.length) };
  }
  const halted = aimed.some(({ shot, weapon, rof }) => !shot.atMovingRof && rof > (weapon.movingRof ?? 0));
  return { ...input, goneToGround: false, shot: true, shotHalted: input.shotHalted || halted };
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
  attacker: UnitInput,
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
      BAILED_OUT: () => target.input.bailedOut,
      PINNED: () => Number(target.input.pinned),
      DESTROYED: none,
      TOKENS: hits.as((count) => count * each),
    }),
    conclude: (outcome) => ({
      summary: `${counted(outcome.read(hits), 'hit')}: place ${counted(outcome.read(hits) * each, 'smoke marker')}.`,
      details: { smokeMarkers: outcome.read(hits) * each },
      units: [{ path: 'attacker', unit: attacker }, ...unchanged([target, ...passengers]), ...bystanders],
    }),
  };
}

export function planShooting(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack, attacker, target } = engagement;
  const view = viewOf(attack);
  const teams = teamsToShoot(attacker, target, referee);
  checkNightSight(view, attacker, target, referee);
  checkSmokeScreen(view, referee);
  if (teams.length === 0) return undefined;
  const fire = { attacker, teams, target, view };
  const aimed = ableToFire(attacker, attack.using, (weapon) => aim(weapon, fire, referee), referee);
  if (referee.legal) checkTogether(aimed, attacker, teams, attack.using !== undefined, referee);
  if (!referee.legal) return undefined;

  const struck = { armour: attack.facing === 'FRONT' ? 'front' : 'side', inCover: attack.bulletproofCover } as const;
  const volleys = aimed.map((each) => volleyOf(each, fire, struck, referee));
  withinDiceLimit(diceIn(volleys), 'attacker.weapons');
  const fired = afterFiring(engagement, aimed);
  if (attack.firingSmoke) return planSmoke(engagement, volleys, fired, referee);

  const counters = new Counters();
  const damage = new Damage(target, engagement.passengers, counters, referee);
  const toPin = hitsToPin(target.input.teams + target.input.lostThisStep) - target.input.hitsThisStep;
  const tally = new Tally(damage, toPin);
  const atRisk = inLineOfFire(target, attack.aimAt, attack.validTargets, 'validTargets');
  const swap = mistake(attack.mistakenFor, view.distance, target, atRisk, referee);
  const allocation = { damage, teams: atRisk, gives: () => tally.gives, hits: tally.hits, swap };
  const { steps, dealt } = allocate(volleys, allocation, referee);
  if (canBePinned(target.input) && !target.input.pinned)
    steps.push(note('pinning', `The target is pinned down by ${counted(Math.max(1, toPin), 'hit')}, saved or not.`));

  return {
    counters,
    steps,
    measures: tally.measures(dealt ? atRisk : []),
    conclude(outcome) {
      const hits = outcome.read(tally.hits);
      const { input, passengers, summary } = damage.after(outcome);
      const { unit, remark } = tally.pinning(input, hits);
      return {
        summary: hits === 0 ? 'No hits.' : `${counted(hits, 'hit')}: ${summary}${remark}`,
        units: [{ path: 'attacker', unit: fired }, { path: 'target', unit }, ...passengers, ...engagement.bystanders],
      };
    },
  };
}

/** The team that was aimed at changes places with the last of those named, which has the fewest hits. */
export function mistake(
  name: string | undefined,
  distance: number,
  target: Unit,
  teams: readonly Team[],
  referee: Referee,
): Allocation['swap'] {
  if (name === undefined) return undefined;
  const called = teamsCalled(name, target, 'mistakenFor');
  const other = teams.slice(1).findLast((team) => called.includes(team));
  if (!other) throw badInput('mistakenFor', 'name a team that can take hits, other than the one aimed at');
  referee.cite(mistakenTarget);
  const tooClose = target.input.type === 'TANK' || target.input.type === 'UNARMOURED_TANK' ? 8 : 4;
  if (distance <= tooClose) {
    referee.warn(`No target is mistaken within ${referee.length(tooClose)}, so no hits are swapped.`);
    return undefined;
  }
  const text = `Roll for Mistaken Target: a pass swaps the hits of the team aimed at with those of ${other.name}.`;
  return { test: against(3, { key: 'mistaken-target', text, roller: target.path }, referee), with: other };
}
