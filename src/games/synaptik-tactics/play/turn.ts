import { nextTurn, type PlayRules, resolve, standing } from '../../../engine/play';
import { refreshed } from '../actions/upkeep';
import { activate, goOn } from './activation';
import { settle } from './aftermath';
import { nextUnit } from './bag';
import { callReserves, deployOne } from './deployment';
import type { Match, Played, Types } from './types';
import { parsed } from './units';

/** Readies a unit for the turn. Only one that gains Shield tokens has a ruling, since only that is news. */
function ready(match: Match, unit: Played): void {
  const { referee } = match;
  const read = parsed(match, unit);
  // A Deep Deploy at set-up counts as made in the first turn.
  const deepDeployed = match.turn === 1 && unit.input.deepDeployed;
  const isShielded =
    referee.peek('shieldTokens', { unit: read, turnStarts: true }, { asUnit: read.keywords }).length > 0;
  if (isShielded) resolve(match, { action: 'startOfTurn', input: { unit } });
  match.update(unit, { ...refreshed(referee, read), deepDeployed });
}

function inPlay(match: Match): Played[] {
  return match.units.filter((unit) => unit.inGame && standing(match, unit).onTable);
}

export const phases: PlayRules<Types>['phases'] = {
  deployment(match) {
    settle(match);
    if (!deployOne(match)) match.phase = 'new-turn';
  },
  'new-turn'(match) {
    if (!nextTurn(match)) return;
    for (const unit of inPlay(match)) ready(match, unit);
    if (match.turn > 1) callReserves(match);
    match.phase = 'activations';
  },
  // Each action is a step of its own, so that a request replays no more than that.
  activations(match) {
    settle(match);
    const active = match.find(match.notes.text('active'));
    const next = active ? undefined : nextUnit(match);
    if (active) goOn(match, active);
    else if (next) activate(match, next);
    else match.phase = 'end-of-turn';
    settle(match);
  },
  'end-of-turn'(match) {
    for (const unit of inPlay(match))
      if (unit.input.paintTokens > 0) resolve(match, { action: 'endOfTurn', input: { unit } });
    match.phase = 'new-turn';
  },
};
