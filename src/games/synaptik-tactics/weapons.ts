import { badInput } from '../../engine/core/refusal';
import { weaponName } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Weapon } from './types';

export function readWeapon(input: Weapon['input'], index: number, owner: string, referee: Referee): Weapon {
  const path = `${owner}.weapons.${index}`;
  const { hot = 0, standard = hot, cold = standard } = input.bands ?? {};
  if (hot > standard || standard > cold)
    throw badInput(`${path}.bands`, 'give `hot`, `standard` and `cold` in rising order');
  return { name: weaponName(input, index), path, input, keywords: referee.keywords(input.rules, 'WEAPON', path) };
}

export function isUsedFor({ input: { usedFor } }: Weapon, melee: boolean): boolean {
  return usedFor !== (melee ? 'SHOOTING' : 'MELEE');
}

export function namesOf(weapons: readonly { readonly name: string }[]): string {
  return [...new Set(weapons.map(({ name }) => name))].join(', ');
}
