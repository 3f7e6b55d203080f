// A figure that a card lacks is asked of its player when it is first needed, and is written into the unit.
import { LIMITS } from '../../../engine/core/limits';
import type { Objection } from '../../../engine/kit';
import { about, askCount, askNumber, choose, type Request, trial } from '../../../engine/play';
import type { UnitInput } from '../types';
import { isUsedFor } from '../weapons';
import type { Match, Played, Types } from './types';
import { parsed } from './units';

const [LONGEST_MOVE, LONGEST_RANGE] = [60, 120];

const asking = (unit: Played, question: string): ReturnType<typeof about> =>
  about(unit, 'figure', `The card of ${unit.name} lacks a figure. ${question}`);

function writeWeapon(match: Match, unit: Played, index: number, figures: Partial<UnitInput['weapons'][number]>): void {
  const weapons = unit.input.weapons.map((weapon, place) => (place === index ? { ...weapon, ...figures } : weapon));
  match.update(unit, { weapons });
}

function askSaveDie(match: Match, unit: Played): void {
  const against = unit.input.saves.length > 0 ? ' against the damage types that are not listed' : '';
  const dice = [6, 8, 10].map((sides) => ({ key: 'answer', name: `D${sides}`, label: `D${sides}`, value: sides }));
  match.update(unit, { saveDie: choose(match, asking(unit, `What is its save die${against}?`), dice) });
}

/** How to ask for a field of a unit, if it is a figure that its card lacks. */
function questionFor(match: Match, fault: ReturnType<typeof trial<Types>>['fault']): (() => void) | undefined {
  if (!fault) return undefined;
  const { unit, field } = fault;
  const dice = (question: string): number => askCount(match, asking(unit, question), 0, LIMITS.dice);
  if (field === 'saveDie') return () => askSaveDie(match, unit);
  if (field === 'saveDice') return () => match.update(unit, { saveDice: dice('How many save dice does it roll?') });
  const { weapons } = parsed(match, unit);
  const index = weapons.findIndex((_, place) => field === `weapons.${place}.attacks`);
  const weapon = weapons[index];
  return (
    weapon && (() => writeWeapon(match, unit, index, { attacks: dice(`How many attacks has each ${weapon.name}?`) }))
  );
}

/** Why the single query would not allow a request. A ruling asks for its figures only once it is known to be legal. */
export function judged(match: Match, request: Request): readonly Objection[] {
  const { objections, fault } = trial(match, request);
  return questionFor(match, fault) ? [] : objections;
}

export function askFigures(match: Match, request: Request): void {
  const next = (): (() => void) | undefined => questionFor(match, trial(match, request).fault);
  for (let ask = next(); ask; ask = next()) ask();
}

export function askMove(match: Match, unit: Played): void {
  if (unit.input.move !== undefined) return;
  const move = askNumber(match, asking(unit, 'What is its Move?'), { least: 0, most: LONGEST_MOVE, length: true });
  match.update(unit, { move });
}

/** Asks where the range bands end, for each weapon that might shoot and has none. */
export function askBands(match: Match, unit: Played): void {
  parsed(match, unit).weapons.forEach((weapon, index) => {
    const { name, input } = weapon;
    if (input.bands || input.count === 0 || !isUsedFor(weapon, false)) return;
    const edge = (question: string, most: number): number =>
      askNumber(match, asking(unit, question), { least: 0, most, length: true });
    const cold = edge(`How far does ${name} reach, at Cold range? Give 0 for a melee weapon.`, LONGEST_RANGE);
    if (cold === 0) {
      writeWeapon(match, unit, index, { usedFor: 'MELEE' });
      return;
    }
    const standard = edge(`Where does the Standard range of ${name} end?`, cold);
    writeWeapon(match, unit, index, {
      bands: { cold, standard, hot: edge('Where does its Hot range end?', standard) },
    });
  });
}
