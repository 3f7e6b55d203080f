import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { AnswerInput, Odds, Play, Prompt, PromptOption } from '../../client';
import { figureOf } from '../parts/chart';
import { DiceBox } from '../parts/dice';
import { MoveTests } from '../parts/move-tests';
import { Modifiers } from '../parts/steps';
import { Why } from '../parts/verdict';
import { freshSeed } from '../seed';
import { label, plainly, readNumber, rounded } from '../words';
import { Tag } from './tags';

/** The measures that a player weighs first. An option has room for a few. */
const TELLING = ['SUCCESS', 'ATTACKER_WINS', 'CASUALTIES', 'DESTROYED', 'ATTACKER_CASUALTIES', 'DAMAGE', 'HITS'];
const MOST_FIGURES = 4;
/** A whole number from a range no wider than this is tapped and not typed. */
const WIDEST_PAD = 12;

function telling(odds: readonly Odds[]): Odds[] {
  const rank = ({ measure }: Odds): number => [...TELLING, measure].indexOf(measure);
  const ofFirstTarget = odds.filter((each) => odds.find(({ measure }) => measure === each.measure) === each);
  const ranked = ofFirstTarget.toSorted((a, b) => rank(a) - rank(b));
  const isAttack = ranked.some(({ measure }) => measure === 'HITS');
  const isNews = ({ measure, mean }: Odds, index: number): boolean => {
    // What needs no test always succeeds, but that an attack can do no harm is worth knowing.
    if (measure === 'SUCCESS') return mean < 1;
    if (mean === 0) return isAttack && measure === 'CASUALTIES';
    return measure === 'DESTROYED' || ranked.findIndex((other) => other.mean === mean) === index;
  };
  return ranked.filter(isNews).slice(0, MOST_FIGURES);
}

interface Props {
  readonly play: Play;
  readonly prompt: Prompt;
  readonly onAnswer: (answer: AnswerInput) => void;
}

function Options({ play, prompt, onAnswer }: Props): JSX.Element {
  const barred = prompt.options.filter(({ legal }) => !legal);
  const tagOf = ({ targetId, unitId }: PromptOption): JSX.Element => (
    <Tag play={play} unitId={targetId ?? (unitId === prompt.unitId ? null : unitId)} />
  );
  return (
    <>
      <div class="options">
        {prompt.options
          .filter(({ legal }) => legal)
          .map((option) => (
            <button
              type="button"
              class={option.key === 'pass' ? 'pass' : ''}
              onClick={() => onAnswer({ choose: option.id })}
            >
              {tagOf(option)}
              <span>
                <strong>{option.label}</strong>
                <span class="figures">
                  {telling(option.odds ?? []).map((odds) => (
                    <>
                      <span>
                        {label(odds.measure)} <b>{figureOf(odds)}</b>
                      </span>{' '}
                    </>
                  ))}
                </span>
              </span>
            </button>
          ))}
      </div>
      {barred.length > 0 && (
        <details class="barred-options">
          <summary>Not allowed now: {barred.length}</summary>
          {barred.map((option) => (
            <p>
              {tagOf(option)} <strong>{option.label}.</strong>{' '}
              {option.objections.map(({ message }) => plainly(message)).join(' ')}{' '}
              <Why rule={option.objections.find(({ explainedBy }) => explainedBy)?.explainedBy} />
            </p>
          ))}
        </details>
      )}
    </>
  );
}

function NumberBox({ prompt, onAnswer }: Props): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  const [least, most, whole] = [prompt.least ?? 0, prompt.most ?? 0, prompt.whole === true];
  if (whole && most - least < WIDEST_PAD) {
    return (
      <div class="pad">
        {Array.from({ length: most - least + 1 }, (_, index) => (
          <button type="button" onClick={() => onAnswer({ number: least + index })}>
            {least + index}
          </button>
        ))}
      </div>
    );
  }
  const range = `${whole ? 'whole ' : ''}number from ${rounded(least)} to ${rounded(most)}`;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const number = readNumber(typed) ?? NaN;
        if (number >= least && number <= most && (!whole || Number.isInteger(number))) onAnswer({ number });
        else setRefused(true);
      }}
    >
      <label for={id}>A {range}</label>
      <div class="row">
        <input
          id={id}
          class="grows first"
          inputMode={least < 0 ? 'text' : 'decimal'}
          autocomplete="off"
          aria-invalid={isRefused}
          aria-describedby={`${id}-fault`}
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setRefused(false);
          }}
        />
        <button class="primary">Enter</button>
      </div>
      <p id={`${id}-fault`} class="field-fault" role="alert">
        {isRefused && `Give a ${range}.`}
      </p>
    </form>
  );
}

/** The ways to answer a prompt other than on the board. */
export function Answers(props: Props): JSX.Element {
  const { play, prompt, onAnswer } = props;
  return (
    <>
      {prompt.kind === 'NUMBER' && <NumberBox {...props} />}
      {prompt.roll && (
        <>
          <p class="chips">
            <Modifiers step={prompt.roll} />
          </p>
          <DiceBox step={prompt.roll} onRoll={(roll) => onAnswer({ roll })}>
            <button type="button" onClick={() => onAnswer({ seed: freshSeed() })}>
              Roll for me
            </button>
          </DiceBox>
        </>
      )}
      <MoveTests tests={prompt.move?.tests ?? []} terrain={(play.table ?? play.board)?.terrain ?? []} />
      <Options {...props} />
    </>
  );
}
