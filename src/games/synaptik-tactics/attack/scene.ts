import { counted } from '../../../core/lists';
import { Counters, type Gauge, note, type Outcome, type Step, when } from '../../../dice';
import type { Conclusion } from '../../../rulebook';
import { NO_DETAILS, type Remains, type SynaptikTacticsDetails } from '../inputs/details';
import { MOST_TOKENS } from '../inputs/kinds';
import type { Referee } from '../points';
import { type Card, nameOf, readUnit, sentence } from '../units';
import { Fighter } from './fighter';

const TERRAIN: Readonly<Record<Remains, string>> = { HEAVY_COVER: 'Heavy Cover', IMPASSABLE: 'Impassable Terrain' };

/** What an attack did, besides what the fighters' own counters keep. */
interface Report extends Pick<Conclusion, 'winner' | 'moves'> {
  readonly opening: string;
  readonly closing?: readonly string[];
  readonly changed?: ReadonlyMap<Fighter, Partial<Card>>;
  readonly details?: Partial<SynaptikTacticsDetails>;
}

/** Every unit of one attack, and the counters that they share. */
export class Scene {
  readonly counters = new Counters();
  /** Suppression markers that each unit gains. */
  readonly markers = new Map<Fighter, Gauge>();
  private readonly fighters: Fighter[] = [];
  private readonly transports = new Set<Fighter>();

  constructor(readonly referee: Referee) {}

  enter(card: Card, path: string): Fighter {
    const fighter = new Fighter(readUnit(card, path, this.referee), this.counters, this.referee);
    this.fighters.push(fighter);
    return fighter;
  }

  enterAll(cards: readonly Card[], path: string): Fighter[] {
    return cards.map((card, index) => this.enter(card, `${path}.${index}`));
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
    const units = this.fighters.map((fighter) => {
      const { path, card } = fighter.unit;
      const markers = card.suppression + this.gained(fighter, outcome) - (fighter.unmarked?.of(state) ?? 0);
      const suppression = Math.min(markers, MOST_TOKENS);
      return { path, unit: { ...fighter.card(state), suppression, ...changed?.get(fighter) } };
    });
    return {
      ...rest,
      summary: [opening, ...this.fighters.flatMap((fighter) => this.tollOf(fighter, outcome)), ...closing]
        .map(sentence)
        .join(' '),
      units,
      details: {
        ...NO_DETAILS,
        wrecks: fallen.flatMap(({ unit: { path }, remains }) => (remains ? [{ path, terrain: remains }] : [])),
        transportsDestroyed: fallen.filter((fighter) => this.transports.has(fighter)).map(({ unit }) => unit.path),
        ...details,
      },
    };
  }

  private gained(fighter: Fighter, outcome: Outcome): number {
    const markers = this.markers.get(fighter);
    return markers ? outcome.read(markers) : 0;
  }

  private tollOf(fighter: Fighter, outcome: Outcome): string[] {
    const { state } = outcome;
    const name = nameOf(fighter.unit);
    const [damage, casualties, markers] = [
      fighter.damage(state),
      fighter.casualties(state),
      this.gained(fighter, outcome),
    ];
    if (damage > 0 && fighter.destroyed(state))
      return [
        `${name} is destroyed${fighter.remains ? `, and stays on the table as ${TERRAIN[fighter.remains]}` : ''}`,
      ];
    const losses = [
      fighter.unit.card.wounds > 1 && damage > 0 && `suffers ${counted(damage, 'wound')}`,
      casualties > 0 && `loses ${counted(casualties, 'model')}`,
      markers > 0 && `gains ${counted(markers, 'suppression marker')}`,
    ].filter((loss) => loss !== false);
    return losses.length > 0 ? [`${name} ${losses.join(' and ')}`] : [];
  }
}
