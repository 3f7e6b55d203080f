import { listOf } from '../../../engine/core/lists';
import {
  change,
  check,
  type Counters,
  effect,
  once,
  type Path,
  pool,
  type State,
  type Step,
  times,
  when,
} from '../../../engine/dice';
import type { Shot } from '../types';
import type { Harm } from './harm';

interface Dice {
  /** One shot. */
  readonly plain: Path;
  /** One shot that passes `mark` if it hits. */
  readonly counting: (mark: Path) => Path;
}

/** Each weapon's shots in turn, and what follows if all of them hit. */
export function surgeSteps(
  { unit, weapon }: Shot,
  { shots, wrecksOn }: { readonly shots: number; readonly wrecksOn?: number },
  { plain, counting }: Dice,
  { counters, harm }: { readonly counters: Counters; readonly harm: Harm },
): Step[] {
  const first = weapon.shots.plus;
  const landed = counters.add(first);
  const more = times(shots, plain);
  const text = `Roll a D6: on ${wrecksOn} or more the gun is destroyed. Otherwise roll ${shots} more shots.`;
  const thrown = { key: 'wreck-gun', text, roller: unit.path, weapon: weapon.name, sides: 6 };
  const wrecked = effect((state) => harm.lost.set(state, harm.unit.models));
  const follows = wrecksOn === undefined ? more : check({ ...thrown, needs: wrecksOn }, wrecked, more);
  const allHit = (state: State): boolean => landed.of(state) === first;
  const steps = [
    pool(first, counting(effect((state) => landed.add(state)))),
    when(`all ${first} shots of the ${weapon.name} hit`, allHit, once(follows)),
    change((state) => landed.set(state, 0)),
  ];
  return listOf(weapon.count, () => steps).flat();
}
