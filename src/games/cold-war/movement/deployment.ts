import { clearance } from '../../../engine/board/plane';
import { deploymentZoneOf, whollyInZone } from '../../../engine/kit';
import type { KeepAway, Piece, TableMove, Way } from '../../../engine/movement';
import { spearheadChain } from '../conventions';
import type { Referee, Rule } from '../hooks';
import type { ColdWarPositionInput } from '../inputs/position';
import { spearhead } from '../rules/moving';
import { teamsAbleTo } from '../unit';
import { atSpeed, command, type Mover, type Speed } from './speeds';
import { othersFor, terrainFor } from './terrain';

export const [NEAR, FAR] = [8, 16];
export const [AMBUSH_NEAR, AMBUSH_FAR] = [4, 16];

/** The distances that a Spearhead keeps, and that those who deploy around it keep too. */
function keepingClear({ unit, table }: Mover, referee: Referee): Pick<Way, 'others' | 'keepFrom'> {
  const { deploymentZone: own, enemyDeploymentZone: theirs, objectives } = table;
  if (!theirs)
    referee.warn("A Spearhead's distance from the enemy's zone was not checked: give `table.enemyDeploymentZone`.");
  const away = { keepAway: FAR, rule: spearhead };
  const outside = objectives.filter((objective) => !own || clearance(own, objective) > 0);
  return {
    others: (piece: Piece): KeepAway =>
      piece.side === 'ENEMY'
        ? { ...away, keepAway: piece.concealed === true || piece.unseen ? NEAR : FAR }
        : othersFor(unit)(piece),
    keepFrom: [
      ...(theirs ? [{ ...away, shape: { outline: theirs, grow: 0 }, name: "the enemy's deployment zone" }] : []),
      ...outside.map((objective) => ({ ...away, shape: { outline: [objective], grow: 0 }, name: 'an objective' })),
    ],
  };
}

function leads({ unit }: Mover, referee: Referee): boolean {
  return referee.one('freeMove', undefined, { asUnit: unit.keywords }) ?? false;
}

export function spearheadMove(mover: Mover, referee: Referee): TableMove | undefined {
  const { unit, table, at } = mover;
  const object = (path: string, message: string, rule?: Rule): void =>
    referee.object({ code: 'CANNOT_MOVE', message, path, rule });
  if (!leads(mover, referee)) {
    object('unit.rules', 'Only a Spearhead unit moves during deployment.');
    return undefined;
  }
  if (table.deploymentZone && clearance(table.deploymentZone, at) > 0 && !referee.choose(spearheadChain))
    object('at', 'A unit that is placed outside its zone gets no Spearhead move.', spearhead);
  if (unit.input.order) object('unit.order', 'A Spearhead move is made without a movement order.', spearhead);
  teamsAbleTo(unit, ['MOVE'], 'CANNOT_MOVE', referee);
  const way = (speed: Speed): Way => ({ ...atSpeed(speed, mover, referee), ...keepingClear(mover, referee) });
  const [tactical, terrain] = [way('tactical'), way('terrainDash')];
  const [open, road] = [way('crossCountryDash'), way('roadDash')];
  // Here a Tactical move and a Terrain Dash go over the same ground, so only the longer is worth a search.
  const anywhere = tactical.allowance > terrain.allowance ? tactical : terrain;
  const move = open.allowance > anywhere.allowance ? { ...open, or: [anywhere, road] } : { ...anywhere, or: [road] };
  return { ...move, command: command(mover) };
}

export function deployment(
  mover: Mover,
  { ambush, concealed }: ColdWarPositionInput,
  referee: Referee,
): TableMove | undefined {
  const { unit, table } = mover;
  // With no zone to be set down in, all that is left of its deployment is the move from where it stands.
  if (!table.deploymentZone && !ambush && leads(mover, referee)) return spearheadMove(mover, referee);
  const outline = deploymentZoneOf(table, referee, 'The table has no deployment zone.');
  if (!outline) return undefined;
  const fromAmbush = (piece: Piece): KeepAway => ({ endAway: concealed || piece.unseen ? AMBUSH_NEAR : AMBUSH_FAR });
  const spearheads = table.others.filter(
    ({ side, rules, path, ownUnit, outOfCommand }) =>
      side === 'FRIEND' &&
      !ownUnit &&
      !outOfCommand &&
      !ambush &&
      referee.one('freeMove', undefined, { asUnit: referee.keywords(rules, 'UNIT', path) }),
  );
  const zone = whollyInZone(outline);
  const shapes = [...zone.shapes, ...spearheads.map(({ at }) => ({ outline: [at], grow: NEAR + at.radius }))];
  const extended = { ...zone, name: "its deployment zone or a Spearhead's extension of it", shapes };
  const terrain = terrainFor(unit, referee);
  return {
    allowance: Infinity,
    terrain: (piece) => ({ ...terrain(piece), test: undefined }),
    others: (piece) => (ambush && piece.side === 'ENEMY' && piece.type !== 'AIRCRAFT' ? fromAmbush(piece) : {}),
    endIn: [zone],
    or: spearheads.length > 0 ? [{ ...keepingClear(mover, referee), endIn: [extended] }] : [],
  };
}
