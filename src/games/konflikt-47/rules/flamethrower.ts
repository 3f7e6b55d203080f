import { check, effect, nothing, pool, readNotation, Total } from '../../../engine/dice';
import { crew, shooting } from '../examples';
import { onPage, rule, type Sequel, type Shot } from '../hooks';
import { spending } from '../weapons/losses';
import { buildings, gunShield } from './protection';

function fuel({ unit, weapon: { name, count } }: Shot): Sequel {
  const needs = unit.vehicle ? 2 : 3;
  const removed = unit.weaponTeam && unit.given.type === 'INFANTRY';
  const empty = new Total();
  const text = `Roll a D6 for each flamethrower. Under ${needs} it is out of fuel${removed ? ', and the team is removed' : ''}.`;
  const thrown = { key: 'fuel', text, roller: unit.path, weapon: name, sides: 6, needs };
  return {
    steps: [pool(count, check(thrown, nothing, effect(undefined, empty.plus())))],
    removes: removed ? empty : undefined,
    after: (left, outcome) => {
      const spent = outcome.read(empty);
      return { ...spending(left, name, spent), models: removed && spent > 0 ? 0 : left.models };
    },
    told: (outcome) =>
      outcome.read(empty) > 0 && `A flamethrower runs dry${removed ? ', and its team is removed' : ''}.`,
  };
}

export const flamethrower = rule({
  name: 'Flamethrower',
  aliases: ['Flame'],
  searchTerms: ['burn', 'fuel', 'automatic hit', 'flamer'],
  text: "There is no roll to hit: the weapon's dice give the hits, and neither gun shields nor buildings protect. Troops take D3+1 pins and a vehicle one, and the target must then pass a morale check or be destroyed. Afterwards roll a D6 for fuel: an infantry team is removed on a 1 or 2, and a vehicle's weapon is empty on a 1. Damage results against a vehicle that carries one have +1.",
  belongsOn: ['WEAPON'],
  related: ['Gun Shield', 'Buildings'],
  source: onPage(64),
  editionNote:
    'In Resurgence a flamethrower rolls to hit, and infantry run dry only on a 1. Umpire rules by the 2016 book.',
  example: shooting(crew('Infantry flamethrower', { models: 2 }), { models: 10 }, 5),
  asWeapon: {
    fixedToHit: () => 0,
    warhead: ({ target }) => ({ pins: target.vehicle ? undefined : readNotation('D3+1'), forcesCheck: true }),
    damageValue: (_, { cancel }) => cancel(gunShield, buildings),
    afterFiring: fuel,
  },
  asTarget: { damageResult: () => 1 },
});
