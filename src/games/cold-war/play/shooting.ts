import { directionAt, gapTo } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import {
  about,
  askAbout,
  boxRound,
  choose,
  distanceBetween,
  knownDistance,
  type Marker,
  matters,
  type Option,
  pass,
  type Request,
  tellRefused,
} from '../../../engine/play';
import type { Team } from '../types';
import { askFigures, ifComplete, isAllowed, leadingTo } from './figures';
import { firingLine, type FiringLine, teamsFired } from './ranks';
import { activePlayer } from './state';
import { strike } from './strike';
import type { Attack, Match } from './types';
import { parsed } from './units';
import { changeSmoke, knownView, viewQuestions } from './view';
import {
  bestVolley,
  directWeapons,
  type Firing,
  mayShoot,
  objectionsToShot,
  reachOf,
  shotOf,
  type Volley,
  volleysOf,
  weaponsBearing,
} from './volleys';

const SMOKE_MARKER = 2;

type Aim = Pick<Attack, 'aimAt' | 'mistakenFor'>;

/** Which kind of team takes the first hit, and whether its owner tries Mistaken Target. */
function aimOf(match: Match, { unit, target, firingSmoke }: Firing, shot: Attack): Aim {
  const { teams } = parsed(match, target);
  const nameOf = ({ kind }: Team): string[] =>
    [kind.type ?? kind.weapons.find(({ count }) => count < teams.length) ?? []].flat().map(({ name }) => name);
  const names = [...new Set(teams.flatMap(nameOf))];
  if (firingSmoke === true || names.length === 0 || teams.every(({ kind }) => kind === teams[0]?.kind)) return {};
  const request = (aim: Aim): Request => ({ input: { ...shot, ...aim } });
  const option = (name: string, value: Aim): Option<Aim> => ({
    key: 'answer',
    name,
    label: name,
    value,
    ...leadingTo(match, () => request(value)),
  });
  const others = teams.some((team) => nameOf(team).length === 0) && pass('Any team');
  const asked = about(unit, 'aim-at', `Which team of ${target.name} is aimed at?`);
  const chosen = choose(match, asked, [...names.map((aimAt) => option(aimAt, { aimAt })), others]) ?? {};
  const swaps = names
    .filter((name) => name !== chosen.aimAt)
    .map((mistakenFor) => option(mistakenFor, { ...chosen, mistakenFor }));
  const useful = swaps.filter(
    ({ value }) => isAllowed(match, { ...shot, ...value }) && matters(match, request(chosen), request(value)),
  );
  const swap = about(target, 'mistaken-target', `Does ${target.name} try to swap that team's hits with another's?`);
  return choose(match, swap, [...useful, pass('No')]) ?? chosen;
}

/** Markers go on the nearest of the target's teams that have none from this unit. */
function placeSmoke(match: Match, { unit, target }: Firing, count: number): void {
  const places = match.measured
    ? target.bases.toSorted((a, b) => gapTo(a, unit.bases) - gapTo(b, unit.bases))
    : [undefined];
  const markers = places.map((at, index): Marker => ({
    id: `smoke-${unit.index}-${target.index}-${index}`,
    key: 'smoke',
    label: `Smoke on ${target.name}`,
    player: unit.player,
    terrain: 'SMOKE',
    outline: at && boxRound(at, directionAt(0), SMOKE_MARKER, SMOKE_MARKER),
  }));
  const fresh = markers.filter(({ id }) => !match.markers.some((old) => old.id === id));
  changeSmoke(match, [...match.markers, ...fresh.slice(0, count)]);
}

/** Asks what a real table must tell, and gives undefined once the shot proves impossible. */
function askView(match: Match, firing: Firing): Attack | undefined {
  const { unit, target } = firing;
  distanceBetween(match, unit, target);
  let view = knownView(match, unit, target);
  for (const question of [...(match.measured ? [] : viewQuestions(match, unit, target)), undefined]) {
    const best = bestVolley(match, firing, view);
    const objections = objectionsToShot(match, best, view);
    if (objections.length > 0) {
      tellRefused(match, objections, unit, target);
      return undefined;
    }
    askFigures(match, { input: shotOf(match, best, view) });
    if (!question) break;
    // A question that bears on any one of the unit's weapons is asked, since the player has yet to choose among them.
    for (const name of weaponsBearing(match, firing, view))
      askAbout(match, unit, target, question, shotOf(match, { ...firing, using: [name] }, view));
    view = knownView(match, unit, target);
  }
  return view;
}

function chooseVolley(match: Match, firing: Firing, view: Attack): Volley | undefined {
  const { unit, target, most } = firing;
  const options = volleysOf(match, unit).map((volley) => ({
    key: 'shoot',
    name: volley.label,
    label: volley.label,
    target,
    value: volley,
    objections: () => objectionsToShot(match, { ...firing, using: volley.using }, view),
    oddsFrom: () => ifComplete(match, { input: shotOf(match, { ...firing, using: volley.using }, view) }),
  }));
  const together = mayShoot(match, firing, view);
  if (together && most === undefined) return options[0]?.value;
  return choose(match, about(unit, 'weapon', `What does ${unit.name} fire?`), together ? options : options.slice(1));
}

/** Fires each rank in turn, for as long as a team that could be hit is left. */
function fireRanks(match: Match, firing: Firing, view: Attack, { ranks, validTargets }: FiringLine): void {
  const { unit, target } = firing;
  const bearing = weaponsBearing(match, firing, view);
  const [outOfReach, allowed] = [target.input.teams - validTargets, teamsFired(unit) + (firing.most ?? Infinity)];
  let aim: Aim | undefined;
  for (const rank of ranks) {
    const [fired, atRisk] = [teamsFired(unit), target.input.teams - outOfReach];
    const most = Math.min(rank.teams, allowed - fired);
    if (most < 1 || atRisk < 1 || !unit.onTable || !target.onTable) return;
    const { strayed } = rank;
    const using = weaponsBearing(match, { ...firing, using: bearing, strayed }, rank.view);
    if (using.length === 0) continue;
    const shot = {
      ...shotOf(match, { ...firing, most, using, strayed }, rank.view),
      validTargets: outOfReach > 0 ? atRisk : undefined,
    };
    aim ??= aimOf(match, firing, shot);
    const aimed = Object.keys(aim).length > 0 && isAllowed(match, { ...shot, ...aim }) ? { ...shot, ...aim } : shot;
    const { moved, outOfCommand } = unit.input;
    const result = strike(match, unit, target, aimed);
    if (!result) return;
    // What the request only supposed of the unit is not kept.
    match.update(unit, { moved, outOfCommand });
    const spent = rank.bases.slice(0, teamsFired(unit) - fired).map(String);
    if (spent.length > 0) unit.notes.set('spent', [...unit.notes.list('spent'), ...spent]);
    if (result.details.smokeMarkers) placeSmoke(match, firing, result.details.smokeMarkers);
  }
}

function shoot(match: Match, chosen: Firing): void {
  const { unit, target } = chosen;
  const view = askView(match, chosen);
  const volley = view && chooseVolley(match, chosen, view);
  if (!view || !volley || !unit.onTable || !target.onTable) return;
  const [firing, fired] = [{ ...chosen, using: volley.using }, teamsFired(unit)];
  fireRanks(match, firing, view, firingLine(match, firing, view));
  const note = (key: string): void => unit.notes.set(key, [...new Set([...unit.notes.list(key), target.id])]);
  if (teamsFired(unit) === fired) note('engaged');
  else if (unit.player === activePlayer(match)) {
    note('shot at');
    match.notes.set('fire opened', true);
  }
}

const ENGAGED: Objection = { code: 'ALREADY_USED', message: 'Every team that has range and sight of it has fired.' };

/** Direct fire at one enemy. Its odds are those of the first volley that the rules allow. */
export function shootOption(match: Match, firing: Firing): Option<() => void> {
  const { unit, target, firingSmoke } = firing;
  const distance = knownDistance(match, unit, target);
  let settled: readonly [Firing, Attack] | undefined;
  const best = (): readonly [Firing, Attack] => {
    if (settled) return settled;
    const isFar = (distance ?? 0) > reachOf(match, firing, directWeapons(match, firing));
    const view = isFar ? { distance } : knownView(match, unit, target);
    return (settled = [bestVolley(match, firing, view), view]);
  };
  return {
    key: 'shoot',
    name: firingSmoke ? 'SMOKE' : undefined,
    target,
    oddsFrom: () => (distance === undefined ? undefined : ifComplete(match, { input: shotOf(match, ...best()) })),
    label: `${firingSmoke ? 'Fire smoke' : 'Shoot'} at ${target.name}`,
    value: () => shoot(match, firing),
    objections: () => (unit.notes.list('engaged').includes(target.id) ? [ENGAGED] : objectionsToShot(match, ...best())),
  };
}
