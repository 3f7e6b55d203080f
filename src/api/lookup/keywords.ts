import { anyText, anyWhole, list, optional, output, required } from '../../engine/inputs';
import { type LineKeyword } from '../../engine/rules/keyword-line';
import type { SpecialRule } from '../../engine/rules/special-rule';
import { specialRule } from './types';

@output('One keyword as a list prints it.')
export class Keyword implements LineKeyword {
  @required(anyText, 'As it stands in the text, value included.')
  readonly written!: string;

  @required(anyWhole, 'Where `written` starts in the text, in UTF-16 code units from 0. In a roster, always 0.')
  readonly start!: number;

  @required(anyWhole, 'Just past where it ends.')
  readonly end!: number;

  @optional(specialRule, 'Null when the game has no such rule; `suggestions` then holds the near misses.')
  readonly rule?: SpecialRule;

  @optional(anyText, 'The X of `Blast (X)`, the 4 of `Assault 4+`.')
  readonly value?: string;

  @required(list(specialRule), 'Rules whose names are close to an unknown keyword, closest first.')
  readonly suggestions!: readonly SpecialRule[];
}
