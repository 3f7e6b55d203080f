import type { Counters, Outcome, State, Step } from '../../engine/dice';
import type { Answered, Conclusion, Holders } from '../../engine/kit';
import type { Approach, Engagement, Points, Referee, Sequel, Sides, Troop } from './hooks';
import { checkStanding } from './troop';

export function sidesOf({ attacker, target }: Approach): Holders<Points> {
  return { asAttacker: attacker.keywords, asTarget: target.keywords };
}

export function checkShelter({ unit }: Troop, shelter: Approach['shelter'], path: string, referee: Referee): void {
  referee.forbid(referee.ask('cannotOccupy', { unit, shelter }), 'CANNOT_OCCUPY', path);
}

export function checkTarget(approach: Approach, referee: Referee): void {
  const { target, shelter } = approach;
  checkStanding(target, referee);
  checkShelter(target, shelter, 'shelter', referee);
  referee.forbid(referee.ask('unseen', approach, sidesOf(approach)), 'CANNOT_TARGET', target.path);
  referee.forbid(referee.ask('untargetable', approach, sidesOf(approach)), 'CANNOT_TARGET', target.path);
}

/** What taking part does to the two units, losses apart. */
export function unitsAfter(approach: Approach, asWeapon: Troop['keywords'], referee: Referee): (sides: Sides) => Sides {
  const ours = referee.ask('leaves', approach, { asAttacker: approach.attacker.keywords, asWeapon });
  const theirs = referee.ask('leaves', approach, { asTarget: approach.target.keywords });
  return ({ attacker, target }) => ({
    attacker: ours.reduce((unit, { value }) => value(unit, referee), attacker),
    target: theirs.reduce((unit, { value }) => value(unit, referee), target),
  });
}

/** All of an attack that is the same whatever its kind: what rules say of it, add to it, and leave behind. */
export interface Setting {
  readonly remarks: readonly Step[];
  readonly sequels: readonly Sequel[];
  conclude(outcome: Outcome, summary: string, after: Sides): Conclusion;
}

/** Several weapons may bring the same rule. */
function onceEach<T>(answers: readonly Answered<T>[]): T[] {
  return [...new Map(answers.map(({ rule, value }) => [rule, value])).values()];
}

export function settingOf(
  engagement: Engagement,
  asWeapon: Troop['keywords'],
  { counters, destroyed }: { readonly counters: Counters; readonly destroyed: (state: State) => number },
  referee: Referee,
): Setting {
  const { asAttacker, asTarget } = sidesOf(engagement);
  const holders = { asAttacker, asTarget, asWeapon };
  for (const { value } of referee.ask('caution', engagement, holders)) referee.warn(value);
  if (engagement.target.unit.type === 'VEHICLE') {
    referee.warn(
      "The core game's damage results for vehicles are not known: a vehicle is counted as destroyed when its `wounds` are gone.",
    );
  }
  const remarks = onceEach(referee.ask('remark', engagement, holders));
  const stage = { referee, counters, targetDestroyed: (state: State): boolean => destroyed(state) === 1 };
  const sequels = onceEach(referee.ask('sequel', engagement, holders)).map((make) => make(stage));
  const marked = unitsAfter(engagement, asWeapon, referee);
  return {
    remarks,
    sequels,
    conclude: (outcome, summary, after) => {
      const endings = sequels.map((sequel) => sequel.conclude(outcome, after));
      const sides = Object.entries(marked(after)).map(([path, unit]) => ({ path, unit }));
      const aboard = endings.flatMap(({ units = [] }) => units);
      return {
        summary: [summary, ...endings.flatMap((ending) => ending.summary ?? [])].join(' '),
        units: [...sides, ...(aboard.length > 0 ? aboard : engagement.passengers)],
        moves: endings.flatMap(({ moves = [] }) => moves),
        details: endings.reduce((details, ending) => ({ ...details, ...ending.details }), {}),
      };
    },
  };
}
