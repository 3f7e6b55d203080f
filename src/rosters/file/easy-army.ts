import { isRecord } from '../../engine/core/lists';
import { checkName, unreadable } from './limits';
import { addPart, newPart, type Part } from './outline';

/** One object of the file. Easy Army is loose about the case of its keys, and writes numbers and flags as text. */
class Fields {
  private readonly values: ReadonlyMap<string, unknown>;

  constructor(
    value: unknown,
    private readonly path: string,
  ) {
    if (!isRecord(value)) throw unreadable(path, 'an object belongs here');
    this.values = new Map(Object.entries(value).map(([key, each]) => [key.toLowerCase(), each]));
  }

  text(key: string): string {
    const value = this.values.get(key.toLowerCase());
    const text = ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';
    checkName(text, `${this.path}.${key}`);
    return text;
  }

  list(key: string): Fields[] {
    const [items, path] = [this.values.get(key.toLowerCase()) ?? [], `${this.path}.${key}`];
    if (!Array.isArray(items)) throw unreadable(path, `"${key}" must be a list of objects`);
    return items.map((item: unknown, index) => new Fields(item, `${path}.${index}`));
  }
}

function addProfile(owner: Part, typeName: string, name: string, figures: Readonly<Record<string, string>>): void {
  const profile = addPart(owner, 'profile', { typeName, name });
  for (const [figure, value] of Object.entries(figures)) addPart(profile, 'characteristic', { name: figure, value });
}

const TEAM = /\bteam \((\d{1,2}) men\)/i;

/** An item is a vehicle, a weapon, some men with the weapon that they carry, or a rule. */
function addItem(unit: Part, item: Fields, isVehicle: boolean): void {
  const name = item.text('ItemName');
  const notes = item.text('ItemNotes');
  const number = item.text('ItemQuantity');
  if (/^true$/i.test(item.text('IsVehicle'))) {
    const [damage, movement, transport] = ['ItemDamageValue', 'ItemMobility', 'ItemTransport'].map((key) =>
      item.text(key),
    );
    addProfile(unit, 'Vehicle', name, {
      'Damage Value': damage ?? '',
      Movement: movement ?? '',
      Transport: transport ?? '',
    });
    if (notes) addPart(unit, 'rule', { name: notes });
    return;
  }
  const figures = { Range: item.text('ItemRange'), Shots: item.text('ItemROF'), Penetration: item.text('ItemPEN') };
  const isArmed = /\d/.test(figures.Range);
  if (!isArmed && !Number(number)) {
    if (name) addPart(unit, 'rule', { name, description: notes });
    return;
  }
  const crew = TEAM.exec(notes)?.[1];
  if (crew && !isVehicle) addProfile(unit, 'Crew', crew, {});
  const isMen = !isVehicle && !crew && !/^true$/i.test(item.text('IsGun')) && Number(number) > 0;
  const holder = isMen ? addPart(unit, 'selection', { name, number, type: 'model' }) : unit;
  if (!isArmed) return;
  const weapon = name.replace(/^.*?\bwith (?:an? )?| \(requires loader\)/gi, '');
  const carried = addPart(holder, 'selection', { name: weapon, number: number || '1', type: 'upgrade' });
  addProfile(carried, 'Weapon', weapon, { ...figures, 'Special Rules': notes.replace(TEAM, 'Team') });
}

/** Easy Army's export, laid out as the roster that BattleScribe would have saved. */
export function readEasyArmy(json: unknown): Part {
  const army = new Fields(json, 'the list');
  const platoons = army.list('Platoons');
  const name = platoons[0]?.text('PlatoonSubName').replaceAll('+', ' ');
  const roster = newPart('roster', { name, points: army.text('TotalPoints') }, 1);
  for (const platoon of platoons) {
    const force = addPart(roster, 'force', { name: platoon.text('PlatoonName'), customName: platoon.text('Platoon') });
    for (const each of platoon.list('Units')) {
      const unit = addPart(force, 'selection', {
        name: each.text('UnitName'),
        points: each.text('UnitPoints'),
        type: 'unit',
      });
      addPart(unit, 'category', { name: each.text('SectionName') });
      if (each.text('UnitSkill')) addProfile(unit, 'Troop Quality', each.text('UnitSkill'), {});
      const items = each.list('UnitItems');
      const isVehicle = items.some((item) => /^true$/i.test(item.text('IsVehicle')));
      for (const item of items) addItem(unit, item, isVehicle);
    }
  }
  roster.attributes.set('builder', 'Easy Army');
  return roster;
}
