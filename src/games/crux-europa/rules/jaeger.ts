import { ability, checkThrow } from '../actions/ability';
import { abilityOf, action, planOf } from '../actions/action';
import { actionExample, attackExample, squadOf, vehicleOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaDemolitionInput, CruxEuropaDetectInput } from '../inputs/actions';
import { checkActive } from '../unit';

const REACH = 4;

export const sapper = rule({
  name: 'Sapper',
  explains: { topics: ['detectTraps'], prompts: ['trap-distance'] },
  searchTerms: ['detect mines', 'find traps', 'hidden terrain', 'jaeger'],
  text: 'When its turn begins, this unit learns of the traps and hidden terrain within 4 hexes. It is told nothing while it moves, so it can run into what it would have found.',
  belongsOn: ['UNIT'],
  example: actionExample({ detectTraps: { unit: squadOf(2, 1.5, { rules: ['Sapper'] }), distances: [4, 5] } }),
});

export const detectTraps = action({
  input: CruxEuropaDetectInput,
  description: 'Sapper: what the unit finds as its turn begins.',
  kind: 'ACTION',
  check(unit, referee) {
    abilityOf(unit, sapper, referee);
    checkActive(unit, referee);
    return 'Takes no action.';
  },
  plan(unit, _, { distances }) {
    const detected = distances.flatMap((distance, index) => (distance <= REACH ? [index] : []));
    const summary = `The unit finds ${detected.length === 0 ? 'nothing' : `${detected.length} of the traps and hidden terrain`} within ${REACH} hexes.`;
    return planOf('detectTraps', { unit: unit.input, summary, details: { detected } }, detected.length > 0);
  },
});

const RADIUS = 2;
export const OWN_NEXT_TURN = 2;

export const demolitionPack = rule({
  name: 'Demolition Pack',
  explains: { topics: ['setDemolitionPack'], prompts: ['timer'] },
  aliases: ['Demo Pack'],
  searchTerms: ['satchel charge', 'timer', 'bomb', 'jaeger'],
  text: "Thrown like a grenade, but with a timer, and a blast that reaches 2 hexes. It goes off at the start of a turn that its owner names, no sooner than his side's next. Then roll it as an attack by the unit that set it, against everyone still in the blast.",
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { planted: true, area: true, radius: RADIUS, magazine: 1, reloads: 0 },
  example: attackExample({
    attacker: squadOf(2, 1.5, { weapons: [{ count: 2, rating: 6, damage: 2, rules: ['Demolition Pack'] }] }),
    distance: 0,
    others: [{ unit: vehicleOf(3), fromImpact: 2 }],
  }),
});

export const setDemolitionPack = ability(
  {
    input: CruxEuropaDemolitionInput,
    rule: demolitionPack,
    supplied: true,
    description: 'Demolition Pack: place one and set its timer.',
  },
  (given, use) => {
    const { timer } = given;
    checkThrow(given, use);
    const tooSoon = "It can go off no sooner than the start of its own side's next turn, which is 2.";
    if (timer < OWN_NEXT_TURN) return use.refuse('TOO_SOON', tooSoon, 'timer');
    return {
      summary: `The pack is set to go off ${timer} turns from now, at the start of ${timer % 2 === 0 ? "its own side's" : "the enemy's"} turn.`,
      details: { marker: { kind: 'DEMOLITION_PACK', radius: use.weapon?.radius ?? RADIUS, startsOnTurn: timer } },
    };
  },
);
