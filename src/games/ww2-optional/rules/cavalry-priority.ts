import { needed } from '../../../engine/core/refusal';
import { Counters, effect, nothing, once, type Path, rollOff } from '../../../engine/dice';
import { measures, type Modified, type Plan, question } from '../../../engine/kit';
import { priorityDie } from '../conventions';
import { action } from '../examples';
import { Ww2OptionalPriorityInput } from '../inputs/actions';
import { type Referee, rule, type Troop } from '../hooks';
import { opposedModifiers } from '../rolls';
import { isMounted, troopsOf } from '../troop';

const KEY = 'priority-roll';

export const cavalryPriority = rule({
  name: 'Cavalry Priority',
  searchTerms: ['initiative', 'who goes first', 'priority roll', 'squadron'],
  text: 'A player adds 1 to the roll for priority while one of his cavalry squadrons still has 51% or more of its models. Further squadrons add nothing.',
  belongsOn: ['SITUATION'],
  example: action({ priorityRoll: { own: [{ type: 'CAVALRY', models: 6, startingModels: 10 }] } }),
});

function bonusOf(troops: readonly Troop[], roller: string, referee: Referee): Modified {
  const strong = troops.filter(isMounted).some(({ unit, path }) => {
    const full = needed(unit.startingModels, `${path}.startingModels`, 'the models that the squadron began with');
    return 100 * unit.models >= 51 * full;
  });
  if (strong) referee.cite(cavalryPriority);
  return referee.modified({ key: KEY, roller }, [strong && { value: 1, rule: cavalryPriority }]);
}

export const priorityRoll = question(Ww2OptionalPriorityInput, (given, referee: Referee): Plan => {
  const [own, enemy] = [troopsOf(given.own, 'own', referee), troopsOf(given.enemy, 'enemy', referee)];
  const [ours, theirs] = [bonusOf(own, 'own', referee), bonusOf(enemy, 'enemy', referee)];
  const tied = referee.choose(priorityDie) ? undefined : nothing;
  const counters = new Counters();
  const [won, lost] = [counters.add(1), counters.add(1)];
  const [winning, losing] = [effect((state) => won.add(state)), effect((state) => lost.add(state))];
  const text = `Each player rolls a D6, the asker's first, and adds his modifiers. The higher has priority${tied ? '' : ', and a tie is rolled again'}.`;
  const thrown = {
    key: KEY,
    text,
    roller: 'own',
    sides: 6,
    opposing: 1,
    modifiers: opposedModifiers(ours, theirs, 'enemy'),
  };
  const result = (margin: number): Path | undefined => (margin > 0 ? winning : margin < 0 ? losing : tied);
  return {
    counters,
    steps: [once(rollOff(thrown, 1, (margin) => result(margin + ours.total - theirs.total)))],
    measures: measures({ SUCCESS: won.of }),
    conclude: ({ state }) => ({
      summary: won.of(state)
        ? 'The player who asks has priority.'
        : lost.of(state)
          ? 'The enemy has priority.'
          : 'The roll is tied.',
      units: [...own, ...enemy],
    }),
  };
});
