import { groupBy, itemAt, remembered, sum } from '../../../../engine/core/lists';
import { fold, Names, squeezed } from '../../../../engine/core/names';
import { badInput } from '../../../../engine/core/refusal';
import {
  all,
  allocateHits,
  type Effect,
  effect,
  type HitAllocation,
  note,
  nothing,
  type Path,
  type Pool,
  pool,
  type Step,
  type Total,
} from '../../../../engine/dice';
import { hitOrder } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Blow, Team, Unit } from '../../types';
import { HARDEST_HIT, rollToHit, type Test } from '../rolls';
import type { Damage, Gives } from './index';

/** Dice that roll to hit together. */
export interface Volley {
  readonly toHit: Test;
  /** The second roll, where misses are rolled again. */
  readonly again?: Test;
  readonly blow: Blow;
  readonly dice: number;
  /** Where fewer than `dice` may be left to roll. */
  readonly count?: Pool['count'];
}

export const diceIn = (volleys: readonly Volley[]): number => sum(volleys, ({ dice }) => dice);

export interface Allocation {
  readonly damage: Damage;
  /** In the order in which they take hits. */
  readonly teams: readonly Team[];
  readonly gives: (team: Team) => Gives;
  readonly hits?: Total;
  /** Falls on a team for each hit that it takes, harmful or not. */
  readonly onEachHit?: Effect;
  readonly swap?: { readonly test: Test; readonly with: Team };
}

/** Volleys whose hits the target cannot tell apart. */
interface HitClass {
  readonly volleys: Volley[];
  /** For each kind of team. */
  readonly effects: readonly Path[];
  readonly hit: Effect;
}

/** The teams of a type, or with a weapon, that the caller names. */
export function teamsCalled(name: string, unit: Unit, path: string): Team[] {
  const namesOf = ({ kind }: Team): string[] => [kind.type ?? [], kind.weapons].flat().map((each) => each.name);
  const called = unit.teams.filter((team) => namesOf(team).some((each) => fold(each) === fold(name)));
  if (called.length > 0) return called;
  const known = groupBy(unit.teams.flatMap(namesOf), squeezed);
  throw new Names([...known.values()], ([each]) => [each]).unknown(name, path);
}

/** The first `count` teams to take hits: those aimed at, and within that the tanks that are not bailed out. */
export function inLineOfFire(unit: Unit, aimAt: string | undefined, count: number | undefined, field: string): Team[] {
  if (count !== undefined && count > unit.teams.length)
    throw badInput(field, `the target has fewer teams: give ${unit.teams.length} at most`);
  const aimed = aimAt === undefined ? [] : teamsCalled(aimAt, unit, 'aimAt');
  const place = (team: Team): number => 2 * Number(!aimed.includes(team)) + Number(team.bailed);
  return unit.teams.toSorted((a, b) => place(a) - place(b)).slice(0, count);
}

/** Like volleys are one handful. */
function handfuls(volleys: readonly Volley[], hitOf: (volley: Volley) => Effect): Pool[] {
  const likeness = ({ toHit, again, blow: { weapon }, count }: Volley, index: number): string =>
    JSON.stringify([
      toHit.roller,
      toHit.needs,
      again?.text,
      toHit.modifiers?.map(({ reason }) => reason),
      weapon.antiTank,
      weapon.firepower,
      weapon.keywords.map(({ rule }) => rule.id),
      count && index,
    ]);
  return [...groupBy(volleys, (volley) => likeness(volley, volleys.indexOf(volley))).values()]
    .flatMap((like) => [...groupBy(like, hitOf)])
    .map(([hit, like]) => {
      const weapon = [...new Set(like.flatMap(({ toHit }) => toHit.weapon ?? []))].join(', ') || undefined;
      const [{ toHit, again, count }] = like;
      const missed = again ? rollToHit({ ...again, weapon }, hit, nothing) : nothing;
      return pool(count ?? diceIn(like), rollToHit({ ...toHit, weapon }, hit, missed));
    });
}

export function rollsToHit(
  volleys: readonly Volley[],
  hitOf: (volley: Volley) => Effect,
): { pools: Pool[]; notes: Step[] } {
  const notes = volleys
    .filter(({ toHit }) => toHit.needs > HARDEST_HIT)
    .map(({ toHit, blow }) => `${blow.weapon.name} would need ${toHit.needs} to hit`)
    .map((need) => note('cannot-hit', `${need}, and nothing above ${HARDEST_HIT} can be rolled.`));
  return { pools: handfuls(volleys, hitOf), notes };
}

/** Rolls the volleys, shares their hits evenly among the teams, and takes the saves. `dealt` is false if nothing can be harmed. */
export function allocate(
  volleys: readonly Volley[],
  allocation: Allocation,
  referee: Referee,
): { steps: Step[]; dealt: boolean } {
  const { damage, teams, gives, hits, onEachHit, swap } = allocation;
  const kinds = [...new Set(teams.map(({ kind }) => kind))];
  const classes: HitClass[] = [];
  const scores = hits ? [hits.plus()] : [];
  for (const volley of volleys.filter(({ toHit }) => toHit.needs <= HARDEST_HIT)) {
    const effects = kinds.map((kind) => damage.effectOf(volley.blow, kind));
    const like = classes.find((other) => other.effects.every((effect, index) => effect === effects[index]));
    if (like) like.volleys.push(volley);
    else classes.push({ volleys: [volley], effects, hit: effect(undefined, ...scores) });
  }
  const hitOf = (volley: Volley): Effect => classes.find((each) => each.volleys.includes(volley))?.hit ?? nothing;
  const { pools, notes } = rollsToHit(volleys, hitOf);

  // Hits that can harm nobody are shared out last, where they push no other hit onto another team.
  const harmless = classes.find(({ effects }) => effects.every((effect) => effect === nothing));
  const harmful = classes.filter((each) => each !== harmless || onEachHit);
  const merit = ({ effects }: HitClass): number => damage.deadliness(itemAt(effects, 0));
  const sorted = harmful.toSorted((a, b) => merit(b) - merit(a));
  const reordered = teams.length > 1 && sorted.some((each, index) => each !== harmful[index]);
  const dealt = reordered && referee.choose(hitOrder) ? sorted : harmful;
  const names = (some: readonly HitClass[]): string =>
    some.flatMap((each) => each.volleys.map(({ blow }) => blow.weapon.name)).join(', ');
  if (harmless) notes.push(note('no-harm', `Hits from ${names([harmless])} cannot harm the target, and need no save.`));
  if (teams.length > 1 && dealt.length > 0) {
    const order = dealt.length > 1 ? ` Take the weapons in this order: ${names(dealt)}.` : '';
    const text = `Give each of the ${teams.length} teams a hit in turn, from ${itemAt(teams, 0).name}, before any takes another.${order}`;
    notes.push(note('allocate-hits', text));
  }

  const most = Math.ceil(diceIn(dealt.flatMap((each) => each.volleys)) / teams.length);
  const dealtEffects = dealt.flatMap(({ effects }) => effects);
  const following = damage.steps(dealtEffects, teams, most);
  const counting = new Map<Path, Path>();
  const taken = (effect: Path): Path =>
    onEachHit ? remembered(counting, effect, () => all(onEachHit, effect)) : effect;
  const takes = kinds.map((_, index) => dealt.map(({ effects }) => taken(itemAt(effects, index))));
  const targets = teams.map((team) =>
    damage.target(team, { ...following, gives: gives(team), takes: itemAt(takes, kinds.indexOf(team.kind)) }),
  );
  const other = swap ? teams.indexOf(swap.with) : 0;
  const swapped: HitAllocation['swap'] = swap && {
    test: swap.test,
    targets: targets.with(0, itemAt(targets, other)).with(other, itemAt(targets, 0)),
  };
  const rolled = allocateHits({ pools, volleys: dealt.map(({ hit }) => hit), targets, swap: swapped });
  return { steps: rolled.toSpliced(pools.length, 0, ...notes), dealt: dealt.length > 0 };
}
