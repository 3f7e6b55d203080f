import { check, effect, nothing, pool, readNotation, Total } from '../../../engine/dice';
import { spending } from '../attack/losses';
import { crew, shooting } from '../examples';
import { onPage, rule } from '../hooks';
import type { FollowUp, Shot } from '../types';
import { buildings, gunShield } from './protection';

function fuel({ unit, weapon: { name, count } }: Shot): FollowUp {
  const needs = unit.vehicle ? 2 : 3;
  const removed = unit.weaponTeam && unit.input.type === 'INFANTRY';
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
    summary: (outcome) =>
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
  explains: { steps: ['fuel'] },
  editionNote:
    'In Resurgence a flamethrower rolls to hit, and infantry run dry only on a 1. Umpire rules by the 2016 book.',
  example: shooting(crew('Infantry flamethrower', { models: 2 }), { models: 10 }, 5),
  effects: [
    { hook: 'fixedToHit', role: 'weapon', value: 0 },
    { hook: 'damageResult', role: 'target', value: 1 },
  ],
  asWeapon: {
    warhead: ({ target }) => ({ pins: target.vehicle ? undefined : readNotation('D3+1'), forcesCheck: true }),
    armour: (_, { cancel }) => cancel(gunShield, buildings),
    afterAttack: fuel,
  },
});
