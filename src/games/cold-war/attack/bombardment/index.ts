import { counted, itemAt, remembered } from '../../../../engine/core/lists';
import { badInput } from '../../../../engine/core/refusal';
import {
  Counters,
  type Effect,
  effect,
  note,
  nothing,
  once,
  type Path,
  perTarget,
  pool,
  type Step,
  when,
} from '../../../../engine/dice';
import type { Plan } from '../../../../engine/kit';
import type { Referee } from '../../hooks';
import { repeatBombardment } from '../../rules/artillery';
import type { Blow, TeamKind, Unit } from '../../types';
import { canBePinned, ratingOf } from '../../unit';
import { Damage } from '../damage';
import { inLineOfFire } from '../damage/allocation';
import { Tally } from '../damage/tally';
import type { Engagement } from '../engagement';
import { figure } from '../figures';
import { against, rerollOf, rollToHit } from '../rolls';
import { type Battery, batteryOf, checkOnTheGround } from './battery';
import { ORDINALS, rangedInOn, rangeIn } from './ranging-in';

export const CLEAR_OF_AIRCRAFT = 8;
/** So few weapons reroll their hits, and so many their misses. */
export const [FEW_GUNS, MANY_GUNS] = [2, 5];

/** A battery with no spotter spots for itself. */
function unspotted({ unseen, outOfSight, spotter }: Engagement['attack']): boolean {
  return unseen || (outOfSight && !spotter);
}

/** One bombardment takes a ruling for each unit under its template, so the battery's own earlier fire is no bar to it. */
function goingOn({ attack, attacker }: Engagement, referee: Referee): Unit {
  const fired = attacker.input.fired.filter(({ bombardment }) => !bombardment);
  if (fired.length === attacker.input.fired.length || !(attack.repeat || attack.rangedInOn)) return attacker;
  referee.warn('The battery has bombarded this turn. The target is taken to be another unit under that same template.');
  return { ...attacker, input: { ...attacker.input, fired } };
}

function checkAimingPoint({ attack, attacker, target }: Engagement, { template }: Battery, referee: Referee): void {
  const { nearestFriend, repeat } = attack;
  const limit = attacker.input.type === 'AIRCRAFT' ? CLEAR_OF_AIRCRAFT : template.clearOfFriends;
  const object = (path: string, message: string): void => referee.object({ code: 'CANNOT_TARGET', message, path });
  if (nearestFriend !== undefined && nearestFriend <= limit)
    object('nearestFriend', `The template may not be within ${referee.length(limit)} of a friendly team.`);
  checkOnTheGround(target, referee);
  if (unspotted(attack) && !repeat)
    object(attack.unseen ? 'unseen' : 'outOfSight', 'The spotter must see the aiming point to range in on it.');
}

function toHit(
  { attack, target }: Engagement,
  { weapon, teams: guns }: Battery,
  attempt: number,
  hit: Effect,
  referee: Referee,
): Path {
  const text = 'Roll to hit for each team under the template.';
  const described = { key: 'to-hit', text, roller: 'attacker', weapon: weapon.name };
  const roll = against(ratingOf(target, 'hitOn', referee), described, referee, [
    { value: attempt - 1, reason: `Ranged in on the ${itemAt(ORDINALS, attempt - 1)} attempt` },
    unspotted(attack) && { value: 1, reason: 'The spotter cannot see the aiming point' },
    ...referee.ask('bombardmentToHit', undefined, { asWeapon: weapon.keywords }),
  ]);
  const again = (text: string): Path => rollToHit(rerollOf(roll, text), hit, nothing);
  return rollToHit(
    roll,
    guns <= FEW_GUNS ? again('Reroll each hit, as only one or two weapons fire.') : hit,
    guns >= MANY_GUNS ? again('Reroll each miss, as five or more weapons fire.') : nothing,
  );
}

export function planBombardment(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack, attacker, target, spotter } = engagement;
  if (attack.repeat && attack.rangedInOn !== undefined)
    throw badInput('rangedInOn', 'a repeat bombardment does not range in: leave it out');
  const battery = batteryOf(goingOn(engagement, referee), attack, referee);
  if (battery) checkAimingPoint(engagement, battery, referee);
  if (attack.repeat) referee.cite(repeatBombardment);
  const message = 'The battery has no ranged-in marker to repeat on.';
  if (attack.repeat && attacker.input.rangedIn === false)
    referee.object({ code: 'CANNOT_ATTACK', message, path: 'repeat', rule: repeatBombardment });
  if (!battery || !referee.legal) return undefined;
  if (attack.distance === undefined) referee.warn('The range to the aiming point was not checked: give `distance`.');
  const wanted = "how many of the target's teams lie under the template";
  const count = Math.min(
    figure(attack.teamsUnderTemplate, 'teamsUnderTemplate', wanted, referee),
    attack.teamsUnderTemplate ?? 1,
  );
  const teams = inLineOfFire(target, attack.aimAt, count, 'teamsUnderTemplate');

  const counters = new Counters();
  const known = attack.repeat ? 1 : attack.rangedInOn;
  const { attempt, possible, steps } = known
    ? rangedInOn(known, counters)
    : rangeIn(attacker, spotter, attack, counters, referee);
  const struck = counters.add(1);
  const damage = new Damage(target, engagement.passengers, counters, referee);
  const tally = new Tally(damage, 1, (hits) => [hits, struck.of]);
  const hit = effect((state) => struck.set(state, 1));
  const shelling = possible.map((number) => {
    const die = once(toHit(engagement, battery, number, hit, referee));
    const condition = `it ranges in on the ${itemAt(ORDINALS, number - 1)} attempt`;
    return known ? die : when(condition, (state) => attempt.of(state) === number, die);
  });
  const by = attack.repeat ? 'REPEAT' : 'BOMBARDMENT';
  const blow: Blow = { weapon: battery.weapon, from: 'attacker', by, armour: 'top', inCover: attack.bulletproofCover };
  const byEffect = new Map<Path, Step[]>();
  const effects = new Map<TeamKind, Path>();
  const targets = teams.map((team) => {
    const effect = remembered(effects, team.kind, (kind) => damage.effectOf(blow, kind));
    const its = remembered(byEffect, effect, () => [
      ...shelling,
      pool(struck.of, effect),
      ...damage.steps([effect], teams, 1).steps,
    ]);
    return damage.target(team, { steps: its, gives: tally.gives }, attempt);
  });
  const side = referee.length(battery.template.side);
  const template = note('template', `Lay a ${side} square template on the aiming point.`);
  const harmless = byEffect.size === 1 && byEffect.has(nothing);
  const noHarm = harmless ? [note('no-harm', 'Hits cannot harm the target, and need no save.')] : [];
  const pinning = canBePinned(target.input)
    ? [note('pinning', 'A single hit pins the target down, saved or not.')]
    : [];

  return {
    counters,
    steps: [template, ...steps, perTarget(targets), ...noHarm, ...pinning],
    measures: tally.measures(teams, (state) => Math.min(1, attempt.of(state))),
    conclude(outcome) {
      const [hits, number] = [outcome.read(tally.hits), attempt.of(outcome.state)];
      const { input, passengers, moves, summary } = damage.after(outcome);
      const { unit, remark } = tally.pinning(input, hits);
      const fired = { ...battery.after(number > 0), rangedIn: number > 0 };
      const effect = hits === 0 ? 'No hits.' : `${counted(hits, 'hit')}: ${summary}${remark}`;
      const ranging = known ? '' : `It ranges in on the ${ORDINALS[number - 1] ?? ''} attempt. `;
      return {
        summary: number === 0 ? 'The battery fails to range in.' : ranging + effect,
        moves,
        details: { rangedInOn: number || undefined },
        units: [{ path: 'attacker', unit: fired }, { path: 'target', unit }, ...passengers, ...engagement.bystanders],
      };
    },
  };
}
