import { counted, sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { note, type Step, when } from '../../../engine/dice';
import { holds, measures, withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { shooting, squad } from '../examples';
import { escape, escapePlan } from '../hazards';
import { Ww2OptionalAfloatInput } from '../inputs/actions';
import { type Engagement, type Referee, type Rule, rule, type Sequel, type Stage, type Troop } from '../hooks';
import { checkStanding } from '../troop';

const SHALLOWS = 6;

function isAfloat({ unit, keywords }: Troop): boolean {
  return unit.afloat === true || holds(keywords, landingCraft);
}

function afloat(length: Referee['length']): Step {
  return note(
    'afloat',
    `If the vehicle is destroyed afloat, all aboard are lost; under ${length(SHALLOWS)} from the shore each saves on 5+.`,
  );
}

function swim(troop: Troop, shoreDistance: number, referee: Referee): ReturnType<typeof escape> {
  const text = (needs: number): string =>
    `Roll a D6 for each man aboard: he reaches the shore on ${needs}+, and is otherwise lost.`;
  return escape(troop, shoreDistance < SHALLOWS ? { key: 'save', on: 5, text } : undefined, referee);
}

function sinking({ passengers, shoreDistance }: Engagement, { referee, targetDestroyed }: Stage): Sequel {
  const fromShore = needed(shoreDistance, 'shoreDistance', 'the distance from the target to the shore');
  const aboard = passengers.map((troop) => ({ ...troop, ...swim(troop, fromShore, referee) }));
  return {
    steps: [when('the target is destroyed', targetDestroyed, ...aboard.map(({ step }) => step))],
    measures: aboard.flatMap(({ unit, path, gauges }) => measures(gauges, unit.id ?? path)),
    conclude: (outcome) => ({
      summary: targetDestroyed(outcome.state)
        ? `Of those aboard, ${counted(
            sum(aboard, ({ lost }) => outcome.read(lost)),
            'man goes',
            'men go',
          )} down with it.`
        : undefined,
      units: aboard.map((each) => ({ path: each.path, unit: each.after(outcome) })),
    }),
  };
}

export const amphibiousWarfare: Rule = rule({
  name: 'Amphibious Warfare',
  aliases: ['Amphibious', 'Amphibious Vehicles'],
  searchTerms: ['water', 'swim', 'boat', 'sinking', 'drown', 'beach', 'shore'],
  text: 'Amphibious vehicles and landing craft are transports that fire nothing while they are in the water. Men leave one afloat only when it is under 6 inches from the shore. If one is destroyed afloat everyone aboard dies, except that under 6 inches from the shore each man has a 5+ save.',
  belongsOn: ['UNIT'],
  related: ['Landing Craft'],
  example: shooting({
    target: { type: 'VEHICLE', models: 1, afloat: true, rules: ['Amphibious Warfare'] },
    passengers: [{ models: 8 }],
    shoreDistance: 4,
  }),
  always: {
    barred: ({ troop, from }) =>
      from === 'SHOOT' && isAfloat(troop) ? 'A vehicle fires nothing while it is in the water.' : undefined,
    sequel: (attack) =>
      isAfloat(attack.target) && attack.passengers.length > 0 ? (stage): Sequel => sinking(attack, stage) : undefined,
    caution: ({ target, passengers }) =>
      passengers.length > 0 && !isAfloat(target)
        ? 'The target is not `afloat`, so its passengers are left to the core rules.'
        : undefined,
  },
  asUnit: { going: ({ piece }) => (piece.kind === 'WATER' ? {} : undefined) },
  asAttacker: {
    caution: ({ attacker, kind }) =>
      kind !== 'MELEE' && attacker.unit.afloat === undefined
        ? 'The attacker is taken to be ashore: set `afloat` if it is not.'
        : undefined,
  },
  asTarget: {
    remark: ({ target }, { length }) =>
      target.unit.afloat === false && !isAfloat(target) ? undefined : afloat(length),
  },
});

export const landingCraft: Rule = rule({
  name: 'Landing Craft',
  searchTerms: ['higgins boat', 'lcvp', 'barge', 'd-day'],
  text: 'A boat under Amphibious Warfare that never leaves the water, and so never fires.',
  belongsOn: ['UNIT'],
  example: shooting({ attacker: { ...squad(1), type: 'VEHICLE', rules: ['Landing Craft'] } }),
  grants: [amphibiousWarfare],
  asUnit: {
    keepsTo: () => 'WATER',
    barred: ({ from }) => (from === 'SHOOT' ? 'A landing craft never leaves the water.' : undefined),
  },
});

export const disembark = unitAction(
  Ww2OptionalAfloatInput,
  { description: 'Gets passengers or crew out of a vehicle that is afloat.' },
  (troop, referee, { shoreDistance }) => {
    checkStanding(troop, referee);
    referee.cite(amphibiousWarfare);
    if (shoreDistance >= SHALLOWS) {
      const message = `Men go into the water only when it is less than ${referee.length(SHALLOWS)} to the shore.`;
      referee.object({ code: 'OUT_OF_RANGE', message, path: 'shoreDistance', rule: amphibiousWarfare });
    }
    return withoutDice('disembark', { summary: 'The unit leaves the vehicle and wades in.', units: changed(troop) });
  },
);

export const escapeSinking = unitAction(
  Ww2OptionalAfloatInput,
  { description: 'Settles the fate of those aboard a vehicle that is destroyed afloat.' },
  (troop, referee, { shoreDistance }) => {
    checkStanding(troop, referee);
    referee.cite(amphibiousWarfare);
    const plan = escapePlan(troop, swim(troop, shoreDistance, referee));
    return { ...plan, steps: [afloat(referee.length), ...plan.steps] };
  },
);
