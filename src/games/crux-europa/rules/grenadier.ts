import { holds, type SpecialRule } from '../../../engine/kit';
import { ability, checkThrow } from '../actions/ability';
import type { CruxAction } from '../actions/action';
import { actionExample, attackExample, squadOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaReachInput } from '../inputs/actions';
import type { CruxEuropaMarker } from '../inputs/details';
import type { Profile } from '../types';
import { withoutEffects } from '../unit';
import { stealth } from './stealth';
import { indirect } from './weapon-properties';

export const launcher = rule({
  name: 'Launcher',
  aliases: ['Grenade Launcher'],
  searchTerms: ['grenadier', 'splash', 'blast'],
  text: 'Aim at a hex. Roll at rating 7 against a unit in it, and then at rating 6 against each unit within 1 hex, that one included. Each hit deals 1 damage, so the unit in the middle can take 2. It is Indirect, and holds one round: reload it after each shot.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Smoke Grenade', 'Flare Grenade', 'Area of Effect'],
  grants: [indirect],
  profile: { rating: 7, damage: 1, area: true, radius: 1, magazine: 1, breech: 'launcher' },
  example: attackExample({
    attacker: squadOf(2, 1, { weapons: [{ count: 1, range: 6, rules: ['Launcher'] }] }),
    others: [{ unit: squadOf(2, 1.5), fromImpact: 1 }],
  }),
  asWeapon: {
    hitProfiles: ({ plain, fromImpact }) => [
      ...(fromImpact === 0 ? [{ ...plain, part: 'each direct shot' }] : []),
      { ...plain, rating: 6, part: 'each blast' },
    ],
  },
});

const profile: Profile = { harmless: true, breech: 'launcher', magazine: 1, reloads: 0 };

export const smokeGrenade = rule({
  name: 'Smoke Grenade',
  explains: { topics: ['fireSmoke'], prompts: ['smoke'] },
  aliases: ['Specialty Ammo', 'Smoke'],
  searchTerms: ['smokescreen', 'obscure', 'concealment'],
  text: "Each Grenadier has one smoke round and one flare, and must say which he loads. Smoke spreads 1 hex from where it lands. From the start of the enemy's turn until the firing side's next turn is over, shooting through it is at -2.",
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Flare Grenade'],
  profile,
  example: attackExample({ throughSmoke: true }),
  always: {
    toHit: ({ ranged, weapon, attack, exposure }) =>
      ranged && (exposure.throughSmoke || (weapon.area && attack.throughSmoke)) ? -2 : undefined,
  },
});

export const flareGrenade = rule({
  name: 'Flare Grenade',
  explains: { topics: ['fireFlare'] },
  aliases: ['Flare'],
  searchTerms: ['illumination', 'fog of war', 'reveal', 'specialty ammo'],
  text: 'Each Grenadier has one flare, and must say that he is loading it. It lifts the fog of war for about 2 hexes around where it lands. A mission may give it other uses.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile,
  example: actionExample({ fireFlare: { unit: squadOf(2, 1, { weapons: [{ count: 2, rules: ['Flare Grenade'] }] }) } }),
});

/** Firing one gives a unit in Stealth away, as any shot does. */
function firing(grenade: SpecialRule, marker: CruxEuropaMarker, summary: string): CruxAction {
  const terms = {
    input: CruxEuropaReachInput,
    rule: grenade,
    supplied: true,
    description: `${grenade.name}: fire one.`,
  };
  return ability(terms, (given, use) => {
    const { unit, referee } = use;
    checkThrow(given, use);
    if (!holds(unit.effects, stealth)) return { summary, details: { marker } };
    referee.cite(stealth);
    return {
      unit: withoutEffects(unit.input, [stealth], referee),
      summary: `${summary} Firing ends the unit's Stealth.`,
      details: { marker },
    };
  });
}

export const fireSmoke = firing(
  smokeGrenade,
  { kind: 'SMOKE', radius: 1, startsOnTurn: 1, endsOnTurn: 2 },
  "Smoke spreads 1 hex from where it lands, from the start of the enemy's turn to the end of this side's next.",
);

export const fireFlare = firing(
  flareGrenade,
  { kind: 'FLARE', radius: 2 },
  'The flare reveals about 2 hexes around where it lands.',
);
