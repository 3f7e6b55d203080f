import type { RosterFile } from '../../../rosters/file';
import { anyText, args, defaulted, input, nested, optional, required, type ValueOf } from '../../inputs';
import type { GameId } from '../../rules/game-id';
import { gameId } from './lookup';
import { LengthUnit } from './options';

@input(
  'A .ros or .rosz, New Recruit or Easy Army JSON, or a list shared as text, recognised by its content. Up to 5 MB unzipped.',
  { oneOf: true },
)
export class RosterFileInput implements RosterFile {
  @optional(anyText, 'The XML, JSON or pasted list itself.')
  readonly text?: string;

  @optional(anyText, "The file's bytes, zipped or not, in any ordinary encoding.")
  readonly base64?: string;
}

@args()
export class ImportRosterArgs {
  @required(nested(() => RosterFileInput), 'The file.')
  readonly file!: RosterFile;

  @optional(gameId, 'The game to read it as, for a list that does not name its own.')
  readonly game?: GameId;

  @defaulted(LengthUnit, 'INCH', "The unit of the units' ranges and speeds. Send them on under the same one.")
  readonly lengthUnit!: ValueOf<typeof LengthUnit>;
}
