import { groupBy, sum } from '../../engine/core/lists';
import { fold } from '../../engine/core/names';
import { quoted } from '../../engine/core/refusal';
import { type ArmyCheck, checkPoints, checkQuota } from '../../engine/kit';
import { formationNeeded } from './conventions';
import { coreRule, type Referee } from './hooks';
import type { ColdWarArmyInput, ColdWarBoxInput, ColdWarEntryInput } from './inputs/army';
import { isPartOfHq, readUnit } from './unit';

/** Boxes of one name. */
interface Row {
  readonly name: string;
  readonly boxes: readonly ColdWarBoxInput[];
  readonly filled: number[];
}

function offers({ boxes }: Row, name: string): boolean {
  return boxes.some((box) => box.offers?.some((offered) => fold(offered) === fold(name)));
}

/** The rows that an entry could stand in. */
function rowsFor({ name = '', box }: ColdWarEntryInput, rows: readonly Row[], path: string, referee: Referee): Row[] {
  const names = sum(rows, ({ boxes }) => sum(boxes, (each) => 1 + (each.offers?.length ?? 0)));
  referee.work.spend(20 * names, 'fitting units to boxes');
  const named = rows.filter((row) => fold(row.name) === fold(box ?? name) || (box === undefined && offers(row, name)));
  const open = named.filter(
    (row) => row.boxes.some((each) => !each.offers) || offers(row, name) || fold(row.name) === fold(name),
  );
  if (named.length === 0) {
    const message = `No box is for ${quoted(box ?? name)}. The boxes are: ${rows.map((row) => row.name).join(', ') || 'none'}.`;
    referee.object({ code: 'NO_BOX', message, path });
  } else if (open.length === 0) {
    const message = `The box ${quoted(box ?? name)} does not offer ${quoted(name)}.`;
    referee.object({ code: 'NOT_OFFERED', message, path });
  }
  return open;
}

function checkBoxes(
  boxes: readonly ColdWarBoxInput[],
  entries: readonly ColdWarEntryInput[],
  path: string,
  referee: Referee,
): void {
  const rows = [...groupBy(boxes, ({ name }) => fold(name)).values()].map((like): Row => ({
    name: like[0].name,
    boxes: like,
    filled: [],
  }));
  const choices = entries.map((entry, index) => rowsFor(entry, rows, `${path}.${index}`, referee));
  const compulsory = (row: Row): number => row.boxes.filter(({ kind }) => kind !== 'OPTIONAL').length;

  /** Finds the entry a place, moving others to another of their rows if it must. */
  const place = (entry: number, room: (row: Row) => number, tried = new Set<Row>()): boolean =>
    (choices[entry] ?? []).some((row) => {
      referee.work.spend(10, 'fitting units to boxes');
      if (tried.has(row)) return false;
      tried.add(row);
      const at =
        row.filled.length < room(row) ? row.filled.length : row.filled.findIndex((other) => place(other, room, tried));
      if (at >= 0) row.filled[at] = entry;
      return at >= 0;
    });
  const spare = [...entries.keys()].filter((entry) => !place(entry, compulsory));
  for (const entry of spare.filter((each) => !place(each, (row) => row.boxes.length)))
    choices[entry]?.[0]?.filled.push(entry);

  for (const row of rows) {
    const [what, actual, most] = [`units in the box ${quoted(row.name)}`, row.filled.length, row.boxes.length];
    checkQuota(referee, { code: 'TOO_FEW', path, what, actual, least: compulsory(row) });
    checkQuota(referee, { code: 'TOO_MANY', path: `${path}.${row.filled[most] ?? 0}`, what, actual, most });
  }
}

export function checkArmy(
  { pointsLimit, formations, support, supportBoxes }: ColdWarArmyInput,
  referee: Referee,
): ArmyCheck {
  const unchecked = ["Points and the teams of each unit are taken as given: Umpire has none of the game's cards."];
  if (pointsLimit === undefined) unchecked.push('No points limit was given.');
  const least = formations.length === 0 ? referee.choose(formationNeeded) : 0;
  checkQuota(referee, { code: 'TOO_FEW', path: 'formations', what: 'formations', actual: formations.length, least });
  const lists = [
    ...formations.map(({ boxes, entries }, index) => ({ boxes, entries, path: `formations.${index}.entries` })),
    { boxes: supportBoxes, entries: support, path: 'support' },
  ];
  for (const { boxes, entries, path } of lists) {
    entries.forEach(({ unit: given }, index) => {
      const unit = given && readUnit(given, `${path}.${index}.unit`, referee);
      const message = "It belongs to a formation's HQ, and cannot be taken as support.";
      if (unit && path === 'support' && isPartOfHq(unit, referee))
        referee.object({ code: 'NOT_OFFERED', message, path: unit.path });
    });
    if (path !== 'support')
      checkQuota(referee, { code: 'TOO_FEW', path, what: 'units in this formation', actual: entries.length, least: 1 });
    if (boxes) checkBoxes(boxes, entries, path, referee);
    else if (entries.length > 0)
      unchecked.push(`No boxes were given for ${path}, so its units were not fitted to any.`);
    if (boxes && path !== 'support' && !boxes.some(({ kind }) => kind === 'HQ'))
      unchecked.push(`No box for ${path} is an HQ, which every formation has.`);
  }
  const everything = lists.flatMap(({ entries }) => entries);
  return { points: checkPoints(referee, everything, pointsLimit), unchecked };
}

export const forces = coreRule({
  name: 'Forces and Formations',
  aliases: ['Formation', 'Force'],
  searchTerms: ['army list', 'points', 'force diagram', 'compulsory units', 'support'],
  text: `A force has formations and support units, and a unit has teams. A formation must fill its HQ box and its black boxes, and may fill its grey ones, with one unit in each. By default a force needs at least one formation.`,
  certainty: 'ASSUMED',
  conventions: [formationNeeded],
  explains: { topics: ['army'] },
});
