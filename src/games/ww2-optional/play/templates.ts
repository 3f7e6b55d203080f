import type { Base } from '../../../engine/board/plane';
import { about, askCount, choose, resolve } from '../../../engine/play';
import { templatePlacing } from '../conventions';
import { TemplateSize } from '../inputs/actions';
import type { Weapon } from '../types';
import { weaponNote } from './figures';
import type { Match, Played } from './types';
import { isOfClass } from './units';

/** Each template's sides, in inches. */
const TEMPLATES: Readonly<Record<TemplateSize, readonly [number, number]>> = {
  TWO_BY_TWO: [2, 2],
  THREE_BY_THREE: [3, 3],
  FOUR_BY_FOUR: [4, 4],
  TWO_BY_FOUR: [4, 2],
  FLAME: [2, 2],
};

function knownTemplate(match: Match, unit: Played, weapon: Weapon): TemplateSize | undefined {
  if (isOfClass(match, weapon, 'flame weapons')) return 'FLAME';
  return match.notes.oneOf(`template ${weaponNote(match, unit, weapon)}`, TemplateSize.values);
}

function askTemplate(match: Match, unit: Played, weapon: Weapon): TemplateSize {
  const options = TemplateSize.values.map((name) => {
    const label = `${TEMPLATES[name].join('x')}${name === 'FLAME' ? ' flame' : ''}`;
    return { key: 'answer', name, label, value: name };
  });
  const size =
    choose(match, about(unit, 'template', `Which template does ${weapon.name} use?`), options) ?? 'TWO_BY_TWO';
  match.notes.set(`template ${weaponNote(match, unit, weapon)}`, size);
  return size;
}

function mostUnder(bases: readonly Base[], long: number, wide: number): number {
  const under = (centre: Base, [across, along]: readonly [number, number]): number =>
    bases.filter(({ x, y }) => Math.abs(x - centre.x) <= across / 2 && Math.abs(y - centre.y) <= along / 2).length;
  return Math.max(...bases.flatMap((centre) => [under(centre, [long, wide]), under(centre, [wide, long])]));
}

function isDoubled(match: Match, weapon: Weapon, { input }: Played): boolean {
  return input.type === 'CAVALRY' && isOfClass(match, weapon, 'h-class weapons');
}

/** Whether one hit may strike several models of the target. */
export function spreads(match: Match, weapon: Weapon, { input }: Played): boolean {
  return input.models > 1 && (isOfClass(match, weapon, 'h-class weapons') || isOfClass(match, weapon, 'flame weapons'));
}

/** How many models a template covers, where the table is measured and the weapon's template is known. Never asks. */
export function measuredUnder(match: Match, unit: Played, weapon: Weapon, target: Played): number | undefined {
  const size = match.measured && knownTemplate(match, unit, weapon);
  if (!size) return undefined;
  const [long, wide] = TEMPLATES[size];
  return mostUnder(target.bases, long, isDoubled(match, weapon, target) ? 2 * wide : wide);
}

/** How many of the target's models each hit covers. A real table is told which templates to lay, and asked. */
export function modelsUnder(match: Match, unit: Played, weapon: Weapon, target: Played): number | undefined {
  const size = knownTemplate(match, unit, weapon) ?? askTemplate(match, unit, weapon);
  if (match.measured) {
    match.referee.choose(templatePlacing);
    return measuredUnder(match, unit, weapon, target);
  }
  const input = { size, atCavalry: isDoubled(match, weapon, target), range: weapon.range ?? 0 };
  resolve(match, { action: 'templateSize', input }, unit.player);
  const text = `How many models of ${target.name} would a hit from ${weapon.name} cover?`;
  return askCount(match, about(unit, 'models-hit', text), 1, target.input.models);
}
