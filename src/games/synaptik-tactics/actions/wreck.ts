import { counted } from '../../../engine/core/lists';
import { note, Total, when } from '../../../engine/dice';
import type { Plan } from '../../../engine/kit';
import { victimMeasures } from '../attack/engagement';
import { Fighter } from '../attack/fighter';
import { Scene } from '../attack/scene';
import { Strike } from '../attack/strike';
import { pooled } from '../attack/to-hit';
import { weaponsUsed } from '../attack/weapons';
import type { Referee } from '../hooks';
import { SynaptikTacticsWreckInput } from '../inputs/actions';
import { MOST_TOKENS } from '../inputs/kinds';
import type { Unit, UnitInput } from '../types';
import { checkAlive, readUnit } from '../unit';
import { action } from './action';
import { capacityOf, checkLandingOrder, LANDED, landing } from './transport';

const AT_HOT_RANGE = { melee: false, band: 'HOT', hasFriend: false } as const;

/** The opponent's attack on the passengers: a die for each model, from no unit and with no rules. */
function wreckage(scene: Scene, request: SynaptikTacticsWreckInput, victim: Fighter, friends: Fighter[]): Strike {
  const [{ referee, counters }, { unit, damageType }] = [scene, request];
  const weapon = { name: 'the wreck', count: 1, attacks: victim.unit.input.models, damageType, rules: [] };
  const input = { ...unit, id: undefined, faction: undefined, rules: [], suppression: 0, fired: [], weapons: [weapon] };
  const striker = new Fighter(readUnit(input, 'opponent', referee), counters, referee);
  const weapons = weaponsUsed(referee, [striker], AT_HOT_RANGE).map((used) =>
    pooled(referee, used, AT_HOT_RANGE, victim.unit, 'opponent'),
  );
  return new Strike(scene, { striker, weapons, victim, friends, cover: {} });
}

function planWreck(unit: Unit, referee: Referee, input: SynaptikTacticsWreckInput): Plan | undefined {
  const { order } = input;
  const scene = new Scene(referee);
  const transport = scene.enter(unit.input, unit.path);
  const victim = scene.enter(input.target, 'target');
  const friends = scene.enterAll(input.nearTarget, 'nearTarget');
  capacityOf(referee, unit);
  checkAlive(victim.unit, referee);
  if (order) checkLandingOrder(referee, victim.unit, order);
  if (!referee.legal) return undefined;

  const isSpared = referee.one('sparesPassengers', unit, { asUnit: unit.keywords });
  const { steps, hits } = isSpared ? { steps: [], hits: new Total() } : wreckage(scene, input, victim, friends);
  const move = landing(victim.unit, referee);
  const disorder = Math.min(victim.unit.input.disorder + Number(!isSpared), MOST_TOKENS);
  const gettingOut = `${move.reason} It ${isSpared ? '' : 'gains a Disorder token and '}takes a Charge or Firing Line order at once.`;
  return {
    counters: scene.counters,
    steps: [...steps, when('the unit survives', (state) => victim.standing(state) > 0, note('disgorge', gettingOut))],
    measures: victimMeasures(victim, hits),
    conclude: (outcome) => {
      const survives = victim.standing(outcome.state) > 0;
      return scene.conclude(outcome, {
        opening: isSpared
          ? 'the passengers get out unharmed'
          : `the passengers take ${counted(outcome.read(hits), 'hit')}`,
        closing: survives && !isSpared ? ['the survivors get out with a Disorder token'] : [],
        changed: new Map<Fighter, Partial<UnitInput>>([
          [transport, { ...transport.after(outcome.state, 0), woundsTaken: 0 }],
          [victim, survives ? { ...LANDED, disorder, order } : { embarked: false }],
        ]),
        moves: survives ? [move] : [],
        details: { actNow: survives ? ['target'] : [] },
      });
    },
  };
}

export const transportDestroyed = action({ input: SynaptikTacticsWreckInput, plan: planWreck });
