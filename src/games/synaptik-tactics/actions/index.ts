import { command, tactical } from './command';
import { activate, emplace } from './orders';
import { disgorge, load } from './transport';
import { endOfTurn, startOfTurn } from './upkeep';
import { transportDestroyed } from './wreck';

const upkeep = { startOfTurn, endOfTurn };

export const actions = { activate, emplace, command, tactical, load, disgorge, transportDestroyed, ...upkeep };
