import { remembered, sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import { type EntryNotes, listed } from '../entry-notes';
import { type Selection, within } from '../selections';
import { bestOf, isRefit, marksOf, namedLike, shared, teamsIn } from './names';
import type { TeamKind } from './teams';
import type { WeaponLine } from './weapons';

/** One line of a card, and the teams that carry it. */
export interface Carried extends WeaponLine {
  readonly by: readonly TeamKind[];
  /** Where only some of those teams have it. */
  readonly most?: number;
}

/** A card prints these lines for every unit, whether or not it has paid for them. */
const OPTIONAL = /\boptional\b|\(mounted\)|passenger.fired/i;
export const MACHINE_GUN = /mgs?\b|machine.?gun|co-?ax/i;
/** A vehicle's weapon is named by its calibre or its sort, where a team's may be a bare model name. */
const MOUNTED = /\d ?(?:mm|cm|cal|pdr|in)\b|mgs?\b|gun|cannon|missile|rocket|bomb|howitzer|mortar|flame|direct fire/i;
const REPLACES = /^(?:replace|swap|exchange) (?:all |any |each |up to \w+ |\d+x? |one )?(.+?) (?:with|for) /i;

/** A roster lists weapons beside the teams and not under them, so names and places are all that there is to go by. */
class Armoury {
  private readonly scores = new Map<TeamKind, Map<WeaponLine, number>>();
  private readonly armed = new Map<TeamKind, boolean>();

  constructor(
    private readonly unit: Selection,
    private readonly kinds: readonly TeamKind[],
    private readonly lines: readonly WeaponLine[],
    private readonly notes: EntryNotes,
  ) {}

  /** An option is a selection that brings a weapon, but neither counts teams nor holds a card. */
  isOption({ on }: WeaponLine): boolean {
    return on !== this.unit && this.beside(on).length === 0;
  }

  carriersOf(line: WeaponLine): readonly TeamKind[] {
    const { name, on } = line;
    const beside = on === this.unit ? [] : this.beside(on);
    const near = beside.length > 0 ? beside : this.kinds;
    if (OPTIONAL.test(name) && !this.isOption(line) && !this.isBought(line)) {
      this.notes.warn(
        'OPTION_NOT_BOUGHT',
        `${quoted(name)} is on the card as an option, and the unit has not taken it.`,
      );
      return [];
    }
    const refitted = isRefit(on.name) ? namedLike(marksOf(REPLACES.exec(on.name)?.[1] ?? on.name), near) : [];
    if (refitted.length > 0) return refitted;
    const named = this.namedFor(line, near);
    if (named.length > 0) return named;
    const vehicles = near.filter(({ onFoot }) => !onFoot);
    const troops = near.filter(({ onFoot }) => onFoot);
    const isMounted = vehicles.length > 0 && (troops.length === 0 || MOUNTED.test(name));
    return isMounted ? this.amongVehicles(line, vehicles) : this.amongTroops(line, troops);
  }

  private beside(on: Selection): TeamKind[] {
    return this.kinds.filter(({ from, card }) => from.includes(on) || card?.on === on);
  }

  /** It stands on the selection that counts its teams or holds their card, and not on the unit as a whole. */
  private hasOwn({ on }: WeaponLine): boolean {
    return on !== this.unit && this.beside(on).length > 0;
  }

  private isBought(line: WeaponLine): boolean {
    if (/mounted|passenger/i.test(line.name)) return false;
    // The vehicle's name is in the names of all its weapons, and so says nothing about this one.
    const hulls = this.kinds.flatMap(({ onFoot, marks }) => (onFoot ? [] : [...marks.marks]));
    const others = this.lines.filter(({ name }) => !OPTIONAL.test(name)).flatMap(({ marks }) => [...marks.marks]);
    const own = [...line.marks.marks].filter((mark) => !hulls.includes(mark) && !others.includes(mark));
    const picks = within(this.unit).slice(1);
    if (own.length === 0) return picks.some(({ name }) => /\bAA\b/.test(line.name) && /\bAA\b/.test(name));
    return picks.some(({ name }) => own.some((mark) => marksOf(name).marks.has(mark)));
  }

  /** Another weapon fits these teams' name better in just the same place: the long gun, where this is the short one. */
  private isOutdone(line: WeaponLine, kind: TeamKind): boolean {
    const its = shared(line.marks, kind.marks);
    // A machine-gun's calibre does not make it another tank's.
    const isGun = kind.onFoot || !MACHINE_GUN.test(line.name);
    if (its.length >= [...line.marks.marks].filter((mark) => isGun || !/^\d/.test(mark)).length) return false;
    return this.lines.some((rival) => {
      const theirs = shared(rival.marks, kind.marks);
      return theirs.length > its.length && its.every((mark) => theirs.includes(mark));
    });
  }

  private namedFor(line: WeaponLine, kinds: readonly TeamKind[]): TeamKind[] {
    const score = (kind: TeamKind): number => {
      const marks = shared(line.marks, kind.marks).length;
      if (marks === 0 || this.isOutdone(line, kind)) return 0;
      const sorts = [...line.marks.common].filter((word) => word !== 'team' && kind.marks.common.has(word));
      return 10 * marks + (kind.onFoot ? sorts.length : 0);
    };
    return bestOf(kinds, (kind) =>
      remembered(
        remembered(this.scores, kind, () => new Map<WeaponLine, number>()),
        line,
        () => score(kind),
      ),
    );
  }

  private hasNamedWeapon(kind: TeamKind): boolean {
    return remembered(this.armed, kind, () =>
      this.lines.some((line) => this.namedFor(line, this.kinds).includes(kind)),
    );
  }

  /** Every other one of these weapons is named for some teams, so only this is left for those that lack one. */
  private isLastOf(line: WeaponLine, lines: readonly WeaponLine[]): boolean {
    return lines.every((other) => other === line || this.namedFor(other, this.kinds).length > 0);
  }

  private amongVehicles(line: WeaponLine, vehicles: readonly TeamKind[]): readonly TeamKind[] {
    if (vehicles.every((kind) => shared(line.marks, kind.marks).length > 0)) return this.notBought(line);
    if (vehicles.length === 1 || (this.hasOwn(line) && new Set(vehicles.map(({ card }) => card?.name)).size === 1))
      return vehicles;
    const plain = vehicles.filter((kind) => !this.hasNamedWeapon(kind));
    // In `2x M2, 1x Mk19` each is named for its weapon, though a name may not be the one on the card.
    const isNamedForIt = ({ marks, card }: TeamKind): boolean =>
      marks.marks.size > shared(marks, card?.marks ?? marks).length;
    if (plain.length === 1 && plain.every(isNamedForIt) && this.isLastOf(line, this.lines)) return plain;
    return this.assumed(line, plain.length > 0 ? plain : vehicles);
  }

  private amongTroops(line: WeaponLine, troops: readonly TeamKind[]): readonly TeamKind[] {
    const unarmed = troops.filter((kind) => !this.hasNamedWeapon(kind));
    const isSecondLine = /direct fire|artillery|^or /i.test(line.name) || this.isOption(line);
    if (troops.length === 1 && (unarmed.length === 1 || isSecondLine || troops[0]?.card?.type === 'GUN')) return troops;
    const withMore = troops.filter(({ name, marks }) => {
      const armed = this.lines.filter((other) => shared(other.marks, marks).length > 0);
      return /\b(?:with |w[-/])/i.test(name) && armed.length < 2;
    });
    const theirs = this.lines.filter(({ name }) => name === line.name || !MOUNTED.test(name));
    if (unarmed.length === 0 && withMore.length === 1 && this.isLastOf(line, theirs)) return withMore;
    const [likeliest] = [...unarmed, ...withMore, ...(isSecondLine ? troops : [])];
    return likeliest ? this.assumed(line, [likeliest]) : this.notBought(line);
  }

  private assumed({ name }: WeaponLine, by: readonly TeamKind[]): readonly TeamKind[] {
    this.notes.warn(
      'WEAPON_ASSUMED',
      `${quoted(name)} was taken to be carried by ${listed(by.map((kind) => kind.name))}.`,
    );
    return by;
  }

  private notBought({ name }: WeaponLine): [] {
    this.notes.warn('WEAPON_LEFT_OUT', `No team is named for the weapon ${quoted(name)}, which is left out.`);
    return [];
  }
}

/** A bought weapon takes the place of the one that its option names, or of an earlier model of itself. */
function replaces(option: Carried, old: Carried, kind: TeamKind): boolean {
  const replaced = REPLACES.exec(option.on.name)?.[1];
  const marks = shared(replaced === undefined ? option.marks : marksOf(replaced), old.marks);
  const isCalibre = (mark: string): boolean => /^\d/.test(mark) && replaced === undefined;
  return (
    option.by.includes(kind) && marks.some((mark) => !isCalibre(mark) && (kind.onFoot || !kind.marks.marks.has(mark)))
  );
}

/** Hands each of a unit's weapons to the teams that have it. */
export function carriersOf(
  unit: Selection,
  kinds: readonly TeamKind[],
  lines: readonly WeaponLine[],
  notes: EntryNotes,
): Carried[] {
  notes.spend(30 * kinds.length * lines.length ** 2);
  const armoury = new Armoury(unit, kinds, lines, notes);
  const all = lines.map((line): Carried => ({ ...line, by: armoury.carriersOf(line) }));
  const standard = all.filter((line) => !armoury.isOption(line));
  const options = all
    .filter((line) => armoury.isOption(line))
    .map((option): Carried => {
      // `Add missiles to 3x carriers`, or an option that is taken once for each team that has it.
      const { name, number } = option.on;
      const most = teamsIn(name.replace(/^\D+/, ''))[0]?.count ?? (number > 1 ? number : undefined);
      const isTheirs = (kind: TeamKind): boolean =>
        shared(option.marks, kind.marks).length > 0 ||
        standard.some((old) => old.by.includes(kind) && replaces(option, old, kind)) ||
        standard.every((old) => !old.by.includes(kind) || MACHINE_GUN.test(old.name));
      const isClear = most !== undefined || /\b(?:all|each|entire)\b/i.test(name) || option.by.every(isTheirs);
      if (!isClear && sum(option.by, ({ count }) => count) > 1) {
        notes.warn(
          'WEAPON_ASSUMED',
          `The roster does not say how many teams have ${quoted(option.name)}; all that could were given it.`,
        );
      }
      return { ...option, most };
    });
  const kept = standard.flatMap((old) =>
    old.by.length === 0
      ? [old]
      : old.by.map((kind): Carried => {
          const gone = sum(options, (option) => (replaces(option, old, kind) ? (option.most ?? kind.count) : 0));
          return { ...old, by: gone < kind.count ? [kind] : [], most: kind.count - gone };
        }),
  );
  return [...kept, ...options];
}
