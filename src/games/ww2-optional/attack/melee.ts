import { counted, groupBy, listOf, sum } from '../../../engine/core/lists';
import { allNeeded, badInput, needed, overLimit } from '../../../engine/core/refusal';
import { all, Counters, effect, note, nothing, once, type Path, times, Total } from '../../../engine/dice';
import { measures, type Modified, type Plan } from '../../../engine/kit';
import { helplessDefence, meleeRoll, spareFighters } from '../conventions';
import type { Referee } from '../hooks';
import { CANNOT_WOUND } from '../inputs/unit';
import type { Approach, Engagement, Unit } from '../types';
import { checkFree, ownWoundOn } from '../unit';
import { Losses, lossesInWords } from './damage';
import { aftermathOf, checkChargeOut, checkTarget, needsOfRules } from './engagement';
import { handWeaponsOf } from './hand-weapons';
import { opposedRoll, toWound } from './rolls';

const COMBAT_ROLL = 'combat-roll';
/** Far past this, the chance that every die is low is too small to be held in a number. */
const MOST_DICE_ON_ONE_MODEL = 200;

export function checkCharge(approach: Approach, referee: Referee): void {
  const { attacker, distance } = approach;
  checkFree(attacker, ['CHARGE', 'FIGHT'], 'CANNOT_ATTACK', referee);
  checkTarget(approach, referee);

  if (!distance) return;
  checkFree(attacker, ['MOVE'], 'CANNOT_ATTACK', referee);
  const [fixed] = referee.ask('chargeRange', attacker, { asUnit: attacker.keywords });
  const range = fixed?.value ?? attacker.input.chargeMove;
  if (range === undefined) {
    referee.warn(`The charge is taken to reach: give \`${attacker.path}.chargeMove\` to have it checked.`);
  } else if (distance > range) {
    const message = `The target is ${referee.length(distance)} away, and the unit charges ${referee.length(range)}.`;
    referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance', rule: fixed?.rule });
  }
}

interface Side {
  /** For each pair. */
  readonly dice: readonly number[];
  readonly bonus: Modified;
}

function sideOf(engagement: Engagement, unit: Unit, models: number, pairs: number, referee: Referee): Side {
  const field = unit === engagement.attacker ? 'using' : 'targetUsing';
  const fighter = { ...engagement, unit };
  const groups = handWeaponsOf(unit, models, engagement[field], field, referee).map(({ count, keywords }) => {
    const holders = { asUnit: unit.keywords, asWeapon: keywords };
    const attacks = referee.one('attacks', fighter, holders) ?? unit.input.attacks;
    return {
      count,
      holders,
      attacks,
      behind: referee.one('secondRank', Math.min(count, models - pairs), holders) ?? 0,
    };
  });
  // Those who can fight from behind leave the front rank to the others.
  const line = groups
    .toSorted((a, b) => a.behind - b.behind)
    .flatMap(({ count, attacks }) => listOf(count, () => attacks));
  const behind = Math.min(
    pairs,
    models - pairs,
    sum(groups, (group) => group.behind),
  );
  const fighting = referee.chooseIfItMatters(spareFighters, (join) =>
    join ? line : [...line.slice(0, pairs), ...line.slice(models - behind)],
  );
  const dice = listOf(pairs, (pair) =>
    sum(
      fighting.filter((_, model) => model % pairs === pair),
      Number,
    ),
  );
  const holders = {
    asUnit: unit.keywords,
    asWeapon: groups.length === 1 ? groups.flatMap((group) => group.holders.asWeapon) : [],
  };
  if (Math.max(...dice) > MOST_DICE_ON_ONE_MODEL) {
    throw overLimit('dice', `at most ${MOST_DICE_ON_ONE_MODEL} attacks may be made on one model`, unit.path);
  }
  return {
    dice,
    bonus: referee.modified({ key: COMBAT_ROLL, roller: unit.path }, referee.ask('combatBonus', fighter, holders)),
  };
}

function described(who: string, dice: number, { total }: Modified): string {
  const bonus = total === 0 ? '' : `, ${total > 0 ? 'adding' : 'less'} ${Math.abs(total)}`;
  return `the ${who} rolls ${dice === 1 ? 'a D6' : `${dice} D6 and keeps the highest`}${bonus}`;
}

/** Every pair's combat roll. Pairs with the same dice throw together. */
function combats(ours: Side, theirs: Side, won: Path, lost: Path, referee: Referee): Path {
  const tied = referee.choose(meleeRoll) ? undefined : nothing;
  const sides = { ours: ours.bonus, theirs: theirs.bonus, opponent: 'target' };
  const pairs = ours.dice.map((own, pair) => ({ own, opposing: theirs.dice[pair] ?? 1 }));
  const alike = [...groupBy(pairs, ({ own, opposing }) => `${own} ${opposing}`).values()];
  return all(
    ...alike.map((group) => {
      const [{ own, opposing }] = group;
      const text =
        `For each pair, ${described('attacker', own, ours.bonus)}; then ${described('target', opposing, theirs.bonus)}. ` +
        `The higher score wins, and a tie ${tied ? 'does nothing' : 'is rolled again'}.`;
      const thrown = { key: COMBAT_ROLL, text, roller: 'attacker', opposing };
      return times(group.length, opposedRoll(thrown, own, sides, { won, lost, tied }));
    }),
  );
}

export function planMelee(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attacker, target } = engagement;
  checkCharge(engagement, referee);
  checkChargeOut(attacker, engagement.attackerShelter, 'attackerShelter', referee);
  if (!referee.legal) return undefined;

  const charging = attacker.input.models - (referee.one('handsFull', attacker, { asUnit: attacker.keywords }) ?? 0);
  const most = Math.min(charging, target.input.models);
  const { pairs = most } = engagement;
  if (pairs > most) throw badInput('pairs', `give 1 to ${most}, the models that the smaller side has free to fight`);
  const accepted = 'the D6 roll on which the winner of a combat roll wounds, 1 to 6';
  const { woundOn: given = ownWoundOn(attacker.input, target.input) } = engagement;
  const { targetWoundOn = ownWoundOn(target.input, attacker.input) } = engagement;
  allNeeded([[given, 'woundOn', accepted], ...needsOfRules(engagement, referee)]);
  const woundOn = needed(given, 'woundOn', accepted);

  const charged = { ...attacker.input, moved: attacker.input.moved || Boolean(engagement.distance) };
  const counters = new Counters();
  const [ourLosses, theirLosses] = [new Losses(charged, counters), new Losses(target.input, counters)];
  const hits = new Total();
  const wounding = (winner: Unit, on: number, loser: Unit, losses: Losses): Path => {
    const slays = referee.one('woundSlays', loser, { asAttacker: [], asWeapon: [], asTarget: loser.keywords });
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
  const [helpless] = referee.ask('cannotAct', { unit: target, activity: 'FIGHT' }, { asUnit: target.keywords });
  if (!helpless && targetWoundOn === undefined) {
    referee.warn('Both sides wound on `woundOn`: give `targetWoundOn` if the core game has them differ.');
  }
  const lost =
    helpless || targetWoundOn === CANNOT_WOUND
      ? nothing
      : wounding(target, targetWoundOn ?? woundOn, attacker, ourLosses);
  const side = (unit: Unit, models: number): Side => sideOf(engagement, unit, models, pairs, referee);
  const fight =
    helpless && !referee.choose(helplessDefence)
      ? times(pairs, won)
      : combats(side(attacker, charging), side(target, target.input.models), won, lost, referee);
  const aftermath = aftermathOf(engagement, { counters, destroyed: theirLosses.destroyed }, referee);
  const opening = `The models face off in ${counted(pairs, 'pair')}.${helpless ? ` The target cannot strike back. ${helpless.value}` : ''}`;

  const { DAMAGE, CASUALTIES, DESTROYED } = ourLosses.gauges;
  const attackerGauges = { ATTACKER_DAMAGE: DAMAGE, ATTACKER_CASUALTIES: CASUALTIES, ATTACKER_DESTROYED: DESTROYED };
  return {
    counters,
    steps: [note('pair-off', opening), once(fight), ...aftermath.steps],
    measures: [...measures({ HITS: hits, ...theirLosses.gauges, ...attackerGauges }), ...aftermath.measures],
    conclude: (outcome) => {
      const after = { attacker: ourLosses.after(outcome.state), target: theirLosses.after(outcome.state) };
      const summary =
        `The attacker wins ${outcome.read(hits)} of ${counted(pairs, 'combat')}. ` +
        `The target ${lossesInWords(target.input, after.target)}, and the attacker ${lossesInWords(attacker.input, after.attacker)}.`;
      // How the core game decides a round is not known, so there is a winner only when one side alone is left.
      const [standing, other] = (['attacker', 'target'] as const).filter((side) => after[side].models > 0);
      const winner = standing === 'attacker' ? 'ATTACKER' : 'TARGET';
      return { ...aftermath.conclude(outcome, summary, after), winner: standing && !other ? winner : undefined };
    },
  };
}
