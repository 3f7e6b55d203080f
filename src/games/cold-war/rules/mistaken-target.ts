import { badInput } from '../../../engine/core/refusal';
import { type Allocation, teamsCalled } from '../damage/allocation';
import { gunfire, tanks } from '../examples';
import { type Referee, rule, type Team } from '../hooks';
import { against } from '../rolls';
import type { Unit } from '../unit';

export const mistakenTarget = rule({
  name: 'Mistaken Target',
  searchTerms: ['swap hits', 'hit allocation', 'protect the leader', 'sniping'],
  text: 'The first hit goes on the team aimed at, and the rest are shared evenly among like teams within 6" (15 cm) of it. The defender may then roll a die, and on a 3 or more swaps the hits of two teams. It cannot within 4" (10 cm) of the shooter, or 8" (20 cm) for tanks, nor against defensive fire or a bombardment.',
  belongsOn: ['SITUATION'],
  example: gunfire([], {
    target: tanks({
      teamTypes: [
        { name: 'Leader', count: 1 },
        { name: 'Wingman', count: 2, front: 13 },
      ],
    }),
    aimAt: 'Leader',
    mistakenFor: 'Wingman',
  }),
});

/** The team that was aimed at changes places with the last of those named, which has the fewest hits. */
export function mistake(
  name: string | undefined,
  distance: number,
  target: Unit,
  teams: readonly Team[],
  referee: Referee,
): Allocation['swap'] {
  if (name === undefined) return undefined;
  const called = teamsCalled(name, target, 'mistakenFor');
  const other = teams.slice(1).findLast((team) => called.includes(team));
  if (!other) throw badInput('mistakenFor', 'name a team that can take hits, other than the one aimed at');
  referee.cite(mistakenTarget);
  const tooClose = target.card.type === 'TANK' || target.card.type === 'UNARMOURED_TANK' ? 8 : 4;
  if (distance <= tooClose) {
    referee.warn(`No target is mistaken within ${referee.length(tooClose)}, so no hits are swapped.`);
    return undefined;
  }
  const text = `Roll for Mistaken Target: a pass swaps the hits of the team aimed at with those of ${other.name}.`;
  return { test: against(3, { key: 'mistaken-target', text, roller: target.path }, referee), with: other };
}
