import type { Example } from '../../../engine/kit';
import { army, shooting, squad } from '../examples';
import { rule, type Rule } from '../hooks';
import type { Shot, WeaponClass } from '../types';
import { cavalryShooting, isOf, MOUNTED } from './cavalry';
import { bunkers, pillboxes } from './pillboxes';
import { parachuteUnits } from './set-up';
import { cavalryUnderHighExplosive } from './templates';
import { trenches } from './trenches';

/** What the optional rules say of one family of the core game's weapons. */
interface Family extends Pick<Rule, 'text' | 'related' | 'asWeapon' | 'effects' | 'grants'> {
  readonly example: (name: string) => Example;
}

function atSlit({ shelter }: Shot): boolean {
  return shelter === 'PILLBOX' || shelter === 'BUNKER';
}

function inShockSquad(name: string): Example {
  return army({ entries: [{ points: 90, unit: { ...squad(1, name), models: 8, rules: ['Shock Troops'] } }] });
}

const plunging: Family = {
  text: 'It can hit soldiers in a trench from more than 6 inches away.',
  related: ['Trenches'],
  example: (name) => shooting({ attacker: squad(1, name), shelter: 'TRENCH', distance: 20 }),
  asWeapon: { cannotReach: (_, { cancel }) => cancel(trenches), needsNoSight: () => true },
  effects: [isOf('plunging weapons')],
};

const offTable: Family = {
  ...plunging,
  text: `${plunging.text} It comes from off the table, and needs no \`range\`.`,
  effects: [isOf('plunging weapons'), isOf('off-table weapons')],
};

const saddle: Family = {
  text: 'A rider may fire it after moving.',
  related: ['Cavalry Shooting'],
  example: (name) => shooting({ attacker: { ...squad(5, name), type: 'CAVALRY', moved: true } }),
  asWeapon: { cannotFire: (_, { cancel }) => cancel(cavalryShooting) },
};

const slit: Family = {
  text: 'Against a pillbox or bunker it is used only in contact with a firing slit. It then hits every occupant, and they lose its 4+ save.',
  related: ['Pillboxes', 'Bunkers'],
  example: (name) => shooting({ attacker: squad(1, name), shelter: 'PILLBOX', distance: 0 }),
  asWeapon: {
    cannotReach: (shot) =>
      atSlit(shot) && (shot.shelterDistance ?? shot.distance) !== 0
        ? `${shot.weapon.name} must be used in contact with a slit.`
        : undefined,
    save: (_, { cancel }) => cancel(pillboxes, bunkers),
    hitsAll: (shot) => atSlit(shot) || undefined,
  },
};

const flame: Family = {
  ...slit,
  text: `${slit.text} Elsewhere each hit strikes every model under its template; give their number in \`modelsHit\`.`,
  asWeapon: { ...slit.asWeapon, modelsHit: ({ modelsHit }) => modelsHit },
  effects: [isOf('flame weapons')],
};

const grenade: Family = {
  ...slit,
  text: `${slit.text} One man in a squad may have grenades, or two among shock troops.`,
  effects: [{ hook: 'weaponLimit', role: 'weapon', value: 1, when: isOf('grenades').when }, isOf('grenades')],
};

const light: Family = {
  text: "One of the core game's weapon classes. It may fire in the defender's free round at paratroopers who have just landed.",
  related: [],
  example: (name) =>
    shooting({ attacker: squad(6, name), target: { models: 8, rules: ['Parachute Units'] }, freeRound: true }),
  asWeapon: { cannotReach: (_, { cancel }) => cancel(parachuteUnits) },
};

const explosive: Family = {
  text: 'An h-class weapon, which strikes every model under its templates; give their number in `modelsHit`. Mounted cavalry suffer more from it, and at strength 8h or more it can set off a minefield.',
  related: ['Templates', 'Minefields'],
  example: (name) => shooting({ attacker: squad(1, name), modelsHit: 3 }),
  grants: [cavalryUnderHighExplosive],
  effects: [isOf('h-class weapons')],
  asWeapon: {
    modelsHit: ({ modelsHit }) => modelsHit,
    warning: ({ modelsHit, target: { input } }) => {
      if (modelsHit === undefined && input.models > 1)
        return 'Each h-class hit is counted on one model only: give `modelsHit`, the models under its templates.';
      return (modelsHit ?? 1) > 1 && input.wounds > 1
        ? 'Wounds from templates are pooled, and finish one model before the next. That overstates the models lost if each keeps its own.'
        : undefined;
    },
  },
};

const NOT_MOUNTED = 'A light support weapon cannot be fired from the saddle.';
const lightSupport: Family = {
  text: 'Cavalry fire it only after dismounting.',
  related: ['Cavalry Shooting'],
  example: (name) => shooting({ attacker: { ...squad(1, name), type: 'CAVALRY' } }),
  effects: [{ hook: 'cannotFire', role: 'weapon', reason: NOT_MOUNTED, when: [MOUNTED] }],
};

const pintle: Family = {
  text: 'The only weapon that a vehicle stuck in a trench may fire. It is a machine gun, so shock troops may not have one.',
  related: ['Trenches'],
  example: (name) => shooting({ attacker: { ...squad(1, name), type: 'VEHICLE', stuck: true } }),
  asWeapon: { cannotFire: (_, { cancel }) => cancel(trenches) },
  effects: [isOf('machine guns')],
};

function notForShockTroops(own: WeaponClass): Family {
  return {
    text: 'A squad of shock troops may not have one.',
    related: ['Shock Troops'],
    example: inShockSquad,
    effects: [isOf(own)],
  };
}

/** The family, as weapons that are never mortars, off-board guns or aircraft. */
function direct(family: Family): Family {
  return { ...family, effects: [...(family.effects ?? []), isOf('direct-fire weapons')] };
}

const KINDS: readonly (readonly [Family, string, ...string[]])[] = [
  [explosive, 'High Explosive', 'HE', 'H-class'],
  [direct(light), 'S-class'],
  [direct(light), 'A-class'],
  [plunging, 'Mortar'],
  [offTable, 'Off-board Weapon', 'Off-board', 'Off-board Artillery'],
  [offTable, 'Air Strike'],
  [direct(saddle), 'Carbine'],
  [direct(saddle), 'Sub-machine Gun', 'SMG'],
  [direct(saddle), 'Pistol'],
  [direct(grenade), 'Grenade'],
  [direct(flame), 'Flamethrower', 'Flame'],
  [direct(slit), 'Demolitions', 'Demolition Charge'],
  [lightSupport, 'Light Support Weapon', 'Light Support'],
  [direct(pintle), 'Pintle Machine Gun', 'Pintle MG', 'Pintle'],
  [direct(notForShockTroops('machine guns')), 'Machine Gun', 'MG', 'LMG', 'MMG', 'HMG'],
  [notForShockTroops('heavy weapons'), 'Heavy Weapon'],
];

export const weaponKinds = KINDS.map(([family, name, ...aliases]) =>
  rule({ ...family, name, aliases, belongsOn: ['WEAPON'], example: family.example(name) }),
);
