import { action, carrier, squad } from '../../examples';
import { rule } from '../../hooks';

export const crashers = rule({
  name: 'Crashers',
  searchTerms: ['faction', 'free disembark'],
  text: 'A transport of this faction can disgorge its passengers and still make whatever attack its order allows.',
  belongsOn: ['FACTION', 'UNIT'],
  example: action({
    disgorge: { unit: { ...carrier(), faction: 'Crashers' }, passengers: [squad()], order: 'CHARGE' },
  }),
  effects: [{ hook: 'permits', role: 'unit', when: [{ fact: 'activity', is: 'DISGORGE_FREELY' }] }],
});
