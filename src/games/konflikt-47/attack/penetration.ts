import type { Facing } from '../../../engine/inputs';
import type { Bonus } from '../../../engine/kit';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Shot, Unit, Warhead } from '../types';
import { isArmoured } from '../unit';
import type { Blow } from './damage';
import { shotHolders } from './weapons';

export const WEAKER = {
  SIDE: { value: 1, reason: 'Side armour' },
  REAR: { value: 2, reason: 'Rear armour' },
  TOP: { value: 1, reason: 'Top armour' },
};

function countsAgainst(target: Unit, referee: Referee): boolean {
  if (isArmoured(target)) return true;
  return referee.chooseIfItMatters(open.penModifiers, ({ softSkins, troops }) => (target.vehicle ? softSkins : troops));
}

export function facingBonus(target: Unit, struck: Facing | 'TOP', referee: Referee): Bonus | false {
  if (!target.vehicle || struck === 'FRONT' || referee.one('evenArmour', target, { asTarget: target.keywords }))
    return false;
  return countsAgainst(target, referee) && WEAKER[struck];
}

/** A shot's hit, with all that goes into its Pen. Range and facing mean nothing to small arms. */
export function blowOf(shot: Shot, warhead: Warhead | undefined, referee: Referee): Blow {
  const { unit: striker, target, weapon, attack } = shot;
  const holders = shotHolders(shot);
  const printedPen = warhead?.pen ?? (target.vehicle ? weapon.vehiclePen : undefined) ?? weapon.pen ?? 0;
  const blow = { striker, target, shot, warhead, printedPen, facing: attack.facing };
  if (weapon.smallArm) return { ...blow, bonuses: referee.ask('penetration', blow, holders) };
  const spent = shot.longRange && !warhead?.explodes && !referee.one('keepsPen', undefined, holders);
  const bonuses = [
    facingBonus(target, shot.indirect ? 'TOP' : attack.facing, referee),
    spent && countsAgainst(target, referee) && { value: -1, reason: 'Over half range' },
    ...referee.ask('penetration', blow, holders),
  ];
  return { ...blow, bonuses };
}
