import { buildingProtection } from '../conventions';
import { crew, riflemen, shooting } from '../examples';
import { onPage, rule } from '../hooks';

export const gunShield = rule({
  name: 'Gun Shield',
  searchTerms: ['artillery crew protection'],
  text: "Shots from in front are rolled against damage value 6+, whatever the crew's quality. Pen counts as usual. Snipers and flamethrowers ignore the shield.",
  belongsOn: ['UNIT', 'WEAPON'],
  source: onPage(88),
  example: shooting(riflemen(10), crew('Light AT gun', { type: 'ARTILLERY', rules: ['Gun Shield'] }), 10),
  asTarget: { damageValue: ({ shot, facing }) => (shot && !shot.pointBlank && facing === 'FRONT' ? 6 : undefined) },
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
    damageValue: ({ shot, warhead }, { choose }) =>
      shot?.attack.inBuilding && !shot.pointBlank && !warhead?.explodes && choose(buildingProtection) ? 6 : undefined,
  },
});
