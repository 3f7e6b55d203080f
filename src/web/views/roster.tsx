import type { JSX } from 'preact';
import type { ArmyVerdict, GameId, Roster, RosterEntry } from '../../client';
import { useAnswer } from '../api';
import { fieldsIn, textIn, trimmed } from '../json';
import { linkTo, type ViewProps } from '../link';
import { Behind } from '../parts/behind';
import { useGame } from '../parts/game-menu';
import { Fault, Grounds, RuleChip, Warnings } from '../parts/verdict';
import { SAMPLES } from '../samples';

function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(textIn(reader.result).replace(/^[^,]*,/, ''));
    reader.readAsDataURL(file);
  });
}

function AttackWith({ game: id, unit }: { game: GameId; unit: object }): JSX.Element {
  const game = useGame(id);
  const attack = { ...SAMPLES[game.id].attack, attacker: trimmed(fieldsIn(unit)[game.field]) };
  return (
    <a class="button" href={linkTo('attack', { game: game.id, attack })}>
      Attack with it
    </a>
  );
}

function Entry({
  entry: { name, points, keywords, unit, warnings },
  game,
}: {
  entry: RosterEntry;
  game: GameId | null;
}): JSX.Element {
  return (
    <article class="card">
      <header>
        <h3>{name}</h3>
        <span class="muted">{points} points</span>
      </header>
      <p class="chips">
        {unit && game && <AttackWith game={game} unit={unit} />}
        {keywords.map(({ written, rule }) =>
          rule ? <RuleChip rule={rule}>{written}</RuleChip> : <span class="chip unknown">{written}</span>,
        )}
      </p>
      <Warnings warnings={warnings} />
    </article>
  );
}

export function RosterView({ state, update }: ViewProps): JSX.Element {
  const base64 = typeof state.base64 === 'string' ? state.base64 : undefined;
  const importing = { query: 'importRoster', args: { file: { base64: base64 ?? '…' } } };
  const { answer: roster, error, waiting } = useAnswer<Roster>(base64 === undefined ? undefined : importing);
  const checking = roster?.army ? { query: 'validateArmy', args: { army: trimmed(roster.army) } } : undefined;
  const army = useAnswer<ArmyVerdict>(checking);
  const take = async (file: Blob | undefined): Promise<void> => file && update({ base64: await base64Of(file) });
  const takeSample = async (): Promise<void> => take(await (await fetch('/assets/sample.ros')).blob());
  const ofEntries = new Set(roster?.entries.flatMap(({ warnings }) => warnings));
  return (
    <div class="columns wide-first">
      <section aria-busy={waiting || army.waiting}>
        <div
          class="drop"
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            void take(event.dataTransfer?.files[0]);
          }}
        >
          <p>
            Drop a BattleScribe <code>.ros</code> or <code>.rosz</code>, or a New Recruit <code>.json</code>.
          </p>
          <p class="chips">
            <label class="button primary">
              Choose a file
              <input type="file" onChange={({ currentTarget }) => void take(currentTarget.files?.[0])} />
            </label>
            <button type="button" onClick={() => void takeSample()}>
              Try a sample
            </button>
          </p>
        </div>
        <Fault error={error ?? army.error} />
        {roster && (
          <>
            <article class="card">
              <header>
                <h2>{roster.name}</h2>
                <span class="muted">
                  {roster.gameSystem} · {roster.points} points
                </span>
              </header>
              {army.answer?.legal && (
                <p class="summary" role="status">
                  Umpire has no objection to this army.
                </p>
              )}
              {army.answer && <Grounds verdict={army.answer} />}
              {army.answer?.unchecked.map((what) => (
                <p class="muted">
                  <strong>Not checked.</strong> {what}
                </p>
              ))}
              <Warnings warnings={roster.warnings.filter((warning) => !ofEntries.has(warning))} />
            </article>
            {roster.entries.map((entry) => (
              <Entry entry={entry} game={roster.game} />
            ))}
          </>
        )}
      </section>
      <Behind view="roster" state={state} requests={[checking, importing]} />
    </div>
  );
}
