import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Highlight, RuleMatch, RuleReference, SpecialRule } from '../../client';
import { type Request, useAnswer } from '../api';
import { fieldsIn, textIn } from '../json';
import { linkTo, type ViewProps } from '../link';
import { Behind } from '../parts/behind';
import { ExampleAnswer } from '../parts/example';
import { GameMenu, useGame } from '../parts/game-menu';
import { Fault, RuleChip } from '../parts/verdict';
import { Service } from '../schemas';

const SUGGESTED = ['tough', 'see through smoke', 'reroll failed saves', 'minefield', 'overwatch'];

function Marked({ text, marks }: { text: string; marks: readonly Highlight[] }): JSX.Element {
  const sorted = marks.toSorted((a, b) => a.start - b.start);
  return (
    <>
      {sorted.map(({ start, end }, index) => (
        <>
          {text.slice(sorted[index - 1]?.end ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </>
      ))}
      {text.slice(sorted.at(-1)?.end ?? 0)}
    </>
  );
}

function exampleOf({ example }: SpecialRule): Request | undefined {
  if (!example) return undefined;
  const dice = example.query.startsWith('resolve') && { dice: { seed: 'example' } };
  return { query: example.query, args: { ...dice, ...fieldsIn(example.arguments) } };
}

interface CardProps {
  readonly rule: RuleReference;
  readonly text: string;
  readonly highlights?: readonly Highlight[];
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  readonly children: ComponentChildren;
}

function RuleCard({ rule, text, highlights = [], isOpen, onToggle, children }: CardProps): JSX.Element {
  const game = useGame(rule.game);
  const marks = (field: Highlight['field']): Highlight[] => highlights.filter((each) => each.field === field);
  return (
    <article class="card rule">
      <header>
        <h3>
          <Marked text={rule.name} marks={marks('NAME')} />
        </h3>
        <span class="muted">{game.name}</span>
        <button type="button" aria-expanded={isOpen} onClick={onToggle}>
          {isOpen ? 'Close' : 'Run example'}
        </button>
      </header>
      <p>
        <Marked text={text} marks={marks('TEXT')} />
      </p>
      {children}
    </article>
  );
}

function Opened({ rule }: { rule: SpecialRule }): JSX.Element {
  const game = useGame(rule.game);
  const example = exampleOf(rule);
  const attack = fieldsIn(fieldsIn(example?.args).attack)[game.field];
  return (
    <>
      {rule.editionNote !== null && <p class="muted">{rule.editionNote}</p>}
      {rule.related.length > 0 && (
        <p class="chips">
          <span class="muted">See also</span>
          {rule.related.map((other) => (
            <RuleChip rule={other} />
          ))}
        </p>
      )}
      {example ? <ExampleAnswer request={example} /> : <p class="muted">This rule is left to a referee.</p>}
      {attack !== undefined && (
        <p>
          <a class="button" href={linkTo('attack', { game: game.id, attack })}>
            Change this attack
          </a>
        </p>
      )}
    </>
  );
}

export function RulesView({ state, update }: ViewProps): JSX.Element {
  const { games } = useContext(Service);
  const text = textIn(state.text);
  const game = games.find(({ id }) => id === state.game)?.id;
  const search = text.trim() ? { query: 'searchRules', args: { text, game } } : undefined;
  const listing = search ? undefined : { query: 'specialRules', args: { game: game ?? games[0]?.id } };
  const found = useAnswer<RuleMatch[]>(search);
  const listed = useAnswer<SpecialRule[]>(listing);
  const shown = found.answer ?? listed.answer?.map((rule) => ({ rule, text: rule.text, highlights: [] })) ?? [];
  const open = shown.find(({ rule }) => rule.id === state.open)?.rule;
  const opening = useAnswer<SpecialRule>(open && { query: 'specialRule', args: { game: open.game, keyword: open.id } });
  const opened = opening.waiting ? undefined : opening.answer;
  return (
    <div class="columns wide-first">
      <section aria-busy={found.waiting || listed.waiting || opening.waiting}>
        <div class="search">
          <input
            type="search"
            aria-label="Search the rules"
            placeholder="Search the rules"
            value={text}
            onInput={({ currentTarget }) => update({ text: currentTarget.value })}
          />
          <GameMenu chosen={game ?? ''} all="All games" onChange={(chosen) => update({ game: chosen?.id })} />
        </div>
        {!search && (
          <p class="chips">
            <span class="muted">Try</span>
            {SUGGESTED.map((each) => (
              <button type="button" class="chip" onClick={() => update({ text: each })}>
                {each}
              </button>
            ))}
          </p>
        )}
        <Fault error={found.error ?? listed.error ?? opening.error} />
        {found.answer?.length === 0 && <p class="muted">No rule matches “{text}”.</p>}
        {shown.map((each) => (
          <RuleCard
            key={each.rule.id}
            {...each}
            isOpen={each.rule === open}
            onToggle={() => update({ open: each.rule === open ? undefined : each.rule.id })}
          >
            {each.rule === open && opened && <Opened rule={opened} />}
          </RuleCard>
        ))}
      </section>
      <Behind view="rules" state={state} requests={[search, listing, opened && exampleOf(opened)]} />
    </div>
  );
}
