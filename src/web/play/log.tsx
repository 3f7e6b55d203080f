import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Play, Ruling } from '../../client';
import { useAnswer } from '../api';
import { Thrown } from '../parts/dice';
import { Steps } from '../parts/steps';
import { Fault, Grounds } from '../parts/verdict';
import type { Request } from '../requests';
import { plainly } from '../words';
import type { Line } from './record';
import { colourOf } from './tags';

const MOST_LATEST = 4;

function RulingOf({ line, request }: { line: Line; request: Request }): JSX.Element {
  const { answer: ruling, failure } = useAnswer<Ruling>({ ...request, oddsOptional: true });
  if (!ruling) return <Fault failure={failure} />;
  return (
    <>
      {ruling.rulesVersion !== line.rulesVersion && (
        <p class="warning">Umpire's rules have changed since this was played. Here is how it would rule now.</p>
      )}
      <Thrown rolls={ruling.result?.rolls ?? []} />
      <Steps steps={ruling.steps} />
      <Grounds verdict={ruling} />
    </>
  );
}

function LogLine({ play, line }: { play: Play; line: Line }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { request } = line;
  const text = plainly(line.text);
  return (
    <li class={`${colourOf(play, line.player)}${line.key === 'turn-began' ? ' turn' : ''}`}>
      {request ? (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{text}</summary>
          {isOpen && <RulingOf line={line} request={request} />}
        </details>
      ) : (
        text
      )}
    </li>
  );
}

function LatestDice({ request }: { request: Request }): JSX.Element {
  const { answer } = useAnswer<Ruling>({ ...request, oddsOptional: true });
  return <Thrown rolls={answer?.result?.rolls ?? []} />;
}

/** What the last answer led to, for the player who is handed the phone. The last attack shows its dice. */
export function Latest({ play, lines }: { play: Play; lines: readonly Line[] }): JSX.Element {
  const attack = lines.findLast(({ key }) => key === 'attacked') ?? lines.findLast(({ request }) => request);
  const shown = lines.filter((line, index) => line === attack || index >= lines.length - MOST_LATEST);
  return (
    <ol class="log latest" aria-live="polite" aria-label="Just now">
      {shown.map((line) => (
        <li class={colourOf(play, line.player)}>
          {plainly(line.text)}
          {line === attack && line.request && <LatestDice request={line.request} />}
        </li>
      ))}
    </ol>
  );
}

/** The whole game, the newest line first. A ruling opens to its dice and steps, and each step to its rule. */
export function Log({ play, lines }: { play: Play; lines: readonly Line[] }): JSX.Element {
  return (
    <section class="card story" aria-label="The log">
      <h2>The log</h2>
      <ol class="log whole" tabIndex={0}>
        {lines.map((line, index) => <LogLine key={index} play={play} line={line} />).reverse()}
      </ol>
    </section>
  );
}
