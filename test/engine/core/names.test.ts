import { Names } from '../../../src/engine/core/names';

const all = [
  'Tough',
  'Tough Fighters',
  'Tooth and Claw',
  'Heavy Armor',
  'High Calibre',
  'Pillboxes',
  'Iron Will!',
  'Trenches',
  'AA MG',
  'Lances',
  "Officer's SMG",
  'Geistfuhrer',
  'Amphibious Warfare',
];
const names = new Names(all, (name) => [name]);

describe('names', () => {
  it.each([
    ['tough fighter', 'Tough Fighters'],
    ['TOUGHFIGHTERS', 'Tough Fighters'],
    ['Tooth & Claws', 'Tooth and Claw'],
    ['heavy-armour', 'Heavy Armor'],
    ['High Caliber', 'High Calibre'],
    ['pillbox', 'Pillboxes'],
    ['pill box', 'Pillboxes'],
    [' iron will ', 'Iron Will!'],
    ['trench', 'Trenches'],
    ['AAMG', 'AA MG'],
    ['lance', 'Lances'],
    ['Officer’s SMG', "Officer's SMG"],
    ['Geistführer', 'Geistfuhrer'],
    ['AmphibiousWarfare', 'Amphibious Warfare'],
  ])('reads %s as %s', (written, name) => {
    expect(names.find(written)).toBe(name);
  });

  it.each(['Tuogh', 'Tough Front Armour', '', 'constructor'])('does not guess at %j', (written) => {
    expect(names.find(written)).toBeUndefined();
  });

  it('offers near misses, nearest first', () => {
    expect(names.nearMisses('Tuogh')).toEqual(['Tough']);
    expect(names.nearMisses('Tough Fightrs')).toEqual(['Tough Fighters', 'Tough']);
    expect(names.nearMisses('Regimental Mascot')).toEqual([]);
  });
});
