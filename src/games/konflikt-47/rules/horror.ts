import { action, melee } from '../examples';
import { onPage, rule, type Rule } from '../hooks';

const immunity: Pick<Rule, 'asUnit' | 'asTarget'> = {
  asUnit: { dread: (_, { cancel }) => cancel(horror) },
  asTarget: { terrifies: (_, { cancel }) => cancel(horror) },
};

export const horror: Rule = rule({
  name: 'Horror',
  searchTerms: ['fear', 'terror', 'scary', 'monsters', 'strike first', 'morale penalty aura'],
  text: 'Troops that this unit assaults check morale as soon as the assault is declared, and cannot react if they fail. Pass or fail, they shoot and strike only after it has. Every unit within 6" of one of its models, on either side, has -1 morale, and so has the target of its assault at any distance. Horror does nothing to a unit that has it.',
  belongsOn: ['UNIT'],
  source: onPage(84),
  explains: { steps: ['horror-check'], topics: ['horrorCheck'] },
  example: melee({ models: 3, quality: 'VETERAN', rules: ['Horror'] }, { models: 8 }),
  ...immunity,
  effects: [
    { hook: 'terrifies', role: 'attacker' },
    { hook: 'dread', role: 'nearby' },
  ],
  always: { dread: ({ nearHorror }) => nearHorror || undefined, terrifies: ({ declared }) => declared || undefined },
});

export const immuneToHorror = rule({
  name: 'Immune to Horror',
  searchTerms: ['unafraid'],
  text: 'Horror takes nothing from its morale, forces no check on it, and does not make it strike second.',
  belongsOn: ['UNIT'],
  related: ['Horror'],
  source: { title: "Konflikt '47 supplements" },
  example: action({
    orderTest: { unit: { models: 5, pins: 1, rules: ['Immune to Horror'] }, order: 'FIRE', nearHorror: true },
  }),
  ...immunity,
});
