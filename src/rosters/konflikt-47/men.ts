import { groupBy, sum } from '../../engine/core/lists';
import type { Quality } from '../../games/konflikt-47/inputs/unit';
import type { EntryNotes } from '../entry-notes';
import { profilesOf, type Selection } from '../selections';
import { weaponsOn } from './weapons';

const QUALITIES: readonly Quality[] = ['INEXPERIENCED', 'REGULAR', 'VETERAN'];
const qualityNamed = (name: string): Quality | undefined =>
  QUALITIES.find((each) => name.toUpperCase().startsWith(each));
export const isQualityOption = ({ name }: Selection): boolean =>
  /^(inexperienced|regular|veteran)s?( \(.*\))?$/i.test(name);

export function qualityOf(all: readonly Selection[], notes: EntryNotes): Quality | undefined {
  const given = all.flatMap((each) => {
    const name = profilesOf(each, /quality/i)[0]?.name ?? (isQualityOption(each) ? each.name : '');
    const quality = qualityNamed(name);
    return quality ? [{ quality, number: each.number }] : [];
  });
  const [most, other] = [...groupBy(given, ({ quality }) => quality)]
    .map(([quality, group]) => ({ quality, men: sum(group, ({ number }) => number) }))
    .sort((a, b) => b.men - a.men);
  const quality = most?.quality ?? all.map(({ name }) => qualityNamed(name)).find((each) => each);
  if (!quality) notes.warn('QUALITY_ASSUMED', 'The roster gives no quality, so rulings take the default.');
  else if (other) notes.warn('QUALITY_ASSUMED', `Its men differ in quality; all were taken as ${quality}.`);
  return quality;
}

/** He holds a weapon that one man can fire, and is not just a heading that is named after it. */
function holdsWeapon({ name, profiles, selections }: Selection): boolean {
  const isHis = (inner: Selection): boolean =>
    weaponsOn(inner).some(({ characteristics }) => characteristics.every(({ value }) => !/\bfixed\b/i.test(value))) &&
    (/\bwith\b/i.test(name) || !name.toLowerCase().includes(inner.name.toLowerCase()));
  return profiles.length === 0 && selections.some(isHis);
}

/** Some catalogues type a man as an upgrade. He is then known by his quality or rank, his name, or his weapon. */
export function isMan(selection: Selection): boolean {
  if (selection.type === 'unit' || isQualityOption(selection)) return false;
  if (selection.type === 'model') return selection.profiles.length > 0 || weaponsOn(selection).length === 0;
  return (
    profilesOf(selection, /quality|rank/i).length > 0 ||
    /^(nco|soldier|trooper|rifleman|loader)\b/i.test(selection.name) ||
    holdsWeapon(selection)
  );
}

export function menIn(selection: Selection): Selection[] {
  const inner = selection.selections.filter(({ number }) => number > 0).flatMap(menIn);
  return isMan(selection) && !inner.some(({ type }) => type === selection.type || type === 'model')
    ? [selection]
    : inner;
}

function crewOf(all: readonly Selection[]): number | undefined {
  const rules = all.flatMap((each) => each.rules).filter((name) => /^crew \(\d+\)$/i.test(name));
  const names = [...all.flatMap((each) => profilesOf(each, /^crew$/i).map(({ name }) => name)), ...rules];
  return Number(/\d+/.exec(names.join())?.[0]) || undefined;
}

/** `isCrewed` is for a team or a gun, which has two men at the least. */
export function modelsOf(
  all: readonly Selection[],
  men: readonly Selection[],
  isCrewed: boolean,
  notes: EntryNotes,
): number {
  const counted = Math.max(
    crewOf(all) ?? 0,
    sum(men, ({ number }) => number),
  );
  if (counted > 0) return counted;
  const assumed = Math.max(
    isCrewed ? 2 : 1,
    ...all.slice(0, 100).map((each) => (weaponsOn(each).length > 0 ? each.number : 0)),
  );
  notes.warn('COUNT_ASSUMED', `The roster does not say how many men it has; ${assumed} was assumed.`);
  return assumed;
}
