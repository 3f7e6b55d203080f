import type { Shot } from './hooks';

const CLOSE = 6;

export function isClose({ distance = Infinity, shelterDistance = distance }: Shot): boolean {
  return shelterDistance <= CLOSE;
}

/** Why a sheltered target is out of a shot's reach, if it is. `others` names whatever may fire from farther off. */
export function tooFar(shot: Shot, length: (inches: number) => string, others = ''): string | undefined {
  return isClose(shot)
    ? undefined
    : `Troops in a ${shot.shelter.toLowerCase()} can be shot only from within ${length(CLOSE)}${others}.`;
}
