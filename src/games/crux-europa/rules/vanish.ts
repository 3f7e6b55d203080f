import { ability, underEffect } from '../actions/ability';
import { until } from '../effects';
import { actionExample, squadOf } from '../examples';
import { CruxEuropaAbilityInput } from '../inputs/actions';
import { rule } from '../hooks';

const REACH = 4;
const OFF_THE_BOARD = 'It has vanished, and is off the board until its next turn.';

export const vanish = rule({
  name: 'Vanish!',
  searchTerms: ['disappear', 'teleport', 'reappear', 'chausseur'],
  text: 'Once in a mission, usually as its turn ends, the unit leaves the board and a marker takes its place. When its next turn begins it comes back anywhere within 4 hexes of the marker, and has a whole turn from there.',
  belongsOn: ['EFFECT', 'UNIT'],
  example: actionExample({ vanish: { unit: squadOf(1, 1.5, { rules: ['Vanish!'] }) } }),
  asTarget: { mayTarget: () => OFF_THE_BOARD },
  asUnit: {
    mayAct: () => OFF_THE_BOARD,
    reappears: () => REACH,
    expires: until('START'),
    upkeep: ({ moment }, { keyword }) =>
      moment === 'START'
        ? {
            summary: `The unit comes back within ${REACH} hexes of its marker.`,
            moves: [{ path: 'unit', forced: true, direction: 'ANY', hexes: REACH, reason: keyword.rule.name }],
          }
        : undefined,
  },
});

export const slipAway = ability(
  {
    key: 'vanish',
    input: CruxEuropaAbilityInput,
    rule: vanish,
    once: true,
    description: 'Vanish!: leave the board until the next turn.',
  },
  (_, doing) => ({
    unit: underEffect(doing),
    summary: 'The unit leaves the board, and a marker takes its place.',
    details: { marker: { kind: 'VANISH', radius: REACH } },
  }),
);
