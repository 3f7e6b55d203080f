import { clamp, counted } from '../../../engine/core/lists';
import { check, effect, nothing, pool, varying } from '../../../engine/dice';
import type { Modifier, Path, Roll, State, Step } from '../../../engine/dice';
import { type Bonus, eachOnce, type Keywords, type Modified } from '../../../engine/kit';
import type { Harm } from '../attack/harm';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { MoraleRoll, Testing, Unit } from '../types';

/** How far officers, medics and horrors reach. */
export const AURA = 6;

/** Whatever near a unit bears on its morale. */
export interface Surroundings extends Omit<Testing, 'unit'> {
  /** The keywords of the friends in reach. */
  readonly friends: Keywords;
  /** The keywords of the enemies in reach. */
  readonly foes?: Keywords;
}

/** Those of a unit's keywords that reach another unit `gap` away. */
export function withinAura(keywords: Keywords, gap: number, referee: Referee): Keywords {
  return keywords.filter((each) => gap <= (referee.peek('aura', undefined, { asNearby: [each] })[0]?.value ?? AURA));
}

export function keywordsOf(units: readonly Unit[]): Keywords {
  return units.flatMap(({ keywords, destroyed }) => (destroyed ? [] : keywords));
}

/** What has happened to a unit since the ruling began. */
interface Since {
  readonly pins?: number;
  readonly ncoPicked?: boolean;
  readonly lastMan?: boolean;
  readonly promoted?: number;
}

type Test = Roll & { readonly needs: number };

function horrorPenalty(unit: Unit, around: Surroundings, referee: Referee): Bonus | undefined {
  const kindly = referee
    .ask('sparesFriends', undefined, { asNearby: around.friends })
    .map(({ keyword }) => keyword.owner);
  const asNearby = [...around.friends.filter(({ owner }) => !kindly.includes(owner)), ...(around.foes ?? [])];
  const sources = referee.ask('dread', { ...around, unit }, { asUnit: unit.keywords, asNearby });
  const [source] = sources;
  if (!source) return undefined;
  const horrors = referee.chooseIfItMatters(open.horrorAuras, (most) => Math.min(most, sources.length));
  return { rule: source.rule, value: -horrors };
}

/** Reads the rules once, and gives the 2D6 test for whatever may since have befallen the unit. */
export function moraleTest(
  unit: Unit,
  around: Surroundings,
  { order, ...described }: Pick<Roll, 'key' | 'text'> & Pick<MoraleRoll, 'order'>,
  referee: Referee,
  ...more: (Bonus | false)[]
): (since?: Since) => Test {
  const test = { ...described, roller: unit.path, sides: 6, dice: 2, lowIsGood: true };
  const asUnit = unit.keywords;
  const asNearby = around.friends;
  const [perPin] = referee.ask('pinPenalty', 'TEST', { asUnit });
  const [ignored] = referee.ask('ignoredPins', { unit, key: described.key, order }, { asUnit });
  const bonusesWith = (own: Keywords): Modified =>
    referee.modified(test, [
      ...referee.ask('leadership', { ...around, unit }, { asUnit: own, asNearby }),
      ...referee.ask('morale', { unit }, { asUnit: own, asNearby: eachOnce(asNearby) }),
      horrorPenalty(unit, around, referee),
      ...more,
    ]);
  const led = bonusesWith(asUnit);
  const { leaderKeywords } = unit;
  const leaderless =
    leaderKeywords.length > 0 ? bonusesWith(asUnit.filter((each) => !leaderKeywords.includes(each))) : led;
  return ({ pins = 0, ncoPicked = false, lastMan = unit.models === 1, promoted = 0 } = {}) => {
    const settled = ncoPicked ? leaderless : led;
    const penalty = perPin?.value ?? -1;
    const spared = Math.min(unit.pins + pins, ignored?.value ?? 0);
    const penalties: Modifier[] = [
      { value: (unit.pins + pins) * penalty, helps: false, reason: 'Pins', rule: perPin?.rule },
      { value: -spared * penalty, helps: true, reason: ignored?.rule.name ?? '', rule: ignored?.rule },
      { value: -Number(unit.input.ncoLost || ncoPicked), helps: false, reason: 'NCO lost' },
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
function howItVaries({ unit, may, followUps }: Harm, pinsShown: number, pinsCount: boolean): string[] {
  return [
    pinsCount && pinsShown > 0 && `The figure allows for ${counted(pinsShown, 'new pin')}.`,
    pinsCount && (pinsShown > 0 || followUps.length > 0) && 'Any other new pin counts against it too, down to 2.',
    may.bePicked && !unit.weaponTeam && 'It is 1 lower if the NCO has just been picked off.',
    may.bePicked && unit.leaderKeywords.length > 0 && 'A leader who has been picked off gives no bonus.',
    unit.weaponTeam && unit.models > 1 && 'It is 1 lower if only one man is left.',
  ].filter((each) => typeof each === 'string');
}

/** A check that destroys the unit if it is failed, and counts all that has befallen it. */
export function moraleCheck(harm: Harm, around: Surroundings, how: Checking, referee: Referee): Step {
  const { unit, pins, promoted, standing } = harm;
  const { pinsShown, count = 1, passed = nothing } = how;
  const rolling = { unit, key: 'morale-check' };
  const pinsCount = referee.peek('ignoredPins', rolling, { asUnit: unit.keywords }).length === 0;
  const [reroll] = referee.ask('rerollTest', rolling, { asUnit: unit.keywords, asNearby: around.friends });
  const text = [
    'Roll 2D6 against morale: if it is higher, the unit is destroyed.',
    ...howItVaries(harm, pinsShown, pinsCount),
  ].join(' ');
  const test = moraleTest(unit, around, { key: 'morale-check', text }, referee);
  const rout = effect(harm.rout);
  const alone = (men: number): number => Number(unit.weaponTeam && men === 1);
  // Everything that changes the test, packed into the one number that a varying die is made for.
  const packed = (state: State): number =>
    8 * pins(state) + 4 * promoted.of(state) + 2 * Number(harm.ncoPicked(state)) + alone(standing(state));
  const die = varying(packed, 8 * pinsShown + alone(unit.models), (bits) => {
    const since = { pins: bits >> 3, promoted: (bits >> 2) & 1, ncoPicked: (bits & 2) > 0, lastMan: (bits & 1) > 0 };
    const again = reroll && { key: 'morale-reroll', text: `${reroll.rule.name}: take the failed check again.` };
    return check(test(since), passed, again ? check({ ...test(since), ...again }, passed, rout) : rout);
  });
  return pool(count, die);
}

/** The check of a unit that horrors assault. */
export function horrorCheck(unit: Unit, around: Surroundings, passed: Path, referee: Referee): Path {
  const text =
    'Assaulted by horrors: roll 2D6 against morale. If it is higher, the unit cannot react. Either way it strikes second.';
  return unit.unshakeable ? passed : check(moraleTest(unit, around, { key: 'horror-check', text }, referee)(), passed);
}
