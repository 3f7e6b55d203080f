import { clearance } from '../../../engine/board/plane';
import { capitalised } from '../../../engine/core/names';
import type { Objection } from '../../../engine/kit';
import {
  about,
  choose,
  described,
  knownDistance,
  type Option,
  pass,
  type Request,
  resolve,
} from '../../../engine/play';
import type { Reaction, Threat } from '../inputs/actions';
import { aurasOf, aurasOn, type Bearer } from './auras';
import { type Aim, chooseFire, type Fire, objectionsToAim } from './fire';
import { settleUnits } from './harm';
import { makeOwedMove } from './moving';
import type { Match, Played, Types } from './types';
import { parsed } from './units';

const ANSWERS = {
  SHOOTING: ['GO_DOWN', 'FIREFIGHT', 'RUN_TO_COVER', 'RECCE'],
  ASSAULT: ['STAND_AND_SHOOT', 'ESCAPE', 'RECCE'],
} as const satisfies Partial<Record<Threat, readonly Reaction[]>>;

/** What came of a unit's chance to react. Any move has been made, and any volley is still to be fired. */
export interface Reacted {
  readonly moved?: boolean;
  readonly fire?: Fire;
}

function objectionsToCover(match: Match, unit: Played): Objection[] {
  const position = { unit: unit.with({ owedMove: 'RUN_TO_COVER' }) };
  const { move } = described(match, unit, { kind: 'RUN_TO_COVER', position });
  const shapes = move && 'endIn' in move ? (move.endIn ?? []).flatMap((area) => area.shapes) : [];
  const isNear = shapes.some(({ outline, grow }) =>
    unit.bases.some((base) => clearance(outline, base) <= grow + (move?.allowance ?? 0)),
  );
  return isNear ? [] : [{ code: 'NOWHERE_TO_GO', message: 'No cover is in reach.' }];
}

/** Offers a unit the reactions to what a foe has declared against it, and rolls the one that it takes. */
export function react(match: Match, unit: Played, foe: Played, threat: keyof typeof ANSWERS): Reacted {
  // A unit on Ambush fires from it, although its die has been turned by then.
  const as = unit.input.order ? { order: unit.input.order } : { fired: undefined };
  const aim: Aim = { unit, target: foe, as, more: { reaction: true } };
  const shoots = (reaction: Reaction): boolean => reaction === 'FIREFIGHT' || reaction === 'STAND_AND_SHOOT';
  const charger = threat === 'ASSAULT' ? foe : undefined;
  const isBarred = (reaction: Reaction): boolean =>
    match.referee.peek(
      'barsReaction',
      { unit: parsed(match, foe), reaction },
      { asAttacker: parsed(match, foe).keywords },
    ).length > 0;
  const enemy = ANSWERS[threat].some(isBarred) ? foe : undefined;
  const request = (reaction: Reaction, near: readonly Bearer[]): Request => {
    const nearby = [
      ...near,
      ...(charger
        ? aurasOf(match, charger, unit)
            .map(({ bearer }) => bearer)
            .slice(0, 1)
        : []),
    ];
    return {
      action: 'react',
      input: { unit, reaction, threat, nearby, enemy, distance: knownDistance(match, unit, foe) },
    };
  };
  const option = (reaction: Reaction): Option<Reaction> => ({
    key: 'react',
    name: reaction,
    label: capitalised(reaction.toLowerCase().replaceAll('_', ' ')),
    value: reaction,
    leadsTo: () => request(reaction, aurasOn(match, unit, charger)),
    objections: () => {
      if (unit.input.order && unit.input.order !== 'AMBUSH') return [];
      if (shoots(reaction)) return objectionsToAim(match, aim);
      return reaction === 'RUN_TO_COVER' && match.measured ? objectionsToCover(match, unit) : [];
    },
  });
  const isRecce = match.referee.peek('extraReaction', 'RECCE', { asUnit: parsed(match, unit).keywords }).length > 0;
  const text = `${foe.name} ${charger ? 'assaults' : 'shoots at'} ${unit.name}. Does it react?`;
  const reaction = choose<Types, Reaction | undefined>(match, about(unit, 'react', text), () => [
    ...ANSWERS[threat].filter((each) => each !== 'RECCE' || isRecce).map(option),
    pass('No reaction'),
  ]);
  if (!reaction) return {};
  const fire = shoots(reaction) ? chooseFire(match, aim) : undefined;
  if (shoots(reaction) && !fire) return react(match, unit, foe, threat);
  const near = aurasOn(match, unit, charger, (some) => request(reaction, some));
  const result = resolve(match, request(reaction, near));
  settleUnits(match);
  return { fire: result?.details.shoots ? fire : undefined, moved: makeOwedMove(match, unit, foe) };
}
