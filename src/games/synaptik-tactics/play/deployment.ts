import type { TableMove } from '../../../engine/movement';
import { about, awaitsDeployment, type Choice, deployNext, lift, offer, pass } from '../../../engine/play';
import { deepDeployDistance } from '../conventions';
import { go } from './moving';
import { loadRequest, transportsFor } from './transport';
import type { Match, Played } from './types';
import { mayUse, parsed } from './units';

/** A unit that may Deep Deploy has that as its first way of being set down, and its zones as the second. */
const byDeepDeploy = (move: TableMove): TableMove => ({ ...move, or: [] });
const inItsZones = (move: TableMove): TableMove => ({ ...move, ...move.or?.[0], or: [] });

/** How far from a unit its friends may deploy, if it makes a zone. */
function zoneRound(match: Match, unit: Played): number | undefined {
  const read = parsed(match, unit);
  return match.referee.peek('deploysIn', read, { asUnit: [], asNearby: read.keywords })[0]?.value;
}

/** The distance from enemies that counts for a unit that may Deep Deploy now. */
function deepDeployGap(match: Match, unit: Played): number | undefined {
  const [read, turn] = [parsed(match, unit), Math.max(match.turn, 1)];
  return match.newReferee().one('deploysAnywhere', { unit: read, turn }, { asUnit: read.keywords });
}

function zonesInWords(match: Match, unit: Played): string {
  const { length } = match.referee;
  const read = parsed(match, unit);
  const beyond = match.newReferee().one('deploysIn', read, { asUnit: read.keywords, asNearby: [] });
  const made = match.friendsOf(unit).flatMap((friend) => {
    const reach = zoneRound(match, friend);
    return reach === undefined ? [] : [`, or within ${length(reach)} of ${friend.name}`];
  });
  return `${beyond ? `Within ${length(beyond)} of` : 'In'} its deployment zone${made.join('')}`;
}

/** The ways in which a unit can be set down on the table now. */
function arrivals(match: Match, unit: Played): Choice[] {
  const order = { kind: 'DEPLOY', position: { turn: Math.max(match.turn, 1) } } as const;
  const arrival = (name: string, label: string, adjust: typeof inItsZones): Choice => {
    const value = (): void => {
      if (go(match, unit, { ...order, adjust }, `${label}.`))
        match.update(unit, { deepDeployed: adjust === byDeepDeploy });
      else match.tell('refused', `${unit.name} has no room to be set down. Place it with \`amend\`.`, { unit });
    };
    return { key: 'move', name, label, value };
  };
  const inZone = arrival('DEPLOY', zonesInWords(match, unit), inItsZones);
  const apart = deepDeployGap(match, unit);
  if (apart === undefined) return [inZone];
  const { keepsAway } = match.referee.choose(deepDeployDistance);
  const label = `Deep Deploy: anywhere ${keepsAway ? 'at least' : 'at most'} ${match.referee.length(apart)} from the nearest enemy`;
  return [inZone, (keepsAway || match.enemiesOf(unit).length > 0) && arrival('DEEP_DEPLOY', label, byDeepDeploy)];
}

function place(match: Match, unit: Played): void {
  const aboard = (transport: Played): Choice => ({
    ...{ key: 'act', name: 'LOAD', label: `Inside ${transport.name}`, target: transport },
    value() {
      lift(match, unit, transport);
      match.tell('deployed', `${unit.name} starts inside ${transport.name}.`, { unit, target: transport });
    },
    leadsTo: () => loadRequest(match, unit, transport),
  });
  offer(match, about(unit, 'deploy', `Where does ${unit.name} start?`), () => [
    ...arrivals(match, unit),
    ...transportsFor(match, unit).map(aboard),
    mayUse(match, unit, 'DEPLOY_LATE') && pass('Off the table, until turn 2 or later'),
  ]);
}

/**
 * One unit's deployment. Those go first that make zones for the others, and those last that must keep their distance from
 * the enemy. It gives false once every unit has had its turn.
 */
export function deployOne(match: Match): boolean {
  const rank = (unit: Played): number =>
    zoneRound(match, unit) === undefined ? Number(deepDeployGap(match, unit) !== undefined) : -1;
  const units = match.units.filter(awaitsDeployment);
  const ranked = [-1, 0, 1].flatMap((place) => units.filter((unit) => rank(unit) === place));
  return deployNext(match, (unit) => place(match, unit), match.players[0], ranked);
}

/** As a turn after the first starts: which of the delayed units put their tokens in the bag. */
export function callReserves(match: Match): void {
  for (const unit of match.units) {
    if (!unit.inGame || unit.where !== 'RESERVE' || !mayUse(match, unit, 'DEPLOY_LATE')) continue;
    offer(match, about(unit, 'delayed-deploy', `Does ${unit.name} arrive this turn?`), () => [
      { key: 'act', name: 'ARRIVE', label: 'Put its token in the bag', value: () => unit.notes.set('arriving', true) },
      pass('Not yet'),
    ]);
  }
}

/** Sets down a delayed unit whose token has been drawn. */
export function arrive(match: Match, unit: Played): void {
  unit.notes.set('arriving', undefined);
  if (!unit.onTable)
    offer(match, about(unit, 'deploy', `Where does ${unit.name} arrive?`), () => arrivals(match, unit));
}
