import { badInput, quoted } from '../core/refusal';
import type { Objection } from '../rules/objections';
import type { Example } from '../rules/special-rule';
import { Forbidden, Misfit, wrongAnswer } from './journal';
import type { Match, Types, UnitOf } from './match';
import type { PlayedUnit } from './played-unit';
import type { Prompt, PromptOption } from './prompt';
import { asSent, objectionsTo, type Request } from './requests';

export interface Option<Value> {
  /** `activate`, `order`, `move`, `shoot`, `fight`, `react`, `act` or `pass`, wherever one of those fits. */
  readonly key: string;
  /** Which order, move, reaction, weapon or ability. */
  readonly name?: string;
  readonly label: string;
  readonly unit?: Pick<PlayedUnit, 'id' | 'index'>;
  readonly target?: Pick<PlayedUnit, 'id' | 'index'>;
  /** What `choose` gives back. */
  readonly value: Value;
  /** Why it is barred. It is called only when that must be known, so it may neither ask the players nor change anything. */
  readonly objections?: () => readonly Objection[];
  /** The ruling that it leads to, under the same terms. It gives the option's odds, and bars it if it is illegal. */
  readonly leadsTo?: () => Request | undefined;
  /** In place of `leadsTo`, where `objections` says all. It is called only for odds, once the match's referee has closed. */
  readonly oddsFrom?: () => Request | undefined;
}

/** Who is asked what. */
export interface Asked {
  readonly player: string;
  /** Stable, in kebab-case. */
  readonly key: string;
  readonly text: string;
  readonly unit?: Pick<PlayedUnit, 'id'>;
}

/** Something that a player may do, which is done by calling its value. */
export type Choice = Option<(() => unknown) | undefined> | false | undefined;

/** A question for a unit's own player. */
export function about(unit: Pick<PlayedUnit, 'id' | 'player'>, key: string, text: string): Asked {
  return { player: unit.player, unit, key, text };
}

type Offered<Value> = readonly (Option<Value> | false | undefined)[];

export function pass(label: string): Option<undefined> {
  return { key: 'pass', label, value: undefined };
}

export function promptOf({ player, key, text, unit }: Asked, kind: Prompt['kind'], more: Partial<Prompt> = {}): Prompt {
  return { player, kind, key, text, unitId: unit?.id, options: [], ...more };
}

/** Options under ids that say what they are, so that a stored answer means the same if a release adds others. */
export class Menu<T extends Types, Value> {
  readonly byId = new Map<string, Option<Value>>();
  private readonly judged = new Map<Option<Value>, readonly Objection[]>();

  constructor(
    private readonly match: Match<T>,
    offered: Offered<Value>,
  ) {
    for (const option of offered) {
      if (!option) continue;
      const { key, name, unit, target } = option;
      const id = [key, name?.slice(0, 60), unit?.index, target?.index].filter((part) => part !== undefined).join(':');
      this.byId.set(this.byId.has(id) ? `${id}#${this.byId.size}` : id, option);
    }
  }

  /** The ids of up to `most` legal options. */
  legal(most: number): string[] {
    const ids: string[] = [];
    for (const [id, option] of this.byId) if (ids.length < most && this.objectionsTo(option).length === 0) ids.push(id);
    return ids;
  }

  shown(): PromptOption[] {
    return [...this.byId].map(([id, option]) => {
      const { key, name, label, unit, target, leadsTo, oddsFrom } = option;
      const objections = this.objectionsTo(option);
      const legal = objections.length === 0;
      const led = legal ? leadsTo?.() : undefined;
      const request = (): Example | undefined => {
        const ruling = led ?? (legal ? oddsFrom?.() : undefined);
        return ruling && asSent(this.match, ruling);
      };
      return { id, key, name, label, unitId: unit?.id, targetId: target?.id, legal, objections, request };
    });
  }

  accept(id: string): string | Forbidden {
    const option = this.byId.get(id);
    if (!option) {
      const ids = [...this.byId.keys()].map(quoted).join(', ');
      throw badInput('choose', `${quoted(id)} is not an option of this prompt, which has ${ids || 'none'}`);
    }
    const objections = this.objectionsTo(option);
    return objections.length > 0 ? new Forbidden(objections) : id;
  }

  private objectionsTo(option: Option<Value>): readonly Objection[] {
    let objections = this.judged.get(option) ?? option.objections?.() ?? [];
    const request = objections.length === 0 && !this.judged.has(option) ? option.leadsTo?.() : undefined;
    if (request) objections = objectionsTo(this.match, request);
    this.judged.set(option, objections);
    return objections;
  }
}

const isIdOrNone = (stored: unknown): stored is string | null => stored === null || typeof stored === 'string';

/**
 * Asks a player to pick an option, and gives its value. Where only one is legal it is taken unasked, and where none is
 * the answer is undefined. Options that depend on the units are best given as a function, which an amendment calls anew.
 */
export function choose<T extends Types, Value>(
  match: Match<T>,
  asked: Asked,
  options: Offered<Value> | (() => Offered<Value>),
): Value | undefined {
  const build = (): Menu<T, Value> => new Menu(match, typeof options === 'function' ? options() : options);
  let latest: Menu<T, Value> | undefined;
  const id = match.sitting.journal.ask(asked.key, isIdOrNone, () => {
    const menu = (latest = build());
    return {
      unasked: () => {
        const [first = null, second] = menu.legal(2);
        return second === undefined ? first : undefined;
      },
      prompt: () => promptOf(asked, 'CHOOSE', { options: menu.shown() }),
      accept: (answer) => {
        if (answer.choose === undefined) throw wrongAnswer(answer, '`choose`');
        return menu.accept(answer.choose);
      },
    };
  });
  if (id === null) return undefined;
  const option = (latest ?? build()).byId.get(id);
  if (!option) throw new Misfit();
  return option.value;
}

/** Offers the choices, does the one that is taken, and gives false if the player passed or could do nothing. */
export function offer<T extends Types>(match: Match<T>, asked: Asked, choices: () => readonly Choice[]): boolean {
  const taken = choose(match, asked, choices);
  taken?.();
  return taken !== undefined;
}

/** Has a player pick up to `most` of these units, one at a time, until the option that `done` labels is taken. */
export function pickUnits<T extends Types>(
  match: Match<T>,
  asked: Asked,
  units: readonly UnitOf<T>[],
  done: string,
  label = (unit: UnitOf<T>): string => unit.name,
  most = Infinity,
): UnitOf<T>[] {
  if (most === 0) return [];
  const options = units.map((unit) => ({ key: 'pick', label: label(unit), unit, value: unit }));
  const picked = choose<T, UnitOf<T> | undefined>(match, asked, [...options, pass(done)]);
  const others = units.filter((unit) => unit !== picked);
  return picked ? [picked, ...pickUnits(match, asked, others, done, label, most - 1)] : [];
}

/** A question of fact. No comes first, as the usual case. */
export function yesOrNo<T extends Types>(match: Match<T>, asked: Asked): boolean {
  const answers = [
    { key: 'no', label: 'No', value: false },
    { key: 'yes', label: 'Yes', value: true },
  ];
  return choose(match, asked, answers) ?? false;
}

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
  /** It is a table distance: the bounds and the result are in inches, and the player sees the game's unit. */
  readonly length?: boolean;
}

export function askNumber<T extends Types>(match: Match<T>, asked: Asked, range: Range): number {
  const scale = range.length ? match.referee.perInch : 1;
  const [least = 0, most = 0] = [range.least, range.most].map((bound) => Math.round(bound * scale * 1e6) / 1e6);
  const { whole = false } = range;
  const fits = (given: unknown): given is number =>
    typeof given === 'number' && given >= least && given <= most && (!whole || Number.isInteger(given));
  const given = match.sitting.journal.ask(asked.key, fits, () => ({
    unasked: () => (least === most ? least : undefined),
    prompt: () => promptOf(asked, 'NUMBER', { least, most, whole }),
    accept: (answer) => {
      if (answer.number === undefined) throw wrongAnswer(answer, '`number`');
      const accepted = `${answer.number} is not accepted: give a ${whole ? 'whole ' : ''}number from ${least} to ${most}`;
      if (fits(answer.number)) return answer.number;
      throw badInput('number', accepted);
    },
  }));
  return Math.round((given / scale) * 1e9) / 1e9;
}

/** How many models, teams or hits. Where `most` is under `least`, it is `most`, unasked. */
export function askCount<T extends Types>(match: Match<T>, asked: Asked, least: number, most: number): number {
  return askNumber(match, asked, { least: Math.min(least, most), most, whole: true });
}
