import { ability, checkThrow } from '../actions/ability';
import { actionExample, attackExample, squadOf } from '../examples';
import { CruxEuropaReachInput } from '../inputs/actions';
import { rule } from '../points';
import type { Profile } from '../weapons';

const profile: Profile = { harmless: true, breech: 'launcher', magazine: 1, reloads: 0 };

export const smokeGrenade = rule({
  name: 'Smoke Grenade',
  aliases: ['Specialty Ammo', 'Smoke'],
  searchTerms: ['smokescreen', 'obscure', 'concealment'],
  text: "Each Grenadier has one smoke round and one flare, and must say which he loads. Smoke spreads 1 hex from where it lands. From the start of the enemy's turn until the firing side's next turn is over, shooting through it is at -2.",
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Flare Grenade'],
  profile,
  example: attackExample({ throughSmoke: true }),
  always: {
    toHit: ({ shot, weapon, attack, exposure }) =>
      shot && (exposure.throughSmoke || (weapon.area && attack.throughSmoke)) ? -2 : undefined,
  },
});

export const flareGrenade = rule({
  name: 'Flare Grenade',
  aliases: ['Flare'],
  searchTerms: ['illumination', 'fog of war', 'reveal', 'specialty ammo'],
  text: 'Each Grenadier has one flare, and must say that he is loading it. It lifts the fog of war for about 2 hexes around where it lands. A mission may give it other uses.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile,
  example: actionExample({ fireFlare: { unit: squadOf(2, 1, { weapons: [{ count: 2, rules: ['Flare Grenade'] }] }) } }),
});

const grenade = { input: CruxEuropaReachInput, supplied: true };

export const fireSmoke = ability(
  { ...grenade, key: 'fireSmoke', rule: smokeGrenade, description: 'Fire a smoke grenade.' },
  (given, doing) => {
    checkThrow(given, doing);
    return {
      summary:
        "Smoke spreads 1 hex from where it lands, from the start of the enemy's turn to the end of this side's next.",
      details: { marker: { kind: 'SMOKE', radius: 1, startsOnTurn: 1, endsOnTurn: 2 } },
    };
  },
);

export const fireFlare = ability(
  { ...grenade, key: 'fireFlare', rule: flareGrenade, description: 'Fire a flare.' },
  (given, doing) => {
    checkThrow(given, doing);
    return {
      summary: 'The flare reveals about 2 hexes around where it lands.',
      details: { marker: { kind: 'FLARE', radius: 2 } },
    };
  },
);
