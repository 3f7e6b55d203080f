import type { Game, Matchups } from '../client';
import { type Fields, fieldsIn, listIn, numberIn, without } from './json';
import { ask, type Patience } from './requests';

const MOST_TRIED = 4;

/** An attack's situation and two lists of units, as `matchups` takes them. */
export function gridOf(attack: Fields, attackers: readonly unknown[], targets: readonly unknown[]): Fields {
  const { distance, band } = attack;
  return {
    ...without(attack, 'attacker', 'target', 'using', 'distance', 'band'),
    attackers,
    targets,
    distances: (distance ?? undefined) === undefined ? undefined : [distance],
    bands: (band ?? undefined) === undefined ? undefined : [band],
  };
}

/**
 * The attack that is nearest to this one and that the rules allow, with its weapons chosen. It tries the weapons' own
 * ranges, then other targets, then the game's other kinds of attack. If none is allowed, it stays as it is.
 */
export async function openingAttack(
  game: Game,
  given: Fields,
  otherTargets: readonly Fields[],
  patience: Patience,
): Promise<Fields> {
  const attack = without(given, 'using');
  const ranges = listIn(fieldsIn(attack.attacker).weapons).flatMap((weapon) => numberIn(fieldsIn(weapon).range) ?? []);
  const asked = numberIn(attack.distance);
  const distances = asked === undefined ? undefined : [...new Set([asked, ...ranges.slice(0, MOST_TRIED), 24, 4])];
  for (const kind of new Set([attack.kind ?? game.attackKinds[0], ...game.attackKinds])) {
    for (const target of [attack.target, ...otherTargets.slice(0, MOST_TRIED)]) {
      const tried = { ...attack, kind, target };
      const grid = { ...gridOf(tried, [attack.attacker], [target]), distances };
      const request = { query: 'matchups', args: { matchups: { [game.field]: grid }, measures: [] } };
      const cells = await ask<Matchups>(request, patience).then(
        (answer) => answer.cells,
        // The ruling itself will say what is wrong, beside its field.
        () => [],
      );
      patience.signal.throwIfAborted();
      const cell = cells.find(({ legal }) => legal);
      if (cell) return { ...tried, distance: cell.distance ?? undefined, using: cell.using ?? undefined };
    }
  }
  return attack;
}
