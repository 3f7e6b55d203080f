import { holds, type SpecialRule } from '../../../engine/kit';
import { ability, checkThrow } from '../actions/ability';
import type { Action } from '../actions/action';
import { withoutEffects } from '../effects';
import { actionExample, attackExample, squadOf } from '../examples';
import { CruxEuropaReachInput } from '../inputs/actions';
import type { CruxEuropaMarker } from '../inputs/details';
import { rule } from '../hooks';
import type { Profile } from '../weapons';
import { stealth } from './stealth';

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

/** Firing one gives a unit in Stealth away, as any shot does. */
function firing(key: string, grenade: SpecialRule, marker: CruxEuropaMarker, summary: string): Action {
  const terms = {
    key,
    input: CruxEuropaReachInput,
    rule: grenade,
    supplied: true,
    description: `${grenade.name}: fire one.`,
  };
  return ability(terms, (given, doing) => {
    const { squad, referee } = doing;
    checkThrow(given, doing);
    if (!holds(squad.effects, stealth)) return { summary, details: { marker } };
    referee.cite(stealth);
    return {
      unit: withoutEffects(squad.unit, [stealth], referee),
      summary: `${summary} Firing ends the unit's Stealth.`,
      details: { marker },
    };
  });
}

export const fireSmoke = firing(
  'fireSmoke',
  smokeGrenade,
  { kind: 'SMOKE', radius: 1, startsOnTurn: 1, endsOnTurn: 2 },
  "Smoke spreads 1 hex from where it lands, from the start of the enemy's turn to the end of this side's next.",
);

export const fireFlare = firing(
  'fireFlare',
  flareGrenade,
  { kind: 'FLARE', radius: 2 },
  'The flare reveals about 2 hexes around where it lands.',
);
