import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result, Roll, Step } from '../../client';
import { label } from '../words';
import { diceOf } from './steps';

function Handful({ roll: { step, faces, successes } }: { roll: Roll }): JSX.Element {
  const { needs, lowIsGood, reading } = step;
  const fails = (face: number): boolean =>
    needs !== null && reading === 'EACH' && (lowIsGood ? face > needs : face < needs);
  return (
    <p class="handful">
      <span>
        {label(step.key)} <span class="muted">{diceOf(step)}</span>
      </span>
      {faces?.map((face) => <b class={fails(face) ? 'die fails' : 'die'}>{face}</b>) ?? `${successes ?? 0} succeeded`}
    </p>
  );
}

/** Reads `4 5 1`, and `451` too where no face has two digits. */
function facesIn(text: string, { sides }: Step): number[] {
  return (text.match((sides ?? 0) < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
}

function Owed({ next, onFaces }: { next: Step; onFaces: (faces: number[]) => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const faces = facesIn(typed, next);
  const fits = faces.length === next.count && faces.every((face) => face >= 1 && face <= (next.sides ?? 0));
  return (
    <form
      class="owed"
      onSubmit={(event) => {
        event.preventDefault();
        onFaces(faces);
        setTyped('');
      }}
    >
      <label>
        <span>
          {label(next.key)}: {diceOf(next)}
        </span>
        <input
          inputMode={(next.sides ?? 0) < 10 ? 'numeric' : 'text'}
          placeholder={'Or type the faces you threw'}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button disabled={!fits}>
        Enter {faces.length}/{next.count}
      </button>
    </form>
  );
}

export function Thrown({ result: { rolls, progress, summary } }: { result: Result }): JSX.Element {
  return (
    <>
      {rolls.map((roll) => (
        <Handful roll={roll} />
      ))}
      {progress === 'COMPLETE' && (
        <p class="summary" role="status">
          {summary}
        </p>
      )}
    </>
  );
}

interface Props {
  readonly result: Result;
  readonly onFaces: (faces: number[]) => void;
  readonly onAnswer: (key: string, answer: string) => void;
}

export function TableDice({ result, onFaces, onAnswer }: Props): JSX.Element {
  const { next, choice } = result;
  return (
    <>
      <Thrown result={result} />
      {next && <Owed next={next} onFaces={onFaces} />}
      {choice && (
        <p class="chips">
          {choice.question}
          {choice.answers.map((answer) => (
            <button type="button" onClick={() => onAnswer(choice.key, answer)}>
              {label(answer)}
            </button>
          ))}
        </p>
      )}
    </>
  );
}
