import { outsideBy } from '../../src/engine/board/regions';
import { listOf } from '../../src/engine/core/lists';
import { fieldsOf } from '../../src/engine/inputs/fields';
import { written } from '../../src/engine/inputs/written';
import { games } from '../../src/games';
import { call, Generator, runs } from '../support/generated';

/** How far from the true one docs/movement.md lets a region's edge be. */
const TOLERANCE = 0.05;
const KINDS = ['ROAD', 'ROUGH', 'OBSTACLE', 'BUILDING', 'IMPASSABLE', 'WATER', 'TRENCH', 'MINEFIELD', 'SMOKE'];
const HEX_KINDS = ['COVER', 'BUILDING', 'RUBBLE', 'IMPASSABLE', 'SMOKE'];

describe.each(games.map((game) => [game.name, game]))('%s', (_, game) => {
  const random = new Generator(game);
  const own = (input) => ({ [game.field]: input });
  const onHexes = fieldsOf(game.position.input).some(({ name }) => name === 'board');
  const between = (least, most) => Math.round((least + random.random() * (most - least)) * 10) / 10;
  const side = () => random.pick(['FRIEND', 'ENEMY']);
  const hex = () => ({ column: random.below(8), row: random.below(8) });
  const base = () => ({
    x: between(6, 30),
    y: between(6, 30),
    radius: random.pick([0.5, 1]),
    heading: random.below(360),
  });
  const place = onHexes ? hex : base;

  function piece() {
    const [x, y, wide, deep] = [between(2, 28), between(2, 28), between(1, 8), between(1, 8)];
    const outline = [
      { x, y },
      { x: x + wide, y: y + between(-0.5, 0.5) },
      { x: x + wide, y: y + deep },
      { x, y: y + deep },
    ];
    return { kind: random.pick(KINDS), outline, height: random.pick([0.5, 1, 3]) };
  }

  function ground() {
    const others = listOf(random.below(4), () => ({ side: side(), at: place() }));
    const terrain = listOf(onHexes ? 12 : 5, () => (onHexes ? { ...hex(), kind: random.pick(HEX_KINDS) } : piece()));
    return onHexes
      ? { board: { columns: 8, rows: 8, terrain, others } }
      : { table: { width: 36, height: 36, terrain, others } };
  }

  /** The rulings of generated attacks and actions that were legal, with seeded dice. */
  const rulings = listOf(runs(120), (seed) => {
    const [query, argument] = random.pick([
      ['resolveAttack', 'attack'],
      ['resolveAction', 'action'],
    ]);
    const args = { [argument]: own(random.input(query)), dice: { seed: String(seed) } };
    return { request: JSON.stringify(args), ...call(query, args) };
  }).filter(({ legal }) => legal);
  const returned = rulings.flatMap(({ result, request }) =>
    result.units.map(({ unit }) => ({ request, unit: written(game.unit, unit[game.field]) })),
  );

  test('a place inside a region has a route that checkMove accepts, and one outside has none', () => {
    const [faults, seen] = [[], new Set()];
    for (let run = 0; run < runs(12);) {
      const position = own({ unit: random.unit(), at: place(), ...ground() });
      const { options = [], warnings } = call('legalMoves', { position });
      if (options.some(({ legal }) => legal)) run++;
      for (const { kind, region, hexes } of options.filter(({ legal }) => legal)) {
        const rings = region?.polygons.flat().map((ring) => ring.map(([x, y]) => ({ x, y })));
        const { at } = position[game.field];
        for (const end of listOf(4, () => (onHexes ? hex() : { x: at.x + between(-6, 6), y: at.y + between(-6, 6) }))) {
          const isStart = onHexes && end.column === at.column && end.row === at.row;
          const outside = onHexes
            ? hexes.some(({ column, row }) => column === end.column && row === end.row)
              ? -1
              : 1
            : outsideBy(rings, end);
          if (isStart || Math.abs(outside) <= TOLERANCE) continue;
          const field = onHexes ? 'hexes' : 'points';
          const found = call('findRoute', { position, move: { kind, [field]: [end] } });
          const isAccepted =
            found.legal && call('checkMove', { position, move: { kind, [field]: found[field] } }).legal;
          const mayAcceptMore = outside > 0 && warnings.some((warning) => warning.includes('pivots'));
          seen.add(outside < 0);
          if (Boolean(isAccepted) !== outside < 0 && !mayAcceptMore)
            faults.push(JSON.stringify({ position, kind, end, outside }));
        }
      }
    }
    expect(faults).toEqual([]);
    expect(seen.size).toBe(2);
  });

  test('a returned unit is accepted by every query that takes a unit', () => {
    const board = onHexes ? { board: { columns: 8, rows: 8 } } : {};
    const faults = returned.flatMap(({ unit, request }) =>
      [
        call('legalActions', { situation: own({ unit }) }),
        call('legalMoves', { position: own({ unit, at: place(), ...board }) }),
        call('lineOfSight', { sight: own({ attacker: unit, target: unit, from: place(), to: place(), ...board }) }),
        call('resolveAttack', { attack: own({ attacker: unit, target: unit, distance: 2 }) }),
      ]
        // A figure or a choice that this query needs, and the first did not, is no fault of the unit's.
        .filter(({ refusal }) => refusal && !/is needed|\.using|weapons: /.test(refusal.message))
        .map(({ refusal }) => `${refusal.message} after ${request}`),
    );
    expect(faults).toEqual([]);
    expect(returned.length).toBeGreaterThan(30);
  });

  test('a destroyed unit can do nothing', () => {
    const board = onHexes ? { board: { columns: 8, rows: 8 } } : {};
    const wiped = (unit) => ({
      ...unit,
      ...({
        konflikt47: { models: 0 },
        coldWar: { teams: 0, bailedOut: undefined, teamTypes: undefined },
        cruxEuropa: { members: unit.members?.map((member) => ({ ...member, health: 0 })) },
      }[game.field] ?? { models: 0 }),
    });
    const answers = listOf(runs(25), () => wiped(random.unit())).flatMap((unit) =>
      [
        ...(call('legalActions', { situation: own({ unit }) }).options ?? []),
        ...(call('legalMoves', { position: own({ unit, at: place(), ...board }) }).options ?? []),
        {
          name: 'attack',
          ...call('resolveAttack', { attack: own({ ...random.input('resolveAttack'), attacker: unit }) }),
        },
      ].map((answer) => ({ ...answer, unit })),
    );
    // A mine or pack that is on the board goes off whatever has become of those who laid it.
    const isCharge = ({ rulesApplied = [] }) => rulesApplied.some(({ name }) => /Mines$|^Demolition Pack/.test(name));
    const allowed = answers.filter((answer) => answer.legal && !isCharge(answer));
    expect(allowed.map(({ name, kind, unit }) => `${name ?? kind} ${JSON.stringify(unit)}`)).toEqual([]);
    expect(answers.filter(({ legal }) => legal === false).length).toBeGreaterThan(50);
  });

  test('every move that a ruling orders or allows is of a kind that the game has', () => {
    const board = onHexes ? { board: { columns: 8, rows: 8 } } : {};
    const faults = rulings.flatMap(({ result, request }) =>
      result.moves.flatMap(({ path, kind, distance }) => {
        const unit = written(game.unit, result.units.find((each) => each.path === path).unit[game.field]);
        const takesDistance = fieldsOf(game.position.input).some(({ name }) => name === 'distance');
        const position = own({ unit, at: place(), ...board, ...(takesDistance && { distance }) });
        const { refusal, options } = call('legalMoves', { position, kinds: [kind] });
        const barred = options?.[0].objections.find(({ code }) =>
          ['ALREADY_USED', 'CANNOT_MOVE', 'CANNOT_ACT'].includes(code),
        );
        const fault = barred ?? (refusal && !refusal.message.includes('is needed') ? refusal : undefined);
        return fault ? [`${kind}: ${fault.message} after ${request}`] : [];
      }),
    );
    expect(faults).toEqual([]);
  });

  test('what lineOfSight cannot see cannot be shot at directly', () => {
    const wall = [
      { x: 17, y: 0 },
      { x: 19, y: 0 },
      { x: 19, y: 36 },
      { x: 17, y: 36 },
    ];
    const places = onHexes
      ? {
          from: { column: 2, row: 2 },
          to: { column: 4, row: 2 },
          board: { columns: 8, rows: 8, terrain: [{ column: 3, row: 2, kind: 'BUILDING' }] },
        }
      : {
          from: { x: 15, y: 18 },
          to: { x: 21, y: 18 },
          table: { width: 36, height: 36, terrain: [{ kind: 'BUILDING', outline: wall, height: 6 }] },
        };
    const firesUnseen = /Indirect|Arcing|Volley|Launcher|Mine|Demolition|Sigil|Off-board/;
    const shots = listOf(runs(60), () => random.input('resolveAttack')).flatMap(
      ({ attacker, target, kind = 'SHOOTING', using }) => {
        const seen = call('lineOfSight', { sight: own({ attacker, target, ...places }) });
        if (kind !== 'SHOOTING' || seen.visible !== false) return [];
        const attack = own({ attacker, target, using, ...seen.attack[game.field] });
        return [{ attack, ...call('resolveAttack', { attack }) }];
      },
    );
    const direct = shots.filter(
      ({ legal, rulesApplied }) => legal && !rulesApplied.some(({ name }) => firesUnseen.test(name)),
    );
    expect(direct.map(({ attack }) => JSON.stringify(attack))).toEqual([]);
    // Crux Europa keeps the code that it was released with.
    const unseen = game.field === 'cruxEuropa' ? 'CANNOT_TARGET' : 'NO_LINE_OF_SIGHT';
    expect(shots.some(({ objections }) => objections?.some(({ code }) => code === unseen))).toBe(true);
  });
});
