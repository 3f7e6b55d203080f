import type { JSX } from 'preact';
import type { MoveTest } from '../../client';
import { label } from '../words';
import { Warnings } from './verdict';

interface Props {
  readonly tests: readonly MoveTest[];
  readonly terrain: readonly { readonly kind: string }[];
}

/** The rolls that a move calls for. One that only some ground calls for comes under that ground's name. */
export function MoveTests({ tests, terrain }: Props): JSX.Element {
  const kindAt = (path: string | null): string | undefined =>
    terrain[Number(/\.terrain\.(\d+)/.exec(path ?? '')?.[1])]?.kind;
  const warnings = [...new Set(tests.map(({ text }) => text))].map((text) => {
    const kinds = tests.flatMap((test) => (test.text === text ? (kindAt(test.path) ?? []) : []));
    return kinds.length > 0 ? `${label([...new Set(kinds)].join(' or '))}: ${text}` : text;
  });
  return <Warnings warnings={warnings} />;
}
