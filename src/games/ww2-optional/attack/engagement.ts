import type { Need } from '../../../engine/core/refusal';
import type { Counters, Outcome, Path, State, Step } from '../../../engine/dice';
import type { Answered, Conclusion, Holders, Measured } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Shelter } from '../inputs/attack';
import type { Approach, Engagement, Sides, Unit, Weapon } from '../types';
import { changed, checkStanding, owing, withoutEnded } from '../unit';

export function sidesOf({ attacker, target }: Approach): Holders<'attacker' | 'target'> {
  return { asAttacker: attacker.keywords, asTarget: target.keywords };
}

export function checkShelter(unit: Unit, shelter: Shelter, path: string, referee: Referee): void {
  referee.forbid(referee.ask('shelterForbids', { unit, shelter, activity: 'OCCUPY' }), 'CANNOT_OCCUPY', path);
}

export function checkChargeOut(unit: Unit, shelter: Shelter, path: string, referee: Referee): void {
  referee.forbid(referee.ask('shelterForbids', { unit, shelter, activity: 'CHARGE' }), 'CANNOT_ATTACK', path);
}

export function checkTarget(approach: Approach, referee: Referee): void {
  const { target, shelter } = approach;
  checkStanding(target, referee);
  checkShelter(target, shelter, 'shelter', referee);
  referee.forbid(referee.ask('unseen', approach, sidesOf(approach)), 'CANNOT_TARGET', target.path);
  referee.forbid(referee.ask('cannotTarget', approach, sidesOf(approach)), 'CANNOT_TARGET', target.path);
}

/** What taking part does to the two units, losses apart. */
export function unitsAfter(approach: Approach, referee: Referee): (sides: Sides) => Sides {
  const { attacker, target, firing = [] } = approach;
  const asWeapon = firing.flatMap(({ keywords }) => keywords);
  const ours = referee.ask('afterAttack', approach, { asAttacker: attacker.keywords, asWeapon, asTarget: [] });
  const theirs = referee.ask('afterAttack', approach, { asAttacker: [], asWeapon: [], asTarget: target.keywords });
  return (sides) => ({
    attacker: withoutEnded(ours, attacker.afterLosses(sides.attacker), referee),
    target: withoutEnded(theirs, target.afterLosses(sides.target), referee),
  });
}

/** All of an attack that is the same whatever its kind: what rules say of it, add to it, and leave behind. */
export interface Aftermath {
  readonly steps: readonly Step[];
  readonly measures: readonly Measured[];
  onHit(weapon: Weapon): Path[];
  conclude(outcome: Outcome, summary: string, after: Sides): Conclusion;
}

/** Several weapons may bring the same rule. */
function onceEach<T>(answers: readonly Answered<T>[]): T[] {
  return [...new Map(answers.map(({ rule, value }) => [rule, value])).values()];
}

export function aftermathOf(
  engagement: Engagement,
  { counters, destroyed }: { readonly counters: Counters; readonly destroyed: (state: State) => number },
  referee: Referee,
): Aftermath {
  const holders = { ...sidesOf(engagement), asWeapon: (engagement.firing ?? []).flatMap(({ keywords }) => keywords) };
  for (const { value } of referee.ask('warning', engagement, holders)) referee.warn(value);
  if (engagement.target.input.type === 'VEHICLE') {
    referee.warn(
      "The core game's damage results for vehicles are not known: a vehicle is counted as destroyed when its `wounds` are gone.",
    );
  }
  const remarks = onceEach(referee.ask('remark', engagement, holders));
  const inProgress = { log: referee, counters, targetDestroyed: (state: State): boolean => destroyed(state) === 1 };
  const followUps = onceEach(referee.ask('followUp', engagement, holders)).map((make) => make(inProgress));
  const marked = unitsAfter(engagement, referee);
  return {
    steps: [...remarks, ...followUps.flatMap(({ steps }) => steps)],
    measures: followUps.flatMap((followUp) => followUp.measures ?? []),
    onHit: (weapon) => followUps.flatMap((followUp) => followUp.onHit?.(weapon) ?? []),
    conclude: (outcome, summary, after) => {
      const endings = followUps.map((followUp) => followUp.conclude(outcome, after));
      const sides = Object.entries(marked(after)).map(([path, unit]) => ({ path, unit }));
      const aboard = endings.flatMap(({ units = [] }) => units);
      const passengers = aboard.length > 0 ? aboard : engagement.passengers.flatMap((unit) => changed(unit));
      return {
        summary: [summary, ...endings.flatMap((ending) => ending.summary ?? [])].join(' '),
        ...owing(
          [...sides, ...passengers],
          endings.flatMap(({ moves = [] }) => moves),
        ),
        details: endings.reduce((details, ending) => ({ ...details, ...ending.details }), {}),
      };
    },
  };
}

/** The figures that the rules in play cannot do without. */
export function needsOfRules(engagement: Engagement, referee: Referee): Need[] {
  return referee.peek('needs', engagement).map(({ value }) => value);
}
