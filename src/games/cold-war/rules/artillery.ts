import { bombardment, howitzers, infantry } from '../examples';
import { only, rule, TEAM_YANKEE } from '../hooks';
import { hasMoved, onFoot } from '../unit';

export const artillery = rule({
  name: 'Artillery',
  aliases: ['Bombardment'],
  searchTerms: ['arty', 'indirect fire', 'barrage'],
  text: 'A battery that has not moved and is not pinned down may bombard a 6" (15 cm) square that is over 4" (10 cm) from friends. It has three attempts to range in on the worse Skill of battery and spotter, needing 1 more over terrain or smoke and 1 more at night. Roll to hit for each team under the template, needing 1 more for each failed attempt. One or two weapons reroll hits; five or more reroll misses. Tanks save on Top armour, and one hit pins.',
  belongsOn: ['WEAPON'],
  related: ['Salvo', 'Repeat Bombardment', 'Observer', 'Smoke Bombardment'],
  example: bombardment(['Artillery']),
  asWeapon: { template: () => ({ side: 6, clearOfFriends: 4, salvo: false }) },
  always: {
    cannotAct: ({ unit, activity }) =>
      activity === 'BOMBARD' && unit.type !== 'AIRCRAFT' && hasMoved(unit)
        ? 'A team that moved cannot bombard.'
        : undefined,
  },
});

export const salvo = rule({
  name: 'Salvo',
  searchTerms: ['rocket launcher', 'large template', 'barrage'],
  text: 'This weapon bombards as Artillery does, with a 10" (25 cm) square that must be over 6" (15 cm) from friends.',
  belongsOn: ['WEAPON'],
  example: bombardment(['Salvo']),
  asWeapon: { template: () => ({ side: 10, clearOfFriends: 6, salvo: true }) },
});

export const repeatBombardment = rule({
  name: 'Repeat Bombardment',
  searchTerms: ['ranged in marker', 'reroll saves', 'same aiming point'],
  text: 'A battery that fires again at its aiming point is ranged in as if on the first attempt. It needs a spotter, and 1 more to hit if that spotter cannot see the point. Infantry and guns reroll the saves that they pass.',
  belongsOn: ['SITUATION'],
  example: bombardment(['Artillery'], { repeat: true }),
  always: { rerollSaves: ({ by, target }) => only(by === 'REPEAT' && onFoot(target)) },
});

export const observer = rule({
  name: 'Observer',
  searchTerms: ['spotter', 'forward observer', 'range in'],
  text: 'When this team spots, ranging in needs 1 less.',
  belongsOn: ['UNIT'],
  source: TEAM_YANKEE,
  example: bombardment([], { attacker: howitzers('Artillery'), spotter: infantry({ teams: 1, rules: ['Observer'] }) }),
  effects: [{ hook: 'test', role: 'unit', value: -1, when: [{ fact: 'test', is: 'RANGE_IN' }] }],
});
