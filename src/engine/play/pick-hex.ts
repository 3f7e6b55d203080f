import { type Hex, sameHex } from '../board/hexes';
import { isRecord } from '../core/lists';
import { type Asked, promptOf } from './choose';
import { Forbidden, wrongAnswer } from './journal';
import type { Match, Types } from './match';

function isHexOrNone(stored: unknown): stored is Hex | null {
  return stored === null || (isRecord(stored) && Number.isInteger(stored.column) && Number.isInteger(stored.row));
}

/** Asks for a hex that is not the end of a move: an aiming point, a marker's place. Undefined where there is none. */
export function pickHex<T extends Types>(match: Match<T>, asked: Asked, open: () => readonly Hex[]): Hex | undefined {
  const picked = match.sitting.journal.ask(asked.key, isHexOrNone, () => {
    const hexes = open();
    match.sitting.work.spend(50 * hexes.length, 'searching the board');
    const steps = hexes.map((hex) => ({ ...hex, cost: 0 }));
    const move = { kind: 'DEPLOY', legal: true, objections: [], hexes: steps, tests: [], enemies: [] } as const;
    return {
      unasked: () => (hexes.length > 1 ? undefined : (hexes[0] ?? null)),
      prompt: () => promptOf(asked, 'PLACE', { move }),
      accept: (answer) => {
        const { hex } = answer;
        if (!hex) throw wrongAnswer(answer, '`hex`');
        const message = 'That hex is not among those that the prompt offers.';
        return hexes.find((each) => sameHex(each, hex)) ?? new Forbidden([{ code: 'OUTSIDE_ZONE', message }]);
      },
    };
  });
  return picked ?? undefined;
}
