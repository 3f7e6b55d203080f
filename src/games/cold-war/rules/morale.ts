import { action, infantry, tanks } from '../examples';
import { rule } from '../hooks';

export const bailedOut = rule({
  name: 'Bailed Out',
  explains: { steps: ['remount', 'remount-reroll'], topics: ['remount'] },
  aliases: ['Remount'],
  searchTerms: ['crew', 'double bail', 'get back in'],
  text: "A tank adds its armour to a die. Above the hit's Anti-tank, nothing happens. Level with it, a passed Firepower test bails the crew out. Below it, a pass destroys the tank and a failure bails it out. A bailed-out tank does nothing until it passes a Remount test in its Starting Step. Bailed out again before that, it tests at once, and is destroyed if it fails.",
  belongsOn: ['SITUATION'],
  example: action({ remount: { unit: tanks({ bailedOut: 2 }) } }),
  always: {
    cannotAct: ({ team }) => (team?.bailed ? 'A bailed-out tank can do nothing until its crew remounts.' : undefined),
  },
});

export const pinnedDown = rule({
  name: 'Pinned Down',
  explains: { steps: ['pinning', 'rally', 'rally-reroll'], topics: ['rally'] },
  aliases: ['Pinned', 'Pinning', 'Rally'],
  searchTerms: ['suppressed', 'five hits', 'unpin'],
  text: 'Five hits in one Shooting Step pin a unit down, saved or not; one of twelve teams or more takes eight, and one hit of a bombardment is enough. Armoured tanks and aircraft are immune. A pinned unit shoots at Moving ROF, and cannot bombard, charge or move nearer to an enemy in sight, until it passes a Rally test in its Starting Step.',
  belongsOn: ['SITUATION'],
  example: action({ rally: { unit: infantry({ pinned: true }) } }),
  always: {
    cannotAct: ({ unit, activity }) =>
      unit.pinned && ['BOMBARD', 'CHARGE'].includes(activity) ? 'A pinned unit cannot bombard or charge.' : undefined,
  },
});

export const lastStandRule = rule({
  name: 'Last Stand',
  explains: { steps: ['last-stand-reroll'], topics: ['formationLastStand'] },
  aliases: ['Good Spirits', 'Formation Last Stand'],
  searchTerms: ['morale check', 'break test', 'run away', 'rout'],
  text: 'A unit is in Good Spirits while none of its teams is destroyed or bailed out, or while it has three infantry teams, two manned tanks or two guns In Command. Otherwise it tests in each of its Starting Steps, and a failure destroys it. A formation with fewer than two units, on the table or in reserve and not counting transports, is destroyed without a roll.',
  belongsOn: ['SITUATION'],
  example: action({ lastStand: { unit: infantry({ teams: 2, teamsLost: 3 }) } }),
});

export const formationCommander = rule({
  name: 'Formation Commander',
  explains: { prompts: ['commander', 'commander-and-tanks'] },
  aliases: ['Commander'],
  searchTerms: ['reroll', 'leadership', 'HQ'],
  text: 'Within 6" (15 cm) and in sight of its commander, a unit rerolls failed Counterattack, Rally and Last Stand tests, and a tank rerolls failed Remount tests, the one for a second bail-out too. Friends do not block that sight, and a bailed-out commander still counts.',
  belongsOn: ['SITUATION'],
  example: action({ rally: { unit: infantry({ pinned: true, nearCommander: true }) } }),
  effects: [{ hook: 'rerollMorale', role: 'always', when: [{ fact: 'near-commander', is: true }] }],
});

export const reserves = rule({
  name: 'Reserves',
  explains: { prompts: ['arrive', 'scatter'] },
  searchTerms: ['reinforcements', 'arrive'],
  text: 'Roll one die in the first Starting Step in which reserves may come, and one more in each that follows. Every 5 or 6 brings on a unit. In a mission, three dice or more bring on at least one.',
  belongsOn: ['SITUATION'],
  example: action({ reserves: { turn: 2 } }),
});
