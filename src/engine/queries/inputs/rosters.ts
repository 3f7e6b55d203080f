import type { RosterFile } from '../../../rosters/file';
import { anyText, args, defaulted, input, nested, optional, required, type ValueOf } from '../../inputs';
import { LengthUnit } from './options';

@input('A .ros, .rosz or New Recruit JSON file, recognised by its content. Up to 5 MB unzipped.', { oneOf: true })
export class RosterFileInput implements RosterFile {
  @optional(anyText, 'The XML or JSON itself.')
  readonly text?: string;

  @optional(anyText, "The file's bytes, zipped or not, in any ordinary encoding.")
  readonly base64?: string;
}

@args()
export class ImportRosterArgs {
  @required(nested(() => RosterFileInput), 'The file.')
  readonly file!: RosterFile;

  @defaulted(LengthUnit, 'INCH', "The unit of the units' ranges and speeds. Send them on under the same one.")
  readonly lengthUnit!: ValueOf<typeof LengthUnit>;
}
