// The rules that Flames of War's army lists print, and Team Yankee's do not.
import { attack, bombardment, gun, gunfire, howitzers, infantry, tanks } from '../examples';
import { listRule, type Rule } from '../hooks';
import { slowFiring } from './weapons';

const source = { title: 'Flames of War, fourth edition: its army lists' };
const SKIRTED_SIDE = 5;
const LIGHT_FIREPOWER = 5;

const overworked = listRule({
  name: 'Overworked',
  aliases: ['One-man Turret'],
  searchTerms: ['move and shoot', 'moving penalty'],
  text: 'If its team has moved, this weapon needs 1 more to hit.',
  belongsOn: ['WEAPON'],
  source,
  example: gunfire([], { attacker: tanks({ moved: true, weapons: [gun('Overworked')] }) }),
  effects: [{ hook: 'toHit', role: 'weapon', value: 1, when: [{ fact: 'moved', is: true }] }],
});

const gyroStabiliser = listRule({
  name: 'Gyro-stabiliser',
  searchTerms: ['Sherman', 'move and shoot'],
  text: "The gun keeps its dice on the move, as its card shows, but needs 1 more to hit as a Slow Firing weapon does. Flames of War's lists print it as Stabiliser.",
  belongsOn: ['WEAPON'],
  related: ['Slow Firing', 'Stabiliser'],
  source,
  example: gunfire([], { attacker: tanks({ moved: true, weapons: [gun('Gyro-stabiliser')] }) }),
  grants: [slowFiring],
});

const pinnedRof = listRule({
  name: 'Pinned ROF 2',
  text: 'While its unit is pinned down, this weapon rolls two dice for each team.',
  belongsOn: ['WEAPON'],
  related: ['Pinned ROF 1'],
  source,
  example: attack({
    attacker: infantry({ pinned: true, weapons: [{ ...gun('Pinned ROF 2'), haltedRof: 3, movingRof: 3 }] }),
    target: infantry(),
    distance: 8,
  }),
  effects: [{ hook: 'attacks', role: 'weapon', value: 2, when: [{ fact: 'pinned', is: true }] }],
});

const bombs = listRule({
  name: 'Bombs',
  aliases: ['Rockets'],
  searchTerms: ['ground attack', 'weapons firing'],
  text: 'A bombardment by only one or two of these does not reroll its hits.',
  belongsOn: ['WEAPON'],
  related: ['Artillery'],
  source,
  example: bombardment([], {
    attacker: { ...howitzers(), teams: 2, weapons: [{ ...gun('Artillery', 'Bombs'), count: 2, range: 48 }] },
  }),
  effects: [{ hook: 'leastWeapons', role: 'weapon', value: 3 }],
});

const schurzen = listRule({
  name: 'Schürzen',
  text: `Against a weapon of Firepower ${LIGHT_FIREPOWER}+ or 6, this tank's Side armour is at least ${SKIRTED_SIDE}. Flames of War's lists print it as Bazooka Skirts.`,
  belongsOn: ['UNIT'],
  related: ['Bazooka Skirts'],
  source,
  example: attack({
    attacker: infantry({ weapons: [{ ...gun(), antiTank: 10, firepower: 5 }] }),
    target: tanks({ side: 3, rules: ['Schürzen'] }),
    distance: 8,
    facing: 'SIDE',
  }),
  asTarget: {
    armour: ({ weapon: { firepower }, armour, own }) =>
      armour === 'side' && firepower >= LIGHT_FIREPOWER && own < SKIRTED_SIDE ? SKIRTED_SIDE : undefined,
  },
});

export const flamesOfWarRules: readonly Rule[] = [overworked, gyroStabiliser, pinnedRof, bombs, schurzen];
