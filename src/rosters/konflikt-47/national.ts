import type { Konflikt47UnitInput } from '../../games/konflikt-47/inputs/unit';
import { characteristics } from '../../games/konflikt-47/rules/list-british';
import { fold } from '../../engine/core/names';
import { type EntryNotes, listed } from '../entry-notes';
import { type Force, within } from '../selections';

/** What a unit is, as far as its national rules go. */
export interface Recruit extends Pick<Konflikt47UnitInput, 'models' | 'rules' | 'type'> {
  readonly name: string;
  readonly isSquad: boolean;
  readonly isFree: boolean;
}

/** Whether a unit can make use of a rule. One that could not is kept off its card. */
type Suits = (unit: Recruit) => boolean;

const anyone: Suits = () => true;
const infantry: Suits = ({ type }) => type === 'INFANTRY';
const troops: Suits = ({ type }) => type === 'INFANTRY' || type === 'ARTILLERY';
const squads: Suits = ({ isSquad }) => isSquad;
const freeUnits: Suits = ({ isFree }) => isFree;
const observers: Suits = ({ rules }) => rules.includes('Artillery Observer');
/** For a rule that the list has already put on the weapons that have it, or into their figures. */
const nobody: Suits = () => false;

interface Nation {
  readonly named: RegExp;
  readonly rules: Readonly<Record<string, Suits>>;
}

const CHARACTERISTIC = 'A National Characteristic';
const FREE_OBSERVER = 'Artillery Support';
const FREE_SQUAD = 'Quantity Has a Quality All of Its Own';

/** The rule gives the army the unit that has it. */
export const isGift = (rule: string): boolean => rule === FREE_OBSERVER || rule === FREE_SQUAD;

const NATIONS: readonly Nation[] = [
  {
    named: /\bgerman/i,
    rules: { 'Initiative Training': squads, "Hitler's Buzzsaw": anyone, 'Fatherland Resurgent': infantry },
  },
  {
    named: /united states|\b(?:usa?|america)/i,
    rules: {
      'Fire and Manoeuvre': infantry,
      'Plentiful Supply': troops,
      'Modern Communications': anyone,
      'Gyro-Stabilisers': nobody,
    },
  },
  {
    named: /\bbrit|commonwealth/i,
    rules: {
      'Keep Calm and Carry On': infantry,
      Bombardment: anyone,
      [FREE_OBSERVER]: (unit) => freeUnits(unit) && observers(unit),
      [CHARACTERISTIC]: nobody,
    },
  },
  {
    named: /soviet|\brussia|\bussr/i,
    rules: {
      'Great Patriotic War': troops,
      'Massed Batteries': observers,
      [FREE_SQUAD]: freeUnits,
    },
  },
  {
    named: /\bjapan/i,
    rules: { 'Death Before Dishonour': anyone, 'Banzai Charge': infantry, 'Ambush Tactics': anyone, Fanatics: nobody },
  },
  {
    named: /\bfin(?:land|nish)/i,
    rules: { Sisu: squads, 'Trained Huntsmen': infantry, Motti: anyone, "Hitler's Buzzsaw": anyone },
  },
  { named: /\bital/i, rules: { 'Avanti!': anyone, 'Breda VS MG42 & Bren': nobody } },
];

const SUITS = new Map(
  NATIONS.flatMap(({ rules }) => Object.entries(rules).map(([name, suits]) => [fold(name), { name, suits }])),
);

const nationNamed = (name: string): Nation | undefined =>
  NATIONS.find(({ named }) => named.test(name.replaceAll('_', ' ')));

/** Army builders have no option for it, so a player writes it in the force's name or notes. */
function characteristicOf({ customName, notes, rules, selections }: Force, roster: EntryNotes): string[] {
  const options = selections.flatMap((each) => within(each)).map(({ name }) => fold(name));
  const written = fold([customName, notes, ...rules].join('\n'));
  const all = characteristics.map(({ name }) => name);
  const picked = all.filter((name) => written.includes(fold(name)) || options.includes(fold(name)));
  if (picked.length === 1) return picked;
  const remedy = `Write one of ${listed(all)} in the force's notes, or add it to each unit's \`rules\`.`;
  roster.warn('RULE_LEFT_OUT', `The roster does not say which national characteristic the army has. ${remedy}`);
  return [];
}

/** Gives each unit of a force its national rules: those that the force lists and those of the army that it is from. */
export function nationalRulesOf(force: Force, roster: EntryNotes): (unit: Recruit, notes: EntryNotes) => string[] {
  const nation = nationNamed(force.catalogue ?? '');
  const printed = force.rules.flatMap(roster.read).filter(({ written }) => SUITS.has(fold(written)));
  for (const { written } of printed) roster.excuse(written);
  const own = [...printed.map(({ written }) => written), ...Object.keys(nation?.rules ?? {})];
  const picked = own.some((name) => fold(name) === fold(CHARACTERISTIC)) ? characteristicOf(force, roster) : [];
  for (const name of picked) roster.excuse(name);

  return (unit, notes) => {
    if (unit.rules.includes('Automaton')) return [];
    const isAllied = unit.rules.includes('Allied');
    const home = isAllied ? nationNamed(unit.name) : nation;
    if (isAllied && !home)
      notes.warn('RULE_LEFT_OUT', 'Its name does not say whose ally it is, so it has no national rules.');
    const names = isAllied ? Object.keys(home?.rules ?? {}) : own;
    const rules = names.flatMap((written) => {
      const rule = SUITS.get(fold(written));
      if (!rule?.suits(unit)) return [];
      return rule.name === 'Sisu' ? `Sisu (${unit.models})` : rule.name;
    });
    return isAllied ? rules : [...rules, ...picked];
  };
}

export type NationalRules = ReturnType<typeof nationalRulesOf>;
