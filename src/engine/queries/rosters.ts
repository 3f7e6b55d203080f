import { importRoster as imported } from '../../rosters';
import { Work } from '../core/work';
import { fromInches } from '../inputs/lengths';
import type { GameId } from '../rules/game-id';
import type { LineKeyword } from '../rules/keyword-line';
import { ImportRosterArgs } from './inputs/rosters';
import { unitOf } from './per-game';

export interface RosterEntry {
  readonly id?: string;
  readonly name: string;
  readonly customName?: string;
  readonly force: string;
  readonly points: number;
  readonly keywords: readonly LineKeyword[];
  readonly unit?: object;
  readonly units: readonly object[];
  readonly warnings: readonly string[];
}

export interface Roster {
  readonly name: string;
  readonly game?: GameId;
  readonly gameSystem: string;
  readonly points: number;
  readonly pointsLimit?: number;
  readonly entries: readonly RosterEntry[];
  readonly army?: object;
  readonly warnings: readonly string[];
}

export async function importRoster({ file, lengthUnit }: ImportRosterArgs, work: Work): Promise<Roster> {
  const { game, army, entries, systemName, ...roster } = await imported(file, work);
  const perInch = game && lengthUnit === 'CM' ? game.rulebook.cmPerInch : 1;
  return {
    ...roster,
    game: game?.id,
    gameSystem: systemName,
    army: game?.army && army && { [game.field]: fromInches(game.army.input, army, perInch) },
    entries: entries.map(({ selection, force, notes, units: made }): RosterEntry => {
      const units = game ? made.map((unit) => unitOf(game, unit, perInch)) : [];
      const keywords = [...notes.keywords.values()];
      return { ...selection, force: force.name, keywords, unit: units[0], units, warnings: [...notes.warnings] };
    }),
  };
}
