import { effect, once, roll, type State, when } from '../../../engine/dice';
import { open } from '../conventions';
import { action, riflemen, shooting } from '../examples';
import { onPage, rule, type Rule } from '../hooks';
import type { FollowUp, HarmSoFar } from '../types';
import { medic } from './support';

export const fanatics = rule({
  name: 'Fanatics',
  aliases: ['Fanatical', 'Fanatics (Paragon)'],
  searchTerms: ['fearless', 'never flee', 'no morale check', 'fight to the last man', 'banzai'],
  text: 'Losing half the unit to shooting brings no morale check while two or more men are left; a last man checks as anyone does. A round of close quarters that the unit loses is a draw, and it must then choose a follow-on round. The enemy may still refuse one, and both sides then consolidate.',
  belongsOn: ['UNIT'],
  source: onPage(81),
  editionNote:
    'Resurgence drops the draw, and makes Fanatics who win take the follow-on round. Umpire rules by the 2016 text.',
  example: shooting(riflemen(10), { models: 6, rules: ['Fanatics'] }, 10),
  effects: [
    { hook: 'standsFast', role: 'target', value: 2 },
    { hook: 'neverBeaten', role: 'unit' },
  ],
});

export const shirkers = rule({
  name: 'Shirkers',
  searchTerms: ['conscripts', 'militia', 'penal', 'cowards', 'double pins', 'always test'],
  text: 'The unit tests for every order, pinned or not, Down included. Each of its pins takes 2 from its morale and not 1.',
  belongsOn: ['UNIT'],
  source: onPage(81),
  example: action({ orderTest: { unit: { models: 10, pins: 2, rules: ['Shirkers'] }, order: 'FIRE' } }),
  effects: [{ hook: 'alwaysTests', role: 'unit' }],
  asUnit: {
    pinPenalty: (on, { choose }) => (on === 'TEST' || choose(open.shirkersPins) ? -2 : undefined),
  },
});

const FIRST_LOSS =
  'Green: roll a D6. On a 1 the unit takes D6 more pins and goes Down; on a 5 or 6 it becomes regular at once.';

function firstCasualty(harm: HarmSoFar): FollowUp {
  const { unit, lost, morePins, down, promoted } = harm;
  const thrown = { roller: unit.path, sides: 6 };
  const pins = { ...thrown, key: 'green-pins', text: 'Roll a D6: the unit takes that many more pins.' };
  const panics = roll(pins, (count) => effect((state) => down.set(morePins.add(state, count), 1)));
  const steels = effect((state) => promoted.set(state, 1));
  const carriesOn = effect();
  const tested = roll({ ...thrown, key: 'green', text: FIRST_LOSS }, (face) =>
    face === 1 ? panics : face >= 5 ? steels : carriesOn,
  );
  const kept = unit.rulesWithout(green);
  const due = (state: State): boolean => lost.of(state) > 0 && harm.alive(state);
  return {
    steps: [when('a Green unit has lost its first model', due, once(tested))],
    // The rule is spent once it has been rolled for, so the unit comes back without the keyword.
    after: (left, { state }) =>
      lost.of(state) === 0
        ? left
        : {
            ...left,
            quality: promoted.of(state) ? 'REGULAR' : 'INEXPERIENCED',
            rules: left.rules.filter((each) => kept.includes(each)),
          },
    summary: ({ state }) => promoted.of(state) === 1 && 'It is regular from now on.',
  };
}

export const green: Rule = rule({
  name: 'Green',
  searchTerms: ['raw recruits', 'untested', 'first casualty', 'upgrade to regular'],
  explains: { steps: ['green', 'green-pins'] },
  text: 'The unit starts as inexperienced, with morale 8. Roll a D6 when it loses its first model. On a 1 it takes D6 more pins and goes Down, whether or not it has acted. On 2 to 4 nothing happens. On a 5 or 6 it is regular, with morale 9, for the rest of the game. The roll is made only once.',
  belongsOn: ['UNIT'],
  source: onPage(81),
  example: shooting(riflemen(10), { models: 10, rules: ['Green'] }, 10),
  asUnit: { quality: () => 'INEXPERIENCED' },
  asTarget: {
    // One that is given as regular or better has had its roll.
    afterCasualties: (harm) => (harm.unit.quality === 'INEXPERIENCED' ? firstCasualty(harm) : undefined),
  },
});

export const animatedCorpse = rule({
  name: 'Animated Corpse',
  aliases: ['Undead'],
  searchTerms: ['zombies', 'totenkorps', 'cannot be pinned', 'ignore pins'],
  text: 'The unit takes no pins and no morale checks, and a medic can do nothing for it.',
  belongsOn: ['UNIT'],
  source: onPage(131),
  example: shooting(riflemen(10), { models: 6, quality: 'INEXPERIENCED', rules: ['Animated Corpse'] }, 10),
  effects: [{ hook: 'unshakeable', role: 'unit' }],
  asTarget: { heal: (_, { cancel }) => cancel(medic) },
});
