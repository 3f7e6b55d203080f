import type { JSX } from 'preact';
import type { Ruling } from '../../client';
import type { Asked } from '../api';
import { type Fields, fieldsIn, listIn } from '../json';
import { freshSeed } from '../seed';
import { label } from '../words';
import { DiceBox, Thrown } from './dice';

/** `given` is what the players have entered, in order: each a handful, a choice or a seed. */
export function diceIn(given: readonly Fields[]): Fields {
  const rolled = given.flatMap(({ roll }) => (roll === undefined ? [] : [roll]));
  const choices = given.flatMap(({ choice }) => (choice === undefined ? [] : [choice]));
  const { seed } = given.at(-1) ?? {};
  return {
    dice: given.length > 0 ? { rolled: rolled.length > 0 || seed === undefined ? rolled : undefined, seed } : undefined,
    choices: choices.length > 0 ? choices : undefined,
  };
}

interface Props {
  readonly asked: Asked<Ruling>;
  readonly given: readonly Fields[];
  readonly onChange: (given: readonly Fields[]) => void;
}

/** Only the answer to everything entered so far may ask for more, however slowly it comes. */
export function RulingDice({ asked: { answer, latest, waiting }, given, onChange }: Props): JSX.Element {
  const result = answer?.result;
  const { next, choice, progress } = result ?? {};
  const isUnderWay = given.length > 0 && progress !== 'COMPLETE';
  return (
    <>
      <header>
        <h2>Dice</h2>
        <button
          type="button"
          class="primary"
          disabled={!answer?.legal}
          onClick={() => onChange([...(isUnderWay ? given : []), { seed: freshSeed() }])}
        >
          {isUnderWay && !waiting ? 'Roll the rest' : 'Roll'}
        </button>
        <button type="button" disabled={given.length === 0} onClick={() => onChange(given.slice(0, -1))}>
          Undo
        </button>
        <button type="button" disabled={given.length === 0} onClick={() => onChange([])}>
          Clear
        </button>
      </header>
      <Thrown rolls={(waiting && given.length > 0 ? latest?.result : result)?.rolls ?? []} />
      {waiting && given.length > 0 && <p class="muted sending">Sending…</p>}
      {result?.progress === 'COMPLETE' && (
        <p class="summary" role="status">
          {result.summary}
        </p>
      )}
      {next && (
        <DiceBox
          key={given.length}
          step={next}
          takesFocus={given.length > 0}
          onRoll={(roll) => onChange([...given, { roll }])}
        />
      )}
      {choice && (
        <p class="chips">
          {choice.question}
          {choice.answers.map((each) => (
            <button type="button" onClick={() => onChange([...given, { choice: { key: choice.key, answer: each } }])}>
              {label(each)}
            </button>
          ))}
        </p>
      )}
    </>
  );
}

/** A link may also hold the `dice` and `choices` of a request. */
export function givenIn({ given, dice, choices }: Fields): Fields[] {
  if (given !== undefined) return listIn(given).map(fieldsIn);
  const { rolled, seed } = fieldsIn(dice);
  return [
    ...listIn(choices).map((choice) => ({ choice })),
    ...listIn(rolled).map((roll) => ({ roll })),
    ...(seed === undefined ? [] : [{ seed }]),
  ];
}
