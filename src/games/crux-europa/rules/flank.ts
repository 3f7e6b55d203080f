import { ability, onAlly, underEffect } from '../actions/ability';
import { until } from '../effects';
import { movesExample, riflemen } from '../examples';
import { CruxEuropaFlankInput } from '../inputs/actions';
import { checkMobile } from '../movement';
import { rule } from '../hooks';
import { checkStanding } from '../squad';

export const flank = rule({
  name: 'Flank!',
  searchTerms: ['extra move', 'movement bonus', 'lieutenant'],
  text: 'The Lieutenant, and nobody else, gives one infantry unit 1 more hex of movement this turn; it may be his own. The hex is added after doubling for a run. A unit that has moved already takes it at once. Vehicles gain nothing.',
  belongsOn: ['EFFECT', 'UNIT'],
  example: movesExample(riflemen({ move: 2, effects: ['Flank!'] })),
  asUnit: { allowance: ({ squad }) => (squad.unit.type === 'INFANTRY' ? 1 : undefined), expires: until('END') },
});

export const callFlank = ability(
  {
    key: 'flank',
    input: CruxEuropaFlankInput,
    rule: flank,
    role: 'LIEUTENANT',
    description: 'Flank!: an infantry unit gains a hex of movement.',
  },
  (given, doing) =>
    onAlly(given, doing, (ally) => {
      const { unit, path } = ally;
      if (unit.type !== 'INFANTRY') return doing.refuse('CANNOT_TARGET', 'Flank! moves only infantry.', path);
      checkStanding(ally, doing.referee);
      if (!given.alreadyMoved)
        return { unit: underEffect(doing, undefined, unit), summary: 'The unit may move 1 more hex this turn.' };
      checkMobile({ squad: ally, running: false, inBuilding: false }, doing.referee);
      return {
        summary: 'The unit may move 1 hex now.',
        moves: [{ path, forced: false, direction: 'ANY', hexes: 1, reason: flank.name }],
      };
    }),
);
