import { gapBetween } from '../../../engine/board/plane';
import { LIMITS } from '../../../engine/core/limits';
import { groupBy, itemAt } from '../../../engine/core/lists';
import { about, askFact, figure, knownFact, measure, resolve, sight } from '../../../engine/play';
import { inGoodSpirits } from '../actions/morale';
import { commandDistance } from '../movement/speeds';
import { judged, ruleOn } from './figures';
import { losingVehicles } from './transport';
import type { Match, Played } from './types';
import { activeBases, destroy, isTransport, parsed } from './units';

export const COMMANDER_REACH = 6;

/** Settles whether the unit is near its Formation Commander, before a test that he lets it reroll. */
export function findCommander(match: Match, unit: Played): void {
  const commanders = match.units.filter(
    ({ player, input }) => player === unit.player && input.commander && input.formation === unit.input.formation,
  );
  if (commanders.length === 0) return;
  const isNear = (commander: Played): boolean => {
    if (commander === unit) return true;
    if (!commander.onTable) return false;
    if (match.measured)
      return (
        (measure(match, unit, commander) ?? Infinity) <= COMMANDER_REACH &&
        sight(match, unit, commander)?.visible === true
      );
    const text = `Is ${commander.name} within ${match.referee.length(COMMANDER_REACH)} of the leader of ${unit.name}, and in sight?`;
    const answers = { NO: 'No', YES: 'Yes' };
    return askFact(match, { player: unit.player, key: 'commander', text, about: [unit, commander], answers }) === 'YES';
  };
  const nearCommander = commanders.some(isNear);
  if (nearCommander !== unit.input.nearCommander) match.update(unit, { nearCommander });
}

/** How many of the teams that can act are In Command. On a measured table the first base is the leader. */
export function teamsInCommand(match: Match, unit: Played): number {
  const { input, notes } = unit;
  const [active, within] = [input.teams - input.bailedOut, commandDistance(input)];
  const bases = activeBases(unit);
  if (match.measured && unit.onTable)
    return bases.filter((base) => gapBetween(base, itemAt(bases, 0)) <= within + TOUCHING).length;
  if (active < 2 || !unit.onTable) return active;
  const text = `Is every team of ${unit.name} within ${match.referee.length(within)} of its leader?`;
  const fact = { player: unit.player, key: 'in-command', text, about: [unit], answers: { YES: 'Yes', NO: 'No' } };
  if (knownFact(match, fact) === undefined) notes.set('stragglers', undefined);
  if (askFact(match, fact) === 'YES') return active;
  const asked = about(unit, 'stragglers', `How many teams of ${unit.name} are further away?`);
  return Math.max(1, active - figure(match, asked, { least: 1, most: active - 1, whole: true }, notes));
}

/** Bases that are this near are in contact. */
export const TOUCHING = 0.02;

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
    findCommander(match, unit);
    losingVehicles(match, unit, () => ruleOn(match, request));
  };
  if (unit.input.bailedOut > 0) test('remount');
  if (unit.input.pinned) test('rally');
  if (!unit.inGame || unit.input.type === 'AIRCRAFT' || inGoodSpirits(parsed(match, unit), 0)) return;
  const inCommand = inGoodSpirits(parsed(match, unit)) ? teamsInCommand(match, unit) : undefined;
  if (!inGoodSpirits(parsed(match, unit), inCommand)) test('lastStand', { teamsInCommand: inCommand });
}
