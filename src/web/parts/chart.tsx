import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Odds } from '../../client';
import { label, percent, rounded } from '../words';

const FAINTEST = 0.0005;
const MOST_LABELS = 12;

const nameOf = ({ measure, unitId }: Odds): string => label(measure) + (unitId === null ? '' : ` (${unitId})`);

export const isEstimate = ({ standardError }: Odds): boolean => standardError !== null;

/** A chance for a yes or no, and a mean for anything else. */
export function figureOf(odds: Odds): string {
  const figure = odds.outcomes.every(({ value }) => value === 0 || value === 1) ? percent : rounded;
  return (isEstimate(odds) ? '≈ ' : '') + figure(odds.mean);
}

function Bars({ odds }: { odds: Odds }): JSX.Element {
  const from = odds.outcomes.findIndex(({ probability }) => probability >= FAINTEST);
  const shown = odds.outcomes.slice(
    from,
    odds.outcomes.findLastIndex(({ probability }) => probability >= FAINTEST) + 1,
  );
  const tallest = Math.max(...shown.map(({ probability }) => probability));
  const every = Math.ceil(shown.length / MOST_LABELS);
  return (
    <ol class="bars" aria-label={`The chance of each value of ${nameOf(odds)}`}>
      {shown.map(({ value, probability, atLeast }, index) => (
        <li title={`${value}: ${percent(probability)}; at least ${value}: ${percent(atLeast)}`}>
          <small>{every === 1 && percent(probability)}</small>
          <i style={{ height: `${(probability / tallest) * 7.5}rem` }} />
          <b>{index % every === 0 && rounded(value)}</b>
        </li>
      ))}
    </ol>
  );
}

export function Chart({ odds }: { odds: readonly Odds[] }): JSX.Element | null {
  const [picked, pick] = useState('Casualties');
  const uncertain = odds.filter(({ outcomes }) => outcomes.length > 1);
  const listed = uncertain.length > 0 ? uncertain : odds;
  const current = listed.find((each) => nameOf(each) === picked) ?? listed[0];
  if (!current) return null;
  return (
    <div class="chart">
      <div class="means">
        {listed.map((each) => (
          <button type="button" aria-pressed={each === current} onClick={() => pick(nameOf(each))}>
            <b>{figureOf(each)}</b>
            {nameOf(each)}
          </button>
        ))}
      </div>
      <Bars odds={current} />
    </div>
  );
}
