import { counted, itemAt, listOf } from '../../core/lists';
import { badInput } from '../../core/refusal';
import { facesMatter, type Path, pathOfAll, type Stage } from '../path';
import { type Roll, scoresOf, succeeds } from '../roll';
import { seededDice } from './seed';

/** What the players threw: the faces, or only how many succeeded. */
export interface TableRoll {
  readonly faces?: readonly number[];
  readonly successes?: number;
}

/** Dice that are thrown together. */
export interface Handful {
  readonly roll: Roll;
  /** One for each score to be made. */
  readonly stages: readonly Stage[];
  /** Nothing hangs on which of the dice succeed. */
  readonly alike: boolean;
  /** The dice are for targets of different kinds. Faces are asked for; a bare count goes to the targets in order. */
  readonly mixed: boolean;
  /** In a step with several targets: the target that each score is for. */
  readonly owners?: readonly string[];
}

export interface Thrown extends TableRoll {
  readonly handful: Handful;
  /** Where each score leads. */
  readonly paths: readonly Path[];
}

export function diceIn({ roll, stages }: Handful): number {
  return stages.length * (roll.dice ?? 1);
}

export function needsFaces({ stages, alike, mixed }: Handful): boolean {
  return !alike || mixed || facesMatter(itemAt(stages, 0));
}

function byFaces(handful: Handful, faces: readonly number[]): Thrown {
  const { roll, stages } = handful;
  const scores = scoresOf(roll, faces);
  const paths = scores.map((score, index) => stages[index]?.byScore[score]).filter((path) => path !== undefined);
  const successes = roll.needs === undefined ? undefined : scores.filter((score) => succeeds(roll, score)).length;
  return { handful, faces, successes, paths };
}

function checkedFaces(handful: Handful, faces: readonly number[], path: string): Thrown {
  const { key, sides } = handful.roll;
  const count = diceIn(handful);
  if (faces.length !== count) {
    throw badInput(path, `${key} takes ${counted(count, 'die', 'dice')}, but ${faces.length} came`);
  }
  const wrong = faces.findIndex((face) => face < 1 || face > sides);
  if (wrong >= 0) {
    throw badInput(`${path}.${wrong}`, `${itemAt(faces, wrong)} is no face of a D${sides}: ${key} takes 1 to ${sides}`);
  }
  return byFaces(handful, faces);
}

function bySuccesses(handful: Handful, successes: number, path: string): Thrown {
  const { roll, stages, alike } = handful;
  if (successes > stages.length) {
    throw badInput(path, `${roll.key} can have 0 to ${stages.length} successes, not ${successes}`);
  }
  const paths = stages.flatMap((stage, index) => pathOfAll(stage, index < successes) ?? []);
  if (paths.length === stages.length && (alike || successes % stages.length === 0))
    return { handful, successes, paths };
  const why = needsFaces(handful) ? 'the faces themselves matter' : `${successes} successes cannot be rolled`;
  throw badInput(
    path,
    `${why} for ${roll.key}: send \`faces\`, ${counted(diceIn(handful), 'number')} from 1 to ${roll.sides}`,
  );
}

/** Where the dice come from: the players' own first, then the seed's, if there is one. */
export class DiceSource {
  readonly thrown: Thrown[] = [];
  private readonly die: ((sides: number) => number) | undefined;

  constructor(
    private readonly rolled: readonly TableRoll[],
    readonly seed?: string,
  ) {
    this.die = seed === undefined ? undefined : seededDice(seed);
  }

  /** Undefined when the roll is still owed. */
  throw(handful: Handful): Thrown | undefined {
    const { die } = this;
    // Drawn even where the players rolled, so that typing in a seed's own faces leaves the rest of its dice unchanged.
    const drawn = die && listOf(diceIn(handful), () => die(handful.roll.sides));
    const path = `dice.rolled.${this.thrown.length}`;
    const { faces, successes } = this.rolled[this.thrown.length] ?? {};
    let thrown = drawn && byFaces(handful, drawn);
    if (faces) thrown = checkedFaces(handful, faces, `${path}.faces`);
    if (successes !== undefined) thrown = bySuccesses(handful, successes, `${path}.successes`);
    if (thrown) this.thrown.push(thrown);
    return thrown;
  }

  refuseLeftovers(): void {
    const { length } = this.thrown;
    if (this.rolled.length <= length) return;
    throw badInput(
      `dice.rolled.${length}`,
      `the ruling was complete after ${counted(length, 'roll')}, but ${this.rolled.length} came`,
    );
  }
}
