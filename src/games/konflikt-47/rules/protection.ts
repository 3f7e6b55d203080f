import { open } from '../conventions';
import { action, crew, riflemen, shooting, tank } from '../examples';
import { onPage, rule } from '../hooks';

export const gunShield = rule({
  name: 'Gun Shield',
  searchTerms: ['artillery crew protection'],
  text: "Shots from in front are rolled against damage value 6+, whatever the crew's quality. Pen counts as usual. Snipers and flamethrowers ignore the shield.",
  belongsOn: ['UNIT', 'WEAPON'],
  source: onPage(88),
  example: shooting(riflemen(10), crew('Light AT gun', { type: 'ARTILLERY', rules: ['Gun Shield'] }), 10),
  asTarget: { armour: ({ shot, facing }) => (shot && !shot.pointBlank && facing === 'FRONT' ? 6 : undefined) },
});

export const buildings = rule({
  name: 'Buildings',
  aliases: ['Extra Protection'],
  searchTerms: ['house', 'garrison', 'indoors'],
  text: 'Troops inside a building are in hard cover, and shots at them are rolled against damage value 6+ unless they are HE or flame. Getting in takes a Run. These figures are the convention `building-protection`.',
  belongsOn: ['SITUATION'],
  source: onPage(109),
  example: shooting(riflemen(10), { models: 10 }, 10, { inBuilding: true }),
  always: {
    armour: ({ shot, warhead }, { choose }) =>
      shot?.attack.inBuilding && !shot.pointBlank && !warhead?.explodes && choose(open.buildingProtection)
        ? 6
        : undefined,
  },
});

export const resilient = rule({
  name: 'Resilient',
  searchTerms: ['heavy armour', 'power armour', 'hard to kill', 'damage value 6'],
  text: 'Shots at these troops are rolled against damage value 6+. Hand-to-hand blows are rolled against the usual value for their quality.',
  belongsOn: ['UNIT'],
  source: onPage(84),
  example: shooting(riflemen(10), { models: 5, quality: 'VETERAN', rules: ['Resilient'] }, 10),
  asTarget: {
    armour: ({ shot }, { choose }) => (shot && (!shot.pointBlank || choose(open.resilientPointBlank)) ? 6 : undefined),
  },
});

export const tough = rule({
  name: 'Tough',
  searchTerms: ['feel no pain', 'ignore damage', 'ignore wounds', 'saving throw', 'regeneration'],
  text: 'Roll a D6 for each hit that damages this unit: on a 5 or 6 it does nothing. No roll is made against Pen +2 or more.',
  belongsOn: ['UNIT'],
  related: ['Resilient', 'Tough (Vehicle)'],
  explains: { steps: ['save'] },
  source: onPage(82),
  example: shooting(riflemen(10), { models: 5, rules: ['Tough'] }, 10),
  asTarget: {
    save(hit, { chooseIfItMatters, warn }) {
      const { vehicle, path } = hit.target;
      if (vehicle)
        warn(`${path} has the infantry's Tough, which Pen +2 cancels. A vehicle's own is "Tough (Vehicle)".`);
      return chooseIfItMatters(open.toughThreshold, (penOf) => (penOf(hit) < 2 ? 5 : undefined));
    },
  },
});

const halfTrack = tank(7, { type: 'HALF_TRACK', transportCapacity: 8 });

export const largeInfantry = rule({
  name: 'Large Infantry',
  aliases: ['Large'],
  searchTerms: ['transport capacity', 'bulky', 'counts double', 'two seats'],
  text: 'Each model fills two places in a transport, so five of them need room for ten.',
  belongsOn: ['UNIT'],
  source: onPage(82),
  example: action({ board: { unit: { models: 5, rules: ['Large Infantry'] }, target: halfTrack } }),
  effects: [{ hook: 'bulk', role: 'unit', value: 2 }],
});
