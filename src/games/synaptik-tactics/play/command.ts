import type { Shape } from '../../../engine/board/plane';
import { capitalised } from '../../../engine/core/names';
import type { Objection } from '../../../engine/kit';
import type { TableMove } from '../../../engine/movement';
import {
  about,
  type Choice,
  choose,
  isWithin,
  knownDistance,
  objectionsTo,
  pass,
  type Request,
  resolve,
} from '../../../engine/play';
import type { Activations, Means } from '../types';
import { hasActivated } from '../unit';
import { actNext } from './bag';
import { go, hasMoved } from './moving';
import type { Match, Played, Types } from './types';
import { mayUse, parsed } from './units';

interface Recipient {
  readonly unit: Played;
  readonly distance?: number;
}

const NOBODY_LEFT: Objection = { code: 'CANNOT_ACT', message: 'No friend on the table has yet to activate.' };

/** Draws a friend into the range of this commander, and of no other. */
function rally(match: Match, commander: Played, unit: Played, reason: string): void {
  const text = `${unit.name} rallies to ${commander.name}. ${reason}`;
  if (match.measured) {
    const isOwn = ({ outline: [centre] }: Shape): boolean =>
      commander.bases.some(({ x, y }) => x === centre?.x && y === centre.y);
    const adjust = (move: TableMove): TableMove => ({
      ...move,
      endIn: move.endIn?.map((area) => ({ ...area, shapes: area.shapes.filter(isOwn) })),
    });
    go(match, unit, { kind: 'RALLY', adjust, text });
  } else {
    match.tell('moved', text, { unit });
    hasMoved(match, unit);
  }
}

/** One unit's use of Command or Tactical. On a real table, picking a friend says that it is in range. */
class Commanding {
  private readonly recipients: Recipient[] = [];

  constructor(
    private readonly match: Match,
    private readonly unit: Played,
    private readonly means: Means,
    private readonly activations: Activations,
  ) {}

  objections(): readonly Objection[] {
    const barred = this.candidates().map((each) => () => objectionsTo(this.match, this.request(each)));
    return barred.some((objections) => objections().length === 0) ? [] : (barred[0]?.() ?? [NOBODY_LEFT]);
  }

  run(): void {
    const { match, unit, recipients } = this;
    for (let next = this.pick(); next; next = this.pick()) recipients.push(next);
    const result = recipients.length > 0 ? resolve(match, this.request()) : undefined;
    if (!result) return;
    for (const { unit: friend, reason } of result.moves) rally(match, unit, friend, reason);
    actNext(
      match,
      recipients.map((each) => each.unit),
    );
  }

  private pick(): Recipient | undefined {
    const { match, unit, means, recipients } = this;
    const { count, range } = this.activations;
    if (recipients.length === count) return undefined;
    const rallies = means === 'command' && mayUse(match, unit, 'RALLY');
    const within = rallies || range === Infinity ? '' : ` within ${match.referee.length(range)}`;
    const picked = choose<Types, Recipient | undefined>(
      match,
      about(unit, means, `Which friend${within} does ${unit.name} activate?`),
      () => [
        ...this.candidates().map((value) => ({
          ...{ key: 'activate', label: value.unit.name, unit: value.unit, value },
          objections: () => objectionsTo(match, this.request(value)),
        })),
        pass(recipients.length > 0 ? 'No more' : 'None'),
      ],
    );
    if (!picked || !rallies || range === Infinity || isWithin(match, unit, picked.unit, range)) return picked;
    return { ...picked, distance: knownDistance(match, unit, picked.unit) ?? range + 1 };
  }

  private candidates(): Recipient[] {
    const { match, unit, recipients } = this;
    const { range } = this.activations;
    return match
      .friendsOf(unit)
      .filter((friend) => !hasActivated(friend.input) && !recipients.some((each) => each.unit === friend))
      .map((friend) => ({
        unit: friend,
        distance: range === Infinity ? undefined : (knownDistance(match, unit, friend) ?? range),
      }));
  }

  private request(...more: Recipient[]): Request {
    return { action: this.means, input: { unit: this.unit, recipients: [...this.recipients, ...more] } };
  }
}

export function commandChoices(match: Match, unit: Played): Choice[] {
  return (['command', 'tactical'] as const).map((means) => {
    const activations = match.newReferee().one('activations', means, { asUnit: parsed(match, unit).keywords });
    if (!activations) return undefined;
    const commanding = new Commanding(match, unit, means, activations);
    return {
      ...{ key: 'act', name: means.toUpperCase(), label: `Activate friends with ${capitalised(means)}` },
      value: () => commanding.run(),
      objections: () => commanding.objections(),
    };
  });
}
