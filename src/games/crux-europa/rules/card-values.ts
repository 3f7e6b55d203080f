import { takes } from '../../../engine/kit';

// The values of keywords whose amounts were on the lost unit cards. Each is asked for only when it counts.

export const cardAmount = takes.maybe(takes.halves(100));
export const cardBonus = takes.maybe(takes.whole(1, 9));

/** Players write a penalty with its minus or without. */
export const cardPenalty: typeof cardBonus = {
  ...cardBonus,
  read: (written) => cardBonus.read(written.replace(/^[-−]/, '')),
};
