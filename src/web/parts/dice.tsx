import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Roll, RollInput, Step } from '../../client';
import { readFaces } from '../faces';
import { label } from '../words';
import { diceOf } from './steps';

const LARGEST_PAD = 20;

function Faces({ step: { needs, lowIsGood, reading }, faces }: { step: Step; faces: readonly number[] }): JSX.Element {
  const fails = (face: number): boolean =>
    needs !== null && reading === 'EACH' && (lowIsGood ? face > needs : face < needs);
  return (
    <>
      {faces.map((face) => (
        <b class={fails(face) ? 'die fails' : 'die'}>{face}</b>
      ))}
    </>
  );
}

export function Thrown({ rolls }: { rolls: readonly Roll[] }): JSX.Element {
  return (
    <>
      {rolls.map(({ step, faces, successes }) => (
        <p class="handful">
          <span>
            {label(step.key)} <span class="muted">{diceOf(step)}</span>
          </span>
          {faces ? <Faces step={step} faces={faces} /> : `${successes ?? 0} succeeded`}
        </p>
      ))}
    </>
  );
}

interface Props {
  readonly step: Step;
  readonly onRoll: (roll: RollInput) => void;
  /** It follows a box that had the focus, so the keyboard goes on from here. */
  readonly takesFocus?: boolean;
  /** Other ways to answer. */
  readonly children?: ComponentChildren;
}

/** Takes one handful of table dice: tapped, typed, or counted where the faces do not matter. */
export function DiceBox({ step, onRoll, takesFocus, children }: Props): JSX.Element {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (takesFocus && document.activeElement === document.body) form.current?.focus({ preventScroll: true });
  }, []);
  const [typed, setTyped] = useState('');
  const [isCounting, setCounting] = useState(false);
  const [isShort, setShort] = useState(false);
  const [count, sides] = [step.count ?? 0, step.sides ?? 0];
  const scores = count / (step.dicePerScore ?? 1);
  const { faces, fault } = readFaces(typed, count, sides);
  const said = fault ?? (isShort ? `The roll has ${count} dice, and that is ${faces.length}.` : undefined);
  const type = (text: string): void => {
    setTyped(text);
    setShort(false);
  };
  const keys = (least: number, most: number, onPress: (value: number) => void): JSX.Element[] =>
    Array.from({ length: most - least + 1 }, (_, index) => (
      <button type="button" onClick={() => onPress(least + index)}>
        {least + index}
      </button>
    ));
  return (
    <form
      ref={form}
      tabIndex={-1}
      class="owed"
      onSubmit={(event) => {
        event.preventDefault();
        if (fault === undefined && faces.length === count) onRoll({ faces: [...faces] });
        else setShort(true);
      }}
    >
      <label for={id}>
        {label(step.key)}: <strong>{diceOf(step)}</strong>
      </label>
      {isCounting ? (
        <div class="pad" role="group" aria-label="How many succeeded?">
          <p>How many succeeded?</p>
          {keys(0, scores, (successes) => onRoll({ successes }))}
        </div>
      ) : (
        <>
          <div class="row">
            <input
              id={id}
              class="grows"
              inputMode={sides < 10 ? 'numeric' : 'text'}
              autocomplete="off"
              placeholder="Faces"
              aria-invalid={said !== undefined}
              aria-describedby={`${id}-fault`}
              value={typed}
              onInput={({ currentTarget }) => type(currentTarget.value)}
            />
            <button type="button" aria-label="Take back a die" onClick={() => type(faces.slice(0, -1).join(' '))}>
              ⌫
            </button>
            <button class={faces.length === count && fault === undefined ? 'primary' : ''}>
              Enter {faces.length}/{count}
            </button>
          </div>
          {sides <= LARGEST_PAD && (
            <div class="pad faces" role="group" aria-label="Tap each face">
              {keys(1, sides, (face) => type([...faces, face].join(' ')))}
            </div>
          )}
          <p id={`${id}-fault`} class="field-fault" role="alert">
            {said}
          </p>
        </>
      )}
      <p class="chips spaced">
        {children}
        {!step.facesMatter && step.needs !== null && (
          <button type="button" class="quiet" onClick={() => setCounting(!isCounting)}>
            {isCounting ? 'Give the faces' : 'Just count successes'}
          </button>
        )}
      </p>
    </form>
  );
}
