import { gameOf, type ListedGame } from '../../games';
import { LIMITS } from '../core/limits';
import { badInput, overLimit, quoted, Refusal } from '../core/refusal';
import type { Work } from '../core/work';
import { inInches } from '../inputs/lengths';
import { under } from '../inputs/one-of';
import { checked } from '../inputs/validate';
import type { Joining } from '../play/set-up';
import { OptionsInput } from './inputs/options';
import { type NewGameArgs, type PlayerInput, SetupInput } from './inputs/play';
import { ImportRosterArgs } from './inputs/rosters';
import { gameUnitOf, optionsOfGame, type Play, shown, toolsFor } from './play';
import { importRoster } from './rosters';

interface Army {
  readonly units: readonly Joining[];
  readonly warnings: readonly string[];
}

async function rosterArmy(
  game: ListedGame,
  { id: player, roster: file }: PlayerInput,
  path: string,
  work: Work,
): Promise<Army> {
  if (!file) return { units: [], warnings: [] };
  const roster = await importRoster(checked(ImportRosterArgs, { file }, work), work).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(error.code, error.reason, { ...error.details, path }) : error;
  });
  if (roster.game !== game.id)
    throw badInput(path, `is not a list that Umpire reads as one of ${game.name}: give one that is, or \`units\``);
  const units = roster.entries.flatMap(({ units: made, unitPoints }) =>
    made.map((unit, index) => ({ unit, points: unitPoints[index] })),
  );
  return {
    units: units.map(({ unit, points }, index) => ({
      id: `${player.slice(0, 190)}-${index + 1}`,
      player,
      path,
      points,
      unit: gameUnitOf(game, unit, path),
    })),
    warnings: roster.warnings.map((warning) => `${path}: ${warning}`),
  };
}

async function armyOf(game: ListedGame, given: PlayerInput, path: string, work: Work): Promise<Army> {
  const { units: listed, warnings } = await rosterArmy(game, given, `setup.${path}.roster`, work);
  const own = (given.units ?? []).map((joining, index) => {
    const at = `${path}.units.${index}`;
    return { ...joining, player: given.id, path: at, unit: gameUnitOf(game, joining.unit, `setup.${at}.unit`) };
  });
  const units = [...listed.map((unit) => ({ ...unit, path: `${path}.roster` })), ...own];
  if (units.length === 0) throw badInput(`setup.${path}`, 'has no units: give `units`, or a `roster` that has some');
  if (units.length > LIMITS.army)
    throw overLimit('army', `has ${units.length} units, and a side may have ${LIMITS.army}`, `setup.${path}`);
  return { units, warnings };
}

/** A game cannot stop half way to ask for a convention, so `strict` needs them all from the start. */
function checkStrict({ rulebook }: ListedGame, { strict, conventions }: OptionsInput): void {
  const chosen = conventions.map(({ key }) => rulebook.conventions.find(key));
  const open = strict
    ? rulebook.conventions.all.filter((convention) => !chosen.includes(convention)).map(({ key }) => key)
    : [];
  if (open.length === 0) return;
  const reason = `a whole game may lean on any convention, and \`strict\` is set. Choose: ${open.join(', ')}`;
  throw new Refusal('CONVENTION_NEEDED', reason, { path: 'setup.options.conventions', suggestions: open });
}

export async function newGame({ setup: given }: NewGameArgs, work: Work): Promise<Play> {
  const game = gameOf(given.game);
  const options = given.options ?? checked(OptionsInput, {});
  const { perInch } = under('setup', () => game.rulebook.open(options, work));
  checkStrict(game, options);
  const setup = inInches(SetupInput, { ...given, options: undefined }, perInch);
  const players = setup.players.map(({ id }) => id);
  if (players[0] === players[1])
    throw badInput('setup.players.1.id', `${quoted(players[0] ?? '')} is taken: give each player an id of their own`);
  const armies: Army[] = [];
  for (const [side, player] of setup.players.entries())
    armies.push(await armyOf(game, player, `players.${side}`, work));
  const units = armies.flatMap((army) => army.units);
  const played = game.play.begin({ ...setup, players, units, options: optionsOfGame(options) }, toolsFor(work));
  return shown(
    game,
    { ...played, warnings: [...armies.flatMap(({ warnings }) => warnings), ...played.warnings] },
    perInch,
    work,
  );
}
