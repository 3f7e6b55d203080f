import { rulingsOf } from '../../support/ask';

export const { attack, act } = rulingsOf('synaptikTactics');

export const weapon = (attacks, ...rules) => ({ count: 1, attacks, rules });
export const unit = (more = {}) => ({ models: 10, saveDie: 6, ...more });
export const having = (...rules) => unit({ rules });
export const firing = (...weapons) => ({ models: 1, saveDie: 6, weapons });

/** At Standard range, against ten models with a D6 save, unless told otherwise. */
export const shoot = (attacker, target = unit(), rest = {}, more = {}) =>
  attack({ attacker, target, band: 'STANDARD', ...rest }, more);

export const fight = (attacker, target, rest = {}, more = {}) =>
  attack({ kind: 'MELEE', attacker, target, ...rest }, more);

/** The key and the number of dice of the roll that is owed. */
export const owed = ({ result: { next } }) => next && [next.key, next.count];
