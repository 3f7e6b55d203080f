import { holds, takes } from '../../../rulebook';
import { armed, gunner, melee } from '../examples';
import { rule } from '../points';
import { vehicle } from './moving';

// Rules that act in a melee or after it.

const consume = rule({
  name: 'Consume',
  value: takes.whole(1, 99),
  searchTerms: ['grow', 'zombie', 'add models', 'devour'],
  text: 'Winning a melee adds X models to the unit, which can never pass double the size that it started at. Beating a Vehicle adds none.',
  belongsOn: ['UNIT'],
  related: ['Feeding', 'Vehicle'],
  example: melee({ attacker: armed('Consume (2)') }),
  asUnit: { gainsModels: (foe, { keyword }) => (holds(foe.keywords, vehicle) ? undefined : keyword.amount) },
});

const feeding = rule({
  name: 'Feeding',
  searchTerms: ['lifesteal', 'vampire', 'regenerate', 'heal'],
  text: 'After a melee the unit heals one wound for each that it dealt, never passing its full number. Wounds dealt to a Vehicle heal nothing.',
  belongsOn: ['UNIT'],
  related: ['Vehicle'],
  example: melee({ attacker: { ...gunner(), wounds: 6, woundsTaken: 2, rules: ['Feeding'] } }),
  asUnit: { feedsOn: (foe) => (holds(foe.keywords, vehicle) ? undefined : true) },
});

const hitAndRun = rule({
  name: 'Hit and Run',
  value: takes.whole(1, 99),
  searchTerms: ['shoot and scoot', 'move after shooting', 'skirmish'],
  text: 'Straight after shooting, the unit may move as far as X inches. In a melee it adds X dice to its saves.',
  belongsOn: ['UNIT'],
  example: melee({ target: armed('Hit and Run (2)') }),
  asAttacker: { moveAfterShooting: (_, { keyword }) => keyword.amount },
  asTarget: { extraSaves: (fight, { keyword }) => (fight.melee ? keyword.amount : undefined) },
});

export const meleeRules = [consume, feeding, hitAndRun];
