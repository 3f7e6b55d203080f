import { all, check, effect, nothing, once, type Outcome, type Roll, roll, Total } from '../../../engine/dice';
import { type Conclusion, type Plan, simplePlan, withoutDice } from '../../../engine/kit';
import { firedAfter } from '../attack/weapons';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47ArrivalInput, Konflikt47CallInput, Support } from '../inputs/support';
import type { Konflikt47UnitInput } from '../inputs/unit';
import type { Unit } from '../types';
import { checkStanding, readUnit } from '../unit';
import { cannot } from './action';
import { scatter } from './smoke';
import { checkOrderServes } from './transport';

const NAMES: Readonly<Record<Support, string>> = {
  PREPARATORY: 'preparatory bombardment',
  BARRAGE: 'barrage',
  SMOKE_BARRAGE: 'smoke barrage',
  AIR_STRIKE: 'air strike',
};
/** A barrage reaches a D6 further than this, and its smoke just so far. */
const RADIUS = 6;
const CORRECTION = 12;
/** An aircraft pins units so near to its target, is shot at so far from it, and is driven off by so many hits. */
export const [FLYOVER_REACH, APPROACH, FLAK_HITS] = [12, 18, 3];

/** Objects to whatever keeps the unit from calling fire support, and gives what it may call. */
export function checkCall(unit: Unit, referee: Referee): Support[] {
  const offered = referee.ask('calls', undefined, { asUnit: unit.keywords }).flatMap(({ value }) => value);
  checkStanding(unit, referee);
  if (offered.length === 0) cannot('Only an observer can call fire support.', 'unit.rules', referee);
  else checkOrderServes(unit, ['FIRE'], referee);
  if (unit.input.supportCalled)
    referee.object({ code: 'ALREADY_USED', message: 'He has made his one call.', path: 'unit.supportCalled' });
  return offered;
}

export function planCall(unit: Unit, referee: Referee, input: Konflikt47CallInput): Plan | undefined {
  if (input.outOfSight)
    referee.object({ code: 'NO_LINE_OF_SIGHT', message: 'He must see what he names.', path: 'outOfSight' });
  const offered = checkCall(unit, referee);
  const support = input.support ?? offered[0];
  if (!referee.legal || !support) return undefined;
  if (!offered.includes(support)) cannot(`This observer calls ${offered.join(' or ')}.`, 'support', referee);
  const summary = `The observer calls for the ${NAMES[support]}. Roll for it at the start of the next turn.`;
  // The call takes the place of the team's own shooting.
  const after = { ...unit.input, order: 'FIRE', supportCalled: true, fired: firedAfter(unit, unit.weapons) };
  return withoutDice('call', { summary, units: [{ path: 'unit', unit: after }] });
}

/** The die of a roll that the caller's national rules may make the better of two, and the words for it. */
export function supportDie(
  caller: Konflikt47UnitInput | undefined,
  support: 'PREPARATORY' | 'BARRAGE',
  referee: Referee,
): [string, Pick<Roll, 'dice' | 'keepHighest'>] {
  const asUnit = caller ? readUnit(caller, 'caller', referee).keywords : [];
  return referee.one('betterOfTwo', support, { asUnit, asNearby: [] })
    ? ['two D6 and keep the higher', { dice: 2, keepHighest: true }]
    : ['a D6', {}];
}

function planPreparation(): Plan {
  const comes = new Total();
  const thrown = {
    key: 'arrival',
    text: 'Roll a D6: the bombardment comes on 2 or more.',
    roller: 'unit',
    sides: 6,
    needs: 2,
  };
  return simplePlan(
    [once(check(thrown, effect(undefined, comes.plus())))],
    (outcome) =>
      outcome.read(comes) > 0
        ? {
            summary: 'The bombardment falls on every enemy unit that is set up.',
            details: { arrival: 'ON_TARGET' },
            units: [],
          }
        : { summary: 'The bombardment never comes.', details: { arrival: 'GONE' }, units: [] },
    { SUCCESS: comes },
  );
}

export function planArrival({ support, caller }: Konflikt47ArrivalInput, referee: Referee): Plan {
  if (support === 'PREPARATORY') return planPreparation();
  const aircraft = support === 'AIR_STRIKE';
  const moved = aircraft ? undefined : referee.choose(open.strayBarrage);
  const [face, wider, stray] = [new Total(), new Total(), scatter(3)];
  const thrown = { roller: 'unit', sides: 6 };
  const [die, kept] = supportDie(support === 'BARRAGE' ? caller : undefined, 'BARRAGE', referee);
  const reach = {
    ...thrown,
    ...kept,
    key: 'radius',
    text: `Roll ${die}: the barrage reaches that many inches beyond ${referee.length(RADIUS)}.`,
  };
  const lands = support === 'BARRAGE' ? roll(reach, (inches) => effect(undefined, wider.plus(inches))) : nothing;
  const astray = all(effect(undefined, face.plus(1)), moved === 0 ? stray.path : nothing, lands);
  const late = effect(undefined, face.plus(2));
  const name = `The ${NAMES[support]}`;
  const text = `Roll a D6 for the ${NAMES[support]}: on a 1 it goes astray, on a 2 or 3 it is late, and on 4 or more it is on target.`;
  const conclude = (outcome: Outcome): Pick<Conclusion, 'summary' | 'details'> => {
    const radius = aircraft ? undefined : RADIUS + outcome.read(wider);
    const reaching = radius ? ` It reaches ${referee.length(radius)}.` : '';
    if (outcome.read(face) === 0)
      return { summary: `${name} is on target.${reaching}`, details: { arrival: 'ON_TARGET', radius } };
    if (outcome.read(face) === 2) {
      const change = aircraft ? 'Another target may be named' : `Its point may be moved ${referee.length(CORRECTION)}`;
      return {
        summary: `${name} is late. ${change}.`,
        details: { arrival: 'DELAYED', distance: aircraft ? undefined : CORRECTION },
      };
    }
    if (moved === undefined)
      return { summary: `${name} goes astray: the opponent picks its target.`, details: { arrival: 'ASTRAY' } };
    const { distance, bearing } = moved > 0 ? { distance: moved, bearing: undefined } : stray.read(outcome);
    const way = bearing === undefined ? 'at most, where the opponent likes' : `towards ${bearing} degrees`;
    return {
      summary: `${name} lands ${referee.length(distance)} off, ${way}.${reaching}`,
      details: { arrival: 'ASTRAY', radius, distance, bearing },
    };
  };
  return simplePlan(
    [once(roll({ ...thrown, key: 'arrival', text }, (score) => (score === 1 ? astray : score <= 3 ? late : lands)))],
    (outcome) => ({ ...conclude(outcome), units: [] }),
    { SUCCESS: face.as((score) => Number(score === 0)) },
  );
}
