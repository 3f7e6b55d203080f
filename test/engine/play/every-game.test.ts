import { Dice } from '../../../scripts/random-player.cjs';
import { Work } from '../../../src/engine/core/work';
import * as queries from '../../../src/engine/queries';
import { games } from '../../../src/games';
import { refusalOf } from '../../support/ask';
import { runs, SEED } from '../../support/generated';
import { newGame, play, randomAnswer, readySetup, stepsOf } from '../../support/player';

/** The first answers of a random game. */
async function opening(setup, count) {
  const steps = [];
  for await (const step of stepsOf(setup, SEED)) if (steps.push(step) === count) break;
  return steps;
}

describe.each(games)('$name', (game) => {
  it('keeps 12 units a side on 20 pieces within 16 KB, through deployment and a whole turn', async () => {
    const steps = await opening(readySetup(game, { size: 12, measured: true, seed: 'size', turns: 1 }), Infinity);
    expect(steps.at(-1).now.phase).toBe('game-over');
    expect(Math.max(...steps.map(({ now }) => now.state.length))).toBeLessThan(16_384);
  });

  it('takes 40 units a side, and names the limit past 60', async () => {
    const steps = await opening(readySetup(game, { size: 40, seed: 'large' }), 30);
    expect(steps.filter(({ now }) => now.legal && now.units.length >= 80)).toHaveLength(30);
    expect(refusalOf(() => newGame(readySetup(game, { size: 61 }))).message).toContain('up to 60');
  });

  it.each([
    [12, 1],
    [13, 2],
    [40, 4],
  ])('gives %i units a side %i times the budget, however often one request asks', async (size, times) => {
    const { state } = await newGame(readySetup(game, { size }));
    const work = new Work(10_000_000);
    for (let asked = 0; asked < 2; asked++) queries.play({ state, answers: [] }, work);
    expect(work.budget).toBe(times * 10_000_000);
  });

  it('takes an amendment at any prompt, says so, and plays on', async () => {
    const random = new Dice(SEED);
    for (const way of [{}, { measured: true, seed: 'amend' }]) {
      const steps = (await opening(readySetup(game, { size: 4, turns: 2, ...way }), 80)).filter(({ answer }) => answer);
      for (let run = 0; run < runs(10); run++) {
        const { now } = random.pick(steps);
        const { id: unitId, unit } = random.pick(now.units.filter(({ destroyed }) => !destroyed));
        const renamed = { [game.field]: { ...JSON.parse(JSON.stringify(unit[game.field])), name: 'Renamed' } };
        const change = random.pick([{ unit: renamed }, { whereabouts: 'GONE' }, { whereabouts: 'RESERVE' }, {}]);
        let after = play(now.state, { amend: { reason: 'A slip', unitId, ...change } });
        expect(after.objections).toEqual([]);
        expect(after.events[0]).toMatchObject({ key: 'amended', unitId, text: expect.stringContaining('A slip') });
        if (change.unit) expect(after.units.find(({ id }) => id === unitId).name).toContain('Renamed');
        for (let more = 0; more < 4 && after.prompt; more++) {
          after = play(after.state, randomAnswer(after.prompt, random));
          expect([after.objections, after.warnings.join()]).toEqual([[], expect.not.stringContaining('starts again')]);
        }
      }
    }
  });

  it('amends a score, and refuses to amend what is not there', async () => {
    const { state } = await newGame(readySetup(game, { size: 2 }));
    const { scores } = play(state, { amend: { reason: 'Agreed', player: 'blue', points: 2 } });
    expect(scores.map(({ points }) => points)).toEqual([0, 2]);
    expect(refusalOf(() => play(state, { amend: { reason: 'Who?', unitId: 'nobody' } })).message).toMatch(
      /^answers\.0\.amend\.unitId: .*red-1/,
    );
  });
});

it('tells units of one name apart', async () => {
  const army = (id) => ({ id, units: [{ id: `${id}-1`, unit: { konflikt47: { name: 'Squad', models: 1 } } }] });
  const { units } = await newGame({ game: 'KONFLIKT_47', players: [army('red'), army('blue')] });
  expect(units.map(({ name }) => name)).toEqual(['Squad (red-1)', 'Squad (blue-1)']);
});

it('measures in centimetres throughout: an Advance of 6 inches is 15.24', async () => {
  const squad = (id, y) => ({ id, units: [{ id: `${id}-1`, unit: { konflikt47: { models: 1 } }, at: { x: 50, y } }] });
  const table = { width: 180, height: 120 };
  const setup = { game: 'KONFLIKT_47', players: [squad('red', 20), squad('blue', 100)], table, seed: 'metric' };
  const { state } = await newGame({ ...setup, options: { lengthUnit: 'CM' } });
  const ordered = play(state, { choose: 'order:ADVANCE' });
  expect([ordered.prompt.move.allowance, ordered.table.width]).toEqual([15.24, 180]);
  const { y } = ordered.units.find(({ id }) => id === ordered.prompt.unitId).bases[0];
  expect(play(ordered.state, { at: { x: 66, y } }).legal).toBe(false);
  const moved = play(ordered.state, { at: { x: 65, y } });
  expect(moved.units.find(({ id }) => id === ordered.prompt.unitId).bases[0]).toMatchObject({
    x: expect.closeTo(65, 2),
    y: expect.closeTo(y, 2),
  });
});
