import { getNamedType } from 'graphql';
import { badInput } from '../../engine/core/refusal';
import type { Operation } from './operations';

export function takesUpload({ field }: Operation): boolean {
  return field.args.some(({ name, type }) => name === 'file' && getNamedType(type).name === 'RosterFileInput');
}

export function isForm(body: Buffer, contentType: string): boolean {
  return /^multipart\/form-data/i.test(contentType) && body.toString('latin1', 0, 2) === '--';
}

/** The one file in a form, as `curl -F` and a browser send it. */
export async function fileInForm(body: Buffer, contentType: string): Promise<Buffer> {
  const response = new Response(body, { headers: { 'content-type': contentType } });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is deprecated for streams, and this body is in memory.
  const parts = await response.formData().then(
    (form) => [...form.values()],
    () => [],
  );
  const [file] = parts;
  if (parts.length !== 1 || file === undefined)
    throw badInput(
      'file',
      'a form must be well-formed and hold one part, the roster; or send the file itself as the body',
    );
  return typeof file === 'string' ? Buffer.from(file) : Buffer.from(await file.arrayBuffer());
}

/**
 * A body that is the file itself, as the operation's arguments. Content types cannot tell the two apart, since a New
 * Recruit file is JSON too and curl calls everything a form, so a body holds arguments only if its first key names one.
 */
export function uploadIn(body: Buffer, { field }: Operation): Record<string, unknown> | undefined {
  const opening = /^\s*(?:\{\s*(?:"(\w+)"|\})|$)/.exec(body.toString('utf8', 0, 1000));
  const firstKey = opening?.[1];
  const holdsArguments = opening && (firstKey === undefined || field.args.some(({ name }) => name === firstKey));
  return holdsArguments ? undefined : { file: { base64: body.toString('base64') } };
}
