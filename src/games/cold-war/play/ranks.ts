// Which teams of a unit fire. Those that see the target differently from the rest fire as a rank of their own.
import { gapTo } from '../../../engine/board/plane';
import { groupBy, itemAt, sum } from '../../../engine/core/lists';
import { about, askCount, askFact, matters, sees } from '../../../engine/play';
import { hasMoved } from '../unit';
import { isInCommand, teamsInCommand } from './command';
import type { Attack, Match, Played } from './types';
import { parsed } from './units';
import { basesYetToFire, viewFrom } from './view';
import { directWeapons, type Firing, reachOf, readyTeams, shotOf, weaponsBearing } from './volleys';

/** Hits are shared among the teams that are this near to the one aimed at. */
export const HIT_SPREAD = 6;

/** Teams whose shots are ruled on together. */
export interface Rank {
  readonly teams: number;
  readonly view: Attack;
  readonly strayed: boolean;
  /** On a measured table, the places of their bases among the unit's. */
  readonly bases: readonly number[];
}

export interface FiringLine {
  readonly ranks: readonly Rank[];
  /** How many of the target's teams can be hit. */
  readonly validTargets: number;
}

export function teamsFired({ input }: Played): number {
  return sum(input.fired, ({ teams }) => teams);
}

function asTold(match: Match, firing: Firing, view: Attack): FiringLine {
  const { unit, target } = firing;
  const ready = readyTeams(match, { ...firing, using: weaponsBearing(match, firing, view) }).length;
  const theirs = target.input.teams;
  const text = `Can every team of ${unit.name} reach and see every team of ${target.name}, all within ${match.referee.length(HIT_SPREAD)} of the one aimed at?`;
  const fact = { player: unit.player, key: 'valid-targets', text, about: [unit, target] };
  const isAlone = unit.input.teams + theirs <= 2;
  const isClear = isAlone || askFact(match, { ...fact, answers: { YES: 'Yes', NO: 'No' } }) === 'YES';
  const fired = teamsFired(unit);
  const which = `How many teams of ${unit.name}${fired > 0 ? ' that are yet to fire' : ''} have range and sight?`;
  const able = isClear ? ready : askCount(match, about(unit, 'teams-firing', which), Number(fired === 0), ready);
  const atRisk = about(unit, 'valid-targets', `How many teams of ${target.name} can be hit?`);
  const validTargets = isClear || able === 0 ? theirs : askCount(match, atRisk, 1, theirs);
  if (able < ready && able <= (firing.most ?? able))
    unit.notes.set('engaged', [...unit.notes.list('engaged'), target.id]);
  // The teams that are In Command fire first.
  const commanded = hasMoved(unit.input) ? Math.max(0, teamsInCommand(match, unit) - fired) : able;
  const ranks = [
    { teams: Math.min(able, commanded), view, strayed: false, bases: [] },
    { teams: able - commanded, view, strayed: true, bases: [] },
  ];
  return { ranks: ranks.filter(({ teams }) => teams > 0), validTargets };
}

/** Joins the ranks whose shots would be ruled alike. They come nearest first. */
function joined(ranks: readonly Rank[], differ: (a: Rank, b: Rank) => boolean): Rank[] {
  const likeness = ({ view, strayed }: Rank): string => JSON.stringify({ ...view, distance: undefined, strayed });
  // Where only the distance varies, and the two ends are alike, so is everything between them.
  const runs = [...groupBy(ranks, likeness).values()].flatMap((run): Rank[][] =>
    run.length > 1 && differ(run[0], itemAt(run, run.length - 1)) ? run.map((rank) => [rank]) : [run],
  );
  const groups: Rank[][] = [];
  for (const run of runs) {
    const like = groups.findLast((group) => !differ(itemAt(group, 0), itemAt(run, 0)));
    if (like) like.push(...run);
    else groups.push(run);
  }
  return groups.map((group) => ({
    ...itemAt(group, 0),
    teams: group.length,
    bases: group.flatMap(({ bases }) => bases),
  }));
}

function asMeasured(match: Match, firing: Firing, view: Attack): FiringLine {
  const { unit, target } = firing;
  const using = weaponsBearing(match, firing, view);
  const reach = reachOf(match, firing, directWeapons(match, { unit, using }));
  const each = basesYetToFire(unit, target)
    .filter((base) => gapTo(base, target.bases) <= reach)
    .map((base): Rank => ({
      teams: 1,
      view: viewFrom(match, unit, target, base),
      strayed: hasMoved(unit.input) && !isInCommand(unit, base),
      bases: [unit.bases.indexOf(base)],
    }));
  const differ = (...pair: Rank[]): boolean =>
    using.some((name) =>
      matters(
        match,
        ...pair.map(({ view: seen, strayed }) => ({
          input: shotOf(match, { ...firing, using: [name], strayed }, seen),
        })),
      ),
    );
  const ranks = joined(each, differ);
  // A mixed unit's bases are not told apart, so the furthest fire first and leave the short-ranged weapons to the nearest.
  const { teams } = parsed(match, unit);
  if (teams.some(({ kind }) => kind !== teams[0]?.kind)) ranks.reverse();
  const open = target.bases.filter((to) => gapTo(to, unit.bases) <= reach && sees(match, unit, target, { to }));
  const first = open.toSorted((a, b) => gapTo(a, unit.bases) - gapTo(b, unit.bases)).slice(0, 1);
  return { ranks, validTargets: Math.max(1, open.filter((base) => gapTo(base, first) <= HIT_SPREAD).length) };
}

/** `view` is that of the team which has the best shot. */
export function firingLine(match: Match, firing: Firing, view: Attack): FiringLine {
  return match.measured ? asMeasured(match, firing, view) : asTold(match, firing, view);
}
