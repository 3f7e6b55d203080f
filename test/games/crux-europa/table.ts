import { ask, rulingsOf } from '../../support/ask';

export { choosing, refusalOf, rolled } from '../../support/ask';
export const { attack, act } = rulingsOf('cruxEuropa');

export const squad = (size, health, more = {}) => ({
  members: Array.from({ length: size }, () => ({ health })),
  ...more,
});
export const vehicle = (armor, more = {}) => squad(1, armor, { type: 'ARMOR', ...more });
export const gun = (more = {}) => ({ count: 1, rating: 6, damage: 1, range: 8, ...more });
export const riflemen = (weapon = {}, more = {}) => squad(3, 1.5, { weapons: [gun({ count: 3, ...weapon })], ...more });

/** Three rifles at 1 x 6 for 1 damage, at three members of health 2, 4 hexes away. */
export const fire = (given = {}, more = {}) =>
  attack({ attacker: riflemen(), target: squad(3, 2), distance: 4, ...given }, more);
export const needs = (given, more = {}) => fire(given, more).step('to-hit').needs;
export const healths = (unit) => unit.members.map(({ health }) => health);
export const statuses = (unit) => unit.members.map(({ status }) => status);

/** A printed card as a unit, with `figures` put in for whatever each weapon lacks. */
export function card(name, figures = { rating: 6, damage: 1, range: 8 }) {
  const { unit } = ask('unitCards', { game: 'CRUX_EUROPA' }).find((each) => each.name === name);
  const printed = JSON.parse(JSON.stringify(unit.cruxEuropa), (_, value) => value ?? undefined);
  return { ...printed, weapons: printed.weapons?.map((weapon) => ({ ...figures, ...weapon })) };
}
