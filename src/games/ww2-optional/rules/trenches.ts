import { clearance } from '../../../engine/board/plane';
import { note } from '../../../engine/dice';
import type { RulingLog } from '../../../engine/kit';
import type { TerrainEffect, Way } from '../../../engine/movement';
import { entrenchedVehicles } from '../conventions';
import { actionExample, shooting } from '../examples';
import { rule, type Rule } from '../hooks';
import type { Crossing, Engagement, FollowUp, Mover } from '../types';
import { tooFar } from './pillboxes';

export const CROSSES_ON = 3;
const HALTS_SHORT = 3;
/** Near enough to count as touching. */
const CONTACT = 0.1;

function isStormed({ kind, shelter, attackerShelter }: Engagement): boolean {
  return kind === 'MELEE' && shelter === 'TRENCH' && attackerShelter !== 'TRENCH';
}

function storming(fight: Engagement, log: RulingLog): FollowUp {
  const back = `falls back ${log.length(1)}`;
  const text = `An attacker who kills his man may enter the trench, and any other ${back}. Defenders stay put.`;
  return {
    steps: [note('fall-back', text)],
    conclude: (_, { attacker, target }) => {
      const killed = fight.target.input.models - target.models;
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

function trenchEffect({ unit, table, piece, charging }: Crossing): TerrainEffect {
  const held = table.others.some(({ side, at }) => side === 'ENEMY' && clearance(piece.outline, at) <= 0);
  const halting = held && !charging ? { keepAway: HALTS_SHORT, atLeast: true } : {};
  if (unit.input.type !== 'VEHICLE') return { ...halting, stopsIn: true };
  const text = 'A vehicle that drives over the trench rolls a D6, and is stuck on 1 or 2.';
  const test = { key: 'cross-trench', text, count: 1, sides: 6, needs: CROSSES_ON, action: 'crossTrench' };
  return { ...halting, noEnding: !piece.oneWall, test: () => ({ ...test, rule: trenches }) };
}

/** Troops who start against a trench may spend the whole move getting over it, and end against its far side. */
function climbingOver({ unit: { input }, table, at }: Mover): ((ordinary: Way) => Partial<Way>) | undefined {
  const grow = at.radius + CONTACT;
  const beside = table.terrain.filter(({ kind, outline }) => kind === 'TRENCH' && clearance(outline, at) <= grow);
  if (beside.length === 0 || input.shot || input.type === 'VEHICLE' || input.type === 'HEAVY_SUPPORT') return undefined;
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
    terrainEffect: (crossing) => (crossing.piece.kind === 'TRENCH' ? trenchEffect(crossing) : undefined),
    otherWay: climbingOver,
    cannotReach: (shot, { length, chooseIfItMatters }) => {
      if (shot.shelter !== 'TRENCH' || shot.kind === 'BOMBARDMENT') return undefined;
      const fault = tooFar(shot, length, ', except by a Mortar, an Off-board Weapon or an Air Strike');
      return chooseIfItMatters(entrenchedVehicles, (sheltered) =>
        sheltered || shot.target.input.type !== 'VEHICLE' ? fault : undefined,
      );
    },
    remark: ({ kind, shelter }) =>
      kind !== 'MELEE' && shelter === 'TRENCH'
        ? note('trench', 'The trench gives no save against this fire.')
        : undefined,
    combatBonus: (fighter) => (isStormed(fighter) && fighter.unit === fighter.target ? 1 : undefined),
    followUp: (fight) => (isStormed(fight) ? ({ log }): FollowUp => storming(fight, log) : undefined),
    cannotAct: ({ unit: { input }, activity }) => {
      if (input.spentOn === 'CROSSING' && activity !== 'FIGHT') return "Crossing a trench takes the unit's whole turn.";
      return input.stuck && (activity === 'MOVE' || activity === 'CHARGE')
        ? 'The vehicle is stuck in a trench until it is recovered.'
        : undefined;
    },
    cannotFire: ({ unit }) =>
      unit.input.stuck ? 'A vehicle stuck in a trench fires only a Pintle Machine Gun.' : undefined,
  },
});

export const recoveryVehicle = rule({
  name: 'Recovery Vehicle',
  searchTerms: ['tow', 'pull out', 'arv'],
  text: 'It can pull out a vehicle that is stuck in a trench. The optional rules set no roll, distance or time for doing so.',
  belongsOn: ['UNIT'],
  related: ['Trenches'],
  example: actionExample({
    recoverVehicle: {
      unit: { type: 'VEHICLE', models: 1, rules: ['Recovery Vehicle'] },
      target: { type: 'VEHICLE', models: 1, stuck: true },
    },
  }),
});
