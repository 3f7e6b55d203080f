import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Objection, Ruling } from '../../client';
import type { Failure } from '../requests';
import { Service, type Sought } from '../service';
import { label, plainly, sentence } from '../words';

export type Verdict = Pick<Ruling, 'legal' | 'objections' | 'rulesApplied' | 'conventions' | 'warnings'>;

export function Fault({ failure }: { failure: Failure | undefined }): JSX.Element | null {
  if (!failure) return null;
  return (
    <p class={failure.passing ? 'warning' : 'fault'} role="alert">
      {sentence(failure.message)}
    </p>
  );
}

interface ChipProps {
  readonly sought: Sought;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Opens a rule over the view, which stays as it is. */
export function RuleChip({ sought, class: kind = '', children }: ChipProps): JSX.Element {
  const { showRule } = useContext(Service);
  return (
    <button type="button" class={`chip ${kind}`} aria-haspopup="dialog" onClick={() => showRule(sought)}>
      {children}
    </button>
  );
}

export function Why({ rule }: { rule: { id: string; name: string } | null | undefined }): JSX.Element | null {
  return rule ? <RuleChip sought={{ id: rule.id }}>{rule.name}</RuleChip> : null;
}

export function Objections({ objections }: { objections: readonly Objection[] }): JSX.Element | null {
  if (objections.length === 0) return null;
  const rules = new Map(objections.flatMap(({ explainedBy }) => (explainedBy ? [[explainedBy.id, explainedBy]] : [])));
  return (
    <p class="fault" role="alert">
      <strong>Not allowed.</strong> {objections.map(({ message }) => plainly(message)).join(' ')}{' '}
      {[...rules.values()].map((rule) => (
        <Why rule={rule} />
      ))}
    </p>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element {
  return (
    <>
      {[...new Set(warnings)].map((warning) => (
        <p class="warning">{plainly(warning)}</p>
      ))}
    </>
  );
}

/** What every judgement says: why not, which rules shaped it, and what it had to take on convention. */
export function Grounds({
  verdict: { objections, warnings, rulesApplied, conventions },
}: {
  verdict: Verdict;
}): JSX.Element {
  return (
    <>
      <Objections objections={objections} />
      <Warnings warnings={warnings} />
      {rulesApplied.length > 0 && (
        <p class="chips">
          <span class="muted">Rules applied</span>
          {rulesApplied.map((rule) => (
            <Why rule={rule} />
          ))}
        </p>
      )}
      {conventions.length > 0 && (
        <details class="muted">
          <summary>Left open by the rules: {conventions.length}</summary>
          {conventions.map(({ question, choice }) => (
            <p>
              {question} <strong>{label(choice)}</strong>
            </p>
          ))}
        </details>
      )}
    </>
  );
}
