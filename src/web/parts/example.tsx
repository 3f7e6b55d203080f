import type { JSX } from 'preact';
import type { LegalMoves, Ruling } from '../../client';
import { useAnswer } from '../api';
import type { Request } from '../requests';
import { label, rounded } from '../words';
import { Chart } from './chart';
import { Thrown } from './dice';
import { Steps } from './steps';
import { Fault, Grounds, Objections, type Verdict } from './verdict';

type Answer = Verdict & Partial<Pick<Ruling, 'steps' | 'odds' | 'result'> & Pick<LegalMoves, 'options'>>;

function Moves({ options }: Pick<LegalMoves, 'options'>): JSX.Element {
  return (
    <ul class="moves">
      {options.map(({ kind, legal, allowance, objections }) => (
        <li>
          <strong>{label(kind)}</strong> {legal && (allowance === null ? 'is allowed' : `up to ${rounded(allowance)}`)}
          <Objections objections={objections} />
        </li>
      ))}
    </ul>
  );
}

/** The answer to a rule's example, whichever query that is. */
export function ExampleAnswer({ request }: { request: Request }): JSX.Element {
  const { answer, failure, waiting } = useAnswer<Answer>(request);
  return (
    <div class="example" aria-busy={waiting}>
      <Fault failure={failure} />
      {answer && (
        <>
          {answer.legal && !answer.steps && <p class="summary">The rules allow it.</p>}
          <Grounds verdict={answer} />
          {answer.odds && <Chart odds={answer.odds} />}
          {answer.steps && <Steps steps={answer.steps} />}
          {answer.result && <Thrown rolls={answer.result.rolls} />}
          {answer.result?.progress === 'COMPLETE' && <p class="summary">{answer.result.summary}</p>}
          {request.query === 'legalMoves' && answer.options && <Moves options={answer.options} />}
        </>
      )}
    </div>
  );
}
