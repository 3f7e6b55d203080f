import type { JSX } from 'preact';
import type { Army } from '../armies';
import { Select } from './controls';

interface Props {
  readonly name: string;
  readonly armies: readonly Army[];
  readonly chosen: Army | undefined;
  readonly onChange: (army: Army) => void;
}

/** The army that is chosen may have come in a link, and so be none of those on offer. */
export function ArmyMenu({ name, armies, chosen, onChange }: Props): JSX.Element {
  const offered = armies.find((army) => JSON.stringify(army) === JSON.stringify(chosen));
  const listed = offered || !chosen ? armies : [chosen, ...armies];
  return (
    <Select
      name={name}
      offers={listed.map((army) => ({ label: army.name, value: army }))}
      value={offered ?? chosen}
      onChange={onChange}
    />
  );
}
