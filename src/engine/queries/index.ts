// Every query, as a plain function from checked arguments to plain data.
export * from './army';
export * from './legal-actions';
export * from './lookup';
export * from './matchups';
export * from './moves';
export { newGame } from './new-game';
export { play, type Play, type Prompt, readyArmies, scenarios, type UnitInPlay } from './play';
export * from './rosters';
export { resolveAction, resolveAttack, type Ruling } from './rulings';
export * from './sight';
