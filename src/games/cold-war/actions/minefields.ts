import { counted, remembered } from '../../../engine/core/lists';
import { Counters, effect, note, nothing, once, perTarget, pool } from '../../../engine/dice';
import type { Plan } from '../../../engine/kit';
import { type AimingPoint, type Battery, batteryOf } from '../attack/bombardment/battery';
import { Damage } from '../attack/damage';
import { inLineOfFire } from '../attack/damage/allocation';
import { Tally } from '../attack/damage/tally';
import { against, test } from '../attack/rolls';
import { mineClearing, minefields, mineletsRangeIn } from '../conventions';
import type { Referee } from '../hooks';
import { ColdWarMinefieldInput, type ColdWarSpecialFireInput, ColdWarUnitActionInput } from '../inputs/actions';
import { MINE, minefield, minelets } from '../rules/minefields';
import type { Blow, TeamKind, Unit } from '../types';
import { hasMoved, ratingOf, readUnit, readUnits, teamsAbleTo } from '../unit';
import { cannotFire } from '../weapons';
import { action, cannotAct, certain, passOrFail } from './action';
import { teamsCrossing } from './orders';
import { planSpecialFire } from './special-fire';

export const crossMinefield = action({
  input: ColdWarMinefieldInput,
  kind: 'ACTION',
  check(unit, referee) {
    teamsAbleTo(unit, ['MOVE'], 'CANNOT_MOVE', referee);
    if (unit.input.type === 'AIRCRAFT') cannotAct(unit, 'Aircraft fly over minefields.', referee);
  },
  plan(unit, referee, { teams: given, passengers: aboard }) {
    referee.cite(minefield);
    if (!referee.choose(minefields)) return certain(unit, { summary: 'The minefield is only difficult terrain.' });
    const teams = inLineOfFire(unit, undefined, teamsCrossing(unit, given), 'teams');
    const counters = new Counters();
    const struck = counters.add(1);
    const damage = new Damage(unit, readUnits(aboard, 'passengers', referee), counters, referee);
    const tally = new Tally(damage, 1, (hits) => [hits, struck.of]);
    const text = 'Test Skill for each team in the minefield: a failure is a hit.';
    const roll = against(ratingOf(unit, 'skill', referee), { key: 'minefield', text, roller: unit.path }, referee);
    const picksItsWay = once(
      test(
        roll,
        nothing,
        effect((state) => struck.set(state, 1)),
      ),
    );
    const blow: Blow = { weapon: { ...MINE, keywords: [] }, from: unit.path, by: 'BOMBARDMENT', armour: 'top' };
    const byKind = new Map<TeamKind, Plan['steps']>();
    const targets = teams.map((team) => {
      const steps = remembered(byKind, team.kind, (kind) => {
        const harm = damage.effectOf(blow, kind);
        return [picksItsWay, pool(struck.of, harm), ...damage.steps([harm], teams, 1).steps];
      });
      return damage.target(team, { steps, gives: tally.gives });
    });
    return {
      counters,
      steps: [perTarget(targets)],
      measures: tally.measures(teams),
      conclude(outcome) {
        const hits = outcome.read(tally.hits);
        const { input, passengers, moves, summary } = damage.after(outcome);
        const { unit: after, remark } = tally.pinning(input, hits);
        return {
          summary: hits === 0 ? 'Every team gets through.' : `${counted(hits, 'hit')}: ${summary}${remark}`,
          moves,
          units: [{ path: unit.path, unit: { ...input, pinned: after.pinned } }, ...passengers],
        };
      },
    };
  },
});

export const clearMinefield = action({
  input: ColdWarUnitActionInput,
  description: 'Tanks that stand in a minefield clear it, in place of moving.',
  kind: 'ACTION',
  check(unit, referee) {
    const asUnit = teamsAbleTo(unit, ['MOVE'], 'CANNOT_MOVE', referee).flatMap(({ kind }) => kind.keywords);
    if (!referee.one('clearsMines', undefined, { asUnit }))
      cannotAct(unit, 'It has nothing to clear mines with.', referee);
    if (hasMoved(unit.input)) cannotAct(unit, 'Mines are cleared in place of a move.', referee, 'ALREADY_USED');
  },
  plan(unit, referee) {
    const after = { ...unit.input, moved: true, goneToGround: false };
    const cleared = { summary: 'Remove the minefield.', unit: after, details: { minefieldCleared: true } };
    if (!referee.choose(mineClearing)) return certain(unit, cleared, note('clear-mines', cleared.summary));
    const text = 'Test Skill: a pass removes the minefield.';
    const roll = against(ratingOf(unit, 'skill', referee), { key: 'clear-mines', text, roller: unit.path }, referee);
    return passOrFail(unit, (...ends) => test(roll, ...ends), cleared, { summary: 'The mines stay.', unit: after });
  },
});

export function mineBattery(unit: Unit, point: AimingPoint, referee: Referee): Battery | undefined {
  if (unit.input.mineletsUsed) {
    referee.object({ code: 'ALREADY_USED', message: 'The unit has laid its mines.', path: unit.path, rule: minelets });
    return undefined;
  }
  return batteryOf(unit, point, referee, (weapon) => {
    if (!referee.one('fireMode', 'MINES', { asWeapon: weapon.keywords }))
      cannotFire(weapon, 'has no Minelets', referee);
  });
}

export function planLayMines(input: ColdWarSpecialFireInput, referee: Referee): Plan | undefined {
  const unit = readUnit(input.unit, 'unit', referee);
  return planSpecialFire(input, unit, mineBattery(unit, input, referee), referee, () => ({
    key: 'lay-mines',
    what: 'a minefield on the aiming point',
    rounds: 'mines',
    used: { mineletsUsed: true },
    isSure: !referee.choose(mineletsRangeIn),
  }));
}
