import { withinDiceLimit } from '../../../engine/core/limits';
import { counted } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { Counters, effect, note, Total } from '../../../engine/dice';
import { measures, type Plan, weaponsInUse } from '../../../engine/kit';
import { smokeMarkers } from '../conventions';
import type { Referee } from '../hooks';
import { mistakenTarget } from '../rules/armour';
import type { Team, Unit, UnitInput, View } from '../types';
import { canBePinned, hitsToPin, unchanged } from '../unit';
import { firedNow, hidesWhileFiring } from '../weapons';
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
import { figure } from './figures';
import { against } from './rolls';
import { aim, type Aimed, type Fire, volleyOf } from './to-hit';
import { checkSight } from './visibility';
import { ableToFire, checkTogether, teamsToShoot } from './weapons';

function afterFiring({ attacker, target, teams }: Fire, aimed: readonly Aimed[], referee: Referee): UnitInput {
  const weapons = aimed.map(({ weapon }) => weapon);
  const { input } = attacker;
  const fired = firedNow(attacker, weapons, teams);
  if (target.input.type === 'AIRCRAFT') {
    const names = new Set([...aimed.map(({ weapon }) => weapon.name), ...input.firedAtAircraft]);
    return { ...input, fired, goneToGround: false, firedAtAircraft: [...names].slice(0, input.weapons.length) };
  }
  const halted = aimed.some(({ shot, weapon, rof }) => !shot.atMovingRof && rof > (weapon.movingRof ?? 0));
  const goneToGround = input.goneToGround && hidesWhileFiring(weapons, referee);
  return { ...input, fired, goneToGround, shot: true, shotHalted: input.shotHalted || halted };
}

/** Each weapon's shot copies this, and the whole attack has too many fields to copy quickly. */
function viewOf(attack: Engagement['attack'], referee: Referee): Required<View> {
  const { concealed, night, throughSmoke, throughSmokeScreen, outOfArc, overFriends, firingSmoke } = attack;
  const distance = figure(attack.distance, 'distance', 'the range to the target', referee);
  const outOfSight = attack.outOfSight || attack.unseen;
  return {
    distance,
    outOfSight,
    concealed,
    night,
    throughSmoke,
    throughSmokeScreen,
    outOfArc,
    overFriends,
    firingSmoke,
  };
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

/** Which of a unit's teams and weapons are told to fire. Left out, all that can. */
type Firers = Pick<Engagement['attack'], 'using' | 'teamsFiring'>;

/** The first of the teams that carry a weapon in use. */
function someOf(ready: readonly Team[], attacker: Unit, { using, teamsFiring }: Firers): readonly Team[] {
  if (teamsFiring === undefined) return ready;
  const weapons = weaponsInUse(attacker.weapons, using);
  const armed = ready.filter(({ kind }) => kind.weapons.some((weapon) => weapons.includes(weapon)));
  if (teamsFiring > armed.length) throw badInput('teamsFiring', `only ${armed.length} can fire: give that at most`);
  return armed.slice(0, teamsFiring);
}

/** The teams that fire, and each weapon's shot. It objects if there can be none. */
export function takeAim(
  { attacker, target, view }: Omit<Fire, 'teams'>,
  firers: Firers,
  referee: Referee,
): { readonly teams: readonly Team[]; readonly aimed: readonly Aimed[] } {
  const ready = teamsToShoot(attacker, target, referee);
  checkSight(view, attacker, target, referee);
  if (ready.length === 0) return { teams: [], aimed: [] };
  const fire = { attacker, teams: someOf(ready, attacker, firers), target, view };
  return { ...fire, aimed: ableToFire(attacker, firers.using, (weapon) => aim(weapon, fire, referee), referee) };
}

export function planShooting(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack, attacker, target } = engagement;
  const view = viewOf(attack, referee);
  const { teams, aimed } = takeAim({ attacker, target, view }, attack, referee);
  if (referee.legal) checkTogether(aimed, attacker, teams, attack.using !== undefined, referee);
  if (!referee.legal) return undefined;

  const fire = { attacker, teams, target, view };
  const struck = { armour: attack.facing === 'FRONT' ? 'front' : 'side', inCover: attack.bulletproofCover } as const;
  const volleys = aimed.map((each) => volleyOf(each, fire, struck, referee));
  withinDiceLimit(diceIn(volleys), 'attacker.weapons');
  const fired = afterFiring(fire, aimed, referee);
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
      const { input, passengers, moves, summary } = damage.after(outcome);
      const { unit, remark } = tally.pinning(input, hits);
      return {
        summary: hits === 0 ? 'No hits.' : `${counted(hits, 'hit')}: ${summary}${remark}`,
        moves,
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
