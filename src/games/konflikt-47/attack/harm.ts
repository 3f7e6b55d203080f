import { counted, listOf } from '../../../engine/core/lists';
import type { Counter, Counters, Outcome, Path, State, Step } from '../../../engine/dice';
import type { Referee } from '../hooks';
import type { Konflikt47UnitInput } from '../inputs/unit';
import type { FollowUp, HarmSoFar, Unit, Weapon } from '../types';
import { weaponsLeft } from './losses';

const MOST_PINS = 20;
const AND = new Intl.ListFormat('en-GB');

/** The players' say in who falls. */
export interface Picking {
  /** Whom the firer picks first. */
  readonly aimAt?: Weapon | 'LEADER';
  /** The weapons whose bearers the owner gives up first. */
  readonly givenUp?: readonly Weapon[];
}

/** Counts all that a ruling does to one unit. A counter that no step moves costs the odds nothing. */
export class Harm implements HarmSoFar {
  readonly lost: Counter;
  /** From being hit: one unit's fire gives the most that any of its weapons does, not their sum. */
  readonly hitPins: Counter;
  /** From anything else. These add up. */
  readonly morePins: Counter;
  /** Casualties that the firer has picked, in the order of `pickOrder`. */
  readonly picks: Counter;
  /** The NCO has been picked ahead of a team weapon. */
  readonly ncoFirst: Counter;
  /** Another man has taken the place of the NCO who was picked. */
  readonly ncoReplaced: Counter;
  readonly routed: Counter;
  readonly down: Counter;
  /** What is added to its morale for good. */
  readonly promoted: Counter;
  readonly immobilised: Counter;
  readonly fires: Counter;
  /** Ends of paths that several weapons share, so that their dice are thrown together. */
  readonly shared = new Map<string, readonly [Path, Path]>();
  readonly followUps: FollowUp[] = [];
  /** Set while planning, as paths are made. */
  readonly may = { beDamaged: false, bePicked: false, catchFire: 0 };
  /** Whoever the firer aims at, then team weapons, and then the NCO. */
  readonly pickOrder: readonly (Weapon | 'LEADER')[];

  constructor(
    readonly unit: Unit,
    counters: Counters,
    readonly picking: Picking = {},
  ) {
    const { models, vehicle, unshakeable, weapons, input } = unit;
    const served = input.type === 'INFANTRY' ? weapons.filter(({ team }) => team) : [];
    const wanted = new Set<Weapon | 'LEADER'>([...(picking.aimAt ? [picking.aimAt] : []), ...served, 'LEADER']);
    this.pickOrder = [...wanted].flatMap((each) =>
      listOf(each === 'LEADER' ? 1 : Math.min(each.count, models), () => each),
    );
    this.lost = counters.add(models);
    this.hitPins = counters.add(unshakeable ? 0 : 6);
    this.morePins = counters.add(unshakeable ? 0 : MOST_PINS);
    this.picks = counters.add(vehicle ? 0 : this.pickOrder.length);
    this.ncoFirst = counters.add(1);
    this.ncoReplaced = counters.add(1);
    this.routed = counters.add(1);
    this.down = counters.add(1);
    this.promoted = counters.add(1);
    this.immobilised = counters.add(vehicle ? 1 : 0, Number(input.immobilised));
    this.fires = counters.add(vehicle ? 6 : 0);
  }

  readonly pins = (state: State): number => this.hitPins.of(state) + this.morePins.of(state);

  /** Models that damage has left. */
  readonly standing = (state: State): number => this.unit.models - this.lost.of(state);

  readonly alive = (state: State): boolean =>
    this.standing(state) > 0 && this.routed.of(state) === 0 && !this.pinnedOut(state);

  readonly destroyed = (state: State): number => Number(!this.alive(state));

  readonly stuck = (state: State): number => (this.alive(state) ? this.immobilised.of(state) : 0);

  readonly rout = (state: State): State => this.routed.set(state, 1);

  get carriesTeamWeapon(): boolean {
    return this.pickOrder.some((each) => each !== 'LEADER' && each.team);
  }

  pickedWeapons(state: State): Weapon[] {
    return this.pickOrder.slice(0, this.picks.of(state)).filter((each) => each !== 'LEADER');
  }

  pinnedOut(state: State): boolean {
    return this.unit.pins + this.pins(state) >= this.unit.morale + this.promoted.of(state);
  }

  /** It is on fire, and nothing but its morale check could have destroyed it. */
  checkedForFire(state: State): boolean {
    return this.fires.of(state) > 0 && this.standing(state) > 0 && !this.pinnedOut(state) && !this.unit.unshakeable;
  }

  ncoPicked(state: State): boolean {
    const picked = this.picks.of(state) > this.pickOrder.indexOf('LEADER') || this.ncoFirst.of(state) === 1;
    return picked && this.ncoReplaced.of(state) === 0;
  }

  /** The steps that rules add once its casualties are known. */
  afterCasualties(referee: Referee): Step[] {
    if (!this.may.beDamaged) return [];
    const followUps = referee.ask('afterCasualties', this, { asTarget: this.unit.keywords }).map(({ value }) => value);
    this.followUps.push(...followUps);
    return followUps.flatMap(({ steps = [] }) => steps);
  }

  /** The unit as the ruling leaves it. `input` is the unit with whatever the ruling changed outside the counters. */
  after(outcome: Outcome, input = this.unit.input): Konflikt47UnitInput {
    const { state } = outcome;
    const { unit } = this;
    const models = this.alive(state) ? this.standing(state) : 0;
    const counts = weaponsLeft(unit, models, this.pickedWeapons(state), this.picking.givenUp);
    const leaderless = models > 0 && this.ncoPicked(state);
    const lostRules = leaderless ? unit.leaderKeywords.map(({ rule }) => rule) : [];
    const changed: Konflikt47UnitInput = {
      ...input,
      models,
      pins: input.pins + this.pins(state),
      order: this.down.of(state) === 1 ? 'DOWN' : input.order,
      weapons: input.weapons.map((weapon, index) => ({ ...weapon, count: counts[index] ?? 0 })),
      // Settled now, or a squad that is cut down to its bazooka would later be taken for a team.
      weaponTeam: this.carriesTeamWeapon && models < unit.models ? unit.weaponTeam : input.weaponTeam,
      ncoLost: input.ncoLost || leaderless,
      rules: lostRules.length > 0 ? unit.rulesWithout(...lostRules) : input.rules,
      immobilised: unit.vehicle ? this.immobilised.of(state) === 1 : input.immobilised,
    };
    return this.followUps.reduce((soFar, { after }) => after(soFar, outcome), changed);
  }

  /** What befell it, in sentences about `who`. */
  summary(outcome: Outcome, who: string): string[] {
    const { state } = outcome;
    const { unit } = this;
    const [lost, pins] = [this.lost.of(state), this.pins(state)];
    if (lost === unit.models) return [`${who} is ${unit.vehicle ? 'knocked out' : 'wiped out'}.`];
    const [picked] = this.pickedWeapons(state);
    const befell = [
      lost > 0 && `loses ${counted(lost, 'model')}`,
      picked && `loses its ${picked.name}`,
      this.ncoPicked(state) && 'loses its NCO',
      pins > 0 && `takes ${counted(pins, 'pin')}`,
      this.immobilised.of(state) > Number(unit.input.immobilised) && 'is immobilised',
      this.fires.of(state) > 0 && 'catches fire',
      this.alive(state) && this.down.of(state) === 1 && 'goes Down',
    ].filter((each) => typeof each === 'string');
    return [
      `${who} ${AND.format(befell) || 'is unharmed'}.`,
      ...this.followUps.map(({ summary }) => summary?.(outcome)),
      this.pinnedOut(state) && 'Its pins have reached its morale, and it is destroyed.',
      this.routed.of(state) === 1 && 'It breaks, and is destroyed.',
    ].filter((each) => typeof each === 'string');
  }
}
