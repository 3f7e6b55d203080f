import { action } from '../examples';
import { barred, onPage, rule } from '../hooks';
import { horror } from './horror';
import { nationalRules } from './list-national';
import { medic, officer } from './support';
import { fixed } from './weapon-keywords';

export const automaton = rule({
  name: 'Automaton',
  aliases: ['Automata'],
  searchTerms: ['robots', 'automated infantry', 'machines', 'no reactions', 'move and fire fixed weapons'],
  text: 'The unit tests for every order, pinned or not. It cannot assault, go on Ambush or react. It may fire Fixed weapons on an Advance, at the usual -1. Horror does nothing to it, and it gains nothing from medics, officers or national rules. It has no NCO to lose.',
  belongsOn: ['UNIT'],
  related: ['Horror', 'Fixed', 'Medic', 'Officer'],
  source: onPage(82),
  editionNote:
    'Later army data lets Automated Infantry move and fire with no penalty. Umpire keeps the -1 of the 2016 text.',
  example: action({ orderTest: { unit: { models: 3, rules: ['Automaton'] }, order: 'FIRE', officerBonus: 2 } }),
  effects: [
    { hook: 'alwaysTests', role: 'unit' },
    barred('cannotAct', 'ASSAULT', 'Automatons cannot assault.'),
    barred('cannotAct', 'AMBUSH', 'Automatons cannot go on Ambush.'),
    { hook: 'cannotReact', role: 'unit', reason: 'Automatons cannot react.' },
    { hook: 'hasNoNco', role: 'target' },
  ],
  asUnit: {
    voids: () => nationalRules,
    leadership: (_, { cancel }) => cancel(officer),
    dread: (_, { cancel }) => cancel(horror),
  },
  asAttacker: { cannotFire: ({ outOfArc }, { cancel }) => (outOfArc ? undefined : cancel(fixed)) },
  asTarget: { terrifies: (_, { cancel }) => cancel(horror), heal: (_, { cancel }) => cancel(medic) },
});
