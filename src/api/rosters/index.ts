import { anyText, args, defaulted, input, nested, optional, required, type ValueOf } from '../../engine/inputs';
import { fromInches } from '../../engine/inputs/lengths';
import { importRoster as imported } from '../../rosters';
import type { RosterFile } from '../../rosters/file';
import { LengthUnit } from '../options';
import { unitOf } from '../per-game';
import { query } from '../query';
import { Roster, type RosterEntry } from './types';

@input('A .ros, .rosz or New Recruit JSON file, recognised by its content. Up to 5 MB unzipped.', { oneOf: true })
class RosterFileInput implements RosterFile {
  @optional(anyText, 'The XML or JSON itself.')
  readonly text?: string;

  @optional(anyText, "The file's bytes, zipped or not, in any ordinary encoding.")
  readonly base64?: string;
}

@args()
class ImportRosterArgs {
  @required(nested(() => RosterFileInput), 'The file.')
  readonly file!: RosterFile;

  @defaulted(LengthUnit, 'INCH', "The unit of the units' ranges and speeds. Send them on under the same one.")
  readonly lengthUnit!: ValueOf<typeof LengthUnit>;
}

export const importRoster = query({
  name: 'importRoster',
  description: "Reads an army builder's roster into entries, units and an army.",
  args: ImportRosterArgs,
  returns: nested(() => Roster),
  async answer({ file, lengthUnit }, { work }): Promise<Roster> {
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
  },
});
