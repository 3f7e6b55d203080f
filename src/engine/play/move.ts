import { counted } from '../core/lists';
import type { MoveOption } from '../movement/answers';
import { Menu, pass, promptOf } from './choose';
import { HexMoving, isHexRoute } from './hex-move';
import type { Forbidden } from './journal';
import { forgetPlaceOf } from './knowledge';
import type { Match, Types, UnitOf } from './match';
import { described, leftBehind, type Moved, type MoveOrder, startsOf } from './move-order';
import type { Answer } from './prompt';
import { isRoutes, TableMoving } from './table-move';

interface Moving<T extends Types, Settled> {
  option(): MoveOption;
  unasked(): Settled | null | undefined;
  accept(answer: Answer): Settled | Forbidden;
  carryOut(settled: Settled): Moved<T>;
}

/** The kind of move in brackets, where that says more than "move". */
function wordsFor<T extends Types>({ kind }: MoveOrder<T>): string {
  return kind === 'MOVE' ? '' : ` (${kind.toLowerCase().replaceAll('_', ' ')})`;
}

function measuredMove<T extends Types, Settled>(
  match: Match<T>,
  unit: UnitOf<T>,
  order: MoveOrder<T>,
  fits: (stored: unknown) => stored is Settled,
  start: () => Moving<T, Settled>,
): Moved<T> | undefined {
  const deploys = order.kind === 'DEPLOY';
  const text = order.text ?? (deploys ? `Set ${unit.name} down.` : `Move ${unit.name}${wordsFor(order)}.`);
  const asked = { player: order.player ?? unit.player, key: deploys ? 'deploy' : 'move', text, unit };
  const isStored = (stored: unknown): stored is Settled | null => stored === null || fits(stored);
  const settled = match.sitting.journal.ask(asked.key, isStored, () => {
    const moving = start();
    const menu = new Menu(match, [order.optional && pass('Stay where it is')]);
    return {
      unasked: () => (described(match, unit, order).objections.length > 0 ? null : moving.unasked()),
      prompt: () => {
        // `at` places the first base, so the answer must show the bases in the order that the move takes them.
        if (order.onto && !order.from) unit.bases = [...startsOf(match, unit, order), ...leftBehind(unit, order)];
        return promptOf(asked, 'PLACE', { move: moving.option(), options: menu.shown() });
      },
      accept: (answer) => {
        if (answer.choose === undefined) return moving.accept(answer);
        menu.accept(answer.choose);
        return null;
      },
    };
  });
  return settled === null ? undefined : start().carryOut(settled);
}

/**
 * Moves a unit, asking its player where to. It gives undefined if the unit stayed, or could not move. On a real table
 * nothing is asked: the event tells the player how far to move, so offer an optional move as an option first. The unit's
 * own input is left alone, and any rolls that the move calls for are the caller's to make.
 */
export function move<T extends Types>(match: Match<T>, unit: UnitOf<T>, order: MoveOrder<T>): Moved<T> | undefined {
  let moved: Moved<T> | undefined;
  let text = order.kind === 'DEPLOY' ? `${unit.name} deploys.` : `${unit.name} moves${wordsFor(order)}.`;
  if (match.table) {
    moved = measuredMove(match, unit, order, isRoutes, () => new TableMoving(match, unit, order));
  } else if (match.board) {
    moved = measuredMove(match, unit, order, isHexRoute, () => new HexMoving(match, unit, order));
  } else {
    const { move: way, objections } = described(match, unit, { ...order, from: undefined });
    if (!way || objections.length > 0) return undefined;
    const far = match.terms.unitRules.onHexes
      ? counted(way.allowance, 'hex', 'hexes')
      : match.referee.length(way.allowance);
    if (way.allowance < Infinity) text = `${unit.name} moves up to ${far}${wordsFor(order)}.`;
    if (order.text !== undefined) text = `${text} ${order.text}`;
    moved = { tests: [], crossed: [], enemies: order.onto ? [order.onto] : [], hexes: [], from: { bases: [] } };
  }
  if (!moved) return undefined;
  unit.where = 'TABLE';
  unit.aboard = undefined;
  forgetPlaceOf(match, unit);
  match.tell(order.kind === 'DEPLOY' ? 'deployed' : 'moved', text, { unit, target: order.onto });
  return moved;
}

/** Takes a unit off the table: into a transport, back into reserve, or out of the game. */
export function lift<T extends Types>(match: Match<T>, unit: UnitOf<T>, to: UnitOf<T> | 'RESERVE' | 'GONE'): void {
  unit.where = typeof to === 'string' ? to : 'TABLE';
  unit.aboard = typeof to === 'string' ? undefined : to.id;
  unit.bases = [];
  unit.hex = undefined;
  forgetPlaceOf(match, unit);
}
