import { clamp, counted } from '../../core/lists';
import { needed } from '../../core/refusal';
import { all, check, Counters, fate, nothing, once, pool, type State, Total, varying, when } from '../../dice';
import { measures, type Plan, weaponsInUse } from '../../rulebook';
import type { Konflikt47AttackInput } from './inputs/attack';
import type { Referee } from './points';

const DAMAGE_VALUE = { INEXPERIENCED: 3, REGULAR: 4, VETERAN: 5 };

/** Rifle fire at infantry. */
export function planShooting(
  { attacker, target, using, ...rest }: Konflikt47AttackInput,
  referee: Referee,
): Plan | undefined {
  const distance = needed(rest.distance, 'distance', 'the range to the target');
  const holders = {
    asAttacker: referee.keywords(attacker.rules, 'UNIT', 'attacker'),
    asTarget: referee.keywords(target.rules, 'UNIT', 'target'),
  };
  if (distance > 24)
    referee.object({ code: 'OUT_OF_RANGE', message: `A rifle reaches ${referee.length(24)}.`, path: 'distance' });
  if (!referee.legal) return undefined;

  const counters = new Counters();
  const lost = counters.add(target.models);
  const pins = counters.add(1);
  const routed = counters.add(1);
  const hits = new Total();
  const ownValue = DAMAGE_VALUE[target.quality ?? 'REGULAR'];

  const volleys = weaponsInUse(attacker.weapons, using).map(({ name: weapon, count }) => {
    const hit = { printedPen: 0, pen: 0 };
    const casualty = fate((state) => lost.add(state));
    const shrug = referee.one('shrugOff', hit, holders);
    const shrugOff = { key: 'shrug-off', text: 'Roll for each damaging hit.', roller: 'target', sides: 6 };
    const damaged = shrug === undefined ? casualty : check({ ...shrugOff, needs: shrug }, nothing, casualty);
    const toDamage = { key: 'to-damage', text: 'Roll for each hit.', roller: 'attacker', weapon, sides: 6 };
    const damage = check({ ...toDamage, needs: referee.one('damageValue', hit, holders) ?? ownValue }, damaged);
    const toHit = { key: 'to-hit', text: 'Roll for each shot.', roller: 'attacker', weapon, sides: 6 };
    const { total, modifiers } = referee.modified(toHit, [
      distance > 12 && { value: -1, reason: 'Over half range' },
      ...referee.ask('toHit', hit, holders),
    ]);
    const pinned = fate((state) => pins.add(state), hits.plus(1));
    return pool(count, check({ ...toHit, needs: clamp(3 - total, 2, 6), modifiers }, all(pinned, damage)));
  });

  const morale = ownValue + 5 - target.pins;
  const moraleCheck = { key: 'morale-check', text: 'Roll 2D6.', roller: 'target', sides: 6, dice: 2, lowIsGood: true };
  const rout = fate((state) => routed.set(state, 1));
  const checking = varying(pins.of, 1, (gained) =>
    check({ ...moraleCheck, needs: clamp(morale - gained, 2, 10) }, nothing, rout),
  );
  const shaken = (state: State): boolean => 2 * lost.of(state) >= target.models && lost.of(state) < target.models;
  const left = (state: State): number => (routed.of(state) ? 0 : target.models - lost.of(state));

  return {
    counters,
    steps: [...volleys, when('half the unit is lost', shaken, once(checking))],
    measures: measures({
      HITS: hits,
      CASUALTIES: lost.of,
      PINS: pins.of,
      DESTROYED: (state) => Number(left(state) === 0),
    }),
    conclude: (outcome) => ({
      summary: `${counted(outcome.read(hits), 'hit')}, ${counted(lost.of(outcome.state), 'casualty', 'casualties')}.`,
      details: { routed: routed.of(outcome.state) === 1 },
      units: [
        { path: 'attacker', unit: attacker },
        {
          path: 'target',
          unit: { ...target, models: left(outcome.state), pins: target.pins + pins.of(outcome.state) },
        },
      ],
    }),
  };
}
