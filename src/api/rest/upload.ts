import type { Operation } from './operations';

export const takesUpload = (operation: Operation): boolean => operation.takes('file', 'RosterFileInput');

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
