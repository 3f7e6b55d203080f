import { counted } from '../../../engine/core/lists';
import { Counters, type Gauge, note, type Outcome, type State, type Step, when } from '../../../engine/dice';
import type { Conclusion } from '../../../engine/kit';
import type { Referee } from '../hooks';
import { NO_DETAILS, type Remains, type SynaptikTacticsDetails } from '../inputs/details';
import { MOST_TOKENS } from '../inputs/kinds';
import type { UnitInput } from '../types';
import { nameOf, readUnit, sentence } from '../unit';
import { Fighter } from './fighter';

const LIST = new Intl.ListFormat('en-GB');
const TERRAIN: Readonly<Record<Remains, string>> = { HEAVY_COVER: 'Heavy Cover', IMPASSABLE: 'Impassable Terrain' };

/** What an attack did, besides what the fighters' own counters keep. */
interface Report extends Pick<Conclusion, 'winner' | 'moves'> {
  readonly opening: string;
  readonly closing?: readonly string[];
  readonly changed?: ReadonlyMap<Fighter, Partial<UnitInput>>;
  readonly details?: Partial<SynaptikTacticsDetails>;
}

/** What one side's attack dice scored, before its own suppression markers cancelled any. */
interface Scored {
  readonly striker: Fighter;
  readonly victim: Fighter;
  readonly hits: Gauge;
  readonly markingHits: Gauge;
}

/** Every unit of one attack, and the counters that they share. */
export class Scene {
  readonly counters = new Counters();
  /** In the order of play. */
  readonly strikes: Scored[] = [];
  private readonly fighters: Fighter[] = [];
  private readonly transports = new Set<Fighter>();

  constructor(readonly referee: Referee) {}

  enter(input: UnitInput, path: string): Fighter {
    const fighter = new Fighter(readUnit(input, path, this.referee), this.counters, this.referee);
    this.fighters.push(fighter);
    return fighter;
  }

  enterAll(inputs: readonly UnitInput[], path: string): Fighter[] {
    return inputs.map((input, index) => this.enter(input, `${path}.${index}`));
  }

  /** The last steps of a plan: what a destroyed unit leaves behind. */
  aftermath(): Step[] {
    return this.fighters.flatMap((fighter) => {
      const { unit, remains, exposed } = fighter;
      const notes = remains ? [note('wreck', `Leave it on the table as ${TERRAIN[remains]}.`)] : [];
      if (exposed && this.referee.one('capacity', unit, { asUnit: unit.keywords })) {
        this.transports.add(fighter);
        notes.push(note('passengers', 'Resolve the action `transportDestroyed` for each unit that was inside.'));
      }
      const isGone = `${nameOf(unit)} is destroyed`;
      return notes.length > 0 ? [when(isGone, (state) => fighter.standing(state) === 0, ...notes)] : [];
    });
  }

  conclude(outcome: Outcome, { opening, closing = [], changed, details, ...rest }: Report): Conclusion {
    const { state } = outcome;
    const fallen = this.fighters.filter((fighter) => fighter.exposed && fighter.destroyed(state));
    const { held, gained } = this.markers(outcome);
    const units = this.fighters.map((fighter) => {
      const { path, input } = fighter.unit;
      const suppression = Math.min(held.get(fighter) ?? input.suppression, MOST_TOKENS);
      return { path, unit: { ...fighter.after(state), suppression, ...changed?.get(fighter) } };
    });
    const losses = this.fighters.flatMap((fighter) => this.lossesOf(fighter, state, gained.get(fighter)));
    return {
      ...rest,
      summary: [opening, ...losses, ...closing].map(sentence).join(' '),
      units,
      details: {
        ...NO_DETAILS,
        wrecks: fallen.flatMap(({ unit: { path }, remains }) => (remains ? [{ path, terrain: remains }] : [])),
        transportsDestroyed: fallen.filter((fighter) => this.transports.has(fighter)).map(({ unit }) => unit.path),
        ...details,
      },
    };
  }

  private markers(outcome: Outcome): Record<'held' | 'gained', ReadonlyMap<Fighter, number>> {
    const [held, gained] = [new Map<Fighter, number>(), new Map<Fighter, number>()];
    const on = (fighter: Fighter): number => held.get(fighter) ?? fighter.unit.input.suppression;
    for (const { striker, victim, hits, markingHits } of this.strikes) {
      const marks = Math.max(0, outcome.read(markingHits) - on(striker));
      held.set(striker, Math.max(0, on(striker) - outcome.read(hits))).set(victim, on(victim) + marks);
      gained.set(victim, (gained.get(victim) ?? 0) + marks);
    }
    return { held, gained };
  }

  private lossesOf(fighter: Fighter, state: State, markers = 0): string[] {
    const name = nameOf(fighter.unit);
    const [damage, casualties] = [fighter.damage(state), fighter.casualties(state)];
    const wreck = fighter.remains ? `, and stays on the table as ${TERRAIN[fighter.remains]}` : '';
    if (damage > 0 && fighter.destroyed(state)) return [`${name} is destroyed${wreck}`];
    const losses = [
      fighter.unit.input.wounds > 1 && damage > 0 && `suffers ${counted(damage, 'wound')}`,
      casualties > 0 && `loses ${counted(casualties, 'model')}`,
      markers > 0 && `gains ${counted(markers, 'suppression marker')}`,
    ].filter((loss) => loss !== false);
    return losses.length > 0 ? [`${name} ${LIST.format(losses)}`] : [];
  }
}
