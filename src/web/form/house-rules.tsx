import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game, Hook } from '../../client';
import { type Fields, fieldsIn, listIn, textIn, without } from '../json';
import { Menu, Remove, Select } from '../parts/controls';
import { label } from '../words';
import { Around, Field, FieldFault } from './field';

// The form holds a house rule as a name, who has it, and the fields of its one effect.

const HOLDERS = [
  { label: 'The attacker', value: 'attacker' },
  { label: "The attacker's weapons", value: 'weapons' },
  { label: 'The target', value: 'target' },
];

const holderFor = (role: unknown): string =>
  role === 'TARGET' ? 'target' : role === 'WEAPON' ? 'weapons' : 'attacker';

/** An attack with each house rule named by whoever has it, and the rules as its options take them. */
export function withHouseRules(attack: Fields, held: readonly Fields[]): { attack: Fields; houseRules: Fields[] } {
  const giving = (holder: string, to: unknown): Fields => {
    const names = held.filter((rule) => rule.holder === holder).map(({ name }) => name);
    return names.length > 0 ? { ...fieldsIn(to), rules: [...listIn(fieldsIn(to).rules), ...names] } : fieldsIn(to);
  };
  const attacker = giving('attacker', attack.attacker);
  const weapons = Array.isArray(attacker.weapons)
    ? attacker.weapons.map((weapon) => giving('weapons', weapon))
    : undefined;
  return {
    attack: { ...attack, attacker: { ...attacker, weapons }, target: giving('target', attack.target) },
    houseRules: held.map((rule) => ({ name: rule.name, effects: [without(rule, 'name', 'holder')] })),
  };
}

function startOf(name: unknown, { key, roles: [role], value }: Hook): Fields {
  const one = value ? Math.min(Math.max(1, value.least), value.most) || -1 : undefined;
  return { name, hook: key, role, holder: holderFor(role), value: one };
}

interface RuleProps {
  readonly hook: Hook;
  readonly path: string;
  readonly rule: Fields;
  readonly onChange: (rule: Fields) => void;
}

function Conditions({ hook, path, rule, onChange }: RuleProps): JSX.Element {
  const when = listIn(rule.when).map(fieldsIn);
  const offers = hook.conditions.flatMap(({ fact, values }) =>
    values
      ? [{ label: `${label(fact)} is…`, value: fieldsIn({ fact, is: values[0] }) }]
      : ['above', 'atMost'].map((test) => ({
          label: `${label(fact)} is ${label(test).toLowerCase()}…`,
          value: { fact, [test]: 1 },
        })),
  );
  return (
    <>
      {when.map((condition, index) => {
        const test = ['above', 'atMost'].find((each) => each in condition) ?? 'is';
        const values = hook.conditions.find(({ fact }) => fact === condition.fact)?.values;
        return (
          <Field
            name={`When ${label(`${textIn(condition.fact)} ${test}`).toLowerCase()}`}
            path={`${path}.when.${index}`}
            schema={values ? { enum: values } : { type: 'number' }}
            value={condition[test]}
            onChange={(value) => onChange({ ...rule, when: when.with(index, { ...condition, [test]: value }) })}
            onRemove={() => onChange({ ...rule, when: when.toSpliced(index, 1) })}
          />
        );
      })}
      <Menu
        name="+ Only when"
        offers={offers}
        onPick={(condition) => onChange({ ...rule, when: [...when, condition] })}
      />
    </>
  );
}

function HouseRule({ hook, path, rule, onChange }: RuleProps): JSX.Element {
  const { failure } = useContext(Around);
  const effect = `${path}.effects.0`;
  const at = failure?.path ?? '';
  return (
    <div class="form">
      <p class="muted">{hook.text}</p>
      <FieldFault when={`${at}.`.startsWith(`${path}.`) && !/\.(name|value|when\..*)$/.test(at)} />
      <Field
        name="Name"
        path={`${path}.name`}
        schema={{ type: 'string' }}
        value={rule.name}
        onChange={(name) => onChange({ ...rule, name })}
      />
      {hook.value && (
        <Field
          name={`Value, ${hook.value.least} to ${hook.value.most}`}
          path={`${effect}.value`}
          schema={{ type: 'number', minimum: hook.value.least }}
          value={rule.value}
          onChange={(value) => onChange({ ...rule, value })}
        />
      )}
      {hook.roles.length > 1 && (
        <Select
          name="Acts for the"
          offers={hook.roles.map((role) => ({ label: label(role), value: role }))}
          value={rule.role}
          onChange={(role) => onChange({ ...rule, role, holder: holderFor(role) })}
        />
      )}
      <Select
        name="Who has it"
        offers={HOLDERS}
        value={rule.holder}
        onChange={(holder) => onChange({ ...rule, holder })}
      />
      <Conditions hook={hook} path={effect} rule={rule} onChange={onChange} />
    </div>
  );
}

interface Props {
  readonly game: Game;
  readonly rules: readonly Fields[];
  readonly onChange: (rules: readonly Fields[]) => void;
}

export function HouseRules({ game, rules, onChange }: Props): JSX.Element {
  const names = rules.map((_, index) => `House rule ${index + 2}`);
  const free = ['House rule', ...names].find((name) => !rules.some((rule) => rule.name === name));
  return (
    <div class="form">
      {rules.map((rule, index) => {
        const hook = game.hooks.find(({ key }) => key === rule.hook);
        const path = `options.houseRules.${index}`;
        return (
          <fieldset>
            <legend>
              House rule: {label(textIn(rule.hook))}
              <Remove what={textIn(rule.name)} onClick={() => onChange(rules.toSpliced(index, 1))} />
            </legend>
            {hook && (
              <HouseRule
                hook={hook}
                path={path}
                rule={rule}
                onChange={(changed) => onChange(rules.with(index, changed))}
              />
            )}
          </fieldset>
        );
      })}
      <Menu
        name="+ House rule"
        offers={game.hooks
          .map((hook) => ({ label: label(hook.key), value: hook }))
          .toSorted((a, b) => a.label.localeCompare(b.label))}
        onPick={(hook) => onChange([...rules, startOf(free, hook)])}
      />
    </div>
  );
}
