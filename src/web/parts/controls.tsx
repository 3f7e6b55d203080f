import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

export function Remove({ what, onClick }: { what: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="remove" aria-label={`Remove ${what}`} onClick={onClick}>
      ×
    </button>
  );
}

export interface Offer<Value> {
  readonly label: string;
  readonly group?: string;
  readonly value: Value;
}

interface MenuProps<Value> {
  readonly name: string;
  readonly offers: readonly Offer<Value>[];
  readonly onPick: (value: Value) => void;
}

/** A menu that does something with what is picked, and then shows its own name again. */
export function Menu<Value>({ name, offers, onPick }: MenuProps<Value>): JSX.Element | null {
  if (offers.length === 0) return null;
  const optionsOf = (group: string | undefined): JSX.Element[] =>
    offers.flatMap((offer, index) => (offer.group === group ? [<option value={index}>{offer.label}</option>] : []));
  return (
    <select
      class="add"
      aria-label={name.replace('+', 'Add')}
      value=""
      // In a closed menu an arrow or a letter would pick at once, before the player has seen what is on offer.
      onKeyDown={(event) => {
        if (!/^(Arrow\w+|\w)$/.test(event.key) || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        event.currentTarget.showPicker();
      }}
      onChange={({ currentTarget }) => {
        const offer = offers[Number(currentTarget.value)];
        currentTarget.value = '';
        if (offer) onPick(offer.value);
      }}
    >
      <option value="">{name}</option>
      {[...new Set(offers.map(({ group }) => group))].map((group) =>
        group === undefined ? optionsOf(group) : <optgroup label={group}>{optionsOf(group)}</optgroup>,
      )}
    </select>
  );
}

interface SelectProps<Value> {
  readonly name: string;
  readonly offers: readonly Offer<Value>[];
  readonly value: unknown;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({ name, offers, value, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{name}</label>
      <select
        id={id}
        value={Math.max(
          0,
          offers.findIndex((offer) => offer.value === value),
        )}
        onChange={({ currentTarget }) => {
          const offer = offers[Number(currentTarget.value)];
          if (offer) onChange(offer.value);
        }}
      >
        {offers.map((offer, index) => (
          <option value={index}>{offer.label}</option>
        ))}
      </select>
    </div>
  );
}

interface FileProps {
  readonly onFile: (file: File) => void;
  readonly children: ComponentChildren;
}

export function FileButton({ onFile, children }: FileProps): JSX.Element {
  return (
    <label class="button file">
      {children}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

export function DropZone({ onFile, children, class: kind }: FileProps & { class: string }): JSX.Element {
  return (
    <div
      class={kind}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const file = event.dataTransfer?.files[0];
        if (file) onFile(file);
      }}
    >
      {children}
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** The browser keeps the focus inside it, closes it on Escape, and gives the focus back. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}
