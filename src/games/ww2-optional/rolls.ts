import { check, type Modifier, nothing, type Path } from '../../engine/dice';
import type { Bonus, Modified } from '../../engine/kit';
import { beyondSix } from './conventions';
import type { Referee } from './hooks';

interface Test {
  readonly key: string;
  readonly roller: string;
  readonly weapon?: string;
  /** Before modifiers. */
  readonly on: number;
  readonly bonuses?: readonly (Bonus | false)[];
  readonly text: (needs: number) => string;
}

/** Makes one D6 test, to be put on any number of paths. A test whose result is certain is not rolled. */
export function d6(
  { on, bonuses = [], text, ...described }: Test,
  referee: Referee,
): (passed: Path, failed?: Path) => Path {
  const { total, modifiers } = referee.modified(described, bonuses);
  const wanted = Math.ceil(on - total);
  const needs = wanted > 6 && referee.choose(beyondSix) ? 6 : wanted;
  if (needs <= 1 || needs > 6) {
    referee.warn(
      `The ${described.key} roll needs ${needs}, so it cannot ${needs > 6 ? 'succeed' : 'fail'} and is not made.`,
    );
    return (passed, failed = nothing) => (needs > 6 ? failed : passed);
  }
  const thrown = { ...described, text: text(needs), sides: 6, needs, modifiers };
  return (passed, failed) => check(thrown, passed, failed);
}

export function toWound(
  test: Pick<Test, 'roller' | 'weapon' | 'on'>,
  each: string,
  referee: Referee,
): (wounded: Path) => Path {
  return d6(
    { ...test, key: 'to-damage', text: (needs) => `Roll a D6 for each ${each}: it wounds on ${needs}+.` },
    referee,
  );
}

/** Both sides' modifiers to a roll-off, as they look to the first. */
export function opposedModifiers(ours: Modified, theirs: Modified, opponent: string): Modifier[] {
  const against = theirs.modifiers.map((each) => ({
    ...each,
    helps: !each.helps,
    reason: `${each.reason} (the ${opponent}'s)`,
  }));
  return [...ours.modifiers, ...against];
}
