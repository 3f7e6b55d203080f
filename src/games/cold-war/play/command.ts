import { type Base, gapBetween } from '../../../engine/board/plane';
import { LIMITS } from '../../../engine/core/limits';
import { groupBy, itemAt } from '../../../engine/core/lists';
import {
  about,
  askFact,
  figure,
  knownFact,
  matters,
  type Request,
  resolve,
  sees,
  standing,
} from '../../../engine/play';
import { inGoodSpirits } from '../actions/morale';
import { commandDistance } from '../movement/speeds';
import { judged, ruleOn } from './figures';
import { losingVehicles } from './transport';
import type { Match, Played } from './types';
import { activeBases, destroy, isTransport, parsed } from './units';

export const COMMANDER_REACH = 6;

/** How far a measured distance may be out, since places are rounded. */
export const LEEWAY = 0.02;

interface Help {
  /** It is the bailed-out tank that must be near, and not the unit's leader. */
  readonly forRemount?: boolean;
  /** The ruling with and without a commander. If they are alike, nothing is settled. */
  readonly request?: (nearCommander: boolean) => Request;
}

function isNear(match: Match, unit: Played, commander: Played, forRemount: boolean): boolean {
  if (standing(match, commander) === standing(match, unit)) return true;
  if (match.measured) {
    const { bases, input } = standing(match, unit);
    const helped = forRemount ? bases.slice(-input.bailedOut) : bases.slice(0, 1);
    // A commander's own base is the first of his unit's.
    const from = standing(match, commander).bases[0];
    return (
      from !== undefined &&
      helped.some((to) => gapBetween(from, to) <= COMMANDER_REACH && sees(match, commander, unit, { from, to }))
    );
  }
  const whom = forRemount ? 'the tanks' : 'the leader';
  const text = `Is ${commander.name} within ${match.referee.length(COMMANDER_REACH)} of ${whom} of ${unit.name}, and in sight?`;
  const key = forRemount ? 'commander-and-tanks' : 'commander';
  return (
    askFact(match, { player: unit.player, key, text, about: [unit, commander], answers: { NO: 'No', YES: 'Yes' } }) ===
    'YES'
  );
}

/** Settles whether the unit is near its Formation Commander, before a test that he lets it reroll. */
export function findCommander(match: Match, unit: Played, { forRemount = false, request }: Help = {}): void {
  const commanders = match.units.filter(
    ({ player, input }) => player === unit.player && input.commander && input.formation === unit.input.formation,
  );
  if (commanders.length === 0) return;
  const present = commanders.filter((commander) => commander.inGame && standing(match, commander).onTable);
  if (!match.measured && present.length > 0 && request && !matters(match, request(false), request(true))) return;
  const nearCommander = present.some((commander) => isNear(match, unit, commander, forRemount));
  if (nearCommander !== unit.input.nearCommander) match.update(unit, { nearCommander });
}

/** On a measured table the first base is the leader. */
export function isInCommand({ bases, input }: Played, base: Base): boolean {
  return gapBetween(base, itemAt(bases, 0)) <= commandDistance(input) + LEEWAY;
}

/** How many of the teams that can act are In Command. */
export function teamsInCommand(match: Match, unit: Played): number {
  const { input, notes } = unit;
  const [active, within] = [input.teams - input.bailedOut, commandDistance(input)];
  if (match.measured && unit.onTable) return activeBases(unit).filter((base) => isInCommand(unit, base)).length;
  if (active < 2 || !unit.onTable) return active;
  const text = `Is every team of ${unit.name} within ${match.referee.length(within)} of its leader?`;
  const fact = { player: unit.player, key: 'in-command', text, about: [unit], answers: { YES: 'Yes', NO: 'No' } };
  if (knownFact(match, fact) === undefined) notes.set('stragglers', undefined);
  if (askFact(match, fact) === 'YES') return active;
  const asked = about(unit, 'stragglers', `How many teams of ${unit.name} are further away?`);
  return Math.max(1, active - figure(match, asked, { least: 1, most: active - 1, whole: true }, notes));
}

/** The units that count for each of a player's formations. In a mission, a force that names none is one formation. */
export function formationsOf(match: Match, player: string, inMission: boolean): Played[][] {
  const own = match.units.filter((unit) => unit.player === player);
  const named = own.filter(({ input }) => input.formation !== undefined);
  const members = named.length > 0 || !inMission ? named : own;
  return [...groupBy(members, ({ input }) => input.formation).values()];
}

/** A formation that has lost a unit takes its Last Stand, and its transports go with it. */
export function formationLastStands(match: Match, player: string, inMission: boolean): void {
  for (const members of formationsOf(match, player, inMission)) {
    const left = members.filter(({ inGame }) => inGame);
    if (left.length === members.length || left.length === 0) continue;
    const counting = left.filter((unit) => unit.input.commander || !isTransport(match, unit));
    const request = { action: 'formationLastStand', input: { units: counting.slice(0, LIMITS.units) } };
    const holds = resolve(match, request, player)?.measure('SUCCESS') !== 0;
    if (!holds) for (const unit of left.filter(({ destroyed }) => !destroyed)) destroy(match, unit);
  }
}

/** A crew's remount, a rally and a Last Stand, each only if the unit has need of it. */
export function startingTests(match: Match, unit: Played): void {
  const test = (action: string, more: object = {}): void => {
    const request = { action, input: { unit, ...more } };
    if (judged(match, request).length > 0) return;
    findCommander(match, unit, { forRemount: action === 'remount' });
    losingVehicles(match, unit, () => ruleOn(match, request));
  };
  if (unit.input.bailedOut > 0) test('remount');
  if (unit.input.pinned) test('rally');
  if (!unit.inGame || unit.input.type === 'AIRCRAFT' || inGoodSpirits(parsed(match, unit), 0)) return;
  const inCommand = inGoodSpirits(parsed(match, unit)) ? teamsInCommand(match, unit) : undefined;
  if (!inGoodSpirits(parsed(match, unit), inCommand)) test('lastStand', { teamsInCommand: inCommand });
}
