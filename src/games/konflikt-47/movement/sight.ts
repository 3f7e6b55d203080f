import { look, type Sight, type Terrain, type View } from '../../../engine/movement';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Cover } from '../inputs/attack';
import type { Konflikt47SightInput } from '../inputs/position';
import { readUnit } from '../unit';

const GIVEN = { NONE: 'NONE', LIGHT: 'SOFT', HEAVY: 'HARD' } as const;

export function blocksSight({ kind, height }: Pick<Terrain, 'kind' | 'height'>): boolean {
  return kind === 'BUILDING' || (kind === 'IMPASSABLE' && height !== 0);
}

export function coverOf({ kind, cover }: Terrain, referee: Referee): Cover {
  if (cover) return GIVEN[cover];
  if (kind === 'OBSTACLE') return referee.choose(open.terrainCover);
  if (kind === 'BUILDING' || kind === 'TRENCH') return 'HARD';
  return kind === 'ROUGH' ? 'SOFT' : 'NONE';
}

function coverIn({ between, targetIn, halfHidden, visible }: View, referee: Referee): Cover {
  const covers = [...between, ...targetIn].map((piece) => coverOf(piece, referee));
  if (covers.includes('HARD') || (halfHidden && visible)) return 'HARD';
  return covers.includes('SOFT') ? 'SOFT' : 'NONE';
}

export function sight(input: Konflikt47SightInput, referee: Referee): Sight {
  const attacker = input.attacker && readUnit(input.attacker, 'attacker', referee);
  const target = input.target && readUnit(input.target, 'target', referee);

  const view = look(input, { terrain: blocksSight, others: ({ type }) => type === 'VEHICLE' }, referee);
  if (!view.facing && target && target.input.type !== 'INFANTRY')
    referee.warn('to.heading was not given, so the target is taken to face the attacker.');
  const smoked =
    view.smoke && !referee.one('seesClearly', undefined, { asAttacker: attacker?.allKeywords ?? [], asWeapon: [] });
  const inArc = view.arc && view.arc.quarter === 'FRONT';
  return {
    view,
    inArc,
    distance: view.gap,
    visible: view.visible && !(smoked && referee.choose(open.smoke) === 'BLOCKED'),
    attack: {
      distance: view.gap,
      cover: coverIn(view, referee),
      facing: view.facing?.quarter ?? 'FRONT',
      inBuilding: !target?.vehicle && view.targetIn.some(({ kind }) => kind === 'BUILDING'),
      outOfSight: !view.visible,
      throughSmoke: view.smoke,
      outOfArc: inArc === false,
    },
  };
}
