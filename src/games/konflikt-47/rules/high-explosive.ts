import { readNotation } from '../../../engine/dice';
import { takes } from '../../../engine/kit';
import { open } from '../conventions';
import { crew, shooting } from '../examples';
import { onPage, type Referee, rule } from '../hooks';
import type { Shot, Warhead } from '../types';

/** By the shell's size. The smallest has its Pen by convention. */
const SHELLS: Readonly<Record<string, { readonly pen?: number; readonly pins: string }>> = {
  D2: { pins: '1' },
  D3: { pen: 1, pins: '1' },
  D6: { pen: 2, pins: 'D2' },
  '2D6': { pen: 3, pins: 'D3' },
  '3D6': { pen: 4, pins: 'D6' },
};

const HALVED = { text: 'The target is Down, so halve their total, rounding down.', to: (hits: number) => hits >> 1 };

function firesShell({ weapon, round, target, indirect = false }: Shot): boolean {
  return weapon.pen === undefined || indirect || (round ? round === 'HIGH_EXPLOSIVE' : !target.vehicle);
}

export function shellOf(
  size: string,
  { target, weapon, atArmour }: Shot,
  choose: Referee['choose'],
): Warhead | undefined {
  const shell = SHELLS[size];
  return (
    shell && {
      explodes: true,
      pen: weapon.shellPen ?? shell.pen ?? choose(open.smallestShellPen),
      pins: readNotation(shell.pins),
      hits: atArmour ? undefined : readNotation(size),
      trim: !target.vehicle && target.input.order === 'DOWN' ? HALVED : undefined,
    }
  );
}

export const highExplosive = rule({
  name: 'HE',
  aliases: ['High Explosive'],
  searchTerms: ['blast', 'shell', 'explosion', 'shrapnel', 'extra pins'],
  text: 'A shell that hits troops or a soft-skin becomes as many hits as its dice show, halved and rounded down for troops that are Down; armour takes one. D2 and D3 shells have Pen +1 and give one pin. D6 has +2 and D2 pins, 2D6 has +3 and D3 pins, and 3D6 has +4 and D6 pins. Range takes nothing from that Pen. A gun that also has solid shot fires one or the other.',
  belongsOn: ['WEAPON'],
  value: takes.dice(...Object.keys(SHELLS)),
  source: onPage(65),
  example: shooting(crew('Light howitzer', { type: 'ARTILLERY' }), { models: 10 }, 20),
  asWeapon: {
    weaponClass: () => 'SHELL',
    cannotFire: ({ weapon, round }) =>
      round === 'ANTI_TANK' && weapon.pen === undefined ? `${weapon.name} has no anti-tank round.` : undefined,
    warhead: (shot, { keyword: { value = '' }, choose }) =>
      firesShell(shot) ? shellOf(value, shot, choose) : undefined,
  },
});
