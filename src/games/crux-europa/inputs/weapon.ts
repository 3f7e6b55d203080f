import {
  defaulted,
  halves,
  input,
  keywords,
  list,
  optional,
  required,
  text,
  upTo,
  whole,
} from '../../../engine/inputs';
import { actionCost, hexes, memberNumber } from './figures';

const MOST_ROUNDS = 99;
const forEachCopy = list(whole(0, MOST_ROUNDS), 'models');

@input(
  '`count` members each make `attacks` rolls, hitting at or under `rating`. A keyword brings the figures that the manual prints for it; fields given here override them. Each kind of shell or grenade is a weapon of its own.',
)
export class CruxEuropaWeaponInput {
  @optional(text(), "Its name. One that is a weapon rule's own name, such as `Sniper Rifle`, brings that rule.")
  readonly name?: string;

  @required(upTo('dice'), 'How many members have one. Only those who are standing use theirs.')
  readonly count!: number;

  @defaulted(upTo('dice', 1), 1, 'D10s that each of them rolls.')
  readonly attacks!: number;

  @optional(whole(1, 9), 'Its Hit Rating: a D10 at or under this hits.')
  readonly rating?: number;

  @optional(halves(0, 100), 'What one hit deals.')
  readonly damage?: number;

  @optional(hexes, 'Its listed range, in hexes.')
  readonly range?: number;

  @optional(hexes, 'For a weapon with an area of effect: how many hexes it spreads from where it lands.')
  readonly radius?: number;

  @defaulted(keywords, [], 'Its special rules, as keywords.')
  readonly rules!: readonly string[];

  @optional(actionCost, 'The actions that one use takes. Left out, one whole action.')
  readonly actionCost?: number;

  @optional(whole(1, MOST_ROUNDS), 'The rounds that each copy holds when full. Left out, ammunition is not counted.')
  readonly magazine?: number;

  @optional(forEachCopy, 'The rounds now in each copy. Left out, all are full.')
  readonly rounds?: readonly number[];

  @optional(
    whole(0, MOST_ROUNDS),
    'The reloads, or shells, that each copy starts with: 0 for a supply that is not reloaded, such as grenades. Left out, they are unlimited.',
  )
  readonly reloads?: number;

  @optional(forEachCopy, 'The reloads that each copy has left. Left out, all of them.')
  readonly reloadsLeft?: readonly number[];

  @optional(
    list(memberNumber, 'models'),
    'The member who carries each copy, counted from 0. Left out, a weapon that everyone has goes by the order of `members`, and any other is taken up by whoever is standing.',
  )
  readonly bearers?: readonly number[];
}
