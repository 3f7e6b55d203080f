import type { Game } from '../engine/kit';
import type { Playable } from '../engine/play';
import { GAME_NAMES, type GameId, slugOf } from '../engine/rules/game-id';
import { coldWar } from './cold-war';
import { cruxEuropa } from './crux-europa';
import { konflikt47 } from './konflikt-47';
import { synaptikTactics } from './synaptik-tactics';
import { ww2Optional } from './ww2-optional';

type PlayedGame = Game & { readonly play: Playable };

const PLAYED: readonly PlayedGame[] = [konflikt47, coldWar, cruxEuropa, synaptikTactics, ww2Optional];

export interface ListedGame extends PlayedGame {
  readonly id: GameId;
  readonly name: string;
  readonly slug: string;
  readonly rulesVersion: string;
}

export const games: readonly ListedGame[] = PLAYED.map((game) => {
  const { game: id, rulesVersion } = game.rulebook;
  return { ...game, id, name: GAME_NAMES[id], slug: slugOf(id), rulesVersion };
});

export function gameOf(id: GameId): ListedGame {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Error(`${id} is not in the list of games`);
  return game;
}
