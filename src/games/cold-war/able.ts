import { counted, groupBy } from '../../engine/core/lists';
import type { Answered, ObjectionCode } from '../../engine/kit';
import type { Deed, Referee, Team } from './hooks';
import type { Unit } from './unit';

/** Objects if the unit has no teams left. */
export function onTable({ teams, path }: Unit, referee: Referee): boolean {
  if (teams.length === 0) referee.object({ code: 'DESTROYED', message: 'This unit has no teams left.', path });
  return teams.length > 0;
}

/** The teams that may do all of these things. Objects with `code` if none may, and warns if only some may. */
export function teamsAbleTo(unit: Unit, deeds: readonly Deed[], code: ObjectionCode, referee: Referee): Team[] {
  if (!onTable(unit, referee)) return [];
  const to = (...asked: Deed[]): boolean => asked.some((deed) => deeds.includes(deed));
  const barred = new Set<Team>();
  const reasons: Answered<string>[] = [];
  for (const ofKind of groupBy(unit.teams, ({ kind }) => kind).values()) {
    for (const like of groupBy(ofKind, ({ bailed }) => bailed).values()) {
      const [team] = like;
      const answers = referee.ask('forbids', { unit: unit.card, team, to }, { asUnit: team.kind.keywords });
      if (answers.length > 0) for (const each of like) barred.add(each);
      reasons.push(...answers);
    }
  }
  const able = unit.teams.filter((team) => !barred.has(team));
  if (able.length === 0) {
    referee.forbid(reasons, code, unit.path);
  } else if (barred.size > 0) {
    const why = [...new Set(reasons.map(({ value }) => value))].join(' ');
    referee.warn(`${unit.path}: ${counted(barred.size, 'team takes', 'teams take')} no part. ${why}`);
  }
  return able;
}
