import { needed } from '../../../engine/core/refusal';
import { sweepShots } from '../conventions';
import { attackExample, squadOf } from '../examples';
import { type Aim, rule } from '../hooks';

const HEXES = 3;
const SHOTS_AT_ONE = 3;

/** The hexes that the burst crosses, where it has several targets. */
function sweptBy({ marks, attack }: Aim): { distance: number; shots: number }[] {
  const manned = marks.map(({ exposure: { distance, shots = 1 }, at }) => ({
    distance: needed(distance, `${at}distance`, 'how many hexes away it is'),
    shots,
  }));
  return marks.length > 1 ? [...manned, ...attack.emptyHexes] : [];
}

export const sweep = rule({
  name: 'Sweep',
  aliases: ['Machine Gun'],
  searchTerms: ['MG', 'split fire', 'spray', 'traverse'],
  text: "At a lone target the machine gun fires 3 x 6. Otherwise it divides its shots, as the gunner likes, between exactly 3 connected hexes that hold 2 or 3 targets; an empty hex between them must be given a shot too. All are rolled at the worst distance penalty of the three. The manual's example divides 5 shots.",
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Team Actions', 'Set Up / Break Down', 'Ballistic'],
  profile: { rating: 6 },
  example: attackExample({
    attacker: squadOf(2, 1.5, { weapons: [{ count: 1, damage: 1, range: 8, rules: ['Sweep'] }] }),
    shots: 3,
    emptyHexes: [{ distance: 4 }],
    others: [{ unit: squadOf(3, 1), distance: 5, shots: 1 }],
  }),
  asWeapon: {
    dice({ marks, weapon }, { choose }) {
      if (marks.length === 1) return SHOTS_AT_ONE;
      return weapon.attacks > SHOTS_AT_ONE ? weapon.attacks : choose(sweepShots);
    },
    distance: (aim) => Math.max(aim.distance, ...sweptBy(aim).map(({ distance }) => distance)),
    mayTarget(aim) {
      const swept = aim.at === '' ? sweptBy(aim) : [];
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
