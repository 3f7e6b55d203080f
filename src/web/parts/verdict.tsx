import type { JSX } from 'preact';
import type { Objection, RuleReference, Ruling } from '../../client';
import { linkTo } from '../link';

export type Verdict = Pick<Ruling, 'legal' | 'objections' | 'rulesApplied' | 'conventions' | 'warnings'>;

export function Fault({ error }: { error: string | undefined }): JSX.Element | null {
  return error === undefined ? null : (
    <p class="fault" role="alert">
      {error}
    </p>
  );
}

export function RuleChip({ rule, children }: { rule: RuleReference; children?: string }): JSX.Element {
  return (
    <a class="chip" href={linkTo('rules', { text: rule.name, game: rule.game, open: rule.id })}>
      {children ?? rule.name}
    </a>
  );
}

export function Objections({ objections }: { objections: readonly Objection[] }): JSX.Element {
  return (
    <>
      {objections.map(({ message }) => (
        <p class="fault">
          <strong>Not allowed.</strong> {message}
        </p>
      ))}
    </>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element {
  return (
    <>
      {warnings.map((warning) => (
        <p class="warning">{warning}</p>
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
            <RuleChip rule={rule} />
          ))}
        </p>
      )}
      {conventions.length > 0 && (
        <details class="conventions">
          <summary>Left open by the rules: {conventions.length}</summary>
          {conventions.map(({ question, choice }) => (
            <p>
              {question} <code>{choice}</code>
            </p>
          ))}
        </details>
      )}
    </>
  );
}
