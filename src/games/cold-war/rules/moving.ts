import { objectiveHolders } from '../conventions';
import { action, attack, gun, infantry, moves, tanks } from '../examples';
import { onPage, rule } from '../hooks';

export const dash = rule({
  name: 'Dash',
  explains: { topics: ['TERRAIN_DASH', 'CROSS_COUNTRY_DASH', 'ROAD_DASH'] },
  aliases: ['Terrain Dash', 'Cross-country Dash', 'Road Dash'],
  searchTerms: ['run', 'speed', 'shoot after dashing', 'at the double'],
  text: 'A unit that moves at Tactical speed may still shoot, at Moving ROF. One that dashes may neither shoot nor charge, and stays over 8" (20 cm) from enemies in sight. It uses its Terrain Dash if it crosses terrain, its Cross-country Dash over open ground, and its Road Dash if it never leaves a road. By default it holds no objective until its next turn is over.',
  belongsOn: ['SITUATION'],
  example: attack({ attacker: tanks({ dashed: true, weapons: [gun()] }), target: tanks(), distance: 12 }),
  always: {
    cannotAct({ unit, activity }, { choose }) {
      if (activity === 'HOLD' && (unit.dashed || unit.dashedLastTurn) && !choose(objectiveHolders))
        return 'A unit that dashed holds no objective.';
      return unit.dashed && ['SHOOT', 'SHOOT_UP', 'BOMBARD', 'CHARGE'].includes(activity)
        ? 'A unit that dashed cannot shoot, bombard or charge.'
        : undefined;
    },
  },
});

export const outOfCommand = rule({
  name: 'Out of Command',
  explains: { prompts: ['in-command', 'stragglers'] },
  aliases: ['In Command', 'Command Distance'],
  searchTerms: ['coherency', 'cohesion', 'unit leader'],
  text: 'A team is In Command if it ends its move within 6" (15 cm) of its leader, or 8" (20 cm) in a unit of eight teams or more. Any other takes no movement orders. It stays put, dashes towards its leader, or makes a Tactical move and needs 1 more to hit.',
  belongsOn: ['SITUATION'],
  example: attack({
    attacker: tanks({ moved: true, outOfCommand: true, weapons: [gun()] }),
    target: tanks(),
    distance: 12,
  }),
  always: {
    toHit: ({ attacker, moved }) => (moved && attacker.outOfCommand ? 1 : undefined),
    cannotAct: ({ unit, activity }) =>
      unit.outOfCommand && activity === 'ORDER' ? 'Teams that are Out of Command take no movement orders.' : undefined,
  },
});

export const spearhead = rule({
  name: 'Spearhead',
  searchTerms: ['deployment', 'scout move', 'recon', 'infiltrate', 'forward deploy'],
  text: 'Straight after it is deployed, this unit may move at Tactical or Dash speed, with no movement order. It stays over 8" (20 cm) from every enemy, and over 16" (40 cm) from enemies that are not concealed, from the enemy\'s zone, and from objectives outside its own zone. Friends may then deploy within 8" (20 cm) of its In Command teams, keeping the same distances.',
  belongsOn: ['UNIT'],
  source: onPage(67),
  editionNote:
    "Team Yankee gives no such move to a unit that comes from reserve, or deploys in another Spearhead's extension.",
  example: moves({
    unit: tanks({ rules: ['Spearhead'] }),
    table: { others: [{ side: 'ENEMY', at: { x: 24, y: 36 } }] },
  }),
  effects: [{ hook: 'freeMove', role: 'unit' }],
});

export const mounting = rule({
  name: 'Mounting',
  explains: { prompts: ['dismount'], topics: ['mount', 'dismount', 'DISEMBARK'] },
  aliases: ['Dismounting', 'Mount', 'Dismount'],
  searchTerms: ['embark', 'disembark', 'get in', 'get out', 'transport', 'APC'],
  text: 'Passengers dismount before their vehicle moves, and then make a full move from it. They mount by moving into contact with it. While aboard they cannot be attacked, and neither move, shoot nor fight. Conventions settle whether the vehicle may have moved before they mount, whether they may do both in one turn, and whether dismounting counts as moving.',
  belongsOn: ['SITUATION'],
  related: ['Passengers'],
  example: action({ mount: { unit: infantry(), transport: tanks({ rules: ['Passengers 2'] }) } }),
  always: { cannotAct: ({ unit }) => (unit.mounted ? 'Passengers must dismount first.' : undefined) },
});

export const crossCheckRule = rule({
  name: 'Cross Check',
  explains: { prompts: ['teams-crossing'] },
  aliases: ['Cross'],
  searchTerms: ['difficult terrain', 'bog check', 'stuck'],
  text: 'A team rolls its Cross number for each piece of difficult terrain that it moves in. A failure ends its move there, and has no other effect.',
  belongsOn: ['SITUATION'],
  example: action({ crossCheck: { unit: tanks() } }),
});
