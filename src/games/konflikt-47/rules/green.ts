import { effect, once, roll, when } from '../../../engine/dice';
import { riflemen, shooting } from '../examples';
import type { Fortunes } from '../fortunes';
import { onPage, type Rule, rule, type Sequel } from '../hooks';

const FIRST_LOSS =
  'Green: roll a D6. On a 1 the unit takes D6 more pins and goes Down; on a 5 or 6 it becomes regular at once.';

function firstCasualty(fortunes: Fortunes): Sequel {
  const { unit, lost, morePins, down, promoted } = fortunes;
  const thrown = { roller: unit.path, sides: 6 };
  const pins = { ...thrown, key: 'green-pins', text: 'Roll a D6: the unit takes that many more pins.' };
  const panics = roll(pins, (count) => effect((state) => down.set(morePins.add(state, count), 1)));
  const steels = effect((state) => promoted.set(state, 1));
  const carriesOn = effect();
  const tested = roll({ ...thrown, key: 'green', text: FIRST_LOSS }, (face) =>
    face === 1 ? panics : face >= 5 ? steels : carriesOn,
  );
  return {
    steps: [
      when(
        'a Green unit has lost its first model',
        (state) => lost.of(state) > 0 && fortunes.alive(state),
        once(tested),
      ),
    ],
    // The rule is spent once it has been rolled for, so the unit comes back without the keyword.
    after: (left, { state }) =>
      lost.of(state) === 0
        ? left
        : { ...left, quality: promoted.of(state) ? 'REGULAR' : 'INEXPERIENCED', rules: unit.rulesWithout(green) },
    told: ({ state }) => promoted.of(state) === 1 && 'It is regular from now on.',
  };
}

export const green: Rule = rule({
  name: 'Green',
  searchTerms: ['raw recruits', 'untested', 'first casualty', 'upgrade to regular'],
  text: 'The unit starts as inexperienced, with morale 8. Roll a D6 when it loses its first model. On a 1 it takes D6 more pins and goes Down, whether or not it has acted. On 2 to 4 nothing happens. On a 5 or 6 it is regular, with morale 9, for the rest of the game. The roll is made only once.',
  belongsOn: ['UNIT'],
  source: onPage(81),
  example: shooting(riflemen(10), { models: 10, rules: ['Green'] }, 10),
  asUnit: { quality: () => 'INEXPERIENCED' },
  asTarget: {
    // One that is given as regular or better has had its roll.
    afterCasualties: (fortunes) => (fortunes.unit.quality === 'INEXPERIENCED' ? firstCasualty(fortunes) : undefined),
  },
});
