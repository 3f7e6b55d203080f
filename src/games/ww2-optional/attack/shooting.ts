import { withinDiceLimit } from '../../../engine/core/limits';
import { counted, groupBy, sum } from '../../../engine/core/lists';
import { allNeeded, badInput, type Need, needed } from '../../../engine/core/refusal';
import { all, Counters, effect, note, nothing, type Path, pool, times, Total } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { saveTiming, severalSaves } from '../conventions';
import type { Referee } from '../hooks';
import type { Engagement, Shot, Weapon } from '../types';
import { checkFree, ownWoundOn } from '../unit';
import { Losses, lossesInWords } from './damage';
import { aftermathOf, checkTarget, needsOfRules } from './engagement';
import { blast } from './hazards';
import { d6, toWound } from './rolls';
import { firingWeapons, havingFired, holdersOf } from './weapons';

const HIT_ON = 'the D6 roll on which the core game has these weapons hit, 1 to 6';
const WOUND_ON = 'the D6 roll on which the core game has these weapons wound, 1 to 6';
const IGNORES_COVER = "A sniper ignores the target's cover, so `hitOn` must leave it out.";

/** Weapons whose dice are thrown together. */
interface Volley extends Shot {
  readonly dice: number;
}

/** One weapon's shot, with the weapon's and the target's own figures for those that the attack leaves out. */
function shotOf(engagement: Engagement, weapon: Weapon): Shot {
  const { input } = engagement.target;
  const { hitOn = weapon.hitOn, woundOn = ownWoundOn(weapon, input), saveOn = input.saveOn } = engagement;
  return { ...engagement, weapon, hitOn, woundOn, saveOn };
}

export function volleysOf(engagement: Engagement, firing: readonly Weapon[], referee: Referee): Volley[] {
  const byName = referee.options.modifiers?.some(({ weapon }) => weapon !== undefined);
  const kindOf = (weapon: Weapon): string => {
    const { hitOn, woundOn } = shotOf(engagement, weapon);
    return [byName && weapon.name, hitOn, woundOn, ...weapon.keywords.map(({ rule }) => rule.id)].join();
  };
  const volleys = [...groupBy(firing, kindOf).values()].map((weapons) => ({
    ...shotOf(engagement, weapons[0]),
    weapon: { ...weapons[0], name: [...new Set(weapons.map(({ name }) => name))].join(', ') },
    dice: sum(weapons, ({ count, shots }) => count * shots),
  }));
  const dice = sum(volleys, (volley) => volley.dice);
  withinDiceLimit(dice, 'attacker.weapons');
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
  const on = needed(shot.woundOn, 'woundOn', WOUND_ON);
  const test = {
    roller: 'attacker',
    weapon: shot.weapon.name,
    on,
    bonuses: referee.ask('penetration', shot, holdersOf(shot)),
  };
  const wounds = toWound(test, woundsFirst ? 'hit' : 'unsaved hit', referee);
  return (wounded) => (woundsFirst ? wounds(unsaved(wounded)) : unsaved(wounds(wounded)));
}

export function toHit(shot: Shot, ignoresCover: boolean, referee: Referee): (hit: Path) => Path {
  const on = needed(shot.hitOn, 'hitOn', HIT_ON);
  const cover = !ignoresCover && { value: -(shot.coverPenalty ?? 0), reason: 'Cover' };
  const bonuses = [cover, ...referee.ask('toHit', shot, holdersOf(shot))];
  const text = (needs: number): string => `Roll a D6 for each shot: it hits on ${needs}+.`;
  const test = { key: 'to-hit', roller: shot.attacker.path, weapon: shot.weapon.name, on, bonuses, text };
  const first = d6(test, referee);
  if (!referee.one('rerollMisses', shot, holdersOf(shot))) return first;
  const retry = (needs: number): string => `Roll each miss again: it hits on ${needs}+.`;
  const again = d6({ ...test, text: retry }, referee);
  return (hit) => first(hit, again(hit));
}

function planVolleys(engagement: Engagement, volleys: readonly Volley[], referee: Referee): Plan {
  const { attacker, target } = engagement;
  const counters = new Counters();
  const losses = new Losses(target.input, counters);
  const hits = new Total();

  const aftermath = aftermathOf(engagement, { counters, destroyed: losses.destroyed }, referee);
  const struck = volleys.map((shot) => referee.one('modelsHit', shot, holdersOf(shot)));
  if (engagement.modelsHit && struck.every((models) => models === undefined)) {
    referee.warn('`modelsHit` plays no part, since no Flamethrower or weapon with High Explosive fires.');
  }
  const steps = volleys.flatMap((shot, index) => {
    const models = struck[index] ?? 1;
    const ignored = referee.one('ignoresCover', shot, holdersOf(shot));
    const rolled = toHit(shot, ignored !== undefined, referee);
    const besides = aftermath.onHit(shot.weapon);
    const slays = referee.one('woundSlays', target, holdersOf(shot));
    const harm = wounding(shot, referee)(slays ? losses.slay[slays] : losses.wound(referee));
    const hit = all(effect(undefined, hits.plus(models)), ...besides, times(models, harm));
    return [...(ignored ? [note('ignore-cover', IGNORES_COVER)] : []), pool(shot.dice, rolled(hit))];
  });

  return {
    counters,
    steps: [...steps, ...aftermath.steps],
    measures: [...measures({ HITS: hits, ...losses.gauges }), ...aftermath.measures],
    conclude: (outcome) => {
      const after = losses.after(outcome.state);
      const summary = `${counted(outcome.read(hits), 'hit')}. The target ${lossesInWords(target.input, after)}.`;
      return aftermath.conclude(outcome, summary, { attacker: attacker.input, target: after });
    },
  };
}

function planThroughSlit(engagement: Engagement, first: Volley, volleys: readonly Volley[], referee: Referee): Plan {
  const { attacker, target } = engagement;
  const counters = new Counters();
  const dice = sum(volleys, (volley) => volley.dice);
  const weapon = {
    ...first.weapon,
    name: volleys.map((volley) => volley.weapon.name).join(', '),
    keywords: volleys.flatMap((volley) => volley.weapon.keywords),
  };
  const shot = { ...first, weapon };
  const inside = blast(target, { dice, wounds: wounding(shot, referee), by: holdersOf(shot) }, counters, referee);
  const aftermath = aftermathOf(engagement, { counters, destroyed: () => 0 }, referee);
  const text = `Every occupant takes ${counted(dice, 'hit')} through the slit, with no roll to hit and no save from the walls.`;
  return {
    counters,
    steps: [note('through-slit', text), inside.step, ...aftermath.steps],
    measures: measures({ ...inside.gauges, HITS: () => dice * target.input.models }),
    conclude: (outcome) => {
      const after = inside.after(outcome);
      const summary = `Everyone inside is hit. The target ${lossesInWords(target.input, after)}.`;
      return aftermath.conclude(outcome, summary, { attacker: attacker.input, target: after });
    },
  };
}

/** Objects to whatever stops the shots. Gives the weapons that fire, unless it is plain that none does. */
export function checkShooting(engagement: Engagement, referee: Referee): ReturnType<typeof firingWeapons> | undefined {
  checkFree(engagement.attacker, ['SHOOT'], 'CANNOT_ATTACK', referee);
  checkTarget(engagement, referee);
  return referee.legal ? firingWeapons(engagement, referee) : undefined;
}

export function planShooting(engagement: Engagement, referee: Referee): Plan | undefined {
  const { firing: able = [], needs = [] } = checkShooting(engagement, referee) ?? {};
  if (!referee.legal && needs.length === 0) return undefined;
  const firing = engagement.volley === 'FIRST_SHOT' ? able.slice(0, 1) : able;
  const shots = firing.map((weapon) => shotOf(engagement, weapon));
  const aimed = shots.filter((shot) => !referee.one('hitsAll', shot, holdersOf(shot)));
  allNeeded([
    ...needs,
    ...aimed.map(({ hitOn }): Need => [hitOn, 'hitOn', HIT_ON]),
    ...(shots.length > 0 ? shots : [engagement]).map(({ woundOn }): Need => [woundOn, 'woundOn', WOUND_ON]),
    ...needsOfRules(engagement, referee),
  ]);
  const volleys = volleysOf(engagement, firing, referee);
  const throughSlit = volleys.filter((shot) => referee.one('hitsAll', shot, holdersOf(shot)));
  const input = havingFired(engagement, firing, referee);
  const fired = { ...engagement, firing, attacker: { ...engagement.attacker, input } };
  if (!throughSlit[0]) return planVolleys(fired, volleys, referee);
  const alike = new Set(volleys.map(({ woundOn }) => woundOn)).size === 1;
  if (alike && throughSlit.length === volleys.length) return planThroughSlit(fired, throughSlit[0], volleys, referee);
  const names = volleys.map(({ weapon }) => weapon.name).join(', ');
  throw badInput('using', `weapons put through a slit are ruled on apart from the others: choose among ${names}`);
}
