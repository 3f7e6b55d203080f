import { importRoster as imported } from '../../rosters';
import type { Notice } from '../../rosters/notices';
import { type RuleText, within } from '../../rosters/selections';
import { groupBy } from '../core/lists';
import type { Work } from '../core/work';
import { fromInches } from '../inputs/lengths';
import type { GameId } from '../rules/game-id';
import type { LineKeyword } from '../rules/keyword-line';
import type { ImportRosterArgs } from './inputs/rosters';
import { unitOf } from './per-game';

/** The player's own words on a selection inside an entry. */
export interface RosterPart {
  readonly name: string;
  readonly customName?: string;
  readonly notes?: string;
}

export interface RosterEntry extends RosterPart {
  readonly id?: string;
  readonly force: string;
  readonly catalogue?: string;
  readonly categories: readonly string[];
  readonly points: number;
  readonly keywords: readonly LineKeyword[];
  readonly ruleTexts: readonly RuleText[];
  readonly namedParts: readonly RosterPart[];
  readonly unit?: object;
  readonly units: readonly object[];
  readonly unitPoints: readonly number[];
  readonly notices: readonly Notice[];
  readonly warnings: readonly string[];
}

export interface RosterForce extends RosterPart {
  readonly catalogue?: string;
  readonly ruleTexts: readonly RuleText[];
}

export interface Roster {
  readonly name: string;
  readonly notes?: string;
  readonly game?: GameId;
  readonly gameSystem: string;
  readonly points: number;
  readonly pointsLimit?: number;
  readonly forces: readonly RosterForce[];
  readonly entries: readonly RosterEntry[];
  readonly army?: object;
  readonly notices: readonly Notice[];
  readonly warnings: readonly string[];
}

const messagesOf = (notices: readonly Notice[]): string[] => notices.map(({ message }) => message);

export async function importRoster({ file, lengthUnit, game: asGame }: ImportRosterArgs, work: Work): Promise<Roster> {
  // A small file may unpack to a large one.
  work.countAsLightUpTo(0);
  const { game, army, entries, systemName, ...roster } = await imported(file, work, asGame);
  const perInch = game && lengthUnit === 'CM' ? game.rulebook.cmPerInch : 1;
  return {
    ...roster,
    game: game?.id,
    gameSystem: systemName,
    army: game?.army && army && { [game.field]: fromInches(game.army.input, army, perInch) },
    warnings: messagesOf(roster.notices),
    entries: entries.map(({ selection, force, notes, units: made }): RosterEntry => {
      const units = game ? made.map(({ unit }) => unitOf(game, unit, perInch)) : [];
      const parts = within(selection);
      const texts = groupBy(
        parts.flatMap(({ ruleTexts }) => ruleTexts),
        ({ name, text }) => `${name}\n${text}`,
      );
      return {
        ...selection,
        force: force.name,
        catalogue: force.catalogue,
        keywords: [...notes.keywords.values()],
        ruleTexts: [...texts.values()].map(([first]) => first),
        namedParts: parts.slice(1).filter((part) => part.customName ?? part.notes),
        unit: units[0],
        units,
        unitPoints: made.map(({ points }) => points),
        notices: notes.all,
        warnings: messagesOf(notes.all),
      };
    }),
  };
}
