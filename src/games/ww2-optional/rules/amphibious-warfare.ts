import { counted, sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { note, type Outcome, type Step, when } from '../../../engine/dice';
import { holds, measures, type RulingLog } from '../../../engine/kit';
import { escape } from '../attack/hazards';
import { beachedCraft } from '../conventions';
import { shooting, squad } from '../examples';
import { type Referee, rule, type Rule } from '../hooks';
import type { AttackInProgress, Engagement, FollowUp, Unit } from '../types';

export const SHALLOWS = 6;
const FROM_SHORE = 'the distance from the target to the shore';

function isAfloat({ input, keywords }: Unit): boolean {
  return input.afloat === true || holds(keywords, landingCraft);
}

export function afloat(length: Referee['length']): Step {
  return note(
    'afloat',
    `If the vehicle is destroyed afloat, all aboard are lost; under ${length(SHALLOWS)} from the shore each saves on 5+.`,
  );
}

export function swim(unit: Unit, shoreDistance: number, log: RulingLog): ReturnType<typeof escape> {
  const text = (needs: number): string =>
    `Roll a D6 for each man aboard: he reaches the shore on ${needs}+, and is otherwise lost.`;
  return escape(unit, shoreDistance < SHALLOWS ? { key: 'save', on: 5, text } : undefined, log);
}

function sinking({ passengers, shoreDistance }: Engagement, { log, targetDestroyed }: AttackInProgress): FollowUp {
  const fromShore = needed(shoreDistance, 'shoreDistance', FROM_SHORE);
  const aboard = passengers.map((unit) => ({ ...unit, ...swim(unit, fromShore, log) }));
  const drowned = (outcome: Outcome): string =>
    counted(
      sum(aboard, ({ lost }) => outcome.read(lost)),
      'man goes',
      'men go',
    );
  return {
    steps: [when('the target is destroyed', targetDestroyed, ...aboard.map(({ step }) => step))],
    measures: aboard.flatMap(({ input, path, gauges }) => measures(gauges, input.id ?? path)),
    conclude: (outcome) => ({
      summary: targetDestroyed(outcome.state) ? `Of those aboard, ${drowned(outcome)} down with it.` : undefined,
      units: aboard.map((each) => ({ path: each.path, unit: each.after(outcome) })),
    }),
  };
}

export const amphibiousWarfare: Rule = rule({
  name: 'Amphibious Warfare',
  aliases: ['Amphibious', 'Amphibious Vehicles'],
  searchTerms: ['water', 'swim', 'boat', 'sinking', 'drown', 'beach', 'shore'],
  text: 'Amphibious vehicles and landing craft are transports that fire nothing while they are in the water. Men leave one afloat only when it is under 6 inches from the shore. If one is destroyed afloat everyone aboard dies, except that under 6 inches from the shore each man has a 5+ save.',
  explains: {
    topics: ['disembark', 'escapeSinking'],
    steps: ['afloat', 'escapeSinking:save'],
    prompts: ['afloat', 'shore'],
  },
  belongsOn: ['UNIT'],
  related: ['Landing Craft'],
  example: shooting({
    target: { type: 'VEHICLE', models: 1, afloat: true, rules: ['Amphibious Warfare'] },
    passengers: [{ models: 8 }],
    shoreDistance: 4,
  }),
  always: {
    cannotAct: ({ unit, activity }) =>
      activity === 'SHOOT' && (unit.input.afloat ?? isAfloat(unit))
        ? 'A vehicle fires nothing while it is in the water.'
        : undefined,
    needs: ({ target, passengers, shoreDistance }) =>
      isAfloat(target) && passengers.length > 0 ? [shoreDistance, 'shoreDistance', FROM_SHORE] : undefined,
    followUp: (attack) =>
      isAfloat(attack.target) && attack.passengers.length > 0
        ? (inProgress): FollowUp => sinking(attack, inProgress)
        : undefined,
    warning: ({ target, passengers }) =>
      passengers.length > 0 && !isAfloat(target)
        ? 'The target is not `afloat`, so its passengers are left to the core rules.'
        : undefined,
  },
  asUnit: { terrainEffect: ({ piece }) => (piece.kind === 'WATER' ? {} : undefined) },
  asAttacker: {
    warning: ({ attacker, kind }) =>
      kind !== 'MELEE' && attacker.input.afloat === undefined
        ? 'The attacker is taken to be ashore: set `afloat` if it is not.'
        : undefined,
  },
  asTarget: {
    remark: ({ target }, { length }) =>
      target.input.afloat === false && !isAfloat(target) ? undefined : afloat(length),
  },
});

export const landingCraft: Rule = rule({
  name: 'Landing Craft',
  searchTerms: ['higgins boat', 'lcvp', 'barge', 'd-day'],
  text: 'A boat under Amphibious Warfare that never leaves the water.',
  belongsOn: ['UNIT'],
  example: shooting({ attacker: { ...squad(1), type: 'VEHICLE', rules: ['Landing Craft'] } }),
  grants: [amphibiousWarfare],
  asUnit: {
    keepsTo: () => 'WATER',
    cannotAct: ({ unit, activity }, { choose }) =>
      activity === 'SHOOT' && (unit.input.afloat !== false || !choose(beachedCraft))
        ? 'A landing craft never leaves the water.'
        : undefined,
  },
});
