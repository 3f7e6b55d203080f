import type { Fault } from '../board/judge';
import { counted } from '../core/lists';
import type { RulingLog } from '../rules/ruling-log';
import type { Objection } from '../rules/objections';
import type { Cause, MoveProfile } from './profiles';

const WORDS = {
  STUCK: 'It cannot make this move from inside',
  ENTERS: 'The route enters',
  LEAVES: 'A move that enters must end in',
  ENDS_IN: 'The move cannot end in',
  STRAYS: 'The base is not always on',
  ENDS_OUTSIDE: 'The move must end in',
} as const;

export function objectionTo(
  fault: Fault<Cause>,
  profile: MoveProfile,
  cost: number,
  { length, perInch }: RulingLog,
): Objection {
  switch (fault.kind) {
    case 'OFF_TABLE':
      return { code: 'OFF_TABLE', message: 'The whole base must stay on the table.' };
    case 'NOT_STRAIGHT':
      return { code: 'NOT_STRAIGHT', message: 'This move must be one straight line.', rule: profile.way.rule };
    case 'PIVOTS': {
      const [limit = 0, actual] = [profile.pivots, fault.pivots];
      const message = `The route takes ${counted(actual, 'pivot')} of up to 90 degrees, and this move has ${limit}.`;
      return { code: 'TOO_MANY_PIVOTS', message, limit, actual };
    }
    case 'TOO_FAR': {
      const { reason = '', rule } = profile.grounds;
      const message =
        `The route costs ${length(cost)}, and this move allows ${length(profile.allowance)}. ${reason}`.trim();
      const [limit, actual] = [profile.allowance, cost].map((inches) => Math.round(inches * perInch * 1e4) / 1e4);
      return { code: 'TOO_FAR', message, rule, limit, actual };
    }
    default: {
      const { code, name, path, reason = '', rule } = fault.tag;
      return { code, message: `${WORDS[fault.kind]} ${name}. ${reason}`.trim(), path, rule };
    }
  }
}

/** Whether a fault says only that the route is not made at this profile's rate. */
export function isOfRate(fault: Fault<Cause>): boolean {
  return 'tag' in fault && fault.tag.ofRate === true;
}
