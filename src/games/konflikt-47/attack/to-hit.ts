import { check, nothing, type Path, type Roll, roll } from '../../../engine/dice';
import type { Bonus, SpecialRule } from '../../../engine/kit';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Shot, Unit } from '../types';
import { orMore } from './damage';
import { shotHolders } from './weapons';

type Bonuses = readonly (Bonus | false | undefined)[];

export const BASE = 3;
export const CLOSE = 6;
export const COVER = { SOFT: { value: -1, reason: 'Soft cover' }, HARD: { value: -2, reason: 'Hard cover' } };
const AGAIN = 'These shots need 7 or more: roll each 6 again, and only another 6 hits.';

/** What the firer's own state takes from its aim. */
export function firerBonuses(unit: Unit, referee: Referee): Bonuses {
  const [perPin] = unit.pins > 0 ? referee.ask('pinPenalty', 'SHOOTING', { asUnit: unit.keywords }) : [];
  return [
    { value: unit.pins * (perPin?.value ?? -1), reason: 'Pins', rule: perPin?.rule },
    unit.quality === 'INEXPERIENCED' && { value: -1, reason: 'Inexperienced' },
  ];
}

/** How near an enemy must come to see a hidden unit. */
export const SPOTTING = { troops: 12, vehicles: 6 };

export function spottingRange({ vehicle, keywords }: Unit, referee: Referee): number {
  return vehicle && !referee.one('scouts', undefined, { asUnit: keywords }) ? SPOTTING.vehicles : SPOTTING.troops;
}

function isHidden({ unit, target, attack }: Shot, referee: Referee): boolean {
  return target.input.hidden === true && (attack.distance ?? 0) > spottingRange(unit, referee);
}

function bonusesOf(shot: Shot, referee: Referee): Bonuses {
  const { unit, target, order, attack, cover, longRange } = shot;
  const holders = shotHolders(shot);
  const troops = !target.vehicle && !shot.aircraft;
  return [
    (attack.distance ?? Infinity) <= CLOSE && { value: 1, reason: `Within ${referee.length(CLOSE)}` },
    ...firerBonuses(unit, referee),
    longRange && { value: -1, reason: 'Over half range' },
    order === 'ADVANCE' && !referee.one('firesOnTheMove', shot, holders) && { value: -1, reason: 'Moved' },
    troops && target.input.order === 'DOWN' && { value: -1, reason: 'Target is Down' },
    troops && target.models <= 2 && { value: -1, reason: 'Small target' },
    cover !== 'NONE' && !referee.one('ignoresCover', shot, holders) && COVER[cover],
    cover !== 'NONE' &&
      isHidden(shot, referee) &&
      !referee.one('ignoresCover', shot, holders) && { value: -referee.choose(open.hiddenCover), reason: 'Hidden' },
    ...referee.ask('toHit', shot, holders),
  ];
}

/** A rule that lets a miss be rolled again. */
interface Reroll {
  readonly rule: SpecialRule;
  readonly onlyOnes?: boolean;
}

interface Aim {
  readonly roller: string;
  readonly weapon?: string;
  /** What is rolled for: `shot`, `attack`. */
  readonly each: string;
  readonly base?: number;
  readonly bonuses?: Bonuses;
  readonly reroll?: Reroll;
}

/** A natural 1 always misses, and a score past 6 takes a 6 and then another. */
export function rollToHit(aiming: Aim, hit: Path, referee: Referee): Path {
  const { roller, weapon, each, base = BASE, bonuses = [], reroll } = aiming;
  const toHit = { key: 'to-hit', roller, weapon, sides: 6 };
  const { total, modifiers } = referee.modified(toHit, bonuses);
  const needs = Math.max(2, base - total);
  const text = `Roll a D6 for each ${weapon ? `${weapon} ` : ''}${each}. ${needs > 6 ? 'Only a 6 may hit' : `It hits on ${orMore(needs)}`}.`;
  const onward =
    needs > 6
      ? (miss: Path): Path => check({ ...toHit, key: 'to-hit-again', text: AGAIN, needs: 6 }, hit, miss)
      : (): Path => hit;
  const thrown = (described: Pick<Roll, 'key' | 'text'>): Roll & { needs: number } => ({
    ...toHit,
    ...described,
    needs: Math.min(needs, 6),
    modifiers,
  });
  if (!reroll) return check(thrown({ key: toHit.key, text }), onward(nothing));
  const again = `${reroll.rule.name}: roll each ${reroll.onlyOnes ? '1' : 'miss'} again.`;
  const last = onward(nothing);
  const second = check(thrown({ key: 'to-hit-reroll', text: again }), last);
  if (!reroll.onlyOnes) return check(thrown({ key: toHit.key, text }), onward(second), second);
  const first = thrown({ key: toHit.key, text: `${text} Keep the 1s apart.` });
  return roll(first, (face) => (face === 1 ? second : face >= first.needs ? last : nothing));
}

export function rerollOf(shot: Shot, referee: Referee): Reroll | undefined {
  const [misses] = referee.ask('rerollMisses', shot, shotHolders(shot));
  if (misses) return misses;
  const [ones] = referee.ask('rerollOnes', shot, shotHolders(shot));
  return ones && { rule: ones.rule, onlyOnes: true };
}

/** One shot's way to `hit`. */
export function aim(shot: Shot, hit: Path, referee: Referee): Path {
  const base = referee.one('fixedToHit', shot, shotHolders(shot));
  if (base === 0) return hit;
  const bonuses = base === undefined ? bonusesOf(shot, referee) : [];
  const named = { roller: shot.unit.path, weapon: shot.weapon.name, each: 'shot' };
  return rollToHit({ ...named, base, bonuses, reroll: rerollOf(shot, referee) }, hit, referee);
}
