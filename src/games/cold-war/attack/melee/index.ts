import { counted, itemAt } from '../../../../engine/core/lists';
import { badInput } from '../../../../engine/core/refusal';
import { choice, Counters, note, type State, type Step, Total, when } from '../../../../engine/dice';
import { measures, type MoveOwed, type Plan } from '../../../../engine/kit';
import type { Referee } from '../../hooks';
import { APPROACH_LIMIT } from '../../movement/terrain';
import type { Activity, Team, Unit } from '../../types';
import { canBePinned, teamsAbleTo, unchanged } from '../../unit';
import { Damage, type Gives } from '../damage';
import { allocate, inLineOfFire } from '../damage/allocation';
import type { Engagement } from '../engagement';
import { chargeThrough } from './charge';
import { CHARGE, counterattackOf, mustBreakOff } from './counterattack';
import { defensiveFire } from './defensive-fire';
import { GRENADES, strikersOf } from './strikes';

export function assaultingTeams(unit: Unit, { counterattacking = false, inContact = false }, referee: Referee): Team[] {
  if (unit.input.type === 'AIRCRAFT')
    referee.object({ code: 'CANNOT_ATTACK', message: 'Aircraft cannot assault.', path: unit.path });
  const activities: Activity[] = ['FIGHT'];
  if (!inContact) activities.push('CLOSE');
  if (!counterattacking) activities.push('CHARGE');
  return teamsAbleTo(unit, activities, 'CANNOT_ATTACK', referee);
}

export function checkCharge(attacker: Unit, target: Unit, distance: number | undefined, referee: Referee): void {
  const object = (message: string): void => referee.object({ code: 'CANNOT_TARGET', message, path: 'target' });
  if (target.input.type === 'AIRCRAFT') object('Aircraft cannot be assaulted.');
  if (attacker.input.type === 'TANK' && target.input.type === 'TANK') object('Tanks do not assault tanks.');
  if ((distance ?? 0) > CHARGE)
    referee.object({ code: 'OUT_OF_RANGE', message: `A charge reaches ${referee.length(CHARGE)}.`, path: 'distance' });
}

export function planMelee(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack, attacker, target, nearTarget } = engagement;
  const { counterattacking } = attack;
  const able = assaultingTeams(attacker, { counterattacking, inContact: attack.distance === 0 }, referee);
  checkCharge(attacker, target, attack.distance, referee);
  if (!referee.legal) return undefined;
  if ((attack.teamsInContact ?? 0) > able.length)
    throw badInput('teamsInContact', `only ${able.length} can assault: give that at most`);
  const inReach = inLineOfFire(target, attack.aimAt, attack.teamsInReach, 'teamsInReach');
  if ((attack.validTargets ?? 0) > inReach.length)
    throw badInput('validTargets', `only ${inReach.length} are in reach: give that at most`);
  const contacted = inReach.slice(0, attack.validTargets);

  const counters = new Counters();
  const damage = new Damage(target, engagement.passengers, counters, referee);
  const ownDamage = new Damage(attacker, [], counters, referee);
  const fighting = able.slice(0, attack.teamsInContact);
  const strikers = strikersOf(fighting, engagement, itemAt(contacted, 0).kind, damage, referee);
  const charge = chargeThrough(defensiveFire(engagement, contacted, referee), strikers, ownDamage, counters, referee);

  const hits = new Total();
  const lost = counters.add(contacted.length);
  const felled = counters.add(contacted.length);
  const ifBailed = damage.gives([lost, damage.isLost]);
  const ifActive = damage.gives([lost, damage.isLost], [felled, (team) => damage.isLost(team) + damage.isBailed(team)]);
  const striking = (armed: boolean): Step[] => {
    const volleys = strikers.map((group, index) => ({
      toHit: armed ? group.toHit : { ...group.toHit, weapon: undefined },
      blow: (armed ? group.armed : undefined) ?? GRENADES,
      dice: group.teams.length,
      count: charge.left?.[index],
    }));
    const gives = ({ bailed }: Team): Gives => (bailed ? ifBailed : ifActive);
    return allocate(volleys, { damage, teams: contacted, hits, gives }, referee).steps;
  };
  const question =
    'Do teams with a better weapon fire it at the Side armour, or do all attack the Top armour with Anti-tank 2 and Firepower 1+?';
  const asked = { key: 'tank-attack', question, chooser: 'attacker', byDefault: 'own-weapons' } as const;
  const strikes =
    attack.using || !strikers.some(({ armed }) => armed)
      ? striking(true)
      : [choice(asked, { 'own-weapons': striking(true), 'top-armour': striking(false) })];

  const active = inReach.filter(({ bailed }) => !bailed).length;
  const isHeld = attack.nearTargetInReach && nearTarget.length > 0;
  const contested = (state: State): boolean => !charge.stopped(state) && (isHeld || felled.of(state) < active);
  const beaten = (state: State): boolean => felled.of(state) >= target.input.teams - target.input.bailedOut;
  const defending = [target, ...nearTarget];
  const rated = defending.every((unit) => unit.input.counterattack !== undefined || mustBreakOff(unit, referee));
  if (!rated)
    referee.warn(
      'The ruling stops before the test to counterattack, so its odds leave out a break-off after a failed one: give each defender its `counterattack` rating.',
    );
  const reply = counterattackOf(defending, counters, referee, rated, beaten);
  const settled = (state: State): boolean => !charge.stopped(state) && (rated || !contested(state));
  const wins = (state: State): boolean => settled(state) && !reply.anyPassed(state);
  const breaksPinned = (state: State): boolean =>
    settled(state) && lost.of(state) < target.input.teams && reply.pinned(0, state);
  const won = `The attacker wins if no defender that can fight is left within ${referee.length(CHARGE)}. Otherwise the defenders counterattack or break off.`;

  return {
    counters,
    steps: [
      ...charge.steps,
      ...(charge.left ? [when('the charge is not stopped', (state) => !charge.stopped(state), ...strikes)] : strikes),
      note('assault-result', won),
      when('a defender is left to fight', contested, reply.step),
    ],
    measures: [
      ...measures(
        {
          HITS: hits,
          CASUALTIES: lost.of,
          ATTACKER_CASUALTIES: charge.lost.of,
          BAILED_OUT: (state) => target.input.bailedOut + felled.of(state) - lost.of(state),
          PINNED: (state) => Number(canBePinned(target.input) && (target.input.pinned || breaksPinned(state))),
          DESTROYED: (state) => Number(lost.of(state) === target.input.teams),
          ATTACKER_DESTROYED: (state) => Number(charge.lost.of(state) === attacker.input.teams),
          ATTACKER_WINS: rated ? (state) => Number(wins(state)) : undefined,
          TARGET_WINS: (state) => Number(charge.stopped(state)),
        },
        damage.unitId,
      ),
      ...damage.passengerMeasures,
    ],
    conclude(outcome) {
      const { state } = outcome;
      const [theirs, own, stopped] = [damage.after(outcome), ownDamage.after(outcome), charge.stopped(state)];
      const defenders = [{ ...target, input: theirs.input }, ...nearTarget];
      const replied = settled(state) ? reply.after(defenders, state) : undefined;
      const moves: MoveOwed[] = [...(replied?.moves ?? []), ...theirs.moves];
      const gap = referee.length(APPROACH_LIMIT);
      const [back, on] = [`Fall back to ${gap} from the defenders.`, `Consolidate, keeping ${gap} from enemies.`];
      if (stopped && own.input.teams > 0)
        moves.push({ path: 'attacker', kind: 'FALL_BACK', forced: true, direction: 'BACKWARD', reason: back });
      if (wins(state))
        moves.push({
          path: 'attacker',
          kind: 'CONSOLIDATE',
          forced: false,
          direction: 'ANY',
          distance: CHARGE,
          reason: on,
        });
      const fought = {
        // A counterattack comes in the enemy's turn, and takes nothing from the unit's own.
        assaulted: own.input.assaulted || !attack.counterattacking,
        moveOwed: moves.find(({ path }) => path === 'attacker')?.kind,
        goneToGround: false,
        dugIn: own.input.dugIn && attack.distance === 0,
        pinned: own.input.pinned || charge.pinned(state),
      };
      const fire = charge.left ? `In defensive fire ${own.summary} ` : '';
      const struck = outcome.read(hits) === 0 ? 'No hits.' : `${counted(outcome.read(hits), 'hit')}: ${theirs.summary}`;
      const open = rated ? 'The defenders counterattack.' : 'The defenders must counterattack or break off.';
      const [winner, ending] = wins(state) ? (['ATTACKER', 'The attacker wins.'] as const) : (['DRAW', open] as const);
      return {
        summary: fire + (stopped ? 'The charge is stopped.' : `${struck} ${ending}`),
        winner: stopped ? 'TARGET' : winner,
        moves,
        details: { chargeStopped: stopped, counterattacking: replied?.counterattacking },
        units: [
          { path: 'attacker', unit: { ...own.input, ...fought } },
          ...(replied?.units ?? unchanged(defenders)),
          ...theirs.passengers,
          ...engagement.bystanders,
        ],
      };
    },
  };
}
