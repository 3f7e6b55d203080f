import { LIMITS } from '../../../engine/core/limits';
import { clamp, counted } from '../../../engine/core/lists';
import { note, type State, type Step } from '../../../engine/dice';
import type { Referee } from '../hooks';
import type { UnitInput } from '../types';
import { nameOf, sentence, total } from '../unit';
import type { Fighter } from './fighter';

type Reading = (state: State) => number;

/** What one side takes from a melee: new models if it wins, and health for the wounds that it dealt. */
export class MeleeGains {
  readonly feeds: boolean;
  private readonly models: number;
  private readonly mostModels: number;

  constructor(
    referee: Referee,
    readonly fighter: Fighter,
    { unit: foe }: Fighter,
    private readonly dealt: Reading,
    private readonly wins: Reading,
  ) {
    const { input, keywords, path } = fighter.unit;
    this.feeds = referee.one('heal', foe, { asUnit: keywords }) ?? false;
    this.models = total(referee.ask('gainsModels', foe, { asUnit: keywords }));
    const doubled = 2 * (input.startingModels ?? input.models);
    this.mostModels = Math.min(doubled, LIMITS.models);
    if (Math.min(doubled, input.models + this.models) > LIMITS.models)
      referee.warn(`${path} grows to ${LIMITS.models} models at most, which is Umpire's limit and not the game's.`);
  }

  /** Only the wounded model heals: the slain do not come back. */
  readonly healed = (state: State): number =>
    this.feeds ? Math.min(this.dealt(state), this.fighter.woundsTaken(state)) : 0;

  get notes(): Step[] {
    const name = nameOf(this.fighter.unit);
    const feeding = sentence(`for each wound that ${name} dealt, its wounded model regains one`);
    const growth = `If it wins and survives, ${name} gains ${counted(this.models, 'model')}, to no more than ${this.mostModels}.`;
    return [...(this.feeds ? [note('feeding', feeding)] : []), ...(this.models > 0 ? [note('consume', growth)] : [])];
  }

  changes(state: State): Partial<UnitInput> {
    const grown = this.fighter.standing(state) + this.gained(state);
    const { models, startingModels, weapons, woundsTaken } = this.fighter.after(state, grown);
    return { models, startingModels, weapons, woundsTaken: woundsTaken - this.healed(state) };
  }

  inWords(state: State): string[] {
    const name = nameOf(this.fighter.unit);
    const [healed, gained] = [this.healed(state), this.gained(state)];
    return [
      ...(healed > 0 ? [`${name} regains ${counted(healed, 'wound')}`] : []),
      ...(gained > 0 ? [`${name} gains ${counted(gained, 'model')}`] : []),
    ];
  }

  private gained(state: State): number {
    const standing = this.fighter.standing(state);
    return standing > 0 && this.wins(state) ? clamp(this.mostModels - standing, 0, this.models) : 0;
  }
}
