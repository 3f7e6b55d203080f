import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { curlFor, type Shown } from '../curl';
import type { Fields } from '../json';
import { linkTo } from '../link';

const LONGEST_SHOWN = 6000;

function Copy({ text, children }: { text: () => string; children: string }): JSX.Element {
  const [done, setDone] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setDone(true);
      setTimeout(() => setDone(false), 1500);
    } catch {
      // Browsers keep the clipboard from a page served without TLS, as one on a home network is.
      prompt('Copy this:', text());
    }
  };
  return (
    <button type="button" class="quiet" onClick={() => void copy()}>
      {done ? 'Copied' : children}
    </button>
  );
}

/** The requests behind a view, and the link that restores it. */
export function Behind({
  requests,
  view,
  state,
}: {
  requests: readonly (Shown | undefined)[];
  view: string;
  state: Fields;
}): JSX.Element {
  const commands = requests.flatMap((request) => (request ? [curlFor(request, location.origin)] : [])).join('\n\n');
  return (
    <section class="behind" aria-label="The request behind this view">
      <header>
        <h2>The request</h2>
        <Copy text={() => commands}>Copy request</Copy>
        <Copy text={() => new URL(linkTo(view, state), location.href).href}>Copy link</Copy>
      </header>
      <pre tabIndex={0}>{commands.length > LONGEST_SHOWN ? `${commands.slice(0, LONGEST_SHOWN)}…` : commands}</pre>
    </section>
  );
}
