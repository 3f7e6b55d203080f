import { check, type Modifier, nothing, type Path, rollOff } from '../../../engine/dice';
import type { Bonus, Modified, RulingLog } from '../../../engine/kit';
import { beyondSix } from '../conventions';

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
export function d6(test: Test, log: RulingLog): (passed: Path, failed?: Path) => Path {
  const { on, bonuses = [], text, ...described } = test;
  const { total, modifiers } = log.modified(described, bonuses);
  const wanted = Math.ceil(on - total);
  const needs = wanted > 6 && log.choose(beyondSix) ? 6 : wanted;
  if (needs <= 1 || needs > 6) {
    const certain = needs > 6 ? 'cannot succeed' : 'cannot fail';
    log.warn(`The ${described.key} roll needs ${needs}, so it ${certain} and is not made.`);
    return (passed, failed = nothing) => (needs > 6 ? failed : passed);
  }
  const thrown = { ...described, text: text(needs), sides: 6, needs, modifiers };
  return (passed, failed) => check(thrown, passed, failed);
}

export function toWound(test: Omit<Test, 'key' | 'text'>, each: string, log: RulingLog): (wounded: Path) => Path {
  return d6({ ...test, key: 'to-damage', text: (needs) => `Roll a D6 for each ${each}: it wounds on ${needs}+.` }, log);
}

/** Each side keeps its highest D6 and adds its modifiers. With no path for a tie, a tie is rolled again. */
export function opposedRoll(
  thrown: { readonly key: string; readonly text: string; readonly roller: string; readonly opposing: number },
  dice: number,
  { ours, theirs, opponent }: { readonly ours: Modified; readonly theirs: Modified; readonly opponent: string },
  { won, lost, tied }: { readonly won: Path; readonly lost: Path; readonly tied?: Path },
): Path {
  const whose = `(the ${opponent}'s)`;
  const against = (each: Modifier): Modifier => ({ ...each, helps: !each.helps, reason: `${each.reason} ${whose}` });
  const result = (margin: number): Path | undefined => (margin > 0 ? won : margin < 0 ? lost : tied);
  const modifiers = [...ours.modifiers, ...theirs.modifiers.map(against)];
  return rollOff({ ...thrown, sides: 6, modifiers }, dice, (margin) => result(margin + ours.total - theirs.total));
}
