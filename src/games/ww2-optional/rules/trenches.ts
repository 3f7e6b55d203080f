import { clearance } from '../../../board/plane';
import { counted } from '../../../core/lists';
import { Counters, fate, note, nothing, pool } from '../../../dice';
import { measures, type Plan } from '../../../rulebook';
import type { Going, Way } from '../../../rulebook/movement';
import { changed, settled, unitAction } from '../actions';
import { entrenchedVehicles } from '../conventions';
import { action, shooting } from '../examples';
import { Ww2OptionalCrossingInput, Ww2OptionalPairInput } from '../inputs/actions';
import {
  type Engagement,
  type March,
  type Referee,
  type Rule,
  rule,
  type Sequel,
  type Trek,
  type Troop,
} from '../points';
import { d6 } from '../rolls';
import { tooFar } from '../shelter';
import { checkFree, checkHolds, checkStanding, checkThat, troopOf } from '../troop';

const CROSSES_ON = 3;
const HALTS_SHORT = 3;
/** Near enough to count as touching. */
const CONTACT = 0.1;

function isStormed({ kind, shelter, attackerShelter }: Engagement): boolean {
  return kind === 'MELEE' && shelter === 'TRENCH' && attackerShelter !== 'TRENCH';
}

function storming(fight: Engagement, referee: Referee): Sequel {
  const back = `falls back ${referee.length(1)}`;
  return {
    steps: [
      note(
        'fall-back',
        `An attacker who kills his man may enter the trench, and any other ${back}. Defenders stay put.`,
      ),
    ],
    conclude: (_, { attacker, target }) => {
      const killed = fight.target.unit.models - target.models;
      const repulsed = target.models > 0 && attacker.models > killed;
      const reason =
        killed > 0 ? 'Only the models that killed no defender fall back.' : 'It killed no defender of the trench.';
      return {
        summary: repulsed ? `Each attacker who killed no defender ${back}.` : undefined,
        moves: repulsed ? [{ path: 'attacker', forced: true, direction: 'BACKWARD', distance: 1, reason }] : [],
        details: { mayEnterTrench: killed > 0 && attacker.models > 0 },
      };
    },
  };
}

function trenchGoing({ troop, table, piece, charging }: Trek): Going {
  const held = table.others.some(({ side, at }) => side === 'ENEMY' && clearance(piece.outline, at) <= 0);
  const halting = held && !charging ? { keepAway: HALTS_SHORT, atLeast: true } : {};
  if (troop.unit.type !== 'VEHICLE') return { ...halting, stopsIn: true };
  const text = 'A vehicle that drives over the trench rolls a D6, and is stuck on 1 or 2.';
  const test = {
    key: 'cross-trench',
    text,
    count: 1,
    sides: 6,
    needs: CROSSES_ON,
    action: 'crossTrench',
    rule: trenches,
  };
  return { ...halting, noEnding: !piece.oneWall, test: () => test };
}

/** Troops who start against a trench may spend the whole move getting over it, and end against its far side. */
function climbingOver({ troop: { unit }, table, at }: March): ((ordinary: Way) => Partial<Way>) | undefined {
  const grow = at.radius + CONTACT;
  const beside = table.terrain.filter(({ kind, outline }) => kind === 'TRENCH' && clearance(outline, at) <= grow);
  if (beside.length === 0 || unit.type === 'VEHICLE' || unit.type === 'HEAVY_SUPPORT') return undefined;
  return ({ terrain }) => ({
    terrain: (piece) => ({ ...terrain?.(piece), ...(beside.includes(piece) && { stopsIn: false }) }),
    endIn: [
      { name: 'contact with the trench', shapes: beside.map(({ outline }) => ({ outline, grow })), rule: trenches },
    ],
  });
}

export const trenches: Rule = rule({
  name: 'Trenches',
  aliases: ['Entrenched', 'Trench Warfare'],
  searchTerms: ['dug in', 'foxhole', 'earthworks', 'stuck', 'bogged', 'ditched'],
  text: 'Troops spend a whole turn getting across a trench and move along one freely; heavy support weapons may enter one but not cross it. A vehicle that drives over rolls a D6, and on 1 or 2 is stuck until recovered, firing only pintle machine guns. It may stand in a trench only if that has a single wall. Attackers who do not charge halt 3 inches short. Soldiers in a trench can be shot only from within 6 inches, except by mortars, off-board guns and aircraft. They add 1 to combat rolls against an enemy outside and never give ground. An attacker who kills his man may step in; one who does not goes back 1 inch.',
  belongsOn: ['SITUATION'],
  example: shooting({ shelter: 'TRENCH', distance: 7 }),
  always: {
    going: (trek) => (trek.piece.kind === 'TRENCH' ? trenchGoing(trek) : undefined),
    otherWay: climbingOver,
    cannotReach: (shot, { length, lean }) => {
      if (shot.shelter !== 'TRENCH' || shot.kind === 'BOMBARDMENT') return undefined;
      const fault = tooFar(shot, length, ', except by a Mortar, an Off-board Weapon or an Air Strike');
      return lean(entrenchedVehicles, (sheltered) =>
        sheltered || shot.target.unit.type !== 'VEHICLE' ? fault : undefined,
      );
    },
    remark: ({ kind, shelter }) =>
      kind !== 'MELEE' && shelter === 'TRENCH'
        ? note('trench', 'The trench gives no save against this fire.')
        : undefined,
    combatBonus: (fighter) => (isStormed(fighter) && fighter.troop === fighter.target ? 1 : undefined),
    sequel: (fight) => (isStormed(fight) ? ({ referee }): Sequel => storming(fight, referee) : undefined),
    barred: ({ troop: { unit }, from }) => {
      if (unit.spentOn === 'CROSSING' && from !== 'FIGHT') return "Crossing a trench takes the unit's whole turn.";
      return unit.stuck && (from === 'MOVE' || from === 'CHARGE')
        ? 'The vehicle is stuck in a trench until it is recovered.'
        : undefined;
    },
    cannotFire: ({ troop }) =>
      troop.unit.stuck ? 'A vehicle stuck in a trench fires only a Pintle Machine Gun.' : undefined,
  },
});

function driveOver(troop: Troop, referee: Referee): Plan {
  const { models } = troop.unit;
  if (models > 1)
    referee.warn(
      'The unit comes back `stuck` if any of its vehicles is: from then on, send those as a unit of their own.',
    );
  const counters = new Counters();
  const stuck = counters.add(models);
  const text = (needs: number): string =>
    `Roll a D6 for each vehicle: it gets across on ${needs}+, and otherwise tips in and is stuck.`;
  const crossing = d6({ key: 'cross-trench', roller: 'unit', on: CROSSES_ON, text }, referee);
  return {
    counters,
    steps: [
      pool(
        models,
        crossing(
          nothing,
          fate((state) => stuck.add(state)),
        ),
      ),
    ],
    measures: measures({
      SUCCESS: (state) => Number(stuck.of(state) === 0),
      IMMOBILISED: (state) => Number(stuck.of(state) > 0),
    }),
    conclude: ({ state }) => {
      const vehiclesStuck = stuck.of(state);
      return {
        summary:
          vehiclesStuck > 0
            ? `${counted(vehiclesStuck, 'vehicle is', 'vehicles are')} stuck in the trench.`
            : 'The unit is across.',
        units: changed(troop, { moved: true, stuck: vehiclesStuck > 0 }),
        details: { vehiclesStuck },
      };
    },
  };
}

export const crossTrench = unitAction(
  Ww2OptionalCrossingInput,
  {
    description: 'Takes a unit over a trench.',
    check: (troop, referee) => {
      const { type, moved } = troop.unit;
      checkFree(troop, ['MOVE'], 'CANNOT_MOVE', referee);
      checkThat(
        trenches,
        troop,
        type === 'HEAVY_SUPPORT' && 'Heavy support weapons may enter a trench, but not cross it.',
        referee,
      );
      checkThat(
        trenches,
        troop,
        type !== 'VEHICLE' && moved && 'Crossing takes a whole turn, and the unit has moved.',
        referee,
      );
    },
  },
  (troop, referee, { distance, woundOn }) => {
    if ((distance ?? woundOn) !== undefined)
      referee.warn('`distance` and `woundOn` play no part in crossing a trench.');
    if (troop.unit.type === 'VEHICLE') return driveOver(troop, referee);
    const summary = 'The unit crosses without a roll, which takes its whole turn.';
    return settled('cross-trench', { summary, units: changed(troop, { moved: true, spentOn: 'CROSSING' }) });
  },
);

export const recoveryVehicle = rule({
  name: 'Recovery Vehicle',
  searchTerms: ['tow', 'pull out', 'arv'],
  text: 'It can pull out a vehicle that is stuck in a trench. The optional rules set no roll, distance or time for doing so.',
  belongsOn: ['UNIT'],
  related: ['Trenches'],
  example: action({
    recoverVehicle: {
      unit: { type: 'VEHICLE', models: 1, rules: ['Recovery Vehicle'] },
      target: { type: 'VEHICLE', models: 1, stuck: true },
    },
  }),
});

export const recoverVehicle = unitAction(
  Ww2OptionalPairInput,
  {
    description: 'Pulls a stuck vehicle out of a trench.',
    check: (troop, referee) => {
      checkHolds(recoveryVehicle, troop, referee);
      checkFree(troop, ['MOVE'], 'CANNOT_ACT', referee);
    },
  },
  (troop, referee, given) => {
    const target = troopOf(given.target, 'target', referee);
    checkStanding(target, referee);
    checkThat(trenches, target, !target.unit.stuck && 'The target is not stuck.', referee);
    return settled('recover-vehicle', {
      summary: 'The vehicle is pulled clear of the trench.',
      units: [...changed(troop), ...changed(target, { stuck: false })],
    });
  },
);
