import { clamp, counted } from '../../engine/core/lists';
import {
  check,
  effect,
  type Modifier,
  nothing,
  type Path,
  pool,
  type Roll,
  type State,
  type Step,
} from '../../engine/dice';
import { varying } from '../../engine/dice';
import type { Bonus } from '../../engine/kit';
import { horrorAuras } from './conventions';
import type { Fortunes } from './fortunes';
import type { Keywords, Referee } from './hooks';
import type { Unit } from './units';

/** Whatever near a unit bears on its morale. */
export interface Surroundings {
  readonly officerBonus: number;
  readonly nearHorror: boolean;
  /** The keywords of the friends in reach. */
  readonly friends: Keywords;
  /** The keywords of the enemies in reach. */
  readonly foes?: Keywords;
}

export function keywordsOf(units: readonly Unit[]): Keywords {
  return units.flatMap(({ keywords, models }) => (models > 0 ? keywords : []));
}

/** What has happened to a unit since the ruling began. */
interface Since {
  readonly pins?: number;
  readonly ncoPicked?: boolean;
  readonly lastMan?: boolean;
  readonly promoted?: number;
}

type Test = Roll & { readonly needs: number };

function dreadOf(unit: Unit, { nearHorror, friends, foes = [] }: Surroundings, referee: Referee): Bonus | undefined {
  const asNearby = [...friends, ...foes];
  const sources = referee.ask('dread', { nearHorror }, { asUnit: unit.keywords, asNearby });
  const [source] = sources;
  return (
    source && {
      rule: source.rule,
      value: -referee.chooseIfItMatters(horrorAuras, (most) => Math.min(most, sources.length)),
    }
  );
}

/** Reads the rules once, and gives the 2D6 test for whatever may since have befallen the unit. */
export function moraleTest(
  unit: Unit,
  around: Surroundings,
  described: Pick<Roll, 'key' | 'text'>,
  referee: Referee,
  ...more: (Bonus | false)[]
): (since?: Since) => Test {
  const test = { ...described, roller: unit.path, sides: 6, dice: 2, lowIsGood: true };
  const asUnit = unit.keywords;
  const asNearby = around.friends;
  const [perPin] = referee.ask('pinPenalty', 'TEST', { asUnit });
  const settled = referee.modified(test, [
    ...referee.ask('leadership', { unit, officerBonus: around.officerBonus }, { asUnit, asNearby }),
    dreadOf(unit, around, referee),
    ...more,
  ]);
  return ({ pins = 0, ncoPicked = false, lastMan = unit.models === 1, promoted = 0 } = {}) => {
    const penalties: Modifier[] = [
      { value: (unit.pins + pins) * (perPin?.value ?? -1), helps: false, reason: 'Pins', rule: perPin?.rule },
      { value: -Number(unit.given.ncoLost || ncoPicked), helps: false, reason: 'NCO lost' },
      { value: -Number(unit.weaponTeam && lastMan), helps: false, reason: 'Weapon team down to one man' },
    ].filter(({ value }) => value !== 0);
    const morale = penalties.reduce((total, { value }) => total + value, unit.morale + promoted + settled.total);
    return { ...test, needs: clamp(morale, 2, 10), modifiers: [...penalties, ...settled.modifiers] };
  };
}

interface Checking {
  /** The new pins that the plan's step is shown with. */
  readonly pinsShown: number;
  readonly count?: (state: State) => number;
  readonly passed?: Path;
}

/** Enough for players to work out the figure without asking again. */
function howItVaries({ unit, may, sequels }: Fortunes, pinsShown: number): string[] {
  return [
    pinsShown > 0 && `The figure allows for ${counted(pinsShown, 'new pin')}.`,
    (pinsShown > 0 || sequels.length > 0) && 'Any other new pin counts against it too, down to 2.',
    may.bePicked && !unit.weaponTeam && 'It is 1 lower if the NCO has just been picked off.',
    unit.weaponTeam && unit.models > 1 && 'It is 1 lower if only one man is left.',
  ].filter((each) => typeof each === 'string');
}

/** A check that destroys the unit if it is failed, and counts all that has befallen it. */
export function moraleCheck(fortunes: Fortunes, around: Surroundings, how: Checking, referee: Referee): Step {
  const { unit, pins, promoted, standing } = fortunes;
  const { pinsShown, count = 1, passed = nothing } = how;
  const text = [
    'Roll 2D6 against morale: if it is higher, the unit is destroyed.',
    ...howItVaries(fortunes, pinsShown),
  ].join(' ');
  const test = moraleTest(unit, around, { key: 'morale-check', text }, referee);
  const rout = effect(fortunes.rout);
  const alone = (men: number): number => Number(unit.weaponTeam && men === 1);
  // Everything that changes the test, packed into the one number that a varying die is made for.
  const packed = (state: State): number =>
    8 * pins(state) + 4 * promoted.of(state) + 2 * Number(fortunes.ncoPicked(state)) + alone(standing(state));
  const die = varying(packed, 8 * pinsShown + alone(unit.models), (bits) => {
    const since = { pins: bits >> 3, promoted: (bits >> 2) & 1, ncoPicked: (bits & 2) > 0, lastMan: (bits & 1) > 0 };
    return check(test(since), passed, rout);
  });
  return pool(count, die);
}

/** The check of a unit that horrors assault. */
export function horrorCheck(unit: Unit, around: Surroundings, passed: Path, referee: Referee): Path {
  const text =
    'Assaulted by horrors: roll 2D6 against morale. If it is higher, the unit cannot react. Either way it strikes second.';
  return unit.unshakeable ? passed : check(moraleTest(unit, around, { key: 'horror-check', text }, referee)(), passed);
}
