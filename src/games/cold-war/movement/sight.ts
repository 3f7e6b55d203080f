import { clearance } from '../../../engine/board/plane';
import type { Keywords } from '../../../engine/kit';
import { look, type Sight, type Terrain, type View } from '../../../engine/movement';
import { sideArmour } from '../conventions';
import type { Referee } from '../hooks';
import type { ColdWarSightInput } from '../inputs/position';
import { readUnit } from '../unit';

export const COVER: Readonly<Partial<Record<Terrain['kind'], Terrain['cover']>>> = {
  ROUGH: 'LIGHT',
  OBSTACLE: 'LIGHT',
  BUILDING: 'HEAVY',
  TRENCH: 'HEAVY',
};

function facingOf({ facing }: View, referee: Referee): 'FRONT' | 'SIDE' {
  if (!facing) return 'FRONT';
  return referee.chooseIfItMatters(sideArmour, (byHull) =>
    (byHull ? facing.whollyBehind : facing.quarter !== 'FRONT') ? 'SIDE' : 'FRONT',
  );
}

/** Terrain shelters no aircraft, unless a rule lets it hover close behind something tall. */
function isMasked({ between, targetIn, to }: View, asTarget: Keywords, referee: Referee): boolean {
  const tall = [...targetIn, ...between].filter(({ kind, blocksSight }) => blocksSight ?? kind === 'BUILDING');
  const reach = tall.length > 0 ? referee.one('hidesBehindTerrain', undefined, { asTarget }) : undefined;
  return reach !== undefined && tall.some(({ outline }) => clearance(outline, to) - to.radius <= reach);
}

export function sight(input: ColdWarSightInput, referee: Referee): Sight {
  const { attacker, target } = input;
  if (attacker) readUnit(attacker, 'attacker', referee);
  const asTarget = target ? readUnit(target, 'target', referee).keywords : [];
  const view = look(input, { terrain: ({ kind }) => kind === 'BUILDING' }, referee);
  const sheltering =
    target?.type === 'AIRCRAFT' ? [] : [...view.targetIn, ...view.between.filter(({ kind }) => kind !== 'TRENCH')];
  const covers = sheltering.map(({ kind, cover }) => cover ?? COVER[kind] ?? 'NONE');
  if (!view.facing && target?.type === 'TANK')
    referee.warn('The target has no heading, so it is taken to face the attacker.');
  const inArc = view.arc?.whollyAhead;
  return {
    view,
    distance: view.gap,
    visible: view.visible,
    inArc,
    attack: {
      distance: view.gap,
      facing: facingOf(view, referee),
      concealed:
        (target?.type === 'AIRCRAFT' && isMasked(view, asTarget, referee)) ||
        view.halfHidden ||
        covers.some((cover) => cover !== 'NONE'),
      bulletproofCover: covers.includes('HEAVY'),
      throughSmoke: view.smoke,
      outOfSight: !view.visible,
      outOfArc: inArc === false,
      overFriends:
        ![attacker?.type, target?.type].includes('AIRCRAFT') &&
        view.basesBetween.some(({ side, type }) => side === 'FRIEND' && type !== 'AIRCRAFT'),
    },
  };
}
