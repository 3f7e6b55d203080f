import type { Example, Written } from '../../rulebook';
import type { Konflikt47AttackInput } from './inputs/attack';
import type { Konflikt47UnitInput } from './inputs/unit';

export function attack(konflikt47: Written<Konflikt47AttackInput>): Example {
  return { query: 'resolveAttack', arguments: { attack: { konflikt47 } } };
}

export function riflemen(models: number): Written<Konflikt47UnitInput> {
  return { models, weapons: [{ name: 'Rifle', count: models }] };
}
