import * as queries from '../../../src/engine/queries';
import { Work } from '../../../src/engine/core/work';
import { checked } from '../../../src/engine/inputs/validate';
import { ValidateArmyArgs } from '../../../src/engine/queries/inputs/army';
import { LegalActionsArgs } from '../../../src/engine/queries/inputs/legal-actions';
import { MatchupsArgs } from '../../../src/engine/queries/inputs/matchups';
import { LegalMovesArgs, LineOfSightArgs, MoveArgs } from '../../../src/engine/queries/inputs/moves';
import { ImportRosterArgs } from '../../../src/engine/queries/inputs/rosters';
import { ResolveActionArgs, ResolveAttackArgs } from '../../../src/engine/queries/inputs/rulings';

// Every query, called with no server and no schema.
const call = (query, shape, given) => query(checked(shape, given), new Work());

const game = 'KONFLIKT_47';
const squad = { models: 4, weapons: [{ name: 'Rifle', count: 4 }] };
const table = { width: 48, height: 48 };
const position = { konflikt47: { unit: squad, at: { x: 20, y: 20 }, table } };

it('resolves an attack: four rifles that hit on a 3 average 8/3 hits', () => {
  const attack = { konflikt47: { attacker: squad, target: squad, distance: 10 } };
  const { odds, result } = call(queries.resolveAttack, ResolveAttackArgs, { attack });
  expect(result.next).toMatchObject({ count: 4, needs: 3 });
  expect(odds({ measures: ['HITS'] })[0].mean).toBeCloseTo(8 / 3);
});

it('resolves an action: regulars with a pin need 8 or less on two dice', () => {
  const action = { konflikt47: { orderTest: { unit: { ...squad, pins: 1 }, order: 'FIRE' } } };
  const { odds } = call(queries.resolveAction, ResolveActionArgs, { action });
  expect(odds({ measures: ['SUCCESS'] })[0].mean).toBeCloseTo(26 / 36);
});

it('lists what a unit may do', () => {
  const { options } = call(queries.legalActions, LegalActionsArgs, { situation: { konflikt47: { unit: squad } } });
  expect(options).toContainEqual(expect.objectContaining({ name: 'FIRE', legal: true }));
});

it('finds moves, judges a route and finds one: infantry advance six inches', () => {
  const moveTo = (x) => ({ position, move: { kind: 'ADVANCE', points: [{ x, y: 20 }] } });
  expect(call(queries.legalMoves, LegalMovesArgs, { position, kinds: ['ADVANCE'] }).options[0].allowance).toBe(6);
  expect(call(queries.checkMove, MoveArgs, moveTo(27)).legal).toBe(false);
  expect(call(queries.findRoute, MoveArgs, moveTo(25))).toMatchObject({ legal: true, cost: 5 });
});

it('measures a line of sight', () => {
  const sight = { konflikt47: { attacker: squad, target: squad, from: { x: 5, y: 5 }, to: { x: 25, y: 5 }, table } };
  expect(call(queries.lineOfSight, LineOfSightArgs, { sight })).toMatchObject({ visible: true, between: [] });
});

it('checks an army', () => {
  const army = { konflikt47: { platoons: [{ entries: [] }] } };
  expect(call(queries.validateArmy, ValidateArmyArgs, { army })).toMatchObject({ legal: false, points: 0 });
});

it('works out matchups', () => {
  const matchups = { konflikt47: { attackers: [squad], targets: [squad], distances: [10, 30] } };
  expect(call(queries.matchups, MatchupsArgs, { matchups }).cells.map(({ legal }) => legal)).toEqual([true, false]);
});

it('imports a roster', async () => {
  const text = '<roster name="Patrol" gameSystemName="Other"><forces><force name="A"/></forces></roster>';
  expect(await call(queries.importRoster, ImportRosterArgs, { file: { text } })).toMatchObject({ name: 'Patrol' });
});

it('looks things up', () => {
  const tough = queries.specialRule({ game, keyword: 'tough' });
  expect(queries.games().map(({ id }) => id)).toContain(game);
  expect(queries.specialRules({ game })).toContain(tough);
  expect(queries.searchRules({ text: 'Tough', game, first: 1 }, new Work())[0].rule).toBe(tough);
  expect(queries.readKeywords({ game, text: 'Tough' }, new Work())[0].rule).toBe(tough);
  const given = { game, lengthUnit: 'INCH' };
  expect(queries.weapons(given)).toContainEqual(expect.objectContaining({ name: 'Rifle' }));
  expect(queries.rulebook(given).unitCards).toEqual(queries.unitCards(given));
});
