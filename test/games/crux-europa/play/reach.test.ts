import { schema } from '../../../../src/api/schema';
import { cruxEuropa } from '../../../../src/games/crux-europa';
import { call } from '../../../support/generated';
import { card, gun, riflemen, squad, vehicle } from '../table';
import { printed, URBAN } from './armies';
import { at, begin, boardWith, hex, steer } from './scenes';

const FIGURES = { rating: 6, damage: 0.5, range: 6 };
const armed = (name, more = {}) => ({ ...card(name, FIGURES), move: 3, ...more });
const dummy = (more = {}) => squad(2, 20, { move: 3, ...more });
const shooter = (rules = [], more = {}) =>
  squad(1, 20, { move: 3, weapons: [gun({ name: 'Gun', damage: 0.5, rules })], ...more });
const hurt = (unit) => ({
  ...unit,
  members: unit.members.map((member) => ({ ...member, health: 0.5, maxHealth: member.health })),
});
const terrain = (column, row, kind) => ({ column, row, kind });

/** Each is red's units, blue's, what they do, and the rest of the set-up. */
// prettier-ignore
const SCENES = {
  'shields, cover and a melee': [
    [at(2, 2, 'shields', printed('Voltigeur', { move: 2 }))],
    [at(6, 2, 'foe', shooter([], { rules: ['Damage Reduction (0.5)'] }))],
    [['shields', 'RUN', hex(5, 2), 'block', 'EAST'], ['foe', 'Gun'], ['shields', 'fight']],
    { board: boardWith(terrain(5, 2, 'COVER')) },
  ],
  'officers': [
    [at(1, 1, 'officers', hurt(armed('Officier'))), at(2, 1, 'line', hurt(armed('Fusilier')))],
    [at(6, 1, 'foe', shooter())],
    [['line', 'MOVE', hex(2, 2), 'rally', 'line'], ['officers', 'flank', 'line'], ['line', hex(3, 2)], ['officers', 'firstAid', 'officers'], ['foe', 'officers']],
  ],
  'grenadiers': [
    [at(1, 1, 'grenadiers', armed('Grenadier', { members: [{ health: 9, actions: 5 }, { health: 9, actions: 5 }] }))],
    [at(5, 1, 'foe', shooter(['Area of Effect', 'Indirect']))],
    [['grenadiers', 'Launcher', 'reload', 'Smoke', 'fireSmoke', hex(3, 1), 'reload', 'Flare', 'fireFlare'], ['foe', 'Gun']],
    { board: boardWith(terrain(4, 1, 'BUILDING')) },
  ],
  'a sniper': [
    [at(1, 1, 'sniper', armed('Chausseur', { members: [{ health: 1.5, actions: 4 }] }))],
    [at(2, 1, 'foe', dummy())],
    [['sniper', 'hide', 'spot', 'Sniper Rifle', 'vanish', hex(4, 4), 'improvise']],
    { board: boardWith(terrain(1, 1, 'COVER')) },
  ],
  'mines': [
    [at(3, 1, 'lancers', armed('Lancier')), at(3, 3, 'engineers', armed('Engineer'))],
    [at(5, 1, 'scouts', armed('Jaeger')), at(5, 3, 'tank', vehicle(9, { move: 3 }))],
    [
      ['lancers', 'layShredMine', 'AT Rifle', 'MOVE', hex(0, 1)], ['engineers', 'layVolcanoMine', 'MOVE', hex(0, 3)],
      ['scouts', 'MOVE', hex(3, 1), 'setDemolitionPack', hex(0, 2)], ['tank', 'MOVE', hex(3, 3)],
    ],
  ],
  'engineers': [
    [at(2, 2, 'engineers', armed('Engineer')), at(2, 1, 'car', hurt(armed('Hsw'))), at(3, 1, 'mage', printed('Geomancer'))],
    [at(7, 2, 'foe', shooter([], { weapons: [gun({ name: 'Gun', rating: 2 })] }))],
    [
      ['engineers', 'fortify', hex(2, 2), 'EAST', 'dropAmmo', hex(2, 2), 'repairArmor'], ['car', 'Quad Autocannon', 'useAmmoCache', 'Quad Autocannon'],
      ['foe', 'engineers'], ['mage', 'mendFortification', 3],
    ],
  ],
  'geomancy': [
    [at(2, 2, 'mage', printed('Geomancer', { members: [{ health: 9, actions: 5 }] }))],
    [at(4, 2, 'foe', dummy())],
    [['mage', 'drawSigil', hex(3, 2), 'drawSigil', hex(1, 2), 'Detonate Sigil', /column 3/, 'drainEssence', 'castAreaSpell', 'RAISE_WALL']],
  ],
  'armor': [
    [at(1, 1, 'car', armed('Panhard')), at(1, 3, 'heavy', armed('Char B1')), at(1, 4, 'tank', armed('Renault'))],
    [at(5, 3, 'storm', armed('Sturmgrenadier', { move: 2, effects: ['Prone'] }))],
    [
      ['heavy', 'Canister'], ['tank', 'AP-DS'], ['car', 'redline', 1, 1, 'MOVE', 6, hex(7, 1)], ['heavy', 'overwatch'], ['tank', 'reload', 'NONE'],
      ['storm', 'RUN', hex(4, 3)], ['heavy', /Flak Turret/], ['heavy', 'Canister'],
    ],
    { board: boardWith(terrain(4, 3, 'COVER')) },
  ],
  'storm troops': [
    [at(1, 1, 'storm', armed('Sturmgrenadier', { members: [{ health: 2, actions: 5 }], move: 2 })), at(1, 2, 'officers', armed('Oberleutnant'))],
    [at(4, 1, 'foe', dummy({ weapons: [gun({ name: 'Gun' }), gun({ name: 'Lance', rules: ['Armor Piercing'] })] }))],
    [
      ['storm', 'Automatic', 'Snap Fire', 'Rifle Grenade', 'ironWill', 'RUN', hex(2, 2)], ['officers', 'resupply', 'standFirm', 'storm', 'SMG'],
      ['foe', /storm with Gun/, /storm with Lance/],
    ],
  ],
  'a machine gun': [
    [at(1, 1, 'gunners', armed('MG Team'))],
    [at(8, 1, 'near', dummy()), at(8, 2, 'far', dummy())],
    [['gunners', 'setUp', /Divide/, 'near', 'breakDown']],
  ],
  'golems': [
    [at(1, 1, 'golems', armed('Clay Golems', { members: [{ health: 0 }, { health: 1 }, { health: 0.5, role: 'GEISTFUHRER', actions: 2 }] }))],
    [at(2, 1, 'foe', shooter())],
    [['golems', 'Mob', 'Pistol', 'raiseGolem'], ['foe', /leader/]],
  ],
  'a street fight': [
    [at(1, 1, 'garrison', riflemen({ name: 'Rifle', damage: 0.5 }, { move: 4 })), { id: 'late', unit: dummy() }],
    [at(4, 1, 'flamers', shooter(['Flame'])), at(4, 2, 'tank', vehicle(9, { move: 1, weapons: [gun({ name: 'Gun', damage: 0.5, radius: 0 })] }))],
    [
      ['late', hex(0, 5)], ['garrison', 'flamers'], ['flamers', 'garrison', 'MOVE', hex(3, 3)], ['tank', 'MOVE', hex(5, 2)],
      ['garrison', 'MOVE', hex(3, 3), 'flamers'], ['tank', /Shoot at garrison/, 'FALLING_RUBBLE'],
    ],
    { options: URBAN, board: boardWith(terrain(1, 1, 'BUILDING'), terrain(3, 3, 'BUILDING')) },
  ],
};

const answers = [];

it.each(Object.keys(SCENES))('plays %s with nothing refused', async (name) => {
  const [red, blue, steps, more] = SCENES[name];
  const named = (units) => units.map((each) => ({ ...each, unit: { ...each.unit, name: each.id } }));
  const game = await begin(named(red), named(blue), more);
  answers.push(...steer(game, steps));
  expect(game.events.filter(({ key }) => key === 'refused')).toEqual([]);
});

describe('between them, these games', () => {
  const missing = (all, reached) => all.filter((each) => !reached.includes(each));
  const requests = () => answers.flatMap(({ events }) => events).flatMap(({ request }) => request?.arguments ?? []);

  it('reach every action', () => {
    const actions = Object.keys(schema.getType('CruxEuropaActionInput').getFields());
    expect(
      missing(
        actions,
        requests().flatMap(({ action }) => Object.keys(action?.cruxEuropa ?? {})),
      ),
    ).toEqual([]);
  });

  it('reach both kinds of attack', () => {
    const kinds = requests().flatMap(({ attack }) => (attack ? (attack.cruxEuropa.kind ?? 'SHOOTING') : []));
    expect(missing(['SHOOTING', 'MELEE'], kinds)).toEqual([]);
  });

  it('reach every kind of move', () => {
    const position = { unit: dummy(), at: hex(0, 0), board: boardWith() };
    const kinds = call('legalMoves', { position: { cruxEuropa: position } }).options.map(({ kind }) => kind);
    const moves = answers.flatMap(({ prompt }) => (['move', 'deploy'].includes(prompt?.key) ? prompt.move.kind : []));
    expect(missing(kinds, moves)).toEqual([]);
  });

  it('keep a vehicle out of a building, by a rule that only narrows a move and so is never cited', () => {
    const { move } = answers.find(({ prompt }) => prompt?.text === 'Move tank.' && prompt.move.allowance === 1).prompt;
    expect(move.hexes).toContainEqual(expect.objectContaining(hex(4, 3)));
    expect(move.hexes).not.toContainEqual(expect.objectContaining(hex(3, 3)));
  });

  it('cite every other rule but the one for choosing a force', () => {
    const rules = cruxEuropa.rulebook.rules.map(({ name }) => name);
    expect(
      missing(
        rules,
        answers.flatMap(({ rulesApplied }) => rulesApplied.map(({ name }) => name)),
      ),
    ).toEqual(['Building Entry', 'Heavy Armor']);
  });
});
