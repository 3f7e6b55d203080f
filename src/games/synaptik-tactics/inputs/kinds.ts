import { IsIn } from 'class-validator';
import { anyWhole, enumeration, type Kind, type ValueOf, whole } from '../../../engine/inputs';

export const Order = enumeration('SynaptikTacticsOrder', 'What a unit is told to do when it is activated.', {
  STANDARD: 'The ordinary order.',
  FIRING_LINE: 'Concentrates on shooting, with chosen weapons.',
  CHARGE: 'Goes into melee.',
  EMPLACE: 'Sets up a unit that has Emplacement.',
});
export type Order = ValueOf<typeof Order>;

export const Band = enumeration('SynaptikTacticsBand', 'A range band, which sets the size of the attack dice.', {
  HOT: 'The nearest: D10s, by the convention `range-dice`.',
  STANDARD: 'The middle one: D8s.',
  COLD: 'The farthest: D6s.',
});
export type Band = ValueOf<typeof Band>;

export const Role = enumeration('SynaptikTacticsRole', "A unit's type in the army list.", {
  COMMANDER: 'Needs two Troops.',
  TROOP: 'The body of the army.',
  ELITE: 'Takes a place from Command. No more of them than Troops.',
  VANGUARD: 'Takes a place from Command.',
  SUPPORT: 'Takes a place from Command.',
  HEAVY: 'Takes a place from Command.',
  SCOUT: 'Takes a place from Command. One unit in five at most.',
});
export type Role = ValueOf<typeof Role>;

export const Spent = enumeration('SynaptikTacticsSpent', 'Something that a unit can no longer do this turn.', {
  MOVING: 'It gave up moving, as Warhounds may.',
  SHOOTING: 'It gave up ranged attacks, as Warhounds may.',
  ATTACKING: 'Its attack went on loading or disgorging.',
  COMMAND: 'It has activated friends with Command.',
  TACTICAL: 'It has activated friends with Tactical.',
});
export type Spent = ValueOf<typeof Spent>;

export const MOST_TOKENS = 9999;
export const tokens = whole(0, MOST_TOKENS);
export const MOST_EXTRA_TIMES = 20;
export const MOST_COVER = 99;
export const coverBonus = whole(0, MOST_COVER);

const SAVE_DICE = '6, 8 or 10';

export const saveDie: Kind = {
  ...anyWhole,
  accepted: SAVE_DICE,
  bounds: { minimum: 6, maximum: 10, multipleOf: 2 },
  constraints: (options) => [IsIn([6, 8, 10], { ...options, message: SAVE_DICE })],
};
