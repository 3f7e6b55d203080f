import { itemAt, listOf } from '../core/lists';
import { badInput } from '../core/refusal';
import { seededDice } from '../dice/rolled/seed';
import { type Asked, Menu, type Option, promptOf } from './choose';
import { wrongAnswer } from './journal';
import type { Match, Types, UnitOf } from './match';

/** Things of one kind in a bag. */
type Lot = Option<string> & { readonly count: number };

/** Plain dice for the turn itself, such as a roll for sides. Whatever a single query can rule on goes to `resolve`. */
export function rollDice<T extends Types>(match: Match<T>, asked: Asked, count = 1, sides = 6): readonly number[] {
  const fromSeed = (seed: string): number[] => {
    const die = seededDice(seed);
    return listOf(count, () => die(sides));
  };
  const fits = (faces: unknown): faces is readonly number[] =>
    Array.isArray(faces) &&
    faces.length === count &&
    faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides);
  const seed = match.nextSeed();
  const { key, text } = asked;
  const plain = { reading: 'EACH', dicePerScore: 1, lowIsGood: false, varies: false, facesMatter: true, modifiers: [] };
  const faces =
    seed === undefined
      ? match.sitting.journal.ask(key, fits, () => ({
          prompt: () => promptOf(asked, 'ROLL', { roll: { key, text, count, sides, ...plain } }),
          accept: (answer) => {
            if (answer.seed !== undefined) return fromSeed(answer.seed);
            if (!answer.roll) throw wrongAnswer(answer, '`roll` or `seed`');
            if (fits(answer.roll.faces)) return answer.roll.faces;
            throw badInput('roll.faces', `give ${count} of them, each from 1 to ${sides}`);
          },
        }))
      : fromSeed(seed);
  match.tell('rolled', `${text} ${asked.player} rolls ${faces.join(', ')}.`, { player: asked.player });
  return faces;
}

/** Each player rolls a D6, again on a tie. Gives the player who rolled higher. */
export function rollOff<T extends Types>(match: Match<T>, key: string, text: string): string {
  for (;;) {
    const [first, second] = match.players.map((player) => itemAt(rollDice(match, { player, key, text }), 0));
    if (first !== second) return itemAt(match.players, (first ?? 0) > (second ?? 0) ? 0 : 1);
  }
}

/** Draws blind from a bag in which each option's value lies `count` times. Gives that value, or undefined if it is empty. */
function draw<T extends Types>(
  match: Match<T>,
  asked: Asked,
  contents: () => readonly Lot[],
  isKnown: (value: string) => boolean,
): string | undefined {
  const fromSeed = (seed: string): string | null => {
    const bag = contents().flatMap(({ value, count }) => listOf(count, () => value));
    return bag.length > 0 ? itemAt(bag, seededDice(seed)(bag.length) - 1) : null;
  };
  const seed = match.nextSeed();
  if (seed !== undefined) return fromSeed(seed) ?? undefined;
  const fits = (drawn: unknown): drawn is string | null =>
    drawn === null || (typeof drawn === 'string' && isKnown(drawn));
  const drawn = match.sitting.journal.ask(asked.key, fits, () => {
    const options = contents().filter(({ count }) => count > 0);
    const menu = new Menu(match, options);
    return {
      unasked: () => (options.length > 1 ? undefined : (options[0]?.value ?? null)),
      prompt: () => promptOf(asked, 'CHOOSE', { options: menu.shown() }),
      accept: (answer) => {
        if (answer.seed !== undefined) return fromSeed(answer.seed);
        if (answer.choose === undefined) throw wrongAnswer(answer, '`choose` or `seed`');
        menu.accept(answer.choose);
        return menu.byId.get(answer.choose)?.value ?? null;
      },
    };
  });
  return drawn ?? undefined;
}

/** Draws from a bag that holds so many dice, or other things, of each player's. Gives the owner of the one drawn. */
export function drawFromBag<T extends Types>(
  match: Match<T>,
  diceOf: (player: string) => number,
  thing = 'die',
): string | undefined {
  const { players } = match;
  const asked = { player: players[0], key: 'draw', text: `Draw a ${thing} from the bag. Whose is it?` };
  const lotOf = (id: string): Lot => ({
    key: 'draw',
    name: id,
    label: `${id} (${diceOf(id)} in the bag)`,
    value: id,
    count: diceOf(id),
  });
  return draw(
    match,
    asked,
    () => players.map(lotOf),
    (id) => players.includes(id),
  );
}

/** Draws from a bag that holds a token for each of these units. */
export function drawUnit<T extends Types>(
  match: Match<T>,
  asked: Asked,
  units: () => readonly UnitOf<T>[],
): UnitOf<T> | undefined {
  const tokenOf = (unit: UnitOf<T>): Lot => ({
    key: 'activate',
    label: `${unit.name} (${unit.player})`,
    unit,
    value: unit.id,
    count: 1,
  });
  return match.find(
    draw(
      match,
      asked,
      () => units().map(tokenOf),
      (id) => match.find(id) !== undefined,
    ),
  );
}
