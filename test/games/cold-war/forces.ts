import { rulingsOf } from '../../support/ask';

export const { attack, act } = rulingsOf('coldWar');

export const gun = (more = {}) => ({
  count: 1,
  range: 32,
  haltedRof: 1,
  movingRof: 1,
  antiTank: 16,
  firepower: 2,
  ...more,
});
export const rifles = (count, more = {}) => ({
  name: 'Rifle',
  count,
  range: 16,
  haltedRof: 1,
  movingRof: 1,
  antiTank: 2,
  firepower: 6,
  ...more,
});
export const tank = (more = {}) => ({
  type: 'TANK',
  teams: 1,
  hitOn: 3,
  front: 13,
  side: 8,
  top: 2,
  remount: 4,
  ...more,
});
export const foot = (teams, more = {}) => ({ type: 'INFANTRY', teams, hitOn: 4, save: 3, ...more });
export const plane = (more = {}) => ({ type: 'AIRCRAFT', teams: 2, hitOn: 4, save: 5, ...more });

/** Tanks with one gun each, firing at a tank 10 inches off unless `rest` says otherwise. */
export function shot(weapon = {}, { shooter = {}, ...rest } = {}, more = {}) {
  const attacker = tank({ teams: weapon.count ?? 1, weapons: [gun(weapon)], ...shooter });
  return attack({ attacker, target: tank(), distance: 10, ...rest }, more);
}

export const near = (value) => expect.closeTo(value, 12);
