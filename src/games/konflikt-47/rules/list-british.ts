// The five characteristics, of which a British army picks one.
import { holds } from '../../../engine/kit';
import { action, listed, melee, riflemen, shooting } from '../examples';
import { listRule, onPage, type Rule } from '../hooks';
import type { Unit } from '../types';
import { green } from './morale';

const isTrained = ({ quality }: Unit): boolean => quality !== 'INEXPERIENCED';
const isSeasoned = (unit: Unit): boolean => isTrained(unit) && !holds(unit.keywords, green);
const isTrainedInfantry = (unit: Unit): boolean => isTrained(unit) && unit.input.type === 'INFANTRY';

const BRITISH = { belongsOn: ['UNIT'], related: ['A National Characteristic'], source: onPage(163) } as const;

export const characteristics: readonly Rule[] = [
  listRule({
    ...BRITISH,
    name: "Up and At 'Em",
    text: 'Unless it is inexperienced or Green, the unit passes any order test to assault without rolling.',
    example: action({ orderTest: { unit: { ...riflemen(8, "Up and At 'Em"), pins: 3 }, order: 'ASSAULT' } }),
    asUnit: { passesTest: ({ unit, order }) => (order === 'ASSAULT' && isSeasoned(unit)) || undefined },
  }),
  listRule({
    ...BRITISH,
    name: 'Blood Curdling Charge',
    text: 'Unless the unit is inexperienced or Green, those whom it assaults cannot Stand and Shoot. Give it as the `enemy` of their reaction.',
    example: action({
      react: { unit: riflemen(8), reaction: 'STAND_AND_SHOOT', enemy: riflemen(8, 'Blood Curdling Charge') },
    }),
    asAttacker: {
      barsReaction: ({ unit, reaction }) =>
        reaction === 'STAND_AND_SHOOT' && isSeasoned(unit)
          ? 'Nobody can Stand and Shoot against this charge.'
          : undefined,
    },
  }),
  listRule({
    ...BRITISH,
    name: 'Tough as Boots',
    text: 'In hand-to-hand combat, regular and veteran infantry have one more die for each full three men.',
    example: melee(riflemen(7, 'Tough as Boots'), { models: 10 }),
    asUnit: { extraAttackEvery: ({ unit }) => (isTrainedInfantry(unit) ? 3 : undefined) },
  }),
  listRule({
    ...BRITISH,
    name: 'Rapid Fire',
    text: 'Regular and veteran infantry have one more shot for each full three rifles that fire.',
    example: shooting(riflemen(7, 'Rapid Fire'), { models: 10 }, 10),
    asAttacker: {
      extraShotEvery: ({ unit, weapon }) => (isTrainedInfantry(unit) && weapon.row?.name === 'Rifle' ? 3 : undefined),
    },
  }),
  listRule({
    ...BRITISH,
    name: 'Vengeance',
    text: 'A pinned regular or veteran unit that is given an order within 12" of an enemy first rolls a D6, and sheds a pin on 4 or more. If that was its last, it needs no test. Say so with `enemyNear`.',
    explains: { steps: ['shed-pin'], prompts: ['enemy-near'] },
    example: action({ orderTest: { unit: { ...riflemen(8, 'Vengeance'), pins: 1 }, order: 'FIRE', enemyNear: true } }),
    asUnit: { shedsPinOn: ({ unit, enemyNear }) => (enemyNear && isTrained(unit) ? 4 : undefined) },
  }),
];

export const nationalCharacteristic = listRule({
  name: 'A National Characteristic',
  aliases: ['National Characteristic'],
  text: "A British army picks one of Up and At 'Em, Blood Curdling Charge, Tough as Boots, Rapid Fire and Vengeance, for all its units. Name the one that it picked in each unit's `rules`.",
  belongsOn: ['SITUATION'],
  source: onPage(163),
  example: listed({
    entries: ['Rapid Fire', 'Vengeance'].map((name) => ({
      slot: 'INFANTRY_SQUAD',
      points: 50,
      unit: riflemen(5, name),
    })),
  }),
  always: {
    listFault: ({ unit, before }) => {
      const picked = characteristics.filter((rule) => holds([...before, ...unit.keywords], rule));
      const hasOne = characteristics.some((rule) => holds(unit.keywords, rule));
      return hasOne && picked.length > 1
        ? `An army has one characteristic, and not ${picked.map(({ name }) => name).join(' and ')}.`
        : undefined;
    },
  },
});
