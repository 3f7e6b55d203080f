import { ability, underEffect } from '../actions/ability';
import { attackExample, movesExample, riflemen, squadOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaAbilityInput } from '../inputs/actions';
import { UNTIL_NEXT_TURN } from '../unit';
import { indirect } from './weapon-properties';

export const sturmgrenadierRun = rule({
  name: 'Sturmgrenadier Run',
  aliases: ['Run Speed'],
  searchTerms: ['sprint', 'pneumatic harness'],
  text: 'This unit runs 1 hex further than double its Move: 5 hexes rather than 4. It loses the extra hex while it is Prone.',
  belongsOn: ['UNIT'],
  related: ['Prone'],
  example: movesExample(squadOf(3, 2, { move: 2, rules: ['Sturmgrenadier Run'] })),
  effects: [{ hook: 'move', role: 'unit', value: 1, when: [{ fact: 'activity', is: 'RUN' }] }],
});

export const prone = rule({
  name: 'Prone',
  searchTerms: ['lying down', 'go to ground', 'crawl'],
  text: 'A Prone unit does not get the extra hex of Sturmgrenadier Run. Whatever else lying down does is not in the manual, so Umpire applies nothing more: add a modifier of your own if your table does.',
  belongsOn: ['UNIT', 'EFFECT'],
  example: movesExample(squadOf(3, 2, { move: 2, rules: ['Sturmgrenadier Run'], effects: ['Prone'] })),
  asUnit: { move: (_, { cancel }) => cancel(sturmgrenadierRun) },
  asTarget: {
    toHit(_, { warn }) {
      warn('The manual gives no modifier for attacking a Prone unit, and none was applied.');
      return undefined;
    },
  },
});

export const ironWill = rule({
  name: 'Iron Will!',
  searchTerms: ['soak', 'sturmgrenadier', 'tough'],
  text: "Once in a mission, one member spends half an action. Through the enemy's next turn, the whole squad takes 0.5 less damage from every attack that is not Armor Piercing. Overwatch fire comes in its own turn, and is not soaked.",
  belongsOn: ['EFFECT', 'UNIT'],
  related: ['Armor Piercing'],
  example: attackExample({ target: squadOf(3, 2, { effects: ['Iron Will!'] }) }),
  effects: [
    { hook: 'reduction', role: 'target', value: 0.5, when: [{ fact: 'overwatch', is: false }] },
    UNTIL_NEXT_TURN,
  ],
});

export const steelWill = ability(
  {
    input: CruxEuropaAbilityInput,
    rule: ironWill,
    cost: 0.5,
    once: true,
    description: "Iron Will!: the squad soaks damage through the enemy's turn.",
  },
  (_, use) => ({
    unit: underEffect(use),
    summary: "The squad soaks 0.5 damage from each attack in the enemy's next turn.",
  }),
);

const RANGE = 4;

export const rifleGrenades = rule({
  name: 'Rifle Grenades',
  aliases: ['R. Grenades'],
  searchTerms: ['sturmgrenadier', 'grenade'],
  text: 'An area weapon that, unlike most grenades, is not Indirect: it needs a line of sight. It can never be fired further than 4 hexes. Each trooper has one.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { range: RANGE, area: true, magazine: 1, reloads: 0 },
  example: attackExample({ attacker: riflemen({}, ['Rifle Grenades']), distance: 5 }),
  asWeapon: { needsNoSight: (_, { cancel }) => cancel(indirect), maxRange: () => RANGE },
});
