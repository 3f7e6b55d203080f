import { holds } from '../../../engine/kit';
import { riddenDown } from '../conventions';
import { actionExample, melee, moves, shooting, squad } from '../examples';
import { rule, type Rule } from '../hooks';
import type { WeaponClass } from '../types';
import { isMounted } from '../unit';

export const MOUNTED = { fact: 'type', is: 'CAVALRY' };

/** The row that makes a weapon one of a class. */
export const isOf = (is: WeaponClass): NonNullable<Rule['effects']>[number] => ({
  hook: 'countsAs',
  role: 'weapon',
  when: [{ fact: 'class', is }],
});

export const cavalryPriority = rule({
  name: 'Cavalry Priority',
  searchTerms: ['initiative', 'who goes first', 'priority roll', 'squadron'],
  text: 'A player adds 1 to the roll for priority while one of his cavalry squadrons still has 51% or more of its models. Further squadrons add nothing.',
  belongsOn: ['SITUATION'],
  example: actionExample({ priorityRoll: { own: [{ type: 'CAVALRY', models: 6, startingModels: 10 }] } }),
});

export const cavalryMovement = rule({
  name: 'Cavalry Movement',
  aliases: ['Cavalry'],
  searchTerms: ['horses', 'mounted', 'dismount', 'speed', 'charge range', 'cohesion'],
  text: 'Cavalry move 10 inches, or 12 along a road and 4 in difficult ground, keeping within 2 inches of each other. They charge 12 inches. Dismounting takes their whole move and their shooting, and makes them infantry for the rest of the game.',
  explains: { topics: ['dismount'] },
  belongsOn: ['SITUATION'],
  related: ['Cavalry Shooting', 'Cavalry in Combat', 'Cavalry Priority'],
  example: moves({ type: 'CAVALRY', models: 5 }),
  effects: [
    { hook: 'cohesion', role: 'always', value: 2, when: [MOUNTED] },
    { hook: 'chargeRange', role: 'always', value: 12, when: [MOUNTED] },
  ],
  always: {
    speeds: (unit) => (isMounted(unit) ? { open: 10, road: 12, rough: 4 } : undefined),

    cannotAct: ({ unit, activity }) =>
      unit.input.spentOn === 'DISMOUNTING' && (activity === 'MOVE' || activity === 'SHOOT' || activity === 'CHARGE')
        ? "Dismounting takes the unit's move and its shooting."
        : undefined,
  },
});

export const cavalryShooting = rule({
  name: 'Cavalry Shooting',
  searchTerms: ['half range', 'mounted fire', 'from the saddle', 'move and fire'],
  text: 'From the saddle every weapon has half its range. A rider who moves in the same turn may fire only a carbine, a sub-machine gun or a pistol, and a light support weapon fires only on foot. A horse and its rider are one model.',
  belongsOn: ['SITUATION'],
  example: shooting({ attacker: { ...squad(5), type: 'CAVALRY' }, distance: 12 }),
  effects: [{ hook: 'range', role: 'always', value: 0.5, when: [MOUNTED] }],
  always: {
    cannotAct: ({ unit, activity }) =>
      activity === 'MOVE' && unit.input.shotHalted
        ? 'Riders both move and shoot only with a Carbine, Sub-machine Gun or Pistol.'
        : undefined,
    cannotFire: ({ unit }) =>
      isMounted(unit) && unit.input.moved
        ? 'After moving, riders fire only a Carbine, Sub-machine Gun or Pistol.'
        : undefined,
  },
});

export const cavalryInCombat = rule({
  name: 'Cavalry in Combat',
  searchTerms: ['double attacks', 'hth', 'hand to hand', 'melee', 'cavalry charge'],
  text: 'A mounted model has twice its usual number of attacks in a melee, whichever side charged.',
  belongsOn: ['SITUATION'],
  related: ['Lances', 'Sabre', 'Disrupt Formation'],
  example: melee({ type: 'CAVALRY', models: 5 }),
  always: { attacks: ({ unit }) => (isMounted(unit) ? 2 * unit.input.attacks : undefined) },
});

export const lances = rule({
  name: 'Lances',
  aliases: ['Lancers'],
  searchTerms: ['second rank', 'two ranks', 'support', 'spear', 'uhlans'],
  text: 'A rider with a lance may fight from the second rank, behind a comrade whose base he touches. He never has more than 1 attack. One who also has a sabre picks one of the two each turn.',
  explains: { prompts: ['hand-weapon'] },
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Sabre'],
  example: melee({ type: 'CAVALRY', models: 8, rules: ['Lances'] }),
  effects: [isOf('hand weapons'), { hook: 'attacks', role: 'weapon', value: 1 }],
  asWeapon: { secondRank: (spare) => (spare > 0 ? spare : undefined) },
});

export const sabre = rule({
  name: 'Sabre',
  searchTerms: ['sword'],
  text: "A rider's ordinary hand weapon: he keeps his doubled attacks, and fights only from the front rank. It matters as the other choice of a rider who has a lance.",
  belongsOn: ['UNIT', 'WEAPON'],
  example: melee({ type: 'CAVALRY', models: 5, rules: ['Lances', 'Sabre'] }, { using: ['Sabre'] }),
  effects: [isOf('hand weapons')],
});

export const disruption = rule({
  name: 'Disrupt Formation',
  searchTerms: ['ride through', 'ride down', 'trample', 'knocked down', 'cavalry charge'],
  text: 'Charging cavalry may ride through infantry and not fight them. The charge is made as usual; after contact the riders may go on for D6 inches. Lay the infantry down: they get up in the next turn, and do not fight in it.',
  explains: { topics: ['RIDE_ON'] },
  belongsOn: ['SITUATION'],
  example: actionExample({
    disruptFormation: { unit: { type: 'CAVALRY', models: 5 }, target: { models: 8 }, distance: 9 },
  }),
  always: {
    cannotAct: ({ unit: { input }, activity }, { chooseIfItMatters }) => {
      if (input.spentOn === 'DISRUPTING' && activity === 'CHARGE')
        return 'The riders have disrupted a formation in place of fighting.';
      if (input.disruptedTurns === 0 || activity === 'CHARGE') return undefined;
      if (activity === 'FIGHT') return 'Infantry who have been ridden down do not fight.';
      return chooseIfItMatters(riddenDown, (lying) => lying(input.disruptedTurns))
        ? 'The men have been ridden down, and have not got up.'
        : undefined;
    },
  },
});

export const horseCaissons: Rule = rule({
  name: 'Horse Caissons',
  aliases: ['Caissons'],
  searchTerms: ['limber', 'wagon', 'horse-drawn', 'tow', 'transport'],
  text: 'A caisson is a transport that moves only with its load mounted up. Whoever shoots at it names the horses, which have the lower defence but are at -1 to hit, or the wagon. One wound on either puts an end to the whole team.',
  explains: { prompts: ['aim-at'] },
  belongsOn: ['UNIT'],
  example: shooting({ target: { type: 'VEHICLE', models: 1, rules: ['Horse Caissons'] }, aimAt: 'HORSE' }),
  asUnit: {
    moveWarning: ({ input }) =>
      input.cargoMounted === undefined
        ? 'The load is taken to be mounted up: set `unit.cargoMounted` if it is not.'
        : undefined,
    cannotAct: ({ unit, activity }) =>
      activity === 'MOVE' && unit.input.cargoMounted === false
        ? 'A caisson moves only with its load mounted up.'
        : undefined,
  },
  always: {
    warning: ({ aimAt, target }) =>
      aimAt && !holds(target.keywords, horseCaissons)
        ? '`aimAt` plays no part, as the target is no caisson.'
        : undefined,
  },
  effects: [{ hook: 'toHit', role: 'target', value: -1, when: [{ fact: 'aim-at', is: 'HORSE' }] }],
  asTarget: {
    woundSlays: () => 'UNIT',
    warning: ({ kind, aimAt, target }) => {
      if (target.input.models > 1)
        return 'The target is taken to be one team, which one wound destroys: send each caisson as a unit of its own.';
      return kind === 'MELEE' || aimAt
        ? undefined
        : 'The shots are taken to be at the wagon: set `aimAt` to name the horses.';
    },
  },
});
