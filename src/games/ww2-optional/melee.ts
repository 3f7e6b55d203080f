import { counted, groupBy, listOf, sum } from '../../engine/core/lists';
import { badInput, needed, overLimit } from '../../engine/core/refusal';
import { all, Counters, effect, note, nothing, once, type Path, rollOff, times, Total } from '../../engine/dice';
import { measures, type Modified, type Plan, weaponsInUse } from '../../engine/kit';
import { helplessDefence, meleeRoll, spareFighters } from './conventions';
import { checkTarget, settingOf } from './engagement';
import { isHandWeapon } from './firing';
import { Losses, lossesInWords } from './losses';
import type { Approach, Engagement, Keywords, Referee, Troop } from './hooks';
import { opposedModifiers, toWound } from './rolls';
import { checkFree, isMounted } from './troop';

const COMBAT_ROLL = 'combat-roll';
/** Far past this, the chance that every die is low is too small to be held in a number. */
const MOST_DICE_ON_ONE_MODEL = 200;

export function checkCharge(approach: Approach, referee: Referee): void {
  const { attacker, distance } = approach;
  checkFree(attacker, ['CHARGE', 'FIGHT'], 'CANNOT_ATTACK', referee);
  checkTarget(approach, referee);
  const asTarget = approach.target.keywords;
  referee.forbid(referee.ask('unchargeable', undefined, { asTarget }), 'CANNOT_TARGET', approach.target.path);
  if (!distance) return;
  checkFree(attacker, ['MOVE'], 'CANNOT_ATTACK', referee);
  const [fixed] = referee.ask('chargeRange', attacker);
  const range = fixed?.value ?? attacker.unit.chargeMove;
  if (range === undefined) {
    referee.warn(`The charge is taken to reach: give \`${attacker.path}.chargeMove\` to have it checked.`);
  } else if (distance > range) {
    const message = `The target is ${referee.length(distance)} away, and the unit charges ${referee.length(range)}.`;
    referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance', rule: fixed?.rule });
  }
}

/** The keywords of the one hand weapon that a side fights with. */
function weaponOf(troop: Troop, using: readonly string[] | undefined, path: string, referee: Referee): Keywords {
  // A hand weapon among the unit's own keywords is one that every model has.
  const issued = troop.keywords
    .filter(({ rule }) => rule.asWeapon?.handWeapon)
    .map((held) => ({ name: held.rule.name, count: troop.unit.models, keywords: [held] }));
  const chosen = weaponsInUse([...troop.arms, ...issued], using, path);
  const hand = chosen.filter((arm) => isMounted(troop) && arm.count > 0 && isHandWeapon(arm, referee));
  if (new Set(hand.map(({ keywords }) => keywords.map(({ rule }) => rule.id).join())).size > 1) {
    throw badInput(
      path,
      `a unit fights with one weapon a turn: choose among ${hand.map(({ name }) => name).join(', ')}`,
    );
  }
  const count = sum(hand, (arm) => arm.count);
  if (count > 0 && count < troop.unit.models) {
    referee.warn(
      `All of ${troop.path} is taken to fight with ${hand[0]?.name}; send models that lack one as a unit of their own.`,
    );
  }
  return hand[0]?.keywords ?? [];
}

interface Side {
  /** For each pair. */
  readonly dice: readonly number[];
  readonly bonus: Modified;
}

function sideOf(engagement: Engagement, troop: Troop, models: number, pairs: number, referee: Referee): Side {
  const asWeapon =
    troop === engagement.attacker
      ? weaponOf(troop, engagement.using, 'using', referee)
      : weaponOf(troop, engagement.targetUsing, 'targetUsing', referee);
  const holders = { asUnit: troop.keywords, asWeapon };
  const fighter = { ...engagement, troop };
  const attacks = referee.one('attacks', fighter, holders) ?? troop.unit.attacks;
  const behind = Math.min(pairs, referee.one('secondRank', models - pairs, holders) ?? 0);
  const fighting = referee.chooseIfItMatters(spareFighters, (join) => (join ? models : pairs + behind));
  const dice = listOf(pairs, (pair) => attacks * Math.ceil((fighting - pair) / pairs));
  if (Math.max(...dice) > MOST_DICE_ON_ONE_MODEL) {
    throw overLimit('dice', `at most ${MOST_DICE_ON_ONE_MODEL} attacks may be made on one model`, troop.path);
  }
  return {
    dice,
    bonus: referee.modified({ key: COMBAT_ROLL, roller: troop.path }, referee.ask('combatBonus', fighter, holders)),
  };
}

function described(who: string, dice: number, { total }: Modified): string {
  const bonus = total === 0 ? '' : `, ${total > 0 ? 'adding' : 'less'} ${Math.abs(total)}`;
  return `the ${who} rolls ${dice === 1 ? 'a D6' : `${dice} D6 and keeps the highest`}${bonus}`;
}

/** Every pair's combat roll. Pairs with the same dice throw together. */
function combats(ours: Side, theirs: Side, won: Path, lost: Path, referee: Referee): Path {
  const tied = referee.choose(meleeRoll) ? undefined : nothing;
  const edge = ours.bonus.total - theirs.bonus.total;
  const modifiers = opposedModifiers(ours.bonus, theirs.bonus, 'target');
  const pairs = ours.dice.map((own, pair) => ({ own, opposing: theirs.dice[pair] ?? 1 }));
  const alike = [...groupBy(pairs, ({ own, opposing }) => `${own} ${opposing}`).values()];
  return all(
    ...alike.map((group) => {
      const [{ own, opposing }] = group;
      const text =
        `For each pair, ${described('attacker', own, ours.bonus)}; then ${described('target', opposing, theirs.bonus)}. ` +
        `The higher score wins, and a tie ${tied ? 'does nothing' : 'is rolled again'}.`;
      const thrown = { key: COMBAT_ROLL, text, roller: 'attacker', sides: 6, opposing, modifiers };
      const result = (margin: number): Path | undefined => (margin > 0 ? won : margin < 0 ? lost : tied);
      return times(
        group.length,
        rollOff(thrown, own, (margin) => result(margin + edge)),
      );
    }),
  );
}

export function planMelee(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attacker, target } = engagement;
  checkCharge(engagement, referee);
  referee.forbid(referee.ask('cannotSally', engagement.attackerShelter), 'CANNOT_ATTACK', 'attackerShelter');
  if (!referee.legal) return undefined;

  const charging = attacker.unit.models - (referee.one('handsFull', attacker, { asUnit: attacker.keywords }) ?? 0);
  const most = Math.min(charging, target.unit.models);
  const { pairs = most } = engagement;
  if (pairs > most) throw badInput('pairs', `give 1 to ${most}, the models that the smaller side has free to fight`);
  const woundOn = needed(
    engagement.woundOn,
    'woundOn',
    'the D6 roll on which the winner of a combat roll wounds, 1 to 6',
  );

  const charged = { ...attacker.unit, moved: attacker.unit.moved || Boolean(engagement.distance) };
  const counters = new Counters();
  const [ourLosses, theirLosses] = [new Losses(charged, counters), new Losses(target.unit, counters)];
  const hits = new Total();
  const wounding = (winner: Troop, on: number, loser: Troop, losses: Losses): Path => {
    const slays = referee.one('woundSlays', engagement, { asTarget: loser.keywords });
    const stronger = referee.one('strength', winner, { asUnit: winner.keywords });
    if (stronger) {
      referee.warn(
        `The ${winner.path} has +${stronger} strength. The core game's wound table is not known, so its roll to wound must already allow for that.`,
      );
    }
    const wounds = toWound({ roller: winner.path, on }, `combat that the ${winner.path} has won`, referee);
    return wounds(slays ? losses.slay[slays] : losses.wound(referee));
  };
  const won = all(effect(undefined, hits.plus()), wounding(attacker, woundOn, target, theirLosses));
  const [helpless] = referee.ask('barred', { troop: target, from: 'FIGHT' }, { asUnit: target.keywords });
  if (!helpless && engagement.targetWoundOn === undefined) {
    referee.warn('Both sides wound on `woundOn`: give `targetWoundOn` if the core game has them differ.');
  }
  const lost = helpless ? nothing : wounding(target, engagement.targetWoundOn ?? woundOn, attacker, ourLosses);
  const fight =
    helpless && !referee.choose(helplessDefence)
      ? times(pairs, won)
      : combats(
          sideOf(engagement, attacker, charging, pairs, referee),
          sideOf(engagement, target, target.unit.models, pairs, referee),
          won,
          lost,
          referee,
        );
  const setting = settingOf(engagement, [], { counters, destroyed: theirLosses.destroyed }, referee);
  const opening = `The models face off in ${counted(pairs, 'pair')}.${helpless ? ` The target cannot strike back. ${helpless.value}` : ''}`;

  return {
    counters,
    steps: [
      note('pair-off', opening),
      once(fight),
      ...setting.remarks,
      ...setting.sequels.flatMap(({ steps }) => steps),
    ],
    measures: [
      ...measures({
        HITS: hits,
        DAMAGE: theirLosses.damage.of,
        CASUALTIES: theirLosses.casualties,
        DESTROYED: theirLosses.destroyed,
        ATTACKER_DAMAGE: ourLosses.damage.of,
        ATTACKER_CASUALTIES: ourLosses.casualties,
        ATTACKER_DESTROYED: ourLosses.destroyed,
      }),
      ...setting.sequels.flatMap((sequel) => sequel.measures ?? []),
    ],
    conclude: (outcome) => {
      const after = { attacker: ourLosses.after(outcome.state), target: theirLosses.after(outcome.state) };
      const summary =
        `The attacker wins ${outcome.read(hits)} of ${counted(pairs, 'combat')}. ` +
        `The target ${lossesInWords(target.unit, after.target)}, and the attacker ${lossesInWords(attacker.unit, after.attacker)}.`;
      // How the core game decides a round is not known, so there is a winner only when one side alone is left.
      const [standing, other] = (['attacker', 'target'] as const).filter((side) => after[side].models > 0);
      const winner = standing === 'attacker' ? 'ATTACKER' : 'TARGET';
      return { ...setting.conclude(outcome, summary, after), winner: standing && !other ? winner : undefined };
    },
  };
}
