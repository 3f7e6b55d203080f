import type { JSX } from 'preact';
import type { ConventionInput, Game } from '../../client';
import { type Fields, fieldsIn, textIn } from '../json';
import { label } from '../words';
import { Select } from './controls';

/** The choices that a view holds by key, as a request's options take them. */
export function conventionsIn(chosen: unknown): ConventionInput[] {
  return Object.entries(fieldsIn(chosen)).map(([key, choice]) => ({ key, choice: textIn(choice) }));
}

interface Props {
  readonly game: Game;
  readonly chosen: unknown;
  readonly onChange: (chosen: Fields) => void;
}

export function Conventions({ game, chosen, onChange }: Props): JSX.Element {
  const choices = fieldsIn(chosen);
  return (
    <details class="questions">
      <summary>Where the rules are silent</summary>
      {game.conventions.map(({ key, question, choices: offered }) => (
        <Select
          name={question}
          offers={offered.map((value) => ({ label: label(value), value }))}
          value={choices[key]}
          onChange={(choice) => onChange({ ...choices, [key]: choice })}
        />
      ))}
    </details>
  );
}
