import { all, check, Counters, effect, nothing, pool, Total } from '../../../engine/dice';
import type { Plan } from '../../../engine/kit';
import { Harm } from '../attack/harm';
import { open } from '../conventions';
import { coreRule, type Referee } from '../hooks';
import type { Konflikt47MinefieldInput } from '../inputs/support';
import { MINES_HIT_ON, RUNNING_DICE } from '../movement/terrain';
import type { Unit } from '../types';
import { checkStanding } from '../unit';
import { cannot, tested } from './action';
import { amountOf, damageFrom, harmedFromAfar } from './bombard';

/** Against troops and against vehicles. */
const PEN = { ANTI_PERSONNEL: [2, 3], ANTI_TANK: [undefined, 5], MIXED: [2, 5] } as const;

export const minefields = coreRule({
  name: 'Minefields',
  aliases: ['Minefield'],
  searchTerms: ['mines', 'cross a minefield'],
  text: `A minefield attacks each unit that enters it, once in a move: with one die against an Advance, and ${RUNNING_DICE} against a Run. It hits Inexperienced troops on ${MINES_HIT_ON.INEXPERIENCED} or more, Regulars on ${MINES_HIT_ON.REGULAR} and Veterans on ${MINES_HIT_ON.VETERAN}. A unit that is hit takes D3 pins, and its survivors move on. Anti-personnel mines have Pen +2, or +3 against vehicles. Anti-tank mines have +5, and ignore troops. A mixed field has +2 and +5.`,
  certainty: 'BORROWED',
  conventions: [open.mines, open.realTableMines],
  explains: { topics: ['crossMinefield'] },
});

export function checkCrossing(unit: Unit, referee: Referee): void {
  checkStanding(unit, referee);
  if (unit.input.embarked) cannot('Mines attack the transport, and not its passengers.', 'unit.embarked', referee);
}

export function planCrossing(unit: Unit, referee: Referee, input: Konflikt47MinefieldInput): Plan | undefined {
  const { around } = tested(input, referee);
  if (!referee.legal) return undefined;
  const { order } = unit.input;
  const counters = new Counters();
  const harm = new Harm(unit, counters);
  const [hits, struck] = [new Total(), counters.add(1)];
  const pen = PEN[input.mines ?? referee.choose(open.mines)][unit.vehicle ? 1 : 0];
  if (pen === undefined) return harmedFromAfar([], { counters, harm, hits }, input, referee);

  const dice = order === 'RUN' || order === 'ASSAULT' ? RUNNING_DICE : 1;
  const damage = damageFrom({ name: 'Mine', pen, most: dice, fromAbove: false }, harm, around, referee);
  const hit = all(
    effect((state) => struck.set(state, 1), hits.plus()),
    damage,
  );
  const roll = {
    key: 'minefield',
    text: 'Roll for the mines to hit.',
    roller: 'attacker',
    sides: 6,
    needs: MINES_HIT_ON[unit.quality],
  };
  const [skilled] = dice === 1 ? referee.ask('rerollMines', undefined, { asUnit: unit.keywords }) : [];
  const again = skilled && {
    ...roll,
    key: 'reroll',
    text: `Roll a hit again, for ${skilled.rule.name}.`,
    rule: skilled.rule,
  };
  const pins = amountOf(unit.unshakeable ? '0' : 'D3', 'pins', (count) =>
    effect((state) => harm.hitPins.set(state, count)),
  );
  const steps = [pool(dice, check(roll, again ? check(again, hit, nothing) : hit)), pool(struck.of, pins)];
  return harmedFromAfar(steps, { counters, harm, hits }, input, referee);
}
