import { armed, shooting } from '../examples';
import { rule } from '../hooks';

export const paintTheTarget = rule({
  name: 'Paint the Target',
  aliases: ['Paint'],
  searchTerms: ['markerlight', 'spotter', 'designate', 'reroll misses'],
  text: 'The unit may attack to mark and not to harm: each hit puts a Paint token on the target in place of damage. Until the next turn starts, every other unit that attacks that target may reroll one attack die for each token. Rerolling does not use the tokens up.',
  explains: { steps: ['paint'] },
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: armed('Paint the Target'), paint: true }),
  asAttacker: { paints: () => true },
  asWeapon: { paints: () => true },
  always: {
    sharedRerolls: ({ attacker, target: { input } }) => {
      const own = input.paintedBy.find(({ unitId }) => unitId === attacker.input.id)?.tokens ?? 0;
      return input.paintTokens > own ? input.paintTokens - own : undefined;
    },
  },
});
