// Which unit acts next.
import { choose, drawFromBag, drawUnit } from '../../../engine/play';
import { activationTokens, actingAtOnce } from '../conventions';
import { hasActivated } from '../unit';
import type { Match, Played } from './types';

const QUEUE = 'act at once';

/** These units act as soon as the active one has finished, before any that were waiting. */
export function actNext(match: Match, units: readonly Played[]): void {
  match.referee.choose(actingAtOnce);
  match.notes.set(QUEUE, [...new Set([...units.map(({ id }) => id), ...match.notes.list(QUEUE)])]);
}

function inBag(match: Match, player?: string): Played[] {
  const hasToken = ({ onTable, inGame, input, notes }: Played): boolean =>
    onTable ? !hasActivated(input) : inGame && notes.flag('arriving');
  return match.units.filter((unit) => hasToken(unit) && unit.player === (player ?? unit.player));
}

/** The players draw turn about, and one whose bag is empty is passed over. */
function nextToDraw(match: Match): string {
  const due = match.opponentOf(match.notes.oneOf('drew last', match.players) ?? match.players[1]);
  const player = inBag(match, due).length > 0 ? due : match.opponentOf(due);
  match.notes.set('drew last', player);
  return player;
}

function draw(match: Match): Played | undefined {
  const tokens = match.referee.choose(activationTokens);
  if (tokens !== 'PLAYERS') {
    const owner = tokens === 'TWO_BAGS' ? nextToDraw(match) : undefined;
    const asked = {
      player: owner ?? match.players[0],
      key: 'draw',
      text: "Draw a token from the bag. Which unit's is it?",
    };
    return drawUnit(match, asked, () => inBag(match, owner));
  }
  const player = drawFromBag(match, (each) => inBag(match, each).length, 'token');
  if (player === undefined) return undefined;
  return choose(match, { player, key: 'activate', text: 'Which unit activates?' }, () =>
    inBag(match, player).map((unit) => ({ key: 'activate', label: unit.name, unit, value: unit })),
  );
}

/** The next unit that is owed an activation at once, or else the one whose token is drawn. */
export function nextUnit(match: Match): Played | undefined {
  const waiting = match.notes.list(QUEUE).flatMap((id) => match.find(id) ?? []);
  const [next, ...rest] = waiting.filter(({ onTable }) => onTable);
  match.notes.set(QUEUE, rest.length > 0 ? rest.map(({ id }) => id) : undefined);
  return next ?? draw(match);
}
