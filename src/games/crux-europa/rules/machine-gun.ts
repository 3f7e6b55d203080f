import { needed } from '../../../engine/core/refusal';
import { holds } from '../../../engine/kit';
import { ability, underEffect } from '../actions/ability';
import { setUpToFire, sweepShots } from '../conventions';
import { attackExample, gunWith, movesExample, squadOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaAbilityInput } from '../inputs/actions';
import type { Shot } from '../types';
import { withoutEffects } from '../unit';
import { ballistic } from './weapon-properties';

export const setUp = rule({
  name: 'Set Up / Break Down',
  explains: { topics: ['setUp', 'breakDown'] },
  aliases: ['Set Up'],
  searchTerms: ['deploy gun', 'pack up', 'tripod', 'immobile', 'emplace'],
  text: 'One gunner spends an action to set the gun up, or to break it down. While it is set up the team may not move, and in the turn that it breaks down it may not run. Put this keyword in `effects` while the gun is set up.',
  belongsOn: ['EFFECT', 'UNIT', 'WEAPON'],
  related: ['Team Actions'],
  example: movesExample(squadOf(2, 1.5, { move: 2, effects: ['Set Up / Break Down'] })),
  asUnit: {
    cannotAct: ({ activity }) =>
      ['MOVE', 'RUN'].includes(activity) ? 'The team may not move while its gun is set up.' : undefined,
  },
  always: {
    cannotAct: ({ unit, activity }) =>
      activity === 'RUN' && unit.input.brokeDown
        ? 'The team may not run in the turn that it breaks its gun down.'
        : undefined,
  },
  asWeapon: {
    cannotFire({ attacker, weapon }, { keyword, choose, warn }) {
      if (holds(attacker.effects, keyword.rule)) return undefined;
      if (choose(setUpToFire)) return `${weapon.name} must be set up before it fires.`;
      warn(
        `${weapon.name} is not marked as set up, and is allowed to fire all the same. The manual's gunners set up first.`,
      );
      return undefined;
    },
  },
});

const gunDrill = { input: CruxEuropaAbilityInput, rule: setUp, cost: 1 };

export const setUpGun = ability(
  {
    ...gunDrill,
    description: 'Set the gun up.',
    unless: ({ effects }) => holds(effects, setUp) && 'The gun is set up already.',
  },
  (_, use) => ({ unit: underEffect(use), summary: 'The gun is set up, and the team may not move.' }),
);

export const breakDownGun = ability(
  {
    ...gunDrill,
    common: true,
    description: 'Break the gun down.',
    unless: ({ effects }) => !holds(effects, setUp) && 'No gun is set up.',
  },
  (_, { unit, referee }) => ({
    unit: { ...withoutEffects(unit.input, [setUp], referee), brokeDown: true },
    summary: 'The gun is broken down. The team may move, but may not run this turn.',
  }),
);

export const teamActions = rule({
  name: 'Team Actions',
  searchTerms: ['machine gun crew', 'fire twice', 'MG team'],
  text: 'Each of the two gunners has 1 action, and either may spend his on the gun: to set it up, fire it or reload it. So one can set up and the other fire, or a loaded gun can fire twice in a turn.',
  belongsOn: ['UNIT', 'WEAPON'],
  example: attackExample({ attacker: squadOf(2, 1.5, { rules: ['Team Actions'], weapons: [gunWith([])] }) }),
  effects: [{ hook: 'actions', role: 'unit', value: 1 }],
});

const HEXES = 3;
const SHOTS_AT_ONE = 3;

/** The hexes that the burst crosses, where it has several targets. */
function sweptBy({ targets, attack }: Shot): { distance: number; shots: number }[] {
  const manned = targets.map(({ exposure: { distance, shots = 1 }, at }) => ({
    distance: needed(distance, `${at}distance`, 'how many hexes away it is'),
    shots,
  }));
  return targets.length > 1 ? [...manned, ...attack.emptyHexes] : [];
}

export const sweep = rule({
  name: 'Sweep',
  aliases: ['Machine Gun'],
  searchTerms: ['MG', 'split fire', 'spray', 'traverse'],
  text: "At a lone target the machine gun fires 3 x 6. Otherwise it divides its shots, as the gunner likes, between exactly 3 connected hexes that hold 2 or 3 targets; an empty hex between them must be given a shot too. The gun is Ballistic, and all are rolled at the worst distance penalty of the three. The manual's example divides 5 shots.",
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Team Actions', 'Set Up / Break Down', 'Ballistic'],
  grants: [ballistic],
  profile: { rating: 6, sweeps: HEXES },
  example: attackExample({
    attacker: squadOf(2, 1.5, { weapons: [{ count: 1, damage: 1, range: 8, rules: ['Sweep'] }] }),
    shots: 3,
    emptyHexes: [{ distance: 4 }],
    others: [{ unit: squadOf(3, 1), distance: 5, shots: 1 }],
  }),
  asWeapon: {
    attacks({ targets, weapon }, { choose }) {
      if (targets.length === 1) return SHOTS_AT_ONE;
      return weapon.attacks > SHOTS_AT_ONE ? weapon.attacks : choose(sweepShots);
    },
    rangeDistance: (shot) => Math.max(shot.distance, ...sweptBy(shot).map(({ distance }) => distance)),
    cannotTarget(shot) {
      const swept = shot.target === shot.targets[0]?.target ? sweptBy(shot) : [];
      if (swept.length === 0) return undefined;
      if (swept.length !== HEXES)
        return `A sweep crosses exactly ${HEXES} hexes, and the targets and \`emptyHexes\` make ${swept.length}.`;
      if (swept.some(({ shots }) => shots === 0)) return 'Each hex of a sweep must be given a shot.';
      const gap = swept
        .map(({ distance }) => distance)
        .sort((a, b) => a - b)
        .some((distance, index, sorted) => distance > (sorted[index - 1] ?? distance) + 1);
      return gap ? 'Hexes at these distances cannot be next to one another.' : undefined;
    },
  },
});
