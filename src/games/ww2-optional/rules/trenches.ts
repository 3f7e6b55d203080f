import { clearance } from '../../../engine/board/plane';
import { note } from '../../../engine/dice';
import type { RulingLog } from '../../../engine/kit';
import type { Terrain, TerrainEffect, Way } from '../../../engine/movement';
import { entrenchedCavalry, entrenchedVehicles } from '../conventions';
import { actionExample, shooting } from '../examples';
import { rule, type Rule } from '../hooks';
import type { Crossing, Engagement, FollowUp, Mover } from '../types';
import { isMounted } from '../unit';
import { isBombarding } from '../weapons';
import { tooFar } from './pillboxes';

export const CROSSES_ON = 3;
export const HALTS_SHORT = 3;
export const THROWN_BACK = 1;
const STEPS_IN = 'A model that killed its man may take his place.';
/** Near enough to count as touching. */
const CONTACT = 0.1;

type Side = 'attacker' | 'target';

/** The side that fights from a trench against an enemy outside it. A unit that charges has left its own. */
function holderOf(fight: Engagement, choose: RulingLog['choose']): Side | undefined {
  const { kind, shelter, attackerShelter, distance } = fight;
  if (kind !== 'MELEE' || (shelter === 'TRENCH') === (attackerShelter === 'TRENCH')) return undefined;
  const side = shelter === 'TRENCH' ? 'target' : 'attacker';
  if (side === 'attacker' && distance) return undefined;
  return isMounted(fight[side]) && !choose(entrenchedCavalry) ? undefined : side;
}

function storming(fight: Engagement, holder: Side, log: RulingLog): FollowUp {
  const path = holder === 'target' ? 'attacker' : 'target';
  const back = `falls back ${log.length(THROWN_BACK)}`;
  const text = `An attacker who kills his man may enter the trench, and any other ${back}. Defenders stay put.`;
  return {
    steps: [note('fall-back', text)],
    conclude: (_, after) => {
      const killed = fight[holder].input.models - after[holder].models;
      const repulsed = after[holder].models > 0 && after[path].models > killed;
      const mayEnterTrench = killed > 0 && after[path].models > 0;
      const reason =
        killed > 0 ? 'Only the models that killed no defender fall back.' : 'It killed no defender of the trench.';
      const falling = {
        path,
        kind: 'BREAK_OFF',
        forced: true,
        direction: 'BACKWARD',
        distance: THROWN_BACK,
        reason,
      } as const;
      const entering = {
        path,
        kind: 'CONSOLIDATE',
        forced: false,
        direction: 'FORWARD',
        distance: THROWN_BACK,
        reason: STEPS_IN,
      } as const;
      return {
        summary: repulsed ? `Each attacker who killed no defender ${back}.` : undefined,
        moves: [...(repulsed ? [falling] : []), ...(mayEnterTrench ? [entering] : [])],
        details: { mayEnterTrench },
      };
    },
  };
}

/** The pieces of trench that the base stands in, and those that join them. */
function ownTrench({ table, at }: Mover): Terrain[] {
  const pieces = table.terrain.filter(({ kind }) => kind === 'TRENCH');
  const meets = (a: Terrain, b: Terrain): boolean =>
    a.outline.some((corner) => clearance(b.outline, corner) <= CONTACT);
  const own = new Set(pieces.filter(({ outline }) => clearance(outline, at) < 0));
  for (const piece of own) for (const other of pieces) if (meets(piece, other) || meets(other, piece)) own.add(other);
  return [...own];
}

function trenchEffect(crossing: Crossing): TerrainEffect {
  const { unit, table, piece, charging } = crossing;
  const within = ownTrench(crossing).includes(piece);
  const held = table.others.some(({ side, at }) => side === 'ENEMY' && clearance(piece.outline, at) <= 0);
  const halting = held && !charging && !within ? { keepAway: HALTS_SHORT, atLeast: true } : {};
  // A base is in a trench when its centre is, so one that merely overlaps the lip has still to cross.
  if (unit.input.type !== 'VEHICLE') return { ...halting, stopsIn: !within, byCentre: !halting.keepAway };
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
  explains: { topics: ['crossTrench', 'CONSOLIDATE'], steps: ['trench', 'fall-back'] },
  belongsOn: ['SITUATION'],
  example: shooting({ shelter: 'TRENCH', distance: 7 }),
  always: {
    terrainEffect: (crossing) => (crossing.piece.kind === 'TRENCH' ? trenchEffect(crossing) : undefined),
    otherWay: climbingOver,
    cannotReach: (shot, { length, chooseIfItMatters }) => {
      const { type } = shot.target.input;
      if (shot.shelter !== 'TRENCH' || isBombarding(shot)) return undefined;
      const fault = tooFar(shot, length, ', except by a Mortar, an Off-board Weapon or an Air Strike');
      if (type !== 'VEHICLE' && type !== 'CAVALRY') return fault;
      const reading = type === 'VEHICLE' ? entrenchedVehicles : entrenchedCavalry;
      return chooseIfItMatters(reading, (sheltered) => (sheltered ? fault : undefined));
    },
    remark: ({ kind, shelter }) =>
      kind !== 'MELEE' && shelter === 'TRENCH'
        ? note('trench', 'The trench gives no save against this fire.')
        : undefined,
    warning: ({ kind, shelter, firing = [] }) =>
      kind === 'BOMBARDMENT' && shelter === 'TRENCH' && firing.some(({ keywords }) => keywords.length === 0)
        ? 'A weapon with no keyword is taken to be a mortar, an off-board weapon or an air strike.'
        : undefined,
    combatBonus: (fighter, { choose }) => (holderOf(fighter, choose) === fighter.unit.path ? 1 : undefined),
    followUp: (fight, { choose }) => {
      const holder = holderOf(fight, choose);
      return holder && (({ log }): FollowUp => storming(fight, holder, log));
    },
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
  explains: { topics: ['recoverVehicle'] },
  belongsOn: ['UNIT'],
  related: ['Trenches'],
  example: actionExample({
    recoverVehicle: {
      unit: { type: 'VEHICLE', models: 1, rules: ['Recovery Vehicle'] },
      target: { type: 'VEHICLE', models: 1, stuck: true },
    },
  }),
});
