import { counted } from '../../../engine/core/lists';
import { note, Total, when } from '../../../engine/dice';
import type { Plan } from '../../../engine/kit';
import { aimed } from '../attack/aim';
import { Fighter } from '../attack/fighter';
import { Scene } from '../attack/scene';
import { tollOf } from '../attack/sides';
import { Strike } from '../attack/strike';
import { armsOf } from '../attack/weapons';
import type { SynaptikTacticsWreckInput } from '../inputs/actions';
import { MOST_TOKENS } from '../inputs/kinds';
import type { Referee } from '../hooks';
import { type Card, mustBeAlive, readUnit } from '../units';
import { capacityOf } from './room';
import { checkLandingOrder, LANDED, landing } from './transport';

const AT_HOT_RANGE = { melee: false, band: 'HOT', hasFriend: false } as const;

/** The opponent's attack on the passengers: a die for each model, from no unit and with no rules. */
function wreckage(
  scene: Scene,
  { unit, damageType }: SynaptikTacticsWreckInput,
  victim: Fighter,
  friends: readonly Fighter[],
): Strike {
  const { referee, counters } = scene;
  const weapon = { name: 'the wreck', count: 1, attacks: victim.unit.card.models, damageType, rules: [] };
  const card = { ...unit, id: undefined, faction: undefined, rules: [], suppression: 0, weapons: [weapon] };
  const striker = new Fighter(readUnit(card, 'opponent', referee), counters, referee);
  const arms = armsOf(referee, [striker], AT_HOT_RANGE).map((arm) =>
    aimed(referee, arm, AT_HOT_RANGE, victim.unit, 'opponent'),
  );
  return new Strike(scene, { striker, arms, victim, friends, cover: {} });
}

export function transportDestroyed(input: SynaptikTacticsWreckInput, referee: Referee): Plan | undefined {
  const { order } = input;
  const scene = new Scene(referee);
  const transport = scene.enter(input.unit, 'unit');
  const victim = scene.enter(input.target, 'target');
  const friends = scene.enterAll(input.nearTarget, 'nearTarget');
  capacityOf(referee, transport.unit);
  mustBeAlive(victim.unit, referee);
  if (order) checkLandingOrder(referee, victim.unit, order);
  if (!referee.legal) return undefined;

  const isSpared = referee.one('sparesPassengers', transport.unit, { asUnit: transport.unit.keywords });
  const { steps, hits } = isSpared ? { steps: [], hits: new Total() } : wreckage(scene, input, victim, friends);
  const move = landing(victim.unit, referee);
  const disorder = Math.min(victim.unit.card.disorder + Number(!isSpared), MOST_TOKENS);
  const gettingOut = `${move.reason} It ${isSpared ? '' : 'gains a Disorder token and '}takes a Charge or Firing Line order at once.`;
  return {
    counters: scene.counters,
    steps: [...steps, when('the unit survives', (state) => victim.standing(state) > 0, note('disgorge', gettingOut))],
    measures: tollOf(victim, hits),
    conclude: (outcome) => {
      const survives = victim.standing(outcome.state) > 0;
      return scene.conclude(outcome, {
        opening: isSpared
          ? 'the passengers get out unharmed'
          : `the passengers take ${counted(outcome.read(hits), 'hit')}`,
        closing: survives && !isSpared ? ['the survivors get out with a Disorder token'] : [],
        changed: new Map<Fighter, Partial<Card>>([
          [transport, { ...transport.card(outcome.state, 0), woundsTaken: 0 }],
          [victim, survives ? { ...LANDED, disorder, order } : { embarked: false }],
        ]),
        moves: survives ? [move] : [],
        details: { actNow: survives ? ['target'] : [] },
      });
    },
  };
}
