import { schema } from '../../../../src/api/schema';
import { konflikt47 } from '../../../../src/games/konflikt-47';
import { OwedMove } from '../../../../src/games/konflikt-47/inputs/unit';
import { choosing } from '../../../support/ask';
import { call } from '../../../support/generated';
import { armed, gun, riflemen, squad, tank } from '../units';
import { rectangle } from './armies';
import { at, begin, OPEN_TABLE, order, steer, TO_THE_END } from './scenes';

const spent = (unit) => ({ ...unit, order: 'FIRE' });
const truck = tank(6, { type: 'WHEELED', transportCapacity: 10, tows: 'HEAVY' });
const onTable = { table: OPEN_TABLE };
const wall = { table: { ...OPEN_TABLE, terrain: [{ kind: 'OBSTACLE', outline: rectangle(26, 34, 4, 0.5) }] } };
const withRule = (unit, ...rules) => ({ ...unit, rules: [...(unit.rules ?? []), ...rules] });
const british = riflemen(5, 'Bombardment', 'Massed Batteries', 'Artillery Observer');

/** Each is red's units, blue's, what they do, and the rest of the set-up. */
// prettier-ignore
const SCENES = {
  'reactions to fire': [
    { rifles: at(20, 10, riflemen(2)), bazooka: at(40, 10, armed('Bazooka')) },
    { squad: at(20, 30, squad(3)), car: at(40, 20, tank(7, { type: 'WHEELED', rules: ['Recce'] }), 270) },
    [['rifles', 'FIRE', 'squad'], ['squad', 'RUN_TO_COVER', { x: 27, y: 35.4 }], ['bazooka', 'FIRE', 'car'], ['car', 'RECCE', { x: 40, y: 28 }]],
    wall,
  ],
  'an escape, and a fight to its end': [
    { first: at(20, 10, squad(2)), horrors: at(50, 10, squad(2, 'Horror')) },
    { runners: at(20, 20, squad(2)), line: at(50, 16, squad(4)) },
    [
      ['first', 'ASSAULT'], ['runners', 'ESCAPE'], ['horrors', 'ASSAULT', 'FOLLOW_ON'], ['line', 'FOLLOW_ON'], ['horrors', 'CONSOLIDATE', { x: 50, y: 12 }],
    ],
    onTable,
  ],
  'failed orders': [
    { panzer: at(20, 20, tank(9, { pins: 5 })), shaken: at(40, 20, { ...squad(2), pins: 1 }) },
    { foe: at(24, 40, squad(2)) },
    [['panzer', 'FIRE', [5, 5]], ['shaken', 'FIRE', [6, 6], [4]]],
    onTable,
  ],
  'a walker at a tank': [
    { walker: at(20, 10, tank(8, { type: 'WALKER', rules: ['Assault', 'Fist (1)'] })) },
    { panzer: at(20, 20, spent(tank(11)), 270) },
    [['walker', 'ASSAULT']],
    onTable,
  ],
  'transports': [
    { squad: at(20, 10, squad(2, 'Large Infantry')), truck: at(24, 10, truck), gun: at(40, 10, gun('Light AT gun', { rules: ['Tesla Towing'] })), tow: at(44, 10, truck) },
    { bazooka: at(24, 30, armed('Bazooka')) },
    [['squad', 'BOARD'], ['gun', 'LIMBER'], ['bazooka', 'FIRE', 'truck', [6], [6]], ['gun', /unhitch/]],
    onTable,
  ],
  'an ambush by night': [
    { finns: at(20, 10, riflemen(2, 'Trained Huntsmen', 'IR Vision')), bazooka: at(40, 30, armed('Bazooka')) },
    { patrol: at(20, 30, squad(3)), walker: at(40, 34, spent(tank(9, { type: 'WALKER' }))) },
    [['finns', 'AMBUSH'], ['patrol', 'ADVANCE', { x: 20, y: 26 }], ['finns', 'AMBUSH'], ['bazooka', 'FIRE', 'walker']],
    { ...onTable, ...choosing({ 'time-of-day': 'night' }) },
  ],
  'a machine gun on the move': [
    { squad: { models: 5, weapons: [{ name: 'Rifle', count: 3 }, { name: 'MMG', count: 1 }] } },
    { foe: spent(squad(3)) },
    [['squad', 'ADVANCE', 'foe']],
  ],
  'a minefield': [
    { sappers: at(20, 10, squad(2, 'Engineers')) },
    { foe: at(20, 40, spent(squad(2))) },
    [['sappers', 'ADVANCE', { x: 20, y: 15 }]],
    { table: { ...OPEN_TABLE, terrain: [{ kind: 'MINEFIELD', outline: rectangle(16, 13, 6, 6) }] } },
  ],
  'getting down': [
    { squad: { unit: squad(2), aboard: 'truck' }, truck: at(24, 10, truck), riders: at(40, 10, squad(2, 'Cavalry')) },
    { foe: { unit: squad(2) } },
    [['squad', /Advance, and get out/], ['riders', 'DISMOUNT'], ['truck', 'RUN']],
    onTable,
  ],
  'fire support': [
    { mortar: armed('Light mortar'), observer: british, airman: squad(1, 'Air Observer') },
    { nest: gun('HMG'), battery: tank(7, { rules: ['Forward Flak Battery'], weapons: [{ name: 'HMG', count: 1 }] }), gunners: gun('HMG', { rules: ['Flak'] }) },
    [
      ['mortar', 'FIRE', 'SMOKE'], ['observer', 'FIRE', 'BARRAGE'], ['airman', 'FIRE', 'AIR_STRIKE', 'nest'], ['nest', 'DOWN'],
      ['nest', /stays Down/], ['mortar', [3]], ['observer', [4], [2, 5]], ['airman', [4]], ['battery', 'yes'], ['gunners', 'yes'],
    ],
  ],
  'a prepared attack': [
    { observer: british, raiders: squad(2, 'Raiders'), spies: squad(2, 'Behind Enemy Lines'), motti: squad(2, 'Motti'),
      radios: squad(2, 'Modern Communications'), ...Object.fromEntries([1, 2, 3].map((number) => [`line-${number}`, squad(2)])) },
    { lurkers: riflemen(2, 'Ambush Tactics'), eager: squad(2, 'First to Fight') },
    [
      ['observer', [6], [1], 'ATTACK'], ['raiders', 'LEFT'], ['spies', 'RIGHT'], ['motti', 'LEFT'], ['radios', 'RESERVE'],
      ['lurkers', 'lurkers', 'AMBUSH'], ['eager', 'RUN'], ['radios', 'RUN'], ['raiders', 'RUN'], ['spies', 'RUN'], ['motti', 'RUN'],
    ],
    { scenario: 'point-defence', turns: 3 },
  ],
  'orders of their own': [
    { elite: riflemen(2, 'Elite'), banzai: { ...squad(2, 'Banzai Charge'), pins: 1 }, avenger: { ...squad(2, 'Vengeance'), pins: 1 },
      scots: squad(2, 'Blood Curdling Charge', 'Great Patriotic War'), stubborn: withRule({ ...squad(2), pins: 1 }, 'Stubborn') },
    { foe: riflemen(4, 'Horror'), panzer: tank(9) },
    [
      ['elite', 'FIRE', 'SECOND_ORDER'], ['banzai', 'HEADLONG'], ['avenger', 'FIRE', 'yes'], ['scots', 'ASSAULT', 'foe'],
      ['panzer', 'ASSAULT', 'stubborn'],
    ],
  ],
};

const answers = [];
const missing = (all, reached) => all.filter((each) => !reached.includes(each));
const events = () => answers.flatMap((answer) => answer.events);
const cited = (seen) =>
  seen
    .flatMap(({ rulesApplied, prompt }) => [
      ...rulesApplied,
      ...(prompt?.options ?? []).flatMap(({ objections }) => objections.flatMap(({ rule }) => rule ?? [])),
    ])
    .map(({ name }) => name);

it.each(Object.keys(SCENES))('plays %s with nothing refused', async (name) => {
  const [red, blue, steps, more] = SCENES[name];
  const game = await begin(red, blue, more);
  answers.push(...steer(game, steps, name === 'fire support' ? TO_THE_END : undefined));
  expect(game.events.filter(({ key }) => key === 'refused')).toEqual([]);
});

const byId = (units = []) => Object.fromEntries(units.map((unit, index) => [`near-${index}`, unit]));
const unordered = (unit) => ({ ...unit, order: undefined });

/** The players' answers that stage an attack on a real table. */
async function stageAttack({ attacker, target, distance, kind, nearTarget, using, ...view }) {
  const blue = { target: { order: 'FIRE', ...target }, ...byId(nearTarget), other: spent(squad(1)) };
  const game = await begin({ attacker: unordered(attacker) }, blue);

  const firing = using ? [`ONLY ${using[0]}`] : [];
  order(game, 'attacker', kind === 'MELEE' ? 'ASSAULT' : (attacker.order ?? 'FIRE'));
  const seen = [game.now];
  const side = view.facing ?? 'FRONT';
  const cover = view.inBuilding ? 'BUILDING' : (view.cover ?? 'OPEN');
  const wanted = [
    ...firing,
    view.outOfArc && 'NO',
    view.indirect && 'INDIRECT',
    `${cover}_${side}`,
    cover,
    side,
    'yes',
    'target',
  ].filter(Boolean);
  while (game.prompt?.kind !== 'ROLL' && !['draw', 'activate', 'order', undefined].includes(game.prompt?.key)) {
    const open = game.prompt.options.filter(({ legal }) => legal);
    const [option = open[0]] = wanted.flatMap((name) =>
      open.filter((each) => [each.name, each.key, each.targetId].includes(name)),
    );
    seen.push(game.answer(option ? { choose: option.id } : { number: distance }).now);
  }
  return game.prompt?.kind === 'ROLL' ? [...seen, game.answer({ seed: 'staged' }).now] : seen;
}

async function stageOrder({ unit, order: given, nearby, nearHorror, officerBonus }) {
  const others = [...(nearby ?? []), nearHorror && squad(1, 'Horror'), officerBonus && squad(1, 'Officer (2)')].filter(
    Boolean,
  );
  const friends = Object.entries(byId(others)).map(([id, each]) => [id, at(24, 10, each)]);
  const game = await begin(
    { unit: at(20, 10, unit), ...Object.fromEntries(friends) },
    { foe: at(20, 20, spent(squad(2))) },
    { ...onTable, seed: 'staged' },
  );
  return [order(game, 'unit', given).now];
}

const { rules } = konflikt47.rulebook;
const exampleOf = ({ example }) => Object.values(example?.arguments ?? {})[0]?.konflikt47;
const isOfScenes = (rule) => cited(answers).includes(rule.name);
const MOVING = rules.filter(({ example }) => example?.query === 'legalMoves');

it.each(MOVING.map((rule) => [rule.name, exampleOf(rule)]))(
  '%s moves a unit as legalMoves does',
  async (_, position) => {
    const table = {
      ...OPEN_TABLE,
      terrain: [{ kind: 'BUILDING', outline: rectangle(44, 20, 4, 8) }],
      ...position.table,
    };
    const unit = { ...position.unit, models: 1 };
    const alone = call('legalMoves', {
      position: { konflikt47: { unit, table, at: { ...position.at, radius: 1 } } },
      kinds: ['ADVANCE', 'RUN'],
    });
    for (const { kind, region } of alone.options) {
      const game = await begin(
        { unit: { unit, at: position.at, baseRadius: 1 } },
        { foe: at(1, 1, squad(1)) },
        { table },
      );
      expect(order(game, 'unit', kind).prompt.move.region.area).toBeCloseTo(region.area, 0);
    }
  },
);

describe('between them, these games', () => {
  const requests = () => events().flatMap(({ request }) => request?.arguments ?? []);

  it('reach every action, bar two that play rules on within others', () => {
    const actions = Object.keys(schema.getType('Konflikt47ActionInput').getFields());
    const reached = requests().flatMap(({ action }) => Object.keys(action?.konflikt47 ?? {}));
    // A Rally is an `orderTest`, and a morale check is part of the attack that forces it.
    expect(missing(actions, reached)).toEqual(['rally', 'moraleCheck']);
  });

  it('reach both kinds of attack', () => {
    const kinds = requests().flatMap(({ attack }) => (attack ? (attack.konflikt47.kind ?? 'SHOOTING') : []));
    expect(missing(['SHOOTING', 'MELEE'], kinds)).toEqual([]);
  });

  it('reach every kind of move', () => {
    const moves = events().flatMap(({ key, text }) =>
      key === 'deployed' ? 'deploy' : (/moves.*\((.*)\)/.exec(text)?.[1] ?? []),
    );
    const kinds = moves.map((words) => words.toUpperCase().replaceAll(' ', '_'));
    expect(missing(['ADVANCE', 'RUN', 'CHARGE', 'DEPLOY', ...OwedMove.values], kinds)).toEqual([]);
  });

  it("and each other rule's own example, staged in play, cite every rule", async () => {
    const uncited = [];
    for (const rule of rules.filter((each) => each.example && !MOVING.includes(each) && !isOfScenes(each))) {
      const example = exampleOf(rule);
      const test =
        example.orderTest ??
        (example.moraleCheck && {
          ...example.moraleCheck,
          unit: { ...example.moraleCheck.unit, pins: 1 },
          order: 'FIRE',
        });
      const stage = example.attacker ? stageAttack(example) : test && stageOrder(test);
      const seen = (await stage) ?? [];
      if (rule.example.query !== 'validateArmy' && !cited(seen).includes(rule.name)) uncited.push(rule.name);
    }
    expect(uncited).toEqual([]);
  });
});
