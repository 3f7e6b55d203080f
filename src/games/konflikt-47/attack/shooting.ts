import { counted } from '../../../engine/core/lists';
import { allNeeded, needed } from '../../../engine/core/refusal';
import { Counters, Total } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { checkOrder } from '../actions/orders';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Cover } from '../inputs/attack';
import type { Konflikt47UnitInput, Order } from '../inputs/unit';
import type { Firing, Shot, Unit } from '../types';
import { damageValuesOf, isArmoured } from '../unit';
import { pickedCasualties } from './damage/troops';
import { bystanders, type Engagement, pickingFor } from './engagement';
import { Harm } from './harm';
import { moraleAfter } from './morale';
import { pinNote, stepsOf, volleyOf } from './volley';
import { firedAfter, holdersFor, readyWeapon, shotHolders, weaponsFiring, withLinked } from './weapons';

export function checkMayShoot(unit: Unit, order: Order, referee: Referee): void {
  const message = `A unit cannot shoot on a ${order} order.`;
  if (order === 'RUN' || order === 'RALLY' || order === 'DOWN')
    referee.object({ code: 'CANNOT_ATTACK', message, path: `${unit.path}.order` });
  checkOrder(unit, order, 'CANNOT_ATTACK', referee);
}

/** Smoke does not hinder shells that are lobbed over it. */
function smokeFor(firing: Firing, { attack }: Engagement, referee: Referee): Cover | 'BLOCKED' {
  if (!attack.throughSmoke || firing.indirect || referee.one('seesClearly', undefined, holdersFor(firing)))
    return 'NONE';
  return referee.choose(open.smoke);
}

function checkSeen(firing: Firing, engagement: Engagement, distance: number, referee: Referee): void {
  const { night, visibility, outOfSight } = engagement.attack;
  if (outOfSight && firing.indirect) referee.warn('The target is out of sight, so a spotter is taken to see it.');
  else if (outOfSight && !firing.aircraft)
    referee.object({
      code: 'NO_LINE_OF_SIGHT',
      message: `${firing.weapon.name} needs to see its target.`,
      path: 'outOfSight',
    });
  const object = (message: string, path: string): void => referee.object({ code: 'CANNOT_TARGET', message, path });
  if (smokeFor(firing, engagement, referee) === 'BLOCKED')
    object(`Smoke hides the target from ${firing.weapon.name}.`, 'throughSmoke');
  if (!night || referee.one('seesClearly', undefined, holdersFor(firing))) return;
  const accepted = 'how far the scenario lets the attacker see at night';
  if (visibility === undefined) allNeeded([[visibility, 'visibility', accepted], ...damageValuesOf(engagement.target)]);
  const sight = needed(visibility, 'visibility', accepted);
  if (distance > sight)
    object(`${firing.weapon.name} can be aimed only ${referee.length(sight)} in the dark.`, 'visibility');
}

function coverFrom(firing: Firing, engagement: Engagement, referee: Referee): Cover {
  const { cover, inBuilding } = engagement.attack;
  const covers = [cover, smokeFor(firing, engagement, referee)];
  const dugIn = referee.one('dugIn', undefined, { asTarget: engagement.target.keywords });
  if (inBuilding || dugIn || covers.includes('HARD')) return 'HARD';
  return covers.includes('SOFT') ? 'SOFT' : 'NONE';
}

function afterShooting(
  { attack, attacker }: Engagement,
  firings: readonly Firing[],
  order: Order,
  referee: Referee,
): Konflikt47UnitInput {
  const { input } = attacker;
  if (attack.aircraft) return { ...input, hidden: undefined, order: input.order === 'AMBUSH' ? 'DOWN' : input.order };
  const spent = order === 'AMBUSH' ? referee.choose(open.ambushFire) : order;
  const after = {
    ...input,
    hidden: undefined,
    fired: firedAfter(attacker, withLinked(attacker, firings, referee)),
  };
  if (attack.reaction) return { ...after, order: input.order && spent };
  // A second request is the same activation, so what the first ranged in still holds.
  return { ...after, order: spent, cannotRun: false, rangedIn: input.fired?.length ? input.rangedIn : undefined };
}

function shotOf(firing: Firing, engagement: Engagement, distance: number, referee: Referee): Shot {
  const { attack, target } = engagement;
  const atArmour = !attack.aircraft && isArmoured(target);
  const cover = coverFrom(firing, engagement, referee);
  return { ...firing, target, attack, cover, atArmour, longRange: distance > firing.weapon.range / 2 };
}

function shotsFired(engagement: Engagement, order: Order, distance: number, referee: Referee): Shot[] {
  const { attack, attacker: unit } = engagement;
  const { reaction, indirect, round, outOfArc, aircraft } = attack;
  const ready = (asked: Firing): Firing => {
    const firing = readyWeapon(asked, distance, referee);
    if (referee.legal) checkSeen(firing, engagement, distance, referee);
    const shot = referee.legal && shotOf(firing, engagement, distance, referee);
    if (shot) referee.forbid(referee.ask('cannotTarget', shot, shotHolders(shot)), 'CANNOT_TARGET', 'target');
    return firing;
  };
  const how = { unit, order, reaction, indirect, round, outOfArc, aircraft };
  const firings = weaponsFiring(how, attack.using, ready, referee);
  if (referee.legal && indirect && !firings.some((firing) => firing.indirect)) {
    referee.object({ code: 'CANNOT_FIRE', message: 'None of these weapons can fire indirectly.', path: 'indirect' });
  }
  return referee.legal ? firings.map((firing) => shotOf(firing, engagement, distance, referee)) : [];
}

export function planShooting(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack, attacker, target, aroundTarget } = engagement;
  const accepted = 'the range from the attacker to the target';
  if (attack.distance === undefined) allNeeded([[attack.distance, 'distance', accepted], ...damageValuesOf(target)]);
  const distance = needed(attack.distance, 'distance', accepted);
  // Flak fires out of turn, whatever order the unit has had, unless it is Down.
  const { order: shown = 'FIRE' } = attacker.input;
  const order = attack.aircraft && shown !== 'DOWN' ? 'FIRE' : shown;
  checkMayShoot(attacker, order, referee);
  if (attack.reaction)
    referee.forbid(referee.ask('cannotReact', 'FIREFIGHT', { asUnit: attacker.keywords }), 'CANNOT_ATTACK', 'reaction');
  const shots = referee.legal ? shotsFired(engagement, order, distance, referee) : [];
  if (!referee.legal) return undefined;

  const counters = new Counters();
  const harm = new Harm(target, counters, pickingFor(target, attack, referee));
  const hits = new Total();
  const volleys = shots.map((shot) => volleyOf(shot, { counters, harm, friends: aroundTarget.friends, hits }, referee));
  const followUps = volleys.flatMap((volley) => volley.followUps);
  const removal = followUps.find(({ removes }) => removes)?.removes;
  const casualties = [...pickedCasualties(harm, attacker.path, referee), ...harm.afterCasualties(referee)];
  const morale = moraleAfter(harm, volleys, aroundTarget, referee);
  const fired = afterShooting(engagement, shots, order, referee);
  const lastSteps = followUps.flatMap(({ steps = [] }) => steps);
  const others = bystanders(engagement, harm, referee);

  return {
    counters,
    steps: [...stepsOf(volleys), ...pinNote(volleys), ...casualties, ...morale.steps, ...lastSteps],
    measures: measures({
      HITS: hits,
      DAMAGE: harm.lost.of,
      CASUALTIES: harm.lost.of,
      PINS: harm.pins,
      PINNED: (state) => Number(target.pins + harm.pins(state) > 0),
      MORALE_CHECK: (state) => Number(morale.checks(state)),
      DESTROYED: harm.destroyed,
      IMMOBILISED: target.vehicle ? harm.stuck : undefined,
      ATTACKER_CASUALTIES: removal?.as((times) => (times > 0 ? attacker.models : 0)),
      ATTACKER_DESTROYED: removal?.as((times) => Number(times > 0)),
    }),
    conclude: (outcome) => {
      const { units, details } = others(outcome.state);
      const held = morale.checks(outcome.state) && harm.alive(outcome.state);
      const summary = [
        `${counted(outcome.read(hits), 'hit')}.`,
        ...(attack.aircraft ? [] : harm.summary(outcome, 'The target')),
        held && 'It passes its morale check.',
        ...followUps.map(({ summary }) => summary?.(outcome)),
      ];
      return {
        summary: summary.filter(Boolean).join(' '),
        details,
        units: [
          { path: 'attacker', unit: followUps.reduce((unit, { after }) => after(unit, outcome), fired) },
          { path: 'target', unit: { ...harm.after(outcome), ...(outcome.read(hits) > 0 && { hidden: undefined }) } },
          ...units,
        ],
      };
    },
  };
}
