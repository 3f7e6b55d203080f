import { HEX_SIDES, sameHex } from '../../../engine/board/hexes';
import { capitalised } from '../../../engine/core/names';
import { holds } from '../../../engine/kit';
import { askNumber, measure } from '../../../engine/play';
import { actions } from '../actions';
import type { Cover } from '../inputs/attack';
import { setUp } from '../rules/machine-gun';
import { answer, pick, type PlayedAbilities, type PlayedAbility } from './ability';
import { caughtIn, offerCollapse } from './blasts';
import { aimAtHex, isUrban, sighting } from './board';
import { equipmentAbilities } from './equipment';
import { sideInWords } from './exposure';
import { knownFigure } from './figures';
import { geomancyAbilities } from './geomancy';
import { askGround, isShelterKnown, knownGround, knownWall } from './ground';
import { fortificationOf, liesIn, markersOf, placeMarker, terrainFor } from './markers';
import { abilityRequest, because, costOf, judged, useAbility } from './rulings';
import { supportAbilities } from './support';
import type { Actor, Offer } from './types';
import { actionsLeft, hiddenBy, read } from './units';

const plain = (label: string): PlayedAbility => ({ label, perform: (actor, action) => useAbility(actor, action) });

const hasRun = ({ unit }: Actor): boolean => unit.notes.text('moved') === 'RUN';

function raiseShieldsTo(actor: Actor, action: string): void {
  const facing = pick(
    actor,
    'facing',
    'Which way do the shields face?',
    HEX_SIDES.map((side) => answer(side, capitalised(sideInWords(side)), side)),
  );
  useAbility(actor, action, { facing, fromRunning: hasRun(actor) });
  actor.match.known.forget((key) => key.startsWith('facing'));
}

/** What the unit could hide in. Undefined on a real table, until the players have said. */
function coverIn({ match, unit }: Actor): Cover | undefined {
  if (!match.board && !isShelterKnown(match, unit)) return undefined;
  const isFortified = markersOf(match, 'fortification').some(
    (wall) => liesIn(wall, unit.hex) && fortificationOf(match, wall).strength > 0,
  );
  if (isFortified || knownWall(match, unit)) return 'FORTIFICATION';
  return sighting(match, unit, unit)?.cover ?? knownGround(match, unit);
}

function hideInCover(actor: Actor, action: string): void {
  const { match, unit } = actor;
  // An amendment takes back what has been said so far.
  while (!match.board && !isShelterKnown(match, unit)) askGround(match, unit);
  useAbility(actor, action, { cover: coverIn(actor) });
}

function improviseWithDice(actor: Actor, action: string): void {
  const { match, unit, by } = actor;
  const asked = { player: unit.player, unit, key: 'improvise' };
  const most = Math.max(
    0.5,
    ...unit.input.members.map((member, index) => (by?.includes(index) === false ? 0 : actionsLeft(member))),
  );
  const cost = askNumber(
    match,
    { ...asked, text: 'How many actions does the attempt take? It is taken to the nearest half.' },
    { least: 0.5, most },
  );
  const dice = askNumber(
    match,
    { ...asked, text: 'How many D10s does the referee want rolled?' },
    { least: 1, most: 20, whole: true },
  );
  useAbility(actor, action, { actionCost: Math.round(2 * cost) / 2, dice });
}

export const abilities: PlayedAbilities = {
  ...equipmentAbilities,
  ...supportAbilities,
  ...geomancyAbilities,
  overwatch: plain('Go on Overwatch, which ends its activation'),
  ironWill: plain('Iron Will!'),
  setUp: plain('Set the gun up'),
  breakDown: { ...plain('Break the gun down'), isListed: ({ match, unit }) => holds(read(match, unit).effects, setUp) },
  block: { label: 'Block', perform: raiseShieldsTo },
  hide: {
    label: 'Hide, and gain Stealth',
    isListed: ({ match, unit }) => unit.input.type !== 'AIRCRAFT' && hiddenBy(match, unit).length === 0,
    objections(actor, action) {
      const cover = coverIn(actor) ?? 'NORMAL';
      return judged(actor.match, abilityRequest(actor, action, { cover })).objections;
    },
    perform: hideInCover,
  },
  vanish: {
    label: 'Vanish!, which ends its activation',
    perform(actor, action) {
      const marker = useAbility(actor, action)?.details.marker;
      if (marker) placeMarker(actor, marker, actor.unit.hex);
    },
  },
  redline: {
    label: 'Redline!',
    objections: ({ unit }) =>
      because(
        'CANNOT_ACT',
        ['moved', 'attacked'].some((note) => unit.notes.has(note)) &&
          "It bears on this turn's move and all its attacks, so it must be declared before them.",
      ),
    perform(actor, action) {
      if (useAbility(actor, action)) actor.match.update(actor.unit, { hexesMoved: 0 });
    },
  },
  improvise: { label: 'Try something that no rule covers', perform: improviseWithDice },
};

/** The abilities that the unit has, each judged by the check that its ruling runs. */
export function abilityOffers(actor: Actor): Offer[] {
  const { match, unit, by } = actor;
  const referee = match.newReferee();
  referee.turnTo('action');
  const parsed = read(match, unit);
  return Object.entries(abilities).flatMap(([name, ability]) => {
    // Whom it would help is judged for each unit in turn, so here the check is told that there is a target.
    const known = {
      by,
      target: {},
      actionCost: knownFigure(match, costOf(name)),
      fromRunning: name === 'block' && hasRun(actor),
    };
    const checked = referee.dryRun(() => actions[name]?.check?.(parsed, referee, known)).objections;
    if (checked.some(({ path }) => path === 'unit.rules') || ability.isListed?.(actor) === false) return [];
    const isUsed = unit.notes.list('used free').includes(name);
    const objections = [
      ...checked,
      ...because('ALREADY_USED', isUsed && 'It took no action, and so may be used once a turn.'),
    ];
    return {
      ...{ key: 'act', name, label: ability.label },
      value: () => ability.perform(actor, name),
      objections: () => (objections.length > 0 ? objections : (ability.objections?.(actor, name) ?? [])),
    };
  });
}

/** Walkers, bulldozers and the like bring buildings down only on the referee's word. */
export function collapseOffers(actor: Actor): Offer[] {
  const { match, unit } = actor;
  if (unit.input.type !== 'ARMOR' || !isUrban(match)) return [];
  const buildings = terrainFor(match, unit.player).filter(
    (piece) => piece.kind === 'BUILDING' && (measure(match, unit, piece) ?? Infinity) <= 1,
  );
  if (match.board && buildings.length === 0) return [];
  const value = (): void => {
    const aimed = aimAtHex(actor, 'of the building', 1, (hex) => buildings.some((building) => sameHex(building, hex)));
    const { hex } = aimed ?? {};
    const inside = hex && caughtIn(match, { player: unit.player, label: 'the building', radius: 0, hex });
    if (aimed)
      offerCollapse(
        match,
        unit.player,
        hex,
        inside?.map((each) => each.unit),
      );
  };
  return [
    { key: 'act', name: 'buildingCollapse', label: 'Ask the referee to let it bring down a building beside it', value },
  ];
}
