import {
  choose,
  edgeStrip,
  finish,
  kills,
  pointsOf,
  rollDice,
  rollOff,
  type Scenario,
  skirmish,
  standing,
} from '../../../engine/play';
import { setMission } from './mission';
import { demolishBases, objectivesOf, placeBases, placeObjectives, takeObjectives } from './objectives';
import type { Match, Types } from './types';

/** A mission lasts so many turns, and one more on this score. Attrition is won by this lead. */
export const [TURNS, EXTRA_TURN_ON, WINNING_LEAD] = [6, 4, 2];

/** A zone keeps so far from the middle line, on a table that is deep enough to leave as much again. */
export const NO_MANS_LAND = 12;

function mission(terms: Omit<Scenario<Types>, 'turns'>): Scenario<Types> {
  const text = `Roll for a seventh turn: there is one on ${EXTRA_TURN_ON} or more.`;
  return {
    ...terms,
    text: `${terms.text} Up to half of each side may wait in reserve or outflank. It lasts ${TURNS} turns, and one more on a ${EXTRA_TURN_ON}+.`,
    turns: TURNS,
    zone: (match, player, { height }) =>
      edgeStrip(match, player, Math.max(height / 2 - NO_MANS_LAND, Math.min(NO_MANS_LAND, height / 3))),
    goesOn: (match) =>
      match.turn === TURNS &&
      rollDice(match, { player: match.players[0], key: 'extra-turn', text }).some((face) => face >= EXTRA_TURN_ON),
  };
}

function soleSurvivor(match: Match): string | undefined {
  const [only, other] = match.players.filter((player) => match.unitsOf(player).length > 0);
  return other === undefined ? only : undefined;
}

/** The enemy units that have not come on by the end of a game that has run its length. */
function neverArrived(match: Match, player: string): number {
  const waiting = match.unitsOf(match.opponentOf(player)).filter((unit) => standing(match, unit).where === 'RESERVE');
  return match.unitsOf(player).length > 0 ? waiting.length : 0;
}

const maximumAttrition = mission({
  key: 'maximum-attrition',
  name: 'Maximum Attrition',
  text: `The table starts empty, and each side's first wave comes on in the first turn. Each enemy unit that is destroyed or never arrives is a point, and a lead of ${WINNING_LEAD} wins.`,
  setUp: (match) => setMission(match, { firstWave: match.players }),
  points: (match, player) => kills(match, player) + (match.outcome ? neverArrived(match, player) : 0),
  winner: (match) => {
    const total = (player: string): number =>
      pointsOf(match, player) + (match.outcome ? 0 : neverArrived(match, player));
    return match.players.find((player) => total(player) - total(match.opponentOf(player)) >= WINNING_LEAD);
  },
});

const pointDefence = mission({
  key: 'point-defence',
  name: 'Point Defence',
  text: 'The defender places three objectives, deploys and may hide. The attacker has a preparatory bombardment and a first wave, and wins by holding most of the objectives at the end. Holding one is a draw, and holding none a defeat.',
  setUp(match) {
    const player = rollOff(match, 'roles', 'Roll for who picks a role.');
    const defender =
      choose(match, { player, key: 'roles', text: 'Do you attack or defend?' }, [
        { key: 'answer', name: 'ATTACK', label: 'Attack', value: match.opponentOf(player) },
        { key: 'answer', name: 'DEFEND', label: 'Defend', value: player },
      ]) ?? player;
    const attacker = match.opponentOf(defender);
    match.notes.set('attacker', attacker);
    match.tell('roles', `${attacker} attacks, and ${defender} defends.`, { player: attacker });
    setMission(match, { firstWave: [attacker], bombarding: [attacker], hiding: [defender] });
    placeObjectives(match, defender);
  },
  endOfTurn: takeObjectives,
  points: (match, player) => objectivesOf(match, player).length,
  winner(match) {
    const attacker = match.notes.oneOf('attacker', match.players) ?? match.players[0];
    const [held, defender] = [pointsOf(match, attacker), match.opponentOf(attacker)];
    return soleSurvivor(match) ?? (held > pointsOf(match, defender) ? attacker : held <= 0 ? defender : undefined);
  },
});

const demolition = mission({
  key: 'demolition',
  name: 'Demolition',
  text: "Each side places a base, deploys as its dice are drawn and may hide. A unit that touches the enemy's base as a turn ends destroys it, and wins. If both bases fall, or neither, it is a draw.",
  setUp(match) {
    setMission(match, { hiding: match.players, byDraw: true });
    placeBases(match);
  },
  endOfTurn(match) {
    demolishBases(match);
    if (match.notes.has('demolishers')) finish(match);
  },
  points: (match, player) => Number(match.notes.list('demolishers').includes(player)),
  winner: (match) =>
    match.players.find((player) => pointsOf(match, player) > pointsOf(match, match.opponentOf(player))) ??
    soleSurvivor(match),
});

export const scenarios = [skirmish<Types>(TURNS), maximumAttrition, pointDefence, demolition];
