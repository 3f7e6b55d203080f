import { attackExample } from '../examples';
import { rule } from '../hooks';
import type { Shot } from '../types';

/** Infantry in a building come under Building Cover instead, where Urban Combat is in play. */
export function underBuildingCover({ attack, target, exposure }: Shot): boolean {
  return attack.urban && exposure.cover === 'BUILDING' && target.input.type === 'INFANTRY';
}

export const normalCover = rule({
  name: 'Cover',
  aliases: ['Normal Cover'],
  searchTerms: ['terrain', 'hull down', 'rubble', 'woods'],
  text: 'Attacks on a unit in covering terrain are at -1. Rubble counts, and so does a building wherever Building Cover does not apply. Where a unit has two kinds of cover, Umpire counts only the better.',
  belongsOn: ['SITUATION'],
  related: ['Building Cover', 'Fortifications!', 'Arcing'],
  example: attackExample({ cover: 'NORMAL' }),
  always: {
    cover: (shot) =>
      ['NORMAL', 'BUILDING'].includes(shot.exposure.cover) && !underBuildingCover(shot) ? -1 : undefined,
  },
});
