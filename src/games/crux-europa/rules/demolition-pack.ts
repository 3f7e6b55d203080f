import { ability, checkThrow } from '../actions/ability';
import { attackExample, squadOf, vehicleOf } from '../examples';
import { CruxEuropaDemolitionInput } from '../inputs/actions';
import { rule } from '../hooks';

const RADIUS = 2;
const OWN_NEXT_TURN = 2;

export const demolitionPack = rule({
  name: 'Demolition Pack',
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
    key: 'setDemolitionPack',
    input: CruxEuropaDemolitionInput,
    rule: demolitionPack,
    supplied: true,
    description: 'Demolition Pack: place one and set its timer.',
  },
  (given, doing) => {
    const { timer } = given;
    checkThrow(given, doing);
    if (timer < OWN_NEXT_TURN)
      return doing.refuse(
        'TOO_SOON',
        "It can go off no sooner than the start of its own side's next turn, which is 2.",
        'timer',
      );
    return {
      summary: `The pack is set to go off ${timer} turns from now, at the start of ${timer % 2 === 0 ? "its own side's" : "the enemy's"} turn.`,
      details: { marker: { kind: 'DEMOLITION_PACK', radius: doing.weapon?.radius ?? RADIUS, startsOnTurn: timer } },
    };
  },
);
