import { note } from '../../engine/dice';
import { certain, type UnitAction } from './action';
import { goingToGround } from './conventions';
import type { Card } from './hooks';
import { hasFired, hasMoved } from './unit';

const FRESH: Partial<Card> = {
  moved: false,
  distanceMoved: undefined,
  dashed: false,
  order: undefined,
  orderFailed: false,
  shot: false,
  shotHalted: false,
  assaulted: false,
  firedAtAircraft: [],
  nightSight: undefined,
  hitsThisStep: 0,
  lostThisStep: 0,
};

/** Keeps of the turn only what the enemy's shooting will ask about. */
export const endOfTurn: UnitAction = {
  check: () => undefined,
  plan(unit, referee) {
    const { card } = unit;
    const moved = hasMoved(card) || (!card.orderFailed && card.order !== undefined && card.order !== 'DIG_IN');
    const quiet = card.teams > 0 && card.type !== 'AIRCRAFT' && !hasFired(card) && !card.assaulted;
    const goneToGround =
      quiet &&
      (!moved || referee.one('hidesWhileMoving', undefined, { asUnit: unit.keywords }) === true) &&
      referee.chooseIfItMatters(goingToGround, (may) => may(card));
    const left = moved ? { dugIn: false, rangedIn: card.rangedIn && false } : {};
    const after = {
      ...card,
      ...FRESH,
      ...left,
      goneToGround,
      dashedLastTurn: card.dashed,
      shotLastTurn: hasFired(card),
    };
    const summary = goneToGround ? 'The turn ends, and the unit has Gone to Ground.' : 'The turn ends.';
    return certain(
      unit,
      { summary, unit: after },
      note(
        'end-of-turn',
        "Forget the turn's movement, orders and fire, and the hits that were adding up to pin the unit.",
      ),
    );
  },
};
