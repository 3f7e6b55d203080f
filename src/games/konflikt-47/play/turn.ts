import { about, askCount, figure, kills, measure, nextTurn, pickUnits, resolve, yesOrNo } from '../../../engine/play';
import { refreshed } from '../actions/upkeep';
import { open } from '../conventions';
import { activateNext } from './activation';
import { doNextJob, planBombardment, planStartOfTurn } from './barrage';
import { deployOne, hideUnits, openingOrder } from './deployment';
import { offerSecondOrder } from './extra-orders';
import { settleUnits } from './harm';
import { followOnRound } from './melee';
import { missionOf } from './mission';
import type { Match, Played } from './types';
import { isTransport, isVehicle, parsed } from './units';
import { revealHidden } from './view';

const DAMAGE_VALUES = [6, 11] as const;
const FURTHEST_AT_NIGHT = 120;

/** Asks for the figures that only the players have. */
function askFigures(match: Match): void {
  for (const unit of match.units.filter((each) => each.inGame && isVehicle(each) && !each.input.damageValue)) {
    const asked = about(unit, 'damage-value', `What is the damage value of ${unit.name}?`);
    match.update(unit, { damageValue: askCount(match, asked, ...DAMAGE_VALUES) });
  }
  if (match.turn > 0 || !match.referee.choose(open.timeOfDay)) return;
  const asked = { player: match.players[0], key: 'visibility', text: 'How far can units see in the dark?' };
  figure(match, asked, { least: 1, most: FURTHEST_AT_NIGHT, length: true });
}

function deployment(match: Match): void {
  if (deployOne(match)) return;
  hideUnits(match);
  revealHidden(match);
  for (const player of missionOf(match)?.bombarding ?? []) planBombardment(match, player);
  match.phase = 'preparation';
}

function preparation(match: Match): void {
  if (!openingOrder(match) && !doNextJob(match) && nextTurn(match)) match.phase = 'orders';
}

function orders(match: Match): void {
  if (match.notes.has('melee')) followOnRound(match);
  else if (match.notes.has('obeyed')) offerSecondOrder(match);
  else if (!activateNext(match)) match.phase = 'end-of-turn';
}

/** An empty transport is removed if an enemy is nearer to it than any friend that is not one itself. */
function abandonTransports(match: Match): void {
  const isEmpty = (unit: Played): boolean => isTransport(unit) && match.passengersOf(unit).length === 0;
  for (const unit of match.units.filter((each) => each.onTable && isEmpty(each))) {
    const [friends, enemies] = [match.friendsOf(unit).filter((each) => !isEmpty(each)), match.enemiesOf(unit)];
    const nearest = (others: readonly Played[]): number =>
      Math.min(...others.map((other) => measure(match, unit, other) ?? 0));
    const text = `Is ${unit.name} nearer to an enemy than to any friend, empty transports aside?`;
    const isKnown = match.measured || friends.length === 0 || enemies.length === 0;
    const abandoned = isKnown ? nearest(enemies) < nearest(friends) : yesOrNo(match, about(unit, 'abandoned', text));
    if (abandoned) resolve(match, { action: 'endOfTurn', input: { unit, abandoned } });
  }
}

function endOfTurn(match: Match): void {
  abandonTransports(match);
  if (nextTurn(match)) match.phase = 'order-dice';
}

/** Only a unit whose morale hangs on how the battle stands is told of it. */
function tellOfLead(match: Match, unit: Played): void {
  const lead = kills(match, unit.player) - kills(match, match.opponentOf(unit.player));
  const asUnit = parsed(match, unit).keywords;
  const counts = match.referee.peek('basicMorale', { ...unit.input, armyLead: lead }, { asUnit }).length > 0;
  if (counts || unit.input.armyLead !== undefined) match.update(unit, { armyLead: counts ? lead : undefined });
}

/** The dice go back in the bag, but for those of the units that stay on Ambush or Down. */
function orderDice(match: Match): void {
  for (const player of match.players) {
    const own = match.unitsOf(player);
    const able = own.filter(({ onTable, input: { order } }) => onTable && (order === 'AMBUSH' || order === 'DOWN'));
    const asked = { player, key: 'keep-order', text: `Does a unit stay on Ambush or Down in turn ${match.turn}?` };
    const label = ({ name, input }: Played): string => `${name} stays ${input.order === 'DOWN' ? 'Down' : 'on Ambush'}`;
    const kept = pickUnits(match, asked, able, 'Put the other dice back in the bag', label);
    for (const unit of own) {
      const isKept = kept.includes(unit) && resolve(match, { action: 'endOfTurn', input: { unit, keepOrder: true } });
      if (!isKept) match.replace(unit, refreshed(unit.input));
      unit.notes.forget((key) => key === 'waits' || key === 'has a die');
      tellOfLead(match, unit);
    }
  }
  planStartOfTurn(match);
  match.phase = 'fire-support';
}

function fireSupport(match: Match): void {
  if (!doNextJob(match)) match.phase = 'orders';
}

const STEPS = {
  deployment,
  preparation,
  orders,
  'end-of-turn': endOfTurn,
  'order-dice': orderDice,
  'fire-support': fireSupport,
};

/** Each step first sees to whatever the set-up or an amendment has left unsaid. */
export const phases = Object.fromEntries(
  Object.entries(STEPS).map(([name, step]) => [
    name,
    (match: Match): void => {
      askFigures(match);
      settleUnits(match);
      step(match);
    },
  ]),
);
