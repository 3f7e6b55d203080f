import { isRecord, recordOf } from '../core/lists';
import { capitalised } from '../core/names';
import { badInput, Refusal } from '../core/refusal';
import { inInches } from '../inputs/lengths';
import { checked } from '../inputs/validate';
import type { Conclusion, Measure, MoveOwed } from '../rules/plan';
import type { Example } from '../rules/special-rule';
import { Menu, promptOf } from './choose';
import { type Asking, Misfit, wrongAnswer } from './journal';
import type { Match, Types, UnitOf } from './match';
import type { Handful } from './prompt';
import { asSent, bind, objectionsOfRefusal, type Request } from './requests';
import type { Ruling, RulingChoice } from './ruling';

/** What a ruling came to, with its lengths in inches. Its units have been updated already. */
export interface Resolved<T extends Types> {
  readonly summary: string;
  readonly winner?: Conclusion['winner'];
  readonly details: Partial<T['details']>;
  readonly moves: readonly (MoveOwed & { readonly unit: UnitOf<T> })[];
  /** 0 for a measure that the ruling does not count. */
  measure(measure: Measure, unitId?: string): number;
  /** The unit that came back at a path where the request had a plain one, and so no unit of the game was updated. */
  returned(path: string): T['unit'] | undefined;
  /** The answer taken at one of its choices, if that was reached. */
  chose(key: string): string | undefined;
}

/** What becomes of a unit that a ruling returns, where the request did not have it as it now stands. */
export type Settle<T extends Types> = (unit: UnitOf<T>, returned: T['unit']) => T['unit'];

/** The dice and decisions of one ruling so far. The single query checks them. */
interface Progress {
  readonly rolled?: readonly Handful[];
  readonly seed?: string;
  readonly choices?: Readonly<Record<string, string>>;
}

function isProgress(stored: unknown): stored is Progress {
  return isRecord(stored) && (stored.rolled === undefined || Array.isArray(stored.rolled));
}

interface Attempt {
  readonly progress: Progress;
  readonly request: Example;
  readonly ruling: Ruling;
}

/** Carries one request through its dice and decisions. */
class Proceeding<T extends Types> {
  private readonly seed: string | undefined;
  readonly paths: ReadonlyMap<string, UnitOf<T>>;

  constructor(
    private readonly match: Match<T>,
    private readonly request: Request,
    private readonly player?: string,
  ) {
    this.seed = match.nextSeed();
    this.paths = bind(match, request.input).paths;
  }

  /** A ruling may name a unit by the path of what holds it: `others.0` for `others.0.unit`. */
  unitAt(path: string | undefined): UnitOf<T> | undefined {
    return this.paths.get(path ?? '') ?? this.paths.get(`${path ?? ''}.unit`);
  }

  get actor(): UnitOf<T> | undefined {
    // An attack that a player makes with no unit of the game, such as a mine's, is not its target's doing.
    const [first] = this.request.action === undefined && this.player !== undefined ? [] : this.paths.values();
    return this.unitAt('attacker') ?? this.unitAt('unit') ?? first;
  }

  /** Gives the finished ruling, or one that is not legal. */
  run(): Attempt | undefined {
    const { journal } = this.match.sitting;
    let attempt = this.opening(journal.recall('ruling', isProgress) ?? journal.record('ruling', {}));
    for (let asking = attempt && this.owed(attempt); attempt && asking; asking = attempt && this.owed(attempt)) {
      const { progress } = attempt;
      const before = [...this.paths.values()].map(({ input }) => input);
      journal.retract();
      const next = journal.hear(asking, () => journal.record('ruling', progress));
      // An amendment to one of its units starts the ruling again, since the dice so far were thrown for another plan.
      const isChanged = [...this.paths.values()].some(({ input }, index) => input !== before[index]);
      attempt = next ?? (isChanged ? this.opening({}) : attempt);
      journal.record('ruling', attempt?.progress ?? {});
    }
    return attempt;
  }

  private opening(progress: Progress): Attempt | undefined {
    let objections;
    try {
      const attempt = this.attempt(progress);
      if (attempt.ruling.legal) return attempt;
      ({ objections } = attempt.ruling);
    } catch (error) {
      objections = objectionsOfRefusal(error);
    }
    if (Object.keys(progress).length > 0) throw new Misfit();
    this.match.tell('refused', objections.map(({ message }) => message).join(' '), { unit: this.actor });
    return undefined;
  }

  private attempt(progress: Progress): Attempt {
    const { rolled, seed = this.seed } = progress;
    const choices = { ...this.request.choices, ...progress.choices };
    const dice = { ...(rolled && { rolled }), ...(seed !== undefined && { seed }) };
    const request = asSent(this.match, { ...this.request, choices }, { dice });
    return { progress, request, ruling: this.match.sitting.rule(request) };
  }

  private owed({ progress, ruling: { steps, result } }: Attempt): Asking<Attempt> | undefined {
    // Seeded dice take a choice's default and roll on, so the first choice that nobody has answered is put to its player.
    const settled = { ...this.request.choices, ...progress.choices };
    const open = (result?.choices ?? [])
      .filter(({ key }) => !Object.hasOwn(settled, key))
      .flatMap(({ key }) => steps.find(({ choice }) => choice?.key === key)?.choice ?? [])
      .find(({ answers }) => answers.length > 1);
    const choice = result?.choice ?? open;
    if (choice) return this.deciding(choice, progress);
    if (!result?.next) return undefined;
    const asked = { ...this.askedOf(result.next.roller), key: result.next.key, text: result.summary };
    return {
      prompt: () => promptOf(asked, 'ROLL', { roll: result.next }),
      accept: (answer) => {
        if (answer.seed !== undefined) return this.attempt({ ...progress, seed: answer.seed });
        if (!answer.roll) throw wrongAnswer(answer, '`roll` or `seed`');
        try {
          return this.attempt({ ...progress, rolled: [...(progress.rolled ?? []), answer.roll] });
        } catch (error) {
          throw error instanceof Refusal && error.code === 'BAD_USER_INPUT' ? badInput('roll', error.reason) : error;
        }
      },
    };
  }

  private deciding({ key, question, chooser, answers }: RulingChoice, progress: Progress): Asking<Attempt> {
    const options = answers.map((name) => {
      const target = this.unitAt(name);
      return {
        key: 'decide',
        name,
        label: target?.name ?? capitalised(name.replaceAll('-', ' ')),
        target,
        value: name,
      };
    });
    const menu = new Menu(this.match, options);
    return {
      prompt: () => promptOf({ ...this.askedOf(chooser), key, text: question }, 'CHOOSE', { options: menu.shown() }),
      accept: (answer) => {
        if (answer.choose === undefined) throw wrongAnswer(answer, '`choose`');
        menu.accept(answer.choose);
        const taken = menu.byId.get(answer.choose)?.value ?? '';
        return this.attempt({ ...progress, choices: { ...progress.choices, [key]: taken } });
      },
    };
  }

  private askedOf(path: string | undefined): { player: string; unit?: UnitOf<T> } {
    const unit = this.unitAt(path) ?? (path !== undefined && this.player !== undefined ? undefined : this.actor);
    return { player: unit?.player ?? this.player ?? this.match.players[0], unit };
  }
}

/**
 * Has the single query rule on a request, asking the players for its dice and decisions, and writes the units that come
 * back into the game. A request that proves illegal is reported as an event, and gives undefined. `player` rolls for a
 * ruling that has no unit, and for a roller that is none of its units.
 */
export function resolve<T extends Types>(
  match: Match<T>,
  request: Request,
  player?: string,
  settle?: Settle<T>,
): Resolved<T> | undefined {
  const proceeding = new Proceeding(match, request, player);
  const attempt = proceeding.run();
  const result = attempt?.ruling.result;
  if (!attempt || !result) return undefined;
  const { game, unitRules, details } = match.terms;
  const { perInch } = match.referee;
  const [unit, target] = [proceeding.actor, proceeding.unitAt('target')];
  const who = [unit?.name ?? player, target?.name]
    .filter((name) => name !== undefined)
    .join(request.action ? ', on ' : ' attacks ');
  const happening = { unit, target, player: unit?.player ?? player, ruling: attempt.ruling, request: attempt.request };
  const { opening = who && `${who}:` } = request;
  match.tell(request.action ? 'acted' : 'attacked', `${opening} ${result.summary}`.trim(), happening);
  const ofGame = (value: unknown): object => recordOf(recordOf(value)[game.field]);
  for (const { path, unit: after } of result.units) {
    const played = proceeding.unitAt(path);
    if (!played) continue;
    const returned = inInches(unitRules.shape, ofGame(after), perInch);
    match.replace(played, settle?.(played, Object.assign(new unitRules.shape(), returned)) ?? returned);
  }
  return {
    summary: result.summary,
    winner: result.winner,
    details: Object.assign(new details(), inInches(details, ofGame(result.details), perInch)),
    moves: result.moves.flatMap((move) => {
      const moving = proceeding.unitAt(move.path);
      return moving ? [{ ...move, unit: moving, distance: move.distance && move.distance / perInch }] : [];
    }),
    measure: (measure, unitId) => {
      const found = result.measures.find((each) => each.measure === measure && each.unitId === (unitId ?? each.unitId));
      return (found?.value ?? 0) / (measure === 'DISTANCE' ? perInch : 1);
    },
    returned: (path) => {
      const after = result.units.find((each) => each.path === path)?.unit;
      return after && checked(unitRules.shape, inInches(unitRules.shape, ofGame(after), perInch), match.sitting.work);
    },
    chose: (key) => result.choices.find((each) => each.key === key)?.answer,
  };
}
