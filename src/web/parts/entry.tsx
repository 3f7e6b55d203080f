import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry, SpecialRule } from '../../client';
import { useAnswer } from '../api';
import { fieldsIn } from '../json';
import { linkTo } from '../link';
import type { Request } from '../requests';
import { type Sought, useGame } from '../service';
import { label } from '../words';
import { Dialog } from './controls';
import { ExampleAnswer } from './example';
import { Fault, Why } from './verdict';

function exampleOf({ example }: SpecialRule): Request | undefined {
  if (!example) return undefined;
  const dice = example.query.startsWith('resolve') && { dice: { seed: 'example' } };
  return { query: example.query, args: { ...dice, ...fieldsIn(example.arguments) } };
}

function Example({ entry }: { entry: Entry }): JSX.Element {
  const game = useGame(entry.game);
  const { answer: rule, failure } = useAnswer<SpecialRule>({
    query: 'specialRule',
    args: { game: entry.game, keyword: entry.id },
  });
  if (!rule) return <Fault failure={failure} />;
  const example = exampleOf(rule);
  const attack = fieldsIn(fieldsIn(example?.args).attack)[game.field];
  return (
    <>
      {rule.editionNote !== null && <p class="muted">{rule.editionNote}</p>}
      {rule.related.length > 0 && (
        <p class="chips">
          <span class="muted">See also</span>
          {rule.related.map((other) => (
            <Why rule={other} />
          ))}
        </p>
      )}
      {example ? (
        <ExampleAnswer request={example} />
      ) : (
        <p class="warning">{rule.notEnforced ?? 'This rule is left to a referee.'}</p>
      )}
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

/** What follows an entry's text: its open questions, where it is from and, for a special rule, its example. */
export function EntryNotes({ entry }: { entry: Entry }): JSX.Element {
  const game = useGame(entry.game);
  const [isRunning, setRunning] = useState(false);
  const { kind, source, certainty, conventions } = entry;
  const published = source && source.title + (source.page === null ? '' : `, page ${source.page}`);
  return (
    <>
      {conventions.map(({ question, choice }) => (
        <p class="muted">
          {kind !== 'CONVENTION' && `Left open: ${question} `}Umpire takes <strong>{label(choice)}</strong>.
        </p>
      ))}
      <div class="row">
        <span class="muted grows">
          {[game.name, label(kind), published, certainty && label(certainty)].filter(Boolean).join(' · ')}
        </span>
        {entry.rule && (
          <button type="button" aria-expanded={isRunning} onClick={() => setRunning(!isRunning)}>
            {isRunning ? 'Hide example' : 'Run example'}
          </button>
        )}
      </div>
      {isRunning && <Example entry={entry} />}
    </>
  );
}

export function RuleDialog({ sought, onClose }: { sought: Sought; onClose: () => void }): JSX.Element {
  const named = useAnswer<SpecialRule>('keyword' in sought ? { query: 'specialRule', args: sought } : undefined);
  const id = 'id' in sought ? sought.id : named.answer?.id;
  const { answer: entry, failure } = useAnswer<Entry>(id === undefined ? undefined : { query: 'entry', args: { id } });
  return (
    <Dialog title={entry?.name ?? 'Rule'} onClose={onClose}>
      <Fault failure={named.failure ?? failure} />
      {entry && (
        <>
          <p>{entry.text}</p>
          <EntryNotes entry={entry} />
        </>
      )}
    </Dialog>
  );
}
