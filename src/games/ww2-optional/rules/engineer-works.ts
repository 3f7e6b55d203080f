import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { action } from '../examples';
import { Ww2OptionalWorksInput } from '../inputs/actions';
import { Job } from '../inputs/unit';
import { rule } from '../hooks';
import { checkFree, checkFresh, checkHolds, checkThat } from '../troop';

const FEWEST_MEN = 5;

const TURNS: Readonly<Record<Job, number>> = {
  CLEAR_MINEFIELD: 3,
  CLEAR_WALL: 2,
  CLEAR_WIRE: 2,
  CLEAR_BEACH_OBSTACLE: 2,
  BUILD_WALL: 3,
  DIG_TRENCH: 4,
};

const example = action({
  engineerWorks: { unit: { models: 5, rules: ['Engineer Works'], nearVehicle: true }, job: 'CLEAR_WIRE' },
});

export const engineerVehicles = rule({
  name: 'Engineer Vehicles',
  searchTerms: ['tools', 'truck', 'half-track', 'pioneer transport'],
  text: "Engineers keep their tools on their vehicle, and can clear or build defences only while it is no more than 6 inches away. Farther off, each has only his personal weapon and demolition charges. Set the unit's `nearVehicle` when it is close enough.",
  belongsOn: ['SITUATION'],
  related: ['Engineer Works', 'Engineers in Combat', 'Bridge Layers'],
  example,
});

export const engineerWorks = rule({
  name: 'Engineer Works',
  aliases: ['Engineering'],
  searchTerms: ['clear mines', 'cut wire', 'barbed wire', 'dig', 'build wall', 'barrier', 'beach obstacle', 'defences'],
  text: 'Five or more engineers may work on a defence, and do no moving, shooting or fighting meanwhile. Clearing takes 3 turns for a minefield of 7 by 2 inches, and 2 turns for 7 inches of wall or wire or for one beach obstacle. Building takes 3 turns for 7 inches of wall and 4 turns for 7 inches of trench.',
  belongsOn: ['UNIT'],
  related: ['Minefields', 'Trenches', 'Shock Troops'],
  example,
  always: {
    barred: ({ troop: { unit }, from }) =>
      (unit.work || unit.spentOn === 'WORKING') && from !== 'WORK'
        ? 'Engineers at work do not move, shoot or fight. In a later turn, leave out `work` to give the job up.'
        : undefined,
  },
});

export const work = unitAction(
  Ww2OptionalWorksInput,
  {
    check: (troop, referee) => {
      const { models, nearVehicle, spentOn } = troop.unit;
      checkHolds(engineerWorks, troop, referee);
      checkFree(troop, ['WORK'], 'CANNOT_ACT', referee);
      checkThat(engineerWorks, troop, models < FEWEST_MEN && `The work takes ${FEWEST_MEN} men or more.`, referee);
      checkFresh(engineerWorks, troop, 'The work', referee);
      checkThat(engineerWorks, troop, spentOn !== undefined && 'The unit has spent this turn already.', referee);
      const tooFar = `Their tools are on their vehicle, which must be within ${referee.length(6)}: set \`nearVehicle\` if it is.`;
      checkThat(engineerVehicles, troop, !nearVehicle && tooFar, referee);
    },
  },
  (troop, referee, given) => {
    if (!referee.legal) return undefined;
    const inHand = troop.unit.work;
    const job = needed(given.job ?? inHand?.job, 'job', `one of ${Job.values.join(', ')}`);
    if (inHand && inHand.job !== job) referee.warn(`The unfinished ${inHand.job} is given up.`);
    const turnsDone = (inHand?.job === job ? inHand.turnsDone : 0) + 1;
    const turnsLeft = Math.max(0, TURNS[job] - turnsDone);
    return withoutDice('engineer-works', {
      summary:
        turnsLeft > 0
          ? `The engineers work on, and need ${counted(turnsLeft, 'more turn')}.`
          : 'The engineers finish the job.',
      units: changed(troop, { spentOn: 'WORKING', work: turnsLeft > 0 ? { job, turnsDone } : undefined }),
      details: { turnsLeft },
    });
  },
);
