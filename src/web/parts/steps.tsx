import type { JSX } from 'preact';
import type { Step } from '../../client';
import { label, signed } from '../words';

/** `10 D6, 4+`. */
export function diceOf({ count, sides, needs, lowIsGood }: Step): string {
  if (sides === null) return '';
  const dice = `${count ?? ''}D${sides}`;
  return needs === null ? dice : `${dice} · ${needs}${lowIsGood ? ' or less' : '+'}`;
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
          {step.modifiers.length > 0 && (
            <p class="chips">
              {step.modifiers.map(({ value, helps, reason }) => (
                <span class={helps ? 'chip helps' : 'chip hinders'}>
                  {signed(value)} {reason}
                </span>
              ))}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
