import { cruxEuropa } from '../../../../src/games/crux-europa';
import { actions } from '../../../../src/games/crux-europa/actions';
import { call, disagreements, Generator, runs } from '../../../support/generated';
import { card, squad, vehicle } from '../table';
import { everything } from '../play/armies';

const wreck = vehicle(3, { members: [{ health: 1, maxHealth: 3 }] });

/** The rest of each action's input, as favourable as it can be. */
const INPUTS = {
  hide: { cover: 'NORMAL' },
  block: { facing: 'EAST' },
  spot: { target: squad(1, 1) },
  fireSmoke: { distance: 0 },
  fireFlare: { distance: 0 },
  dropAmmo: { distance: 0 },
  fortify: { distance: 0, facings: ['WEST', 'SOUTH_WEST'] },
  repairArmor: { distance: 0, target: wreck, amount: 1 },
  drawSigil: { essence: 0 },
  drainEssence: { sigils: [{ essence: 1 }] },
  mendFortification: { essence: 0, fortification: { strength: 0 } },
  castAreaSpell: { spell: 'RAISE_WALL', hexes: 1, essence: 0, perHexes: 1 },
  redline: { hexesMoved: 6 },
  detectTraps: { distances: [1] },
  setDemolitionPack: { distance: 0, timer: 2 },
};

function waysOf(name, unit) {
  const weapons = (unit.weapons ?? []).map((weapon, index) => weapon.name ?? `weapon ${index + 1}`);
  if (name === 'reload' || name === 'resupply') return weapons.map((weapon) => ({ weapon }));
  if (name === 'useAmmoCache') return weapons.map((weapon) => ({ distance: 1, picks: [{ weapon }] }));
  if (name === 'rally' || name === 'firstAid') return unit.members.map((_, member) => ({ patients: [member] }));
  return [INPUTS[name]];
}

function rulingOf({ kind, name, objections }, { unit }) {
  if (kind === 'ORDER') {
    const position = { unit, at: { column: 0, row: 0 }, board: { columns: 2, rows: 1 } };
    const hexes = unit.move === 0 ? [] : [{ column: 1, row: 0 }];
    return ['checkMove', { position: { cruxEuropa: position }, move: { kind: name, hexes } }];
  }
  if (kind === 'WEAPON')
    return ['resolveAttack', { attack: { cruxEuropa: { attacker: unit, target: wreck, distance: 0, using: [name] } } }];
  // An action that can be taken in several ways is legal if one of them is.
  const requests = [...waysOf(name, unit), {}].map((way) => ({ action: { cruxEuropa: { [name]: { unit, ...way } } } }));
  const rulings = requests.slice(0, -1).map((request) => call('resolveAction', request));
  const legal = rulings.findIndex((ruling) => ruling.legal);
  const alike = rulings.findIndex((ruling) => ruling.objections?.some(({ code }) => code === objections[0]?.code));
  return ['resolveAction', requests.at(legal >= 0 ? legal : alike)];
}

it('offers exactly what the rulings allow', () => {
  const random = new Generator(cruxEuropa);
  const cards = everything
    .flat()
    .slice(0, -2)
    .map(({ id }) => card(id));
  const situations = [
    ...cards.map((unit) => random.unit(unit)),
    ...Array.from({ length: runs(30) }, () => random.unit()),
  ];
  const { found, compared } = disagreements(
    cruxEuropa,
    situations.map((unit) => ({ unit })),
    rulingOf,
  );
  expect(found).toEqual([]);
  // Two orders, the weapons, and every action that is a player's choice.
  expect(compared.size).toBe(2 + 1 + Object.values(actions).filter(({ kind }) => kind).length);
});
