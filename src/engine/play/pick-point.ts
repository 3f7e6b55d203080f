import type { Point } from '../board/plane';
import { areaOf, outsideBy, type Region } from '../board/regions';
import { isRecord } from '../core/lists';
import { type Asked, Menu, pass, promptOf } from './choose';
import { Forbidden, wrongAnswer } from './journal';
import type { Match, Types } from './match';
import { rounded } from './spacing';

function isPointOrNone(stored: unknown): stored is Point | null {
  const fits = (each: unknown): boolean => typeof each === 'number' && Math.abs(each) <= 10_000;
  return stored === null || (isRecord(stored) && fits(stored.x) && fits(stored.y));
}

/**
 * Asks for a point of a measured table that is not the end of a move: an aiming point, a marker's place. It is undefined
 * where there is none, or where the player takes the option that `declined` labels.
 */
export function pickPoint<T extends Types>(
  match: Match<T>,
  asked: Asked,
  open: () => Region,
  declined?: string,
): Point | undefined {
  const picked = match.sitting.journal.ask(asked.key, isPointOrNone, () => {
    const region = open();
    const menu = new Menu(match, [declined !== undefined && pass(declined)]);
    const move = { kind: 'DEPLOY', legal: true, objections: [], region, tests: [], enemies: [] } as const;
    return {
      unasked: () => (areaOf(region) > 0 ? undefined : null),
      prompt: () => promptOf(asked, 'PLACE', { move, options: menu.shown() }),
      accept: (answer) => {
        if (answer.choose !== undefined) {
          menu.accept(answer.choose);
          return null;
        }
        if (!answer.at) throw wrongAnswer(answer, '`at`');
        if (outsideBy(region, answer.at, match.sitting.work) <= 0.01) return rounded(answer.at);
        return new Forbidden([{ code: 'OUTSIDE_ZONE', message: 'That point is outside what the prompt offers.' }]);
      },
    };
  });
  return picked ?? undefined;
}
