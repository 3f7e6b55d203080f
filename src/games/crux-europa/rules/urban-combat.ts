import { RuleInstance } from '../../../engine/rules/keywords';
import { attackExample } from '../examples';
import { type Keywords, rule } from '../hooks';
import { buildingCover } from './building-cover';
import { buildingEntry } from './building-entry';
import { buildingMovement } from './building-movement';
import { closeQuartersCombat } from './close-quarters-combat';
import { firingLanes } from './firing-lanes';

export const urbanCombat = rule({
  name: 'Urban Combat',
  aliases: ['Urban Rules'],
  searchTerms: ['city fight', 'streets', 'optional module'],
  text: 'An optional module for maps that are about three quarters streets and tall, solid buildings. It brings in Building Entry, Building Movement, Building Cover, Close Quarters Combat, Firing Lanes and Building Collapse. Without it a building is ordinary cover. Set `urban` to use it.',
  belongsOn: ['SITUATION'],
  related: [
    'Building Entry',
    'Building Movement',
    'Building Cover',
    'Close Quarters Combat',
    'Firing Lanes',
    'Building Collapse',
  ],
  example: attackExample({ urban: true, cover: 'BUILDING' }),
});

const IN_PLAY = [buildingEntry, buildingMovement, buildingCover, closeQuartersCombat, firingLanes].map(
  (part) => new RuleInstance(part, undefined, '', 'urban', new RuleInstance(urbanCombat)),
);

/** The rules that the module brings. Whichever has a say credits the module too. */
export function urbanRules(urban: boolean): Keywords {
  return urban ? IN_PLAY : [];
}
