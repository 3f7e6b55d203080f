import { remembered } from '../../../../engine/core/lists';
import { nothing, type Path, type Roll, roll } from '../../../../engine/dice';
import { rerollStacking } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Blow, Hit, TeamKind, Unit } from '../../types';
import { onFoot, ratingOrInfantry } from '../../unit';
import { strikers } from '../../weapons';
import { figure } from '../figures';
import { against, longRangeBonus, rerollOf, type Test } from '../rolls';

const ARMOUR_NAMES = { front: 'Front', side: 'Side', top: 'Top' };

interface Ends {
  readonly destroyed: Path;
  readonly bailed: Path;
}

/** What hits do to one unit's teams. Hits that come to the same thing get the very same path, and are rolled together. */
export class Saves {
  private readonly rolls = new Map<string, Roll>();
  private readonly stages: ReturnType<typeof roll>[] = [];

  constructor(
    private readonly unit: Unit,
    private readonly referee: Referee,
  ) {}

  of(blow: Blow, kind: TeamKind, ends: Ends): Path {
    const { input } = this.unit;
    const hit = { ...blow, target: input };
    if (input.type === 'TANK') return this.armourSave(hit, kind, ends);
    if (blow.by === 'ASSAULT') return ends.destroyed;
    const sheltered =
      input.type === 'AIRCRAFT' || (onFoot(input) && this.referee.one('cover', hit, { asTarget: kind.keywords }));
    if (!sheltered || blow.weapon.firepower === 1)
      return this.plainSave(hit, kind, ends.destroyed, 'Each failure destroys its team.');
    const tested = this.firepower(hit, 'failed save: a pass destroys the team.', ends.destroyed, nothing);
    return this.plainSave(hit, kind, tested, 'Each failure goes on to a Firepower test.');
  }

  /** How many times a passed save is rolled again. */
  rerolls(hit: Hit): number {
    const { length } = this.referee.ask('rerollSaves', hit, { asWeapon: hit.weapon.keywords });
    return this.referee.chooseIfItMatters(rerollStacking, (most) => Math.min(most, length));
  }

  rating(kind?: TeamKind): number {
    return kind?.type?.save ?? ratingOrInfantry(this.unit, 'save', this.referee);
  }

  save(first: Test, rerolls: number, failed: Path): Path {
    let passed: Path = nothing;
    for (let left = rerolls; left > 0; left--) {
      const text = `Reroll each save that has passed${left > 1 ? ' twice' : ''}; a failure now counts.`;
      passed = this.test(rerollOf(first, text), passed, failed);
    }
    return this.test(first, passed, failed);
  }

  private plainSave(hit: Hit, kind: TeamKind, failed: Path, consequence: string): Path {
    const text = `Roll a save for each hit. ${consequence}`;
    const described = { key: 'save', text, roller: this.unit.path, weapon: hit.weapon.name };
    return this.save(against(this.rating(kind), described, this.referee), this.rerolls(hit), failed);
  }

  private armourSave(hit: Hit, kind: TeamKind, { destroyed, bailed }: Ends): Path {
    const { referee, unit } = this;
    const { antiTank, firepower, name } = hit.weapon;
    const printed = kind.type?.[hit.armour] ?? unit.input[hit.armour];
    const own = figure(printed, `${unit.path}.${hit.armour}`, 'its armour rating', referee);
    const holders = strikers(hit.weapon, kind);
    const [fitted] = referee.ask('armour', { ...hit, own }, holders);
    const heat = (fitted !== undefined || hit.longRange) && referee.one('keepsPenetration', hit, holders);
    const described = { key: 'save', roller: unit.path, weapon: name, sides: 6 };
    const { total, modifiers } = referee.modified(described, [
      fitted && { ...fitted, value: fitted.value - own },
      hit.longRange && !heat && longRangeBonus(referee),
      ...referee.ask('penetration', hit, holders).map((bonus) => ({ ...bonus, value: -bonus.value })),
    ]);
    const ties = antiTank - own - total;
    if (ties < 1) return nothing;
    const holes = 'a pass destroys the tank and a failure bails it out';
    if (ties > 6) return this.firepower(hit, `hit that no armour roll could match: ${holes}.`, destroyed, bailed);
    const why = `hit that the armour did not beat. If the armour total was less, ${holes}. If it was level, a pass bails it out.`;
    const holed = this.firepower(hit, why, destroyed, bailed);
    const dented = this.firepower(hit, why, bailed, nothing);
    const then =
      firepower === 1
        ? 'Level bails the tank out, and less destroys it.'
        : 'Level or less goes on to a Firepower test.';
    const text = `Roll for each hit and add ${own + total}, which is ${ARMOUR_NAMES[hit.armour]} armour with any modifiers: more than Anti-tank ${antiTank} does no harm. ${then}`;
    return this.stage({ ...described, text, needs: ties + 1, modifiers }, (face) => {
      if (face === ties) return dented;
      return face > ties ? nothing : holed;
    });
  }

  private firepower(hit: Hit, why: string, passed: Path, failed: Path): Path {
    const { weapon, from } = hit;
    if (weapon.firepower === 1) return passed;
    const text = `For weapons of Firepower ${weapon.firepower}+, roll for each ${why}`;
    const described = { key: 'firepower', text, roller: from, weapon: weapon.name };
    const first = against(weapon.firepower, described, this.referee);
    const again = this.referee.one('rerollFirepower', hit, { asWeapon: weapon.keywords });
    const confirmed = again
      ? this.test(rerollOf(first, 'Reroll each pass; the second roll stands.'), passed, failed)
      : passed;
    return this.test(first, confirmed, failed);
  }

  private test(thrown: Test, passed: Path, failed: Path): Path {
    if (thrown.needs <= 1 || thrown.needs > 6) return thrown.needs > 6 ? failed : passed;
    return this.stage(thrown, (face) => (face >= thrown.needs ? passed : failed));
  }

  private stage(thrown: Roll, then: (face: number) => Path): Path {
    const { key, text, needs, roller, modifiers = [] } = thrown;
    const likeness = [key, text, needs, roller, ...modifiers.flatMap(({ value, reason }) => [value, reason])].join();
    const made = roll(
      remembered(this.rolls, likeness, () => ({ ...thrown, weapon: undefined })),
      then,
    );
    const like = this.stages.find(
      (other) => other.roll === made.roll && other.byScore.every((path, face) => path === made.byScore[face]),
    );
    if (!like) this.stages.push(made);
    return like ?? made;
  }
}
