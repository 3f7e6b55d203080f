import { rulingsOf } from '../../support/ask';

export const { attack, act } = rulingsOf('ww2Optional');

export const squad = (models, ...rules) => ({ models, weapons: [{ count: models, range: 24, rules }] });
export const riders = (models, more = {}) => ({ type: 'CAVALRY', models, ...more });
export const vehicle = (more = {}) => ({ type: 'VEHICLE', models: 1, ...more });

/** Six shots that each hit half the time and wound two times in three: 2 wounds on average. */
export const shoot = (given = {}, more = {}) =>
  attack({ attacker: squad(6), target: { models: 10 }, distance: 5, hitOn: 4, woundOn: 3, ...given }, more);

/** One man against one, each wounding half the time. */
export const fight = (given = {}, more = {}) =>
  attack({ kind: 'MELEE', attacker: { models: 1 }, target: { models: 1 }, woundOn: 4, ...given }, more);

/** A band right across the table. */
export const band = (kind, from, to, more = {}) => ({
  kind,
  outline: [
    [from, 0],
    [to, 0],
    [to, 48],
    [from, 48],
  ].map(([x, y]) => ({ x, y })),
  ...more,
});
