import type { JSX } from 'preact';
import type { Step } from '../../client';
import { label, signed } from '../words';
import { RuleChip, Why } from './verdict';

/** `10D6 · 4+`. */
export function diceOf({ count, sides, needs, lowIsGood }: Step): string {
  if (sides === null) return '';
  const dice = `${count ?? ''}D${sides}`;
  return needs === null ? dice : `${dice} · ${needs}${lowIsGood ? ' or less' : '+'}`;
}

export function Modifiers({ step }: { step: Step }): JSX.Element {
  return (
    <>
      {step.modifiers.map(({ value, helps, reason, explainedBy }) => {
        const [kind, words] = [helps ? 'helps' : 'hinders', `${signed(value)} ${reason}`];
        return explainedBy ? (
          <RuleChip sought={{ id: explainedBy.id }} class={kind}>
            {words}
          </RuleChip>
        ) : (
          <span class={`chip ${kind}`}>{words}</span>
        );
      })}
    </>
  );
}

export function Steps({ steps }: { steps: readonly Step[] }): JSX.Element {
  return (
    <ol class="steps">
      {steps.map((step) => (
        <li>
          <header>
            <strong>{label(step.key)}</strong>
            <span class="muted">{step.weapon}</span>
            {step.sides !== null && <span class="needs">{diceOf(step)}</span>}
          </header>
          <p>
            {step.when !== null && <em>When {step.when}: </em>}
            {step.text}
          </p>
          <p class="chips">
            <Why rule={step.explainedBy} />
            <Modifiers step={step} />
          </p>
        </li>
      ))}
    </ol>
  );
}
