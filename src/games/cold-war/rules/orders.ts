import { orderTiming } from '../conventions';
import { action, infantry, tanks } from '../examples';
import { bars, rule } from '../hooks';

export const blitz = rule({
  name: 'Blitz',
  aliases: ['Blitz Move'],
  searchTerms: ['movement order', 'pop up'],
  text: 'A movement order, given before moving: test Skill. On a pass the unit moves 4" (10 cm), and keeps its Halted ROF unless it goes on to make a Tactical move. On a failure it counts as having moved and needs 1 more to hit. It cannot Dash or bombard either way.',
  belongsOn: ['SITUATION'],
  example: action({ blitz: { unit: tanks() } }),
  always: {
    cannotAct: ({ unit, activity }) =>
      unit.order === 'BLITZ' && ['DASH', 'BOMBARD'].includes(activity)
        ? 'A unit cannot Dash or bombard after a Blitz order.'
        : undefined,
    // It is the penalty for moving Out of Command, which is not taken twice.
    toHit: ({ attacker, moved }) =>
      moved && attacker.order === 'BLITZ' && attacker.orderFailed && !attacker.outOfCommand ? 1 : undefined,
  },
});

export const shootAndScoot = rule({
  name: 'Shoot and Scoot',
  searchTerms: ['movement order', 'fire and move'],
  text: 'A movement order, given in the Assault Step to a unit that did not move: test Skill. On a pass it moves 4" (10 cm). Pass or fail, it neither shoots nor charges afterwards.',
  belongsOn: ['SITUATION'],
  example: action({ shootAndScoot: { unit: tanks({ shot: true }) } }),
  effects: (['SHOOT', 'SHOOT_UP', 'BOMBARD', 'CHARGE'] as const).map((activity) =>
    bars(activity, "Shoot and Scoot ends the unit's turn.", { fact: 'order', is: 'SHOOT_AND_SCOOT' }),
  ),
});

export const followMe = rule({
  name: 'Follow Me',
  searchTerms: ['movement order', 'extra move'],
  text: 'A movement order, given once the unit has made any move that it wants to: test Courage. On a pass the unit goes a further 4" (10 cm) straight ahead. Pass or fail, it cannot shoot this turn.',
  belongsOn: ['SITUATION'],
  example: action({ followMe: { unit: tanks({ moved: true }) } }),
  always: {
    cannotAct({ unit, activity }, { choose }) {
      if (unit.order !== 'FOLLOW_ME') return undefined;
      if (['SHOOT', 'SHOOT_UP', 'BOMBARD'].includes(activity)) return 'A unit cannot shoot after Follow Me.';
      return activity === 'SET_OFF' && choose(orderTiming) ? "Follow Me ends the unit's move." : undefined;
    },
  },
});

export const crossHere = rule({
  name: 'Cross Here',
  searchTerms: ['movement order', 'difficult terrain'],
  text: 'A movement order, given before moving, with no test. Cross checks are 1 easier within 6" (15 cm) of where the leader crosses. The unit cannot shoot this turn.',
  belongsOn: ['SITUATION'],
  related: ['Cross Check'],
  example: action({ crossHere: { unit: tanks() } }),
  always: {
    cannotAct: ({ unit, activity }) =>
      unit.order === 'CROSS_HERE' && ['SHOOT', 'SHOOT_UP', 'BOMBARD'].includes(activity)
        ? 'A unit cannot shoot after Cross Here.'
        : undefined,
    test: ({ test, unit }) => (test === 'CROSS' && unit.order === 'CROSS_HERE' ? -1 : undefined),
  },
});

export const digIn = rule({
  name: 'Dig In',
  aliases: ['Foxholes'],
  searchTerms: ['movement order', 'entrench'],
  text: 'A movement order for infantry and guns, in place of moving: test Skill. On a pass they have foxholes, which conceal them and are bulletproof. Pass or fail, they shoot at Moving ROF, cannot bombard or charge, and have Gone to Ground if they hold their fire.',
  belongsOn: ['SITUATION'],
  example: action({ digIn: { unit: infantry() } }),
  always: {
    cannotAct: ({ unit, activity }) =>
      unit.order === 'DIG_IN' && ['MOVE', 'BOMBARD', 'CHARGE'].includes(activity)
        ? 'A unit that tried to dig in cannot move or bombard.'
        : undefined,
  },
});
