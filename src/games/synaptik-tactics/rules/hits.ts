import { armed, gunner, shooting } from '../examples';
import { rule } from '../points';

// Rules that act on the attack roll.

const ap = rule({
  name: 'AP',
  aliases: ['Armor Piercing'],
  searchTerms: ['critical', 'exploding', 'double hits'],
  text: 'An attack die that shows 8 or more scores two hits. A D6 can never do so.',
  belongsOn: ['WEAPON'],
  related: ['Heavy Armor'],
  example: shooting({ attacker: gunner('AP'), band: 'HOT' }),
  asWeapon: { doubleHitOn: ({ sides }) => (sides >= 8 ? 8 : undefined) },
});

export const repeating = rule({
  name: 'Repeating',
  searchTerms: ['reroll misses', 'reroll hits', 'twin-linked'],
  text: "Each of the weapon's attack dice that misses is rerolled. No die is rerolled twice, so the second result stands.",
  belongsOn: ['WEAPON'],
  related: ['Khalifate', 'Paint the Target'],
  example: shooting({ attacker: gunner('Repeating') }),
  asWeapon: { rerollsMisses: () => true },
});

const paintTheTarget = rule({
  name: 'Paint the Target',
  aliases: ['Paint'],
  searchTerms: ['markerlight', 'spotter', 'designate', 'reroll misses'],
  text: 'The unit may attack to mark and not to harm: each hit puts a Paint token on the target and does nothing else. Until the next turn starts, every other unit that attacks that target may reroll one attack die for each token. Rerolling does not use the tokens up.',
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: armed('Paint the Target'), paint: true }),
  asAttacker: { paints: () => true },
  asWeapon: { paints: () => true },
  always: {
    sharedRerolls: ({ attacker, target: { card } }) => {
      const own = card.paintedBy.find(({ unitId }) => unitId === attacker.card.id)?.tokens ?? 0;
      return card.paintTokens > own ? card.paintTokens - own : undefined;
    },
  },
});

const suppressing = rule({
  name: 'Suppressing',
  aliases: ['Suppression'],
  searchTerms: ['pinning', 'suppressive fire', 'markers'],
  text: 'Every hit from the weapon, saved or not, puts a suppression marker on the unit that takes it. When a unit with markers attacks, each marker cancels one of its hits and is then removed.',
  belongsOn: ['WEAPON'],
  related: ['Warhounds'],
  example: shooting({ attacker: gunner('Suppressing') }),
  asWeapon: { marks: () => true },
  always: { losesHits: ({ mayHaveMarkers }) => mayHaveMarkers || undefined },
});

export const hitRules = [ap, repeating, paintTheTarget, suppressing];
