import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../../client';
import { type Fields, fieldsIn, isFields, listIn, textIn, without } from '../json';
import { lean, schemaFor } from '../schemas';
import { Service } from '../service';
import { constant, label, rounded } from '../words';
import { RuleChip } from './verdict';

const isGroup = (value: unknown): boolean => listIn(value).some(isFields);

function written(value: unknown): string {
  if (Array.isArray(value)) return value.map(written).join(', ');
  return typeof value === 'number' ? rounded(value) : constant(textIn(value));
}

function Figures({ fields }: { fields: Fields }): JSX.Element {
  const figures = Object.entries(without(fields, 'id', 'name', 'count', 'rules'))
    .flatMap(([name, value]) => (isFields(value) ? Object.entries(value) : [[name, value] as const]))
    .filter(([, value]) => value !== false && !isGroup(value));
  return (
    <span class="figures">
      {figures.map(([name, value]) => (
        <>
          <span>
            {label(name)} {value !== true && <b>{written(value)}</b>}
          </span>{' '}
        </>
      ))}
    </span>
  );
}

function Rules({ game, rules }: { game: Game; rules: unknown }): JSX.Element {
  return (
    <span class="chips">
      {listIn(rules)
        .map(textIn)
        .map((keyword) => (
          <RuleChip sought={{ game: game.id, keyword }}>{keyword}</RuleChip>
        ))}
    </span>
  );
}

/** A unit's card in any game: its figures, its rules, and a line for each weapon, kind of team or member. */
export function UnitFigures({ game, unit }: { game: Game; unit: unknown }): JSX.Element {
  const { schemas } = useContext(Service);
  const fields = fieldsIn(lean(unit, schemaFor('UnitInput', game.field, schemas), schemas));
  const parts = Object.entries(fields).flatMap(([group, items]) =>
    listIn(items)
      .filter(isFields)
      .map((part, index) => ({ part, name: textIn(part.name) || `${label(group).replace(/s$/, '')} ${index + 1}` })),
  );
  return (
    <div class="unit-figures">
      <Figures fields={fields} />
      <Rules game={game} rules={fields.rules} />
      <ul>
        {parts.map(({ part, name }) => (
          <li>
            <strong>
              {part.count !== undefined && `${written(part.count)} × `}
              {name}
            </strong>{' '}
            <Figures fields={part} />
            <Rules game={game} rules={part.rules} />
          </li>
        ))}
      </ul>
    </div>
  );
}
