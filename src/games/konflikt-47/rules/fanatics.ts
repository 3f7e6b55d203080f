import { riflemen, shooting } from '../examples';
import { onPage, rule } from '../hooks';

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
  asTarget: { standsFast: () => 2 },
  asUnit: { neverBeaten: () => true },
});
