import { sameHex } from '../../../engine/board/hexes';
import { counted } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import {
  about,
  choose,
  distanceBetween,
  isWithin,
  knownDistance,
  type Option,
  pass,
  tellRefused,
} from '../../../engine/play';
import { curableIn } from '../actions/heal';
import { answer, knownReach, pick, type PlayedAbilities, type PlayedAbility, reachFigure } from './ability';
import { unitOption } from './blasts';
import { knownExposure } from './exposure';
import { AMOUNT, gameFigure } from './figures';
import { makeOwedMoves } from './moving';
import { abilityRequest, because, judged, useAbility } from './rulings';
import type { Actor, Played } from './types';
import { enemiesPresent, memberInWords, read } from './units';

/** An ability that is used on a unit. */
interface Aid {
  readonly label: string;
  /** Its name, if the manual gives it no range, so that the players must. */
  readonly unranged?: string;
  readonly candidates?: (actor: Actor) => Played[];
  /** The ways of using it on this unit, each with the rest of its input. Left out, there is one. */
  readonly ways?: (actor: Actor, target: Played) => Option<object>[];
  /** The rest of its input that must be asked for. */
  readonly figures?: (actor: Actor) => object;
}

/** The unit and its allies, those that are down included while their hexes are free, since they can be brought back. */
function alliesOf({ match, unit }: Actor): Played[] {
  const isCovered = ({ hex }: Played): boolean =>
    match.units.some((other) => other.onTable && hex && other.hex && sameHex(hex, other.hex));
  return match.units.filter(
    (ally) => ally.player === unit.player && (ally.onTable || (ally.where === 'TABLE' && !isCovered(ally))),
  );
}

function aid({
  label,
  unranged,
  candidates = alliesOf,
  ways = () => [answer('USE', label, {})],
  figures,
}: Aid): PlayedAbility {
  const inputFor = ({ match, unit }: Actor, target: Played, way: object): object => ({
    ...(target !== unit && { target, distance: unranged ? undefined : (knownDistance(match, unit, target) ?? 0) }),
    ...way,
  });
  const waysFor = (actor: Actor, action: string, target: Played): Option<object>[] =>
    ways(actor, target).map((way) => ({
      ...way,
      objections: () =>
        judged(actor.match, abilityRequest(actor, action, inputFor(actor, target, way.value))).objections,
    }));
  const objectionsTo = (actor: Actor, action: string, target: Played): readonly Objection[] => {
    const { match, unit } = actor;
    const reach = unranged === undefined ? Infinity : knownReach(actor, unranged);
    if ((knownDistance(match, unit, target) ?? 0) > reach)
      return because('OUT_OF_RANGE', `It is more than ${counted(reach, 'hex', 'hexes')} away.`);
    const all = waysFor(actor, action, target);
    if (all.some((way) => way.objections?.().length === 0)) return [];
    return all[0]?.objections?.() ?? because('CANNOT_TARGET', 'It would do nothing for this unit.');
  };
  /** One that proves to be out of reach is passed over, and the player picks again or gives up. */
  const askTarget = (actor: Actor, action: string, failed: readonly Played[]): Played | undefined => {
    const { match, unit } = actor;
    const options = (): (Option<Played | undefined> | false)[] => [
      ...candidates(actor)
        .filter((each) => !failed.includes(each))
        .map((each) => ({ ...unitOption(each), objections: () => objectionsTo(actor, action, each) })),
      failed.length > 0 && pass('None'),
    ];
    const target = choose(match, about(unit, 'ability-target', `${label}: on which unit?`), options);
    if (!target || target === unit) return target;
    if (unranged === undefined) distanceBetween(match, unit, target);
    const isFar = unranged !== undefined && !isWithin(match, unit, target, reachFigure(actor, unranged));
    const objections = isFar
      ? because('OUT_OF_RANGE', `${target.name} is out of reach.`)
      : objectionsTo(actor, action, target);
    if (objections.length === 0) return target;
    tellRefused(match, objections, unit, target);
    return askTarget(actor, action, [...failed, target]);
  };
  return {
    label,
    objections: (actor, action) =>
      because(
        'CANNOT_TARGET',
        !candidates(actor).some((each) => objectionsTo(actor, action, each).length === 0) &&
          'There is nobody to use it on.',
      ),
    perform(actor, action) {
      const target = askTarget(actor, action, []);
      if (!target) return;
      const way = pick(actor, 'ability', `${label}: how?`, waysFor(actor, action, target));
      if (way)
        makeOwedMoves(actor.match, useAbility(actor, action, inputFor(actor, target, { ...way, ...figures?.(actor) })));
    },
  };
}

function patientsIn({ match }: Actor, ally: Played): Option<object>[] {
  return curableIn(read(match, ally)).map((member) =>
    answer(String(member), `Heal ${memberInWords(ally.input, member)}`, { patients: [member] }),
  );
}

export const supportAbilities: PlayedAbilities = {
  rally: aid({ label: 'Rally!', unranged: 'Rally!', ways: patientsIn }),
  firstAid: aid({ label: 'First Aid', unranged: 'First Aid', ways: patientsIn }),
  flank: aid({
    label: 'Flank!',
    unranged: 'Flank!',
    ways: (_, ally) => [answer('USE', 'Flank!', { alreadyMoved: ally.notes.has('moved') || ally.notes.flag('done') })],
  }),
  standFirm: aid({ label: 'Stand Firm!', unranged: 'Stand Firm!' }),
  raiseGolem: aid({ label: 'Raise a golem' }),
  resupply: aid({
    label: 'Resupply',
    ways: ({ match }, ally) =>
      read(match, ally).weapons.map(({ name }) => answer(name, `Resupply ${name}`, { weapon: name })),
  }),
  repairArmor: aid({
    label: 'Repair a vehicle',
    candidates: (actor) => alliesOf(actor).filter((ally) => ally !== actor.unit && ally.input.type === 'ARMOR'),
    ways: () => [answer('USE', 'Repair', { amount: AMOUNT.least })],
    figures: ({ match, unit }) => ({
      amount: gameFigure(match, unit, 'repair', 'the Armor that a repair restores', AMOUNT),
    }),
  }),
  spot: aid({
    label: 'Spot an enemy',
    unranged: 'Spotter',
    candidates: ({ match, unit }) =>
      enemiesPresent(match, unit).filter((enemy) => !knownExposure(match, unit, enemy).exposure.outOfSight),
    figures(actor) {
      const allies = actor.match.friendsOf(actor.unit).filter((ally) => !ally.notes.flag('done'));
      const ally = pick(actor, 'recipient', 'Who gets the bonus?', [
        pass('Whoever attacks it first'),
        ...allies.map(unitOption),
      ]);
      return { recipient: ally?.id };
    },
  }),
};
