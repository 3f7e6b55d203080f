import { listOf } from '../../../../src/engine/core/lists';
import { armed, riflemen, squad, tank } from '../units';
import { activate, at, begin, legal, OPEN_TABLE, order, steer, TO_THE_END } from './scenes';

const table = OPEN_TABLE;
const squads = (side, count) => Object.fromEntries(listOf(count, (index) => [`${side}-${index}`, squad(1)]));

/** The least and greatest x, and then y, at which the prompt lets a base's centre stand. */
function boundsOf({ prompt }) {
  const corners = prompt.move.region.polygons.flat(2);
  return [0, 1].flatMap((axis) =>
    [Math.min, Math.max].map((end) => Math.round(end(...corners.map((each) => each[axis])))),
  );
}

describe('Maximum Attrition', () => {
  const scenario = 'maximum-attrition';

  it('keeps at most half back, who come from turn 2 on a test at -1', async () => {
    const game = await begin(squads('red', 2), squads('blue', 1), { scenario });
    game.choose('RESERVE');
    expect(game.prompt.key).toBe('draw');
    steer(game, [], { until: ({ now }) => now.turn === 2 });
    expect(game.events.filter(({ key }) => key === 'waited').map(({ unitId }) => unitId)).toEqual(['red-0']);
    expect(order(game, 'red-0', 'RUN').prompt.roll.needs).toBe(8);
  });

  it.each([
    [3, 24],
    [4, 36],
  ])('lets a unit outflank in turn %d up to %d" from its own edge', async (turn, reach) => {
    const game = await begin(squads('red', 2), squads('blue', 1), { scenario, table, turns: 4 });
    game.choose('LEFT');
    steer(game, [['red-1', 'RUN', { x: 60, y: 0.6 }]], { until: () => true });
    while (game.now.turn < turn || !['draw', 'activate', 'order'].includes(game.prompt.key)) {
      const waits = game.prompt.unitId === 'red-0' && game.prompt.key === 'order';
      if (waits) game.choose('DOWN');
      else
        steer(game, [], {
          until: (
            (state) =>
            ({ now }) =>
              now.state !== state
          )(game.now.state),
        });
    }
    const [left, , , top] = boundsOf(order(game, 'red-0', 'RUN').roll(1, 1));
    expect([left <= 1, reach - top <= 1, top <= reach]).toEqual([true, true, true]);
  });

  it.each([
    [1, undefined],
    [2, 'blue'],
  ])('counts %d that never arrive as lost, and needs a lead of 2', async (held, winner) => {
    const game = await begin(squads('red', 4), squads('blue', 1), { scenario, turns: 1 });
    steer(
      game,
      listOf(held, (index) => [`red-${index}`, 'RESERVE']),
      TO_THE_END,
    );
    expect([game.now.scores[1].points, game.now.winner]).toEqual([held, winner]);
  });

  it.each([
    [3, 6],
    [4, 7],
  ])('on a roll of %d lasts %d turns', async (face, turns) => {
    const game = await begin(squads('red', 1), squads('blue', 1), { scenario, turns: undefined });
    steer(game, [], { ...TO_THE_END, face });
    expect(game.now.turn).toBe(turns);
  });
});

describe('Point Defence', () => {
  const objectives = [10, 36, 62].map((x) => ({ x, y: 40 }));
  const more = { scenario: 'point-defence', table: { ...table, objectives }, turns: 1 };
  const guard = { guard: at(4, 46, squad(1)) };

  // A base of half an inch at y = 36.5 is just 3" from an objective.
  it.each([
    ['two', { a: at(10, 36.5, squad(1)), b: at(36, 36.5, squad(1)) }, guard, 'red'],
    ['one, with the other just too far', { a: at(10, 36.5, squad(1)), b: at(36, 36.4, squad(1)) }, guard, undefined],
    ['only with a tank and a medic', { a: at(10, 38, tank(9)), b: at(36, 38, squad(1, 'Medic')) }, guard, 'blue'],
    ['one that is contested', { a: at(10, 37, squad(1)) }, { guard: at(10, 43, squad(1)) }, 'blue'],
  ])('the attacker stands on %s', async (_, red, blue, winner) => {
    const game = (await begin(red, blue, more)).roll(6).roll(1).choose('ATTACK');
    steer(game, [], { ...TO_THE_END, face: 1 });
    expect(game.now.winner).toBe(winner);
  });

  it('has the defender place objectives 6" from his edge and 24" apart, and shells him', async () => {
    const game = await begin({ a: squad(1) }, { guard: at(4, 46, squad(5)) }, { ...more, table });
    game.roll(6).roll(1).choose('ATTACK');
    expect(boundsOf(game).slice(2)).toEqual([36, 42]);
    expect(boundsOf(game.at(5, 40))[0]).toBe(29);
    game.at(30, 40).at(60, 40).roll(2).roll(4);
    expect(game.unit('guard').pins).toBe(2);
  });
});

describe('Demolition', () => {
  const objectives = [
    { x: 36, y: 6 },
    { x: 36, y: 42 },
  ];
  const more = { scenario: 'demolition', table: { ...table, objectives }, turns: 2 };
  const empty = tank(6, { transportCapacity: 5 });

  it.each([
    ['a man', at(36, 40, squad(1)), at(4, 44, squad(1)), 1, 'red'],
    ['an empty transport', at(36, 39, empty), at(70, 4, squad(1)), 2, undefined],
    ['a man, as the enemy does', at(36, 40, squad(1)), at(36, 8, squad(1)), 1, undefined],
  ])("%s touches the enemy's base", async (_, raider, foe, turn, winner) => {
    const game = await begin({ raider, escort: at(28, 38, squad(1)) }, { foe }, more);
    steer(game, [], TO_THE_END);
    expect([game.now.turn, game.now.winner]).toEqual([turn, winner]);
  });

  it('deploys as the dice are drawn: a sniper up to the middle, and an emplacement near its edge', async () => {
    const red = { turret: tank(9, { ...armed('Light AT gun'), models: 1, rules: ['Turret Emplacement'] }) };
    const game = await begin(red, { sniper: riflemen(1, 'Sniper') }, more);
    expect(legal(game).map(({ name }) => name)).toEqual(['red', 'blue']);
    expect(boundsOf(game.choose('blue').choose('FORWARD'))[2]).toBeLessThanOrEqual(25);
    expect(game.at(10, 25).prompt.text).toBe('Set turret down within 12" of its own edge.');
    expect(activate(game.at(10, 5), 'turret').option('ADVANCE').legal).toBe(false);
  });
});
