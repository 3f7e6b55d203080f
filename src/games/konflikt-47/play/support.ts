// An observer's call. What comes of it is in barrage.ts.
import type { Point } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import { about, type Choice, choose, type Option, pass, pickPoint, resolve, sees } from '../../../engine/play';
import type { Support } from '../inputs/support';
import { inSightOf } from './places';
import type { Match, Played, Types } from './types';
import { parsed } from './units';

const LABELS: Readonly<Record<Support, string>> = {
  PREPARATORY: 'a bombardment',
  BARRAGE: 'a barrage',
  SMOKE_BARRAGE: 'a smoke barrage',
  AIR_STRIKE: 'an air strike',
};

export function markerIdOf(observer: Played): string {
  return `support-${observer.index}`;
}

/** Notes what an observer's call is aimed at, or with no `support` that nothing more is awaited. */
export function aimSupport(match: Match, observer: Played, support?: Support, at?: Point, target?: Played): void {
  observer.notes.set('support', support);
  observer.notes.set('support target', target?.id);
  const id = markerIdOf(observer);
  const label = support && `${observer.name} has called ${LABELS[support]}${target ? ` on ${target.name}` : ''}`;
  const marker = label && { id, key: 'fire-support', label, player: observer.player, at };
  match.markers = [...match.markers.filter((each) => each.id !== id), ...(marker ? [marker] : [])];
}

function objectionsToNaming(match: Match, observer: Played, target: Played): Objection[] {
  if (target.input.hidden) return [{ code: 'CANNOT_TARGET', message: 'An observer cannot name a hidden unit.' }];
  const isSeen = !match.measured || sees(match, observer, target);
  return isSeen ? [] : [{ code: 'NO_LINE_OF_SIGHT', message: 'He must see what he names.' }];
}

/** An enemy for an air strike. `declined` labels the option of naming none. */
export function nameTarget(match: Match, observer: Played, declined: string): Played | undefined {
  const option = (target: Played): Option<Played> => ({
    key: 'shoot',
    name: 'AIR_STRIKE',
    label: target.name,
    target,
    value: target,
    objections: () => objectionsToNaming(match, observer, target),
  });
  const asked = about(observer, 'support-target', `Which enemy in his sight does ${observer.name} name?`);
  return choose<Types, Played | undefined>(match, asked, () => [
    ...match.enemiesOf(observer).map(option),
    pass(declined),
  ]);
}

export function callOptions(match: Match, unit: Played): Choice[] {
  const offered = match.referee.peek('calls', undefined, { asUnit: parsed(match, unit).keywords });
  return offered
    .flatMap(({ value }) => value)
    .map((support) => {
      const request = { action: 'callSupport', input: { unit, support } };
      const fromTheAir = support === 'AIR_STRIKE';
      const call = (): void => {
        const asked = about(unit, 'support-point', `Which point does ${unit.name} name?`);
        const target = fromTheAir ? nameTarget(match, unit, 'Make no call') : undefined;
        const at =
          match.measured && !fromTheAir
            ? pickPoint(match, asked, () => inSightOf(match, unit), 'Make no call')
            : undefined;
        const isNamed = fromTheAir ? target !== undefined : at !== undefined || !match.measured;
        if (isNamed && resolve(match, request)) aimSupport(match, unit, support, at, target);
      };
      const hasTarget = (): boolean =>
        match.enemiesOf(unit).some((each) => objectionsToNaming(match, unit, each).length === 0);
      return {
        key: 'act',
        name: support,
        label: `Call ${LABELS[support]} on ${fromTheAir ? 'an enemy' : 'a point'} in his sight`,
        value: call,
        leadsTo: () => request,
        objections: (): Objection[] =>
          !fromTheAir || hasTarget() ? [] : [{ code: 'CANNOT_TARGET', message: 'He has no enemy to name.' }],
      };
    });
}
