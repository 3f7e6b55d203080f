import { gunner, shooting, squad } from '../examples';
import { rule } from '../hooks';

export const getDownSir = rule({
  name: 'Get Down Sir',
  searchTerms: ['bodyguard', 'look out sir', 'redirect hits'],
  text: 'When the unit is shot at, its player may pass the hits to one of their Troop units no more than 3" away, which then saves against them.',
  belongsOn: ['UNIT'],
  related: ['Headhunter'],
  example: shooting({ target: { ...gunner(), rules: ['Get Down Sir'] }, nearTarget: [{ ...squad(), role: 'TROOP' }] }),
  effects: [{ hook: 'passesHitsOn', role: 'target' }],
});
