import { open } from '../conventions';
import { BOLT_ACTION, coreRule } from '../hooks';
import { FLAK_HITS, FLYOVER_REACH } from './support';
import { BOARDING_REACH } from './transport';

/** The core rules of transports, smoke and fire support, as players look them up. */
export const supportEntries = [
  coreRule({
    name: 'Transports',
    aliases: ['Embarking', 'Disembarking', 'Passengers'],
    searchTerms: ['get in', 'get out', 'mount up', 'capacity', 'truck', 'half-track'],
    text: `Infantry board with a Run that ends within ${BOARDING_REACH}" of a vehicle with room for them, by default one that has not moved. They get out with an Advance or a Run. Aboard they neither shoot nor are shot at, but by default take the pins that the vehicle does.`,
    certainty: 'ASSUMED',
    conventions: [open.boarding, open.passengerPins],
    explains: {
      topics: ['board', 'disembark'],
      objections: ['OVER_CAPACITY', 'CANNOT_BE_CARRIED'],
    },
  }),
  coreRule({
    name: 'Bailing Out',
    aliases: ['Bail Out'],
    searchTerms: ['transport destroyed', 'passengers in a wreck'],
    text: 'Each unit in a destroyed transport takes a D6 of hits. By default the survivors are placed within 2D6" of the wreck, and go Down.',
    ...BOLT_ACTION,
    conventions: [open.bailingOut],
    explains: { topics: ['bailOut', 'BAIL_OUT'] },
  }),
  coreRule({
    name: 'Towing',
    aliases: ['Limbering', 'Unlimbering'],
    searchTerms: ['tow a gun', 'move artillery', 'hitch'],
    text: 'A gun is hitched on a Run to a vehicle that can tow its class, and is unhitched on a Run. It cannot fire in either turn, nor on tow. A vehicle tows or carries, never both, and makes no Recce move while it tows. A heavy gun moves only on tow. By default a gun is lost with its tow.',
    certainty: 'ASSUMED',
    conventions: [open.towing],
    explains: { topics: ['limber', 'unlimber', 'DISEMBARK'], objections: ['CANNOT_CARRY'] },
  }),
  coreRule({
    name: 'Smoke',
    aliases: ['Smoke Rounds'],
    searchTerms: ['smoke screen', 'lay smoke', 'drift'],
    text: 'A mortar or howitzer may fire smoke at a point, hitting as indirect fire does. By default the cloud is 3", 4" or 5" across for a light, medium or heavy weapon, the opponent moves a miss up to 6", and nobody sees through it without IR Vision. At the start of each later turn it blows away on a 1, and drifts a D6 in inches on a 2.',
    certainty: 'ASSUMED',
    conventions: [open.smoke, open.smokeSize, open.smokeMiss],
    explains: { topics: ['fireSmoke', 'smokeDrifts'], prompts: ['smoke-point', 'through-smoke', 'same-point'] },
  }),
  coreRule({
    name: 'Fire Support',
    aliases: ['Barrage', 'Air Strike', 'Artillery Barrage'],
    searchTerms: ['off-table artillery', 'call in a strike', 'aircraft'],
    text: `An observer's call is rolled for at the start of each later turn: it goes astray on a 1, is late on a 2 or 3, and is on target on 4 or more. Each unit under a barrage takes D3 pins, or on a 6 a direct hit at Pen +4 and D6 pins. An aircraft pins units within ${FLYOVER_REACH}" of its target, and attacks unless flak hits it ${FLAK_HITS} times.`,
    ...BOLT_ACTION,
    conventions: [open.strayBarrage, open.barrageHit, open.airStrikeArmour],
    explains: {
      topics: ['callSupport', 'supportArrives', 'bombard'],
      prompts: ['support-point', 'support-target', 'under-barrage', 'flak', 'flak-holds-fire'],
    },
  }),
  coreRule({
    name: 'Preparatory Bombardment',
    aliases: ['Prep Bombardment'],
    searchTerms: ['opening barrage', 'before the first turn'],
    text: 'Where the scenario gives one, it comes on 2 or more. Roll a D6 for each enemy unit that is set up: a 2 or 3 gives it a pin, a 4 or 5 two, and a 6 two pins and a hit at Pen +3 from above.',
    ...BOLT_ACTION,
  }),
];
