import { action, howitzers, tanks } from '../examples';
import { listRule, mayFire, rule } from '../hooks';

export const MINE = { name: 'Mine', antiTank: 5, firepower: 1 };
/** A minefield reaches this far from its marker. */
export const MINEFIELD_REACH = 2;

export const minefield = rule({
  name: 'Minefield',
  aliases: ['Minefields'],
  explains: { topics: ['crossMinefield'], prompts: ['teams-in-mines'] },
  searchTerms: ['mines', 'cross a minefield'],
  text: `A team that moves within ${MINEFIELD_REACH}" (5 cm) of a minefield's marker takes a Skill test. One that fails is hit, at Anti-tank ${MINE.antiTank} and Firepower ${MINE.firepower}+ on its Top armour, and a hit pins its unit. These figures are recalled and unconfirmed: see the convention \`minefields\`.`,
  belongsOn: ['SITUATION'],
  related: ['Minelets', 'Mine Clearing Device'],
  example: action({ crossMinefield: { unit: tanks() } }),
});

export const minelets = listRule({
  name: 'Minelets',
  explains: { topics: ['layMines'] },
  searchTerms: ['scatterable mines', 'lay mines', 'once per game'],
  text: 'Once in a game the battery may lay a minefield on its aiming point, in place of a bombardment. By default it must range in first.',
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Minefield'],
  example: action({ layMines: { unit: howitzers('Artillery', 'Minelets'), distance: 40 } }),
  effects: [mayFire('MINES')],
});

export const mineClearingDevice = listRule({
  name: 'Mine Clearing Device',
  explains: { topics: ['clearMinefield'] },
  searchTerms: ['mine plough', 'mine roller', 'flail'],
  text: "A plough, roller or flail. A tank that starts its move in a minefield may clear the field in place of moving, by default with no test. Where a list fits only some of a unit's tanks, a roster gives the rule to the unit, and the players keep track of which.",
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Minefield'],
  example: action({ clearMinefield: { unit: tanks({ rules: ['Mine Clearing Device'] }) } }),
  effects: [{ hook: 'clearsMines', role: 'unit' }],
});
