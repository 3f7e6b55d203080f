import { rulingsOf } from '../../support/ask';

export { crew, riflemen, tank } from '../../../src/games/konflikt-47/examples';
export const { attack, act } = rulingsOf('konflikt47');

export const squad = (models, ...rules) => ({ models, rules });
export const armed = (name, count = 1, more = {}) => ({
  models: Math.max(count, 3),
  weapons: [{ name, count }],
  ...more,
});
export const gun = (name, more = {}) => armed(name, 1, { type: 'ARTILLERY', ...more });

export const shoot = (attacker, target, distance, more = {}, rest = {}) =>
  attack({ attacker, target, distance, ...more }, rest);
export const fight = (attacker, target, more = {}, rest = {}) =>
  attack({ kind: 'MELEE', attacker, target, ...more }, rest);

/** The chance that 2D6 come to `needs` or less. */
export const passes = (needs) => [0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33][needs] / 36;
export const near = (value) => expect.closeTo(value, 10);
