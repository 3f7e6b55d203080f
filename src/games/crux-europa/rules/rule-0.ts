import { sum } from '../../../engine/core/lists';
import { Counters, effect, pool, roll, Total } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { ability } from '../actions/ability';
import { unitsOf } from '../actions/action';
import { actionExample, riflemen } from '../examples';
import { CruxEuropaImproviseInput } from '../inputs/actions';
import { rule } from '../hooks';

export const rule0 = rule({
  name: 'Rule 0',
  explains: { topics: ['improvise'], prompts: ['improvise'] },
  aliases: ['Rule Zero'],
  searchTerms: ['improvise', 'referee', 'game master', 'anything else', 'skill check'],
  text: 'To try something that no rule covers, spend the actions that seem fair and roll a D10, or several if the task is involved or touches several targets. Low is good, as elsewhere. The referee decides what the dice mean: Umpire only rolls them.',
  belongsOn: ['SITUATION'],
  example: actionExample({ improvise: { unit: riflemen() } }),
});

export const improvise = ability(
  {
    input: CruxEuropaImproviseInput,
    rule: rule0,
    common: true,
    description: 'Rule 0: roll for something that no rule covers. SCORE is the sum of the dice as rolled.',
  },
  ({ dice }, { unit, referee }): Plan => {
    const about = { key: 'rule-0', roller: 'unit' };
    const { total, modifiers } = referee.modified(about, referee.ask('ownRolls', unit, { asUnit: unit.keywords }));
    const allowing = total === 0 ? '' : `, allowing for a ${total > 0 ? 'bonus' : 'penalty'} of ${Math.abs(total)}`;
    const score = new Total();
    const thrown = {
      ...about,
      sides: 10,
      lowIsGood: true,
      modifiers,
      text: `Roll for the attempt; low is good. The referee says what comes of it${allowing}.`,
    };
    return {
      counters: new Counters(),
      steps: [
        pool(
          dice,
          roll(thrown, (face) => effect(undefined, score.plus(face))),
        ),
      ],
      measures: measures({ SCORE: score }),
      conclude: ({ trail }) => ({
        summary: `Rolled ${trail.map((fallen) => sum(fallen.effect.scores, ({ amount }) => amount)).join(', ')}. The referee says what comes of it${allowing}.`,
        units: unitsOf({ unit: unit.input }),
      }),
    };
  },
);
