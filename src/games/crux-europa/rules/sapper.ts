import { abilityOf, certain, happening } from '../actions/action';
import { actionExample, squadOf } from '../examples';
import { CruxEuropaDetectInput } from '../inputs/actions';
import { type Referee, rule } from '../hooks';
import { checkActive, readSquad, type Squad } from '../squad';

const REACH = 4;

export const sapper = rule({
  name: 'Sapper',
  searchTerms: ['detect mines', 'find traps', 'hidden terrain', 'jaeger'],
  text: 'When its turn begins, this unit learns of the traps and hidden terrain within 4 hexes. It is told nothing while it moves, so it can run into what it would have found.',
  belongsOn: ['UNIT'],
  example: actionExample({ detectTraps: { unit: squadOf(2, 1.5, { rules: ['Sapper'] }), distances: [4, 5] } }),
});

function checkSapper(squad: Squad, referee: Referee): string {
  abilityOf(squad, sapper, referee);
  checkActive(squad, referee);
  return 'Takes no action.';
}

export const detectTraps = happening(
  'detectTraps',
  CruxEuropaDetectInput,
  'Sapper: what the unit finds as its turn begins.',
  ({ unit, distances }, referee) => {
    const squad = readSquad(unit, 'unit', referee);
    checkSapper(squad, referee);
    const detected = distances.flatMap((distance, index) => (distance <= REACH ? [index] : []));
    const summary = `The unit finds ${detected.length === 0 ? 'nothing' : `${detected.length} of the traps and hidden terrain`} within ${REACH} hexes.`;
    return certain('detectTraps', { unit: squad.unit, summary, details: { detected } }, detected.length > 0);
  },
  checkSapper,
);
