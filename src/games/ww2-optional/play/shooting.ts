import { groupBy, remembered, sum } from '../../../engine/core/lists';
import { squeezed } from '../../../engine/core/names';
import type { Objection } from '../../../engine/kit';
import { about, askCount, type Choice, choose, matters, objectionsOf, offer, pass } from '../../../engine/play';
import { type Request, resolve } from '../../../engine/play';
import { evade } from '../actions/hiding';
import { checkShooting } from '../attack/shooting';
import { isFirearm, weaponsToHand } from '../attack/weapons';
import { coverOnTable, rateOfFire } from '../conventions';
import { CANNOT_WOUND } from '../inputs/unit';
import { horseCaissons } from '../rules/cavalry';
import { hiddenUnits } from '../rules/set-up';
import type { Engagement, Weapon } from '../types';
import { countsAs } from '../weapons';
import { type Aim, askAim, knownAim } from './aim';
import { ANY_ROLL, ask, askWoundOn, coverPenalty, known, toHit, toWound } from './figures';
import { makeMoves, testCourage } from './moving';
import { measuredUnder, modelsUnder, spreads } from './templates';
import type { Attack, Match, Played } from './types';
import { has, isOfClass, mayTake, parsed, refuses } from './units';

/** When the shots are fired, if not all at once and in the unit's own activation. */
type Occasion = Partial<Pick<Engagement, 'enemyPhase' | 'freeRound' | 'volley'>>;

interface Shot {
  readonly unit: Played;
  readonly weapon: Weapon;
  readonly target: Played;
  readonly occasion: Occasion;
}

/** One of each name that the unit has yet to fire. Weapons of one name fire together. */
export function loadedWeapons(match: Match, unit: Played): Weapon[] {
  const referee = match.newReferee();
  const fired = (unit.input.fired ?? []).map(squeezed);
  const isLoaded = (weapon: Weapon): boolean =>
    isFirearm(weapon, referee) &&
    !unit.notes.list('fired free').includes(weapon.name) &&
    !(fired.includes(squeezed(weapon.name)) && match.referee.choose(rateOfFire));
  return [...groupBy(parsed(match, unit).weapons.filter(isLoaded), ({ name }) => squeezed(name)).values()].map(
    ([one]) => one,
  );
}

/** An attack, apart from its units and its rolls. */
type Terms = Occasion & Omit<Aim, 'inCover'> & Pick<Engagement, 'kind' | 'using' | 'coverPenalty'>;

function termsOf(match: Match, { unit, weapon, occasion }: Shot, { inCover, ...aim }: Aim): Terms {
  const kind = isOfClass(match, weapon, 'plunging weapons') ? 'BOMBARDMENT' : 'SHOOTING';
  const penalty = inCover ? (known(match, coverPenalty(unit)) ?? 1) : undefined;
  return { kind, using: [weapon.name], coverPenalty: penalty, ...occasion, ...aim };
}

function requestOf(match: Match, shot: Shot, aim: Aim, more: Attack): Request {
  const input: Attack = { attacker: shot.unit, target: shot.target, ...termsOf(match, shot, aim), ...more };
  return { input, opening: `${shot.unit.name} fires ${shot.weapon.name} at ${shot.target.name}:` };
}

const USUAL = {
  volley: 'WHOLE',
  enemyPhase: false,
  freeRound: false,
  attackerShelter: 'NONE',
  passengers: [],
} as const;

/** What the ruling would object to, found without planning its dice. */
function objectionsToShot(match: Match, shot: Shot, aim: Aim): readonly Objection[] {
  const [attacker, target] = [parsed(match, shot.unit), parsed(match, shot.target)];
  return objectionsOf(match, (referee) => {
    referee.turnTo('attack');
    checkShooting({ ...USUAL, attacker, target, ...termsOf(match, shot, aim) }, referee);
  });
}

const ANY_ROLLS = { hitOn: ANY_ROLL, woundOn: ANY_ROLL };

export function cannotWound(what: string, target: string): Objection[] {
  return [{ code: 'CANNOT_TARGET', message: `By the figure that the players gave, ${what} cannot harm ${target}.` }];
}

function askPart(match: Match, { unit, target }: Shot): Attack['aimAt'] {
  if (!has(match, target, horseCaissons)) return undefined;
  return choose(match, about(unit, 'aim-at', `Which part of ${target.name} is shot at?`), [
    { key: 'answer', name: 'WAGON', label: 'The wagon', value: 'WAGON' },
    { key: 'answer', name: 'HORSE', label: 'The horses, which are harder to hit', value: 'HORSE' },
  ] as const);
}

/** Asks what lies between the two. Undefined, with the reason told, if the shot proves impossible. */
function aimed(match: Match, shot: Shot): Aim | undefined {
  const { unit, target } = shot;
  const isOn = (aim: Aim): boolean => objectionsToShot(match, shot, aim).length === 0;
  const differ = (aims: Aim[]): boolean => matters(match, ...aims.map((aim) => requestOf(match, shot, aim, ANY_ROLLS)));
  const aim = askAim(match, unit, target, isOn, differ);
  if (match.measured && (aim.inCover || aim.shelter !== 'NONE')) match.referee.choose(coverOnTable);
  return refuses(match, objectionsToShot(match, shot, aim), unit, target) ? undefined : aim;
}

/** The whole request, asking for the figures that it lacks. Undefined, with the reason told, if it could do no harm. */
function prepared(match: Match, shot: Shot, aim: Aim, given: Attack): Request | undefined {
  const { unit, weapon, target } = shot;
  const woundOn = askWoundOn(match, toWound(match, unit, weapon, target, given.aimAt));
  if (refuses(match, woundOn ? [] : cannotWound(weapon.name, target.name), unit, target)) return undefined;
  const request = (more: Attack, at = aim): Request => requestOf(match, shot, at, { ...given, woundOn, ...more });
  // What goes through a slit needs no roll to hit, and no template.
  if (aim.shelter !== 'NONE' && !matters(match, request({ hitOn: 2 }), request({ hitOn: 6 }))) return request({});
  const hitOn = ask(match, toHit(match, unit, weapon));
  const lacksCover = aim.inCover && known(match, coverPenalty(unit)) === undefined;
  if (lacksCover && matters(match, request(ANY_ROLLS), request(ANY_ROLLS, { ...aim, inCover: false }))) {
    ask(match, coverPenalty(unit));
  }
  return request({
    hitOn,
    modelsHit: spreads(match, weapon, target) ? modelsUnder(match, unit, weapon, target) : undefined,
  });
}

/** How a template scatters is lost, so the players say if one has come down on a hidden unit. */
function strayTemplates(match: Match, { unit, weapon }: Shot): void {
  const strikes = (hidden: Played): void => {
    const asked = about(hidden, 'models-hit', `How many models of ${hidden.name} are under it?`);
    const woundOn = askWoundOn(match, toWound(match, unit, weapon, hidden));
    if (woundOn === undefined) return;
    const input = { unit: hidden, woundOn, modelsHit: askCount(match, asked, 1, hidden.input.models) };
    if (resolve(match, { action: 'strayTemplate', input })?.details.courageTest) testCourage(match, hidden);
  };
  const asked = {
    player: match.opponentOf(unit.player),
    key: 'stray-template',
    text: `Did a miss of ${weapon.name} scatter onto a hidden unit?`,
  };
  offer(match, asked, () => [
    pass('No'),
    ...match
      .enemiesOf(unit)
      .filter((enemy) => has(match, enemy, hiddenUnits))
      .map((target) => ({ key: 'answer', label: `Onto ${target.name}`, target, value: () => strikes(target) })),
  ]);
}

function shotsOf(match: Match, { unit, weapon }: Shot): number {
  const alike = weaponsToHand(parsed(match, unit), match.newReferee()).filter(
    ({ name }) => squeezed(name) === squeezed(weapon.name),
  );
  return sum(alike, ({ count, shots }) => count * shots);
}

function fireVolley(match: Match, shot: Shot, aim: Aim, given: Attack, shots: number): boolean {
  const request = prepared(match, shot, aim, given);
  const ruling = request && resolve(match, request);
  if (!ruling) return false;
  // The ruling takes a bombardment at its word, so the rule that made it one is cited here.
  countsAs(shot.weapon, 'plunging weapons', match.referee);
  // The free round is no part of a turn, so the unit does not itself remember what it has fired.
  const { notes } = shot.unit;
  if (shot.occasion.freeRound) notes.set('fired free', [...notes.list('fired free'), shot.weapon.name]);
  if (ruling.details.courageTest) testCourage(match, shot.target);
  const { modelsHit = 1 }: Attack = request.input;
  if (isOfClass(match, shot.weapon, 'h-class weapons') && ruling.measure('HITS') < shots * modelsHit)
    strayTemplates(match, shot);
  return true;
}

/** A target that may evade takes one shot, and is asked before the rest. It is asked once for each unit that fires. */
function shoot(match: Match, shot: Shot): void {
  const { unit, target, occasion } = shot;
  const aim = aimed(match, shot);
  if (!aim) return;
  const [aimAt, shots] = [askPart(match, shot), shotsOf(match, shot)];
  const evading = { action: 'evade', input: { unit: target } };
  if (occasion.freeRound || target.notes.text('stood under') === unit.id || !mayTake(match, target, evade)) {
    fireVolley(match, shot, aim, { aimAt }, shots);
    return;
  }
  if (!fireVolley(match, shot, aim, { aimAt, volley: shots > 1 ? 'FIRST_SHOT' : 'WHOLE' }, 1)) return;
  target.notes.set('stood under', unit.id);

  offer(match, about(target, 'evade', `${target.name} is under fire from ${unit.name}. Does it evade?`), () => [
    {
      key: 'react',
      name: 'EVADE',
      label: 'Evade, as its activation for this turn',
      value: () => makeMoves(match, resolve(match, evading)),
      leadsTo: () => evading,
    },
    pass('Stand'),
  ]);
  const rest: Shot = { ...shot, occasion: { ...occasion, volley: 'REST' } };
  const after = shots > 1 && target.onTable && aimed(match, rest);
  if (after) fireVolley(match, rest, after, { aimAt }, shots - 1);
}

/** Each loaded weapon at each target. An option has odds once its figures are known, and is never barred for want of them. */
export function shotOptions(match: Match, unit: Played, targets: readonly Played[], occasion: Occasion = {}): Choice[] {
  const aims = new Map<Played, Aim>();
  return loadedWeapons(match, unit).flatMap((weapon) =>
    targets.map((target) => {
      const shot = { unit, weapon, target, occasion };
      const aim = (): Aim => remembered(aims, target, () => knownAim(match, unit, target));
      const woundOn = (): number | undefined => known(match, toWound(match, unit, weapon, target));
      const exact = (): Request | undefined => {
        const rolls = { hitOn: known(match, toHit(match, unit, weapon)), woundOn: woundOn() };
        if (!rolls.hitOn || !rolls.woundOn || (aim().inCover && known(match, coverPenalty(unit)) === undefined))
          return undefined;
        if (!spreads(match, weapon, target)) return requestOf(match, shot, aim(), rolls);
        const modelsHit = measuredUnder(match, unit, weapon, target);
        return modelsHit ? requestOf(match, shot, aim(), { ...rolls, modelsHit }) : undefined;
      };
      return {
        key: occasion.enemyPhase ? 'react' : 'shoot',
        name: weapon.name,
        label: `Fire ${weapon.name} at ${target.name}`,
        target,
        value: () => shoot(match, shot),
        objections: () =>
          woundOn() === CANNOT_WOUND ? cannotWound(weapon.name, target.name) : objectionsToShot(match, shot, aim()),
        oddsFrom: exact,
      };
    }),
  );
}
