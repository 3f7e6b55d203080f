import { gunner, shooting } from '../examples';
import { rule } from '../hooks';

export const suppressing = rule({
  name: 'Suppressing',
  aliases: ['Suppression'],
  searchTerms: ['pinning', 'suppressive fire', 'markers'],
  text: 'Every hit from the weapon puts a suppression marker on the unit that takes it (see the convention suppressing-hits). When a unit with markers attacks, each marker cancels one of its hits and is then removed.',
  explains: { steps: ['suppression'] },
  belongsOn: ['WEAPON'],
  related: ['Warhounds'],
  example: shooting({ attacker: gunner('Suppressing') }),
  effects: [{ hook: 'marks', role: 'weapon' }],
  always: { losesHits: ({ mayHaveMarkers }) => mayHaveMarkers || undefined },
});
