import { SUCCESS } from '../attack/to-hit';
import { actingAtOnce, activationTokens, capturedFlag, markerPlacing, wipedOut } from '../conventions';
import { coreRule } from '../hooks';
import { FLAG } from './flags';
import { HILL, INTEL, SECTOR, TURNS } from './scenarios';

/** The core rules that only a whole game follows, as players look them up. */
export const playEntries = [
  coreRule({
    name: 'Activation',
    aliases: ['Initiative Bag', 'Activation Tokens'],
    searchTerms: ['draw', 'bag', 'who goes first', 'whose turn', 'order tokens'],
    text: 'Each unit on the table has a token in the bag, and activates when that is drawn. Passengers have none. A unit that is commanded or disgorged does not wait for its token: it acts as soon as the active unit has finished.',
    certainty: 'ASSUMED',
    conventions: [activationTokens, actingAtOnce],
    explains: { prompts: ['draw', 'activate'] },
  }),
  coreRule({
    name: 'Unit Cards',
    aliases: ['Profiles'],
    searchTerms: ['stats', 'missing figure', 'datasheet'],
    text: "A unit's card gives its models, wounds, Move and saves, and each weapon's attacks and range bands. Umpire has no cards, so a game asks once for any figure that it needs and was not given.",
    certainty: 'ASSUMED',
    explains: { prompts: ['figure'] },
  }),
  coreRule({
    name: 'Objectives',
    aliases: ['Primary Objective', 'Victory Points'],
    searchTerms: ['how to win', 'missions', 'scoring', 'game length', 'markers', 'secondary objectives', 'tabled'],
    text: `Half a D8, rounded up, picks one of four primary objectives, and most VP wins. The known rules give no game length, so Umpire plays ${TURNS} turns unless told otherwise, and a player with nothing left loses. Secondary objectives are secret, and are left to the players.`,
    certainty: 'ASSUMED',
    conventions: [markerPlacing, wipedOut],
    explains: { prompts: ['objective', 'markers', 'holding'] },
  }),
  coreRule({
    name: 'King of the Hill',
    searchTerms: ['centre objective', 'hold the middle'],
    text: `One marker stands at the centre of the table. As each turn ends, a player gains ${HILL.points} VP for having a unit within ${HILL.reach}" of it while the enemy has none.`,
    certainty: 'STATED',
  }),
  coreRule({
    name: 'Sector Control',
    searchTerms: ['hold objectives', 'contest', 'sticky'],
    text: `There are D3+2 markers. A player takes one by being alone within ${SECTOR.reach}" of it as a turn ends, and keeps it until the enemy does the same. Each gives its holder ${SECTOR.points} VP a turn.`,
    certainty: 'STATED',
  }),
  coreRule({
    name: 'Capture the Flag',
    searchTerms: ['pick up', 'carry', 'drop the flag', 'carrier'],
    text: `Each deployment zone has a flag. A unit within ${FLAG.reach}" of the enemy's may pick it up, and gains ${FLAG.points} VP by ending its activation in its own zone with it. The flag then goes back. A carrier that is destroyed or disordered drops it within ${FLAG.dropped}".`,
    certainty: 'ASSUMED',
    conventions: [capturedFlag],
    explains: { prompts: ['flag', 'flag-home'] },
  }),
  coreRule({
    name: 'Intel Download',
    searchTerms: ['hack', 'data', 'terminal'],
    text: `There are 2D3+1 markers. A unit in base contact with one may spend its order to roll a D${INTEL.sides}. On ${SUCCESS} or more its player gains ${INTEL.points} VP, and the marker is removed.`,
    certainty: 'STATED',
    explains: { prompts: ['download'] },
  }),
];
