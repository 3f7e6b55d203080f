import { withinDiceLimit } from '../../engine/core/limits';
import { counted, groupBy, sum } from '../../engine/core/lists';
import { badInput, needed } from '../../engine/core/refusal';
import { all, Counters, effect, note, nothing, type Path, pool, times, Total } from '../../engine/dice';
import { measures, type Plan } from '../../engine/kit';
import { saveTiming, severalSaves } from './conventions';
import { checkTarget, settingOf } from './engagement';
import { firingWeapons, havingFired, holdersOf } from './firing';
import { blast } from './hazards';
import { Losses, lossesInWords } from './losses';
import type { Arm, Engagement, Referee, Shot } from './hooks';
import { d6, toWound } from './rolls';
import { checkFree } from './troop';

/** Weapons whose dice are thrown together. */
interface Volley extends Shot {
  readonly dice: number;
}

function volleysOf(engagement: Engagement, firing: readonly Arm[], referee: Referee): Volley[] {
  const byName = referee.options.modifiers?.some(({ weapon }) => weapon !== undefined);
  const alike = groupBy(firing, ({ name, keywords }) =>
    [byName && name, ...keywords.map(({ rule }) => rule.id)].join(),
  );
  const volleys = [...alike.values()].map((arms) => ({
    ...engagement,
    arm: { ...arms[0], name: [...new Set(arms.map(({ name }) => name))].join(', ') },
    dice: sum(arms, ({ count, shots }) => count * shots),
  }));
  withinDiceLimit(
    sum(volleys, ({ dice }) => dice),
    'attacker.weapons',
  );
  if (engagement.volley === 'FIRST_SHOT') return volleys.slice(0, 1).map((volley) => ({ ...volley, dice: 1 }));
  const fired = Number(engagement.volley === 'REST');
  return volleys.map((volley, index) => ({ ...volley, dice: volley.dice - (index === 0 ? fired : 0) }));
}

function savesAgainst(shot: Shot, referee: Referee): number[] {
  const special = shot.saveOn && !referee.one('deniesSpecialSave', shot, holdersOf(shot)) ? shot.saveOn : undefined;
  const saves = [referee.one('save', shot, holdersOf(shot)), special].filter((save) => save !== undefined);
  return saves.length > 1 && !referee.choose(severalSaves) ? [Math.min(...saves)] : saves;
}

/** The rolls between a model being hit and its being wounded. */
function wounding(shot: Shot, referee: Referee): (wounded: Path) => Path {
  const saves = savesAgainst(shot, referee);
  const woundsFirst = saves.length === 0 || referee.choose(saveTiming);
  const text = (needs: number): string =>
    `Roll a D6 for each ${woundsFirst ? 'wound' : 'hit'}: it is saved on ${needs}+.`;
  const unsaved = (then: Path): Path =>
    saves.reduceRight(
      (failed, save) => d6({ key: 'save', roller: 'target', on: save, text }, referee)(nothing, failed),
      then,
    );
  const on = needed(shot.woundOn, 'woundOn', 'the D6 roll on which the core game has these weapons wound, 1 to 6');
  const test = { roller: 'attacker', weapon: shot.arm.name, on };
  const wounds = toWound(test, woundsFirst ? 'hit' : 'unsaved hit', referee);
  return (wounded) => (woundsFirst ? wounds(unsaved(wounded)) : unsaved(wounds(wounded)));
}

function toHit(shot: Shot, ignoresCover: boolean, referee: Referee): (hit: Path) => Path {
  return d6(
    {
      key: 'to-hit',
      roller: 'attacker',
      weapon: shot.arm.name,
      on: needed(shot.hitOn, 'hitOn', 'the D6 roll on which the core game has these weapons hit, 1 to 6'),
      bonuses: [
        !ignoresCover && { value: -(shot.coverPenalty ?? 0), reason: 'Cover' },
        ...referee.ask('toHit', shot, holdersOf(shot)),
      ],
      text: (needs) => `Roll a D6 for each shot: it hits on ${needs}+.`,
    },
    referee,
  );
}

function planVolleys(engagement: Engagement, volleys: readonly Volley[], referee: Referee): Plan {
  const { attacker, target } = engagement;
  const counters = new Counters();
  const losses = new Losses(target.unit, counters);
  const hits = new Total();
  const asWeapon = volleys.flatMap(({ arm }) => arm.keywords);
  const setting = settingOf(engagement, asWeapon, { counters, destroyed: losses.destroyed }, referee);
  const struck = volleys.map((shot) => referee.one('modelsHit', shot, holdersOf(shot)));
  if (engagement.modelsHit && struck.every((models) => models === undefined)) {
    referee.warn('`modelsHit` plays no part, since no weapon with High Explosive fires.');
  }
  const steps = volleys.flatMap((shot, index) => {
    const models = struck[index] ?? 1;
    const ignored = referee.one('ignoresCover', shot, holdersOf(shot));
    const rolled = toHit(shot, ignored !== undefined, referee);
    const besides = setting.sequels.flatMap((sequel) => sequel.onHit?.(shot.arm) ?? []);
    const slays = referee.one('woundSlays', shot, holdersOf(shot));
    const harm = wounding(shot, referee)(slays ? losses.slay[slays] : losses.wound(referee));
    const hit = all(effect(undefined, hits.plus(models)), ...besides, times(models, harm));
    return [...(ignored ? [note('ignore-cover', ignored)] : []), pool(shot.dice, rolled(hit))];
  });
  const gauges = { HITS: hits, DAMAGE: losses.damage.of, CASUALTIES: losses.casualties, DESTROYED: losses.destroyed };
  return {
    counters,
    steps: [...steps, ...setting.remarks, ...setting.sequels.flatMap((sequel) => sequel.steps)],
    measures: [...measures(gauges), ...setting.sequels.flatMap((sequel) => sequel.measures ?? [])],
    conclude: (outcome) => {
      const after = losses.after(outcome.state);
      const summary = `${counted(outcome.read(hits), 'hit')}. The target ${lossesInWords(target.unit, after)}.`;
      return setting.conclude(outcome, summary, { attacker: attacker.unit, target: after });
    },
  };
}

function planThroughSlit(engagement: Engagement, first: Volley, volleys: readonly Volley[], referee: Referee): Plan {
  const { attacker, target } = engagement;
  const counters = new Counters();
  const dice = sum(volleys, (volley) => volley.dice);
  const arm = {
    ...first.arm,
    name: volleys.map((volley) => volley.arm.name).join(', '),
    keywords: volleys.flatMap((volley) => volley.arm.keywords),
  };
  const inside = blast(target, { dice, wounds: wounding({ ...first, arm }, referee) }, counters);
  const setting = settingOf(engagement, arm.keywords, { counters, destroyed: () => 0 }, referee);
  const text = `Every occupant takes ${counted(dice, 'hit')} through the slit, with no roll to hit and no save from the walls.`;
  return {
    counters,
    steps: [note('through-slit', text), inside.step, ...setting.remarks],
    measures: measures({ HITS: () => dice * target.unit.models, ...inside.gauges }),
    conclude: (outcome) => {
      const after = inside.after(outcome);
      const summary = `Everyone inside is hit. The target ${lossesInWords(target.unit, after)}.`;
      return setting.conclude(outcome, summary, { attacker: attacker.unit, target: after });
    },
  };
}

export function planShooting(engagement: Engagement, referee: Referee): Plan | undefined {
  checkFree(engagement.attacker, ['SHOOT'], 'CANNOT_ATTACK', referee);
  checkTarget(engagement, referee);
  const firing = referee.legal ? firingWeapons(engagement, referee) : [];
  if (!referee.legal) return undefined;
  const volleys = volleysOf(engagement, firing, referee);
  const throughSlit = volleys.filter((shot) => referee.one('hitsAll', shot, holdersOf(shot)));
  const unit = havingFired(engagement, firing, referee);
  const fired = { ...engagement, attacker: { ...engagement.attacker, unit } };
  if (!throughSlit[0]) return planVolleys(fired, volleys, referee);
  if (throughSlit.length === volleys.length) return planThroughSlit(fired, throughSlit[0], volleys, referee);
  const names = volleys.map(({ arm }) => arm.name).join(', ');
  throw badInput('using', `weapons put through a slit are ruled on apart from the others: choose among ${names}`);
}
