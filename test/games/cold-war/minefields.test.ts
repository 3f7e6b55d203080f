import { ask, choosing } from '../../support/ask';
import { Scripted } from '../../support/player';
import { act, foot, gun, near, tank } from './forces';
import { setupOf, tanks } from './play/armies';

const dice = { dice: { seed: 'a' } };
const outline = [
  [10, 10],
  [20, 10],
  [20, 14],
  [10, 14],
].map(([x, y]) => ({ x, y }));
const table = { width: 48, height: 32, terrain: [{ kind: 'MINEFIELD', outline }] };

describe('a minefield', () => {
  it('hits each team that fails its Skill test, and one hit pins', () => {
    const ruling = act({ crossMinefield: { unit: foot(5, { skill: 3 }), teams: 2 } });
    expect(ruling.mean('HITS')).toEqual(near(2 / 3));
    expect(ruling.mean('CASUALTIES')).toEqual(near(2 / 9));
    expect(ruling.mean('PINNED')).toEqual(near(1 - (2 / 3) ** 2));
  });

  it('destroys a tank of Top 2 on a 1 or 2, and bails it out on a 3', () => {
    const ruling = act({ crossMinefield: { unit: tank({ skill: 4 }) } });
    expect([ruling.mean('CASUALTIES'), ruling.mean('BAILED_OUT')]).toEqual([near(1 / 6), near(1 / 12)]);
  });

  it('calls for that test in a move, or by convention for a Cross check', () => {
    const unit = tanks('a', 1, []).unit.coldWar;
    const request = {
      position: { coldWar: { unit, at: { x: 15, y: 8 }, table } },
      move: { kind: 'TACTICAL', points: [{ x: 15, y: 16 }] },
    };
    const actions = (more) => ask('checkMove', { ...request, ...more }).tests.map(({ action }) => action);
    expect(actions()).toEqual(['crossMinefield']);
    expect(actions(choosing({ minefields: 'difficult-terrain' }))).toEqual(['crossCheck']);
  });

  it('is laid by Minelets once in a game, on one of three attempts to range in', () => {
    const unit = tank({ skill: 4, weapons: [gun({ rules: ['Artillery', 'Minelets'] })] });
    expect(act({ layMines: { unit, distance: 20 } }).mean('SUCCESS')).toEqual(near(7 / 8));
    const after = act({ layMines: { unit: { ...unit, skill: 1 }, distance: 20 } }, dice).unit('unit');
    const nextTurn = act({ endOfTurn: { unit: after } }, dice).unit('unit');
    expect(act({ layMines: { unit: nextTurn, distance: 20 } }).objections).toMatchObject([{ code: 'ALREADY_USED' }]);
  });

  it('is cleared only by a tank that has a device, and has not moved', () => {
    const rules = ['Mine Clearing Device'];
    const clears = (more) => act({ clearMinefield: { unit: tank(more) } }).legal;
    expect([{ rules }, {}, { rules, moved: true }].map(clears)).toEqual([true, false, false]);
  });

  it('on a measured table is tested for as it is entered, and is gone once cleared', async () => {
    const plough = { ...tanks('plough', 1, [], { skill: 1, rules: ['Mine Clearing Device'] }), at: { x: 15, y: 7 } };
    const enemy = { ...tanks('enemy', 1, []), at: { x: 40, y: 30 } };
    const game = await Scripted.start(setupOf([plough], [enemy], { table, seed: 'a', turns: 4 }));
    const crossings = () =>
      game.events.filter(({ request }) => request?.arguments.action?.coldWar.crossMinefield).length;
    const take = (name) => {
      const isOffered = (wanted) => game.prompt.options.some((option) => option.name === wanted);
      while (!isOffered(name))
        game.choose(
          game.prompt.options.some(({ unitId, key }) => unitId === 'plough' && key === 'activate') &&
            /Movement/.test(game.prompt.text)
            ? 'plough'
            : 'pass',
        );
      return game.choose(name);
    };
    take('TACTICAL').answer({ at: { x: 15, y: 12 } });
    expect(crossings()).toBe(1);
    take('CLEAR_MINEFIELD');
    take('TACTICAL').answer({ at: { x: 15, y: 18 } });
    expect(crossings()).toBe(1);
  });
});
