import { ask } from '../../support/ask';
import { act, having, unit } from './support';

it('keeps every model of a unit within 6 inches of the rest', () => {
  const others = [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 5.9].map((x) => ({
    side: 'FRIEND',
    ownUnit: true,
    at: { x: 30 + x, y: 24 },
  }));
  const position = {
    synaptikTactics: { unit: unit({ models: 14, move: 8 }), at: { x: 40, y: 24 }, table: { others } },
  };
  const endingAt = (x) => ask('checkMove', { position, move: { kind: 'MOVE', points: [{ x, y: 24 }] } }).legal;
  expect([36, 36.1].map(endingAt)).toEqual([true, false]);
});

it('disgorges within 6 inches', () => {
  const ruling = act({ disgorge: { unit: having('Transport (1)'), passengers: [unit()], order: 'CHARGE' } });
  expect(ruling.result.moves).toMatchObject([{ distance: 6 }]);
});

it.each([
  ['command', 'Command (1)', 9],
  ['tactical', 'Tactical (1)', 6],
])('reaches no further with %s than the rule says', (means, keyword, range) => {
  const reaches = (distance) => act({ [means]: { unit: having(keyword), recipients: [{ unit: unit(), distance }] } });
  expect([reaches(range).legal, reaches(range + 0.01).legal]).toEqual([true, false]);
});

it('allows a second Scout in an army of ten units, and not of nine', () => {
  const entry = (role) => ({ role, points: 1, unit: having('Command (1)') });
  const isLegal = (troops) => {
    const entries = [entry('SCOUT'), entry('SCOUT'), ...Array(troops).fill(entry('TROOP'))];
    return ask('validateArmy', { army: { synaptikTactics: { entries } } }).legal;
  };
  expect([8, 7].map(isLegal)).toEqual([true, false]);
});
