import { type Request, routeOf } from './requests';

/** A request to show. One with a `file` is sent as that file, from the folder that it is in. */
export interface Shown extends Request {
  readonly file?: string;
}

/** A system limits the length of a command's arguments, and not of what the command reads. */
const LONGEST_ARGUMENT = 4000;

const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

export function curlFor({ query, args, file }: Shown, origin: string): string {
  const command = `curl ${origin}${routeOf(query)} \\\n `;
  if (file !== undefined) return `${command} --data-binary ${quoted(`@${file}`)}`;
  const body = JSON.stringify(args);
  const data = body.length > LONGEST_ARGUMENT ? `--data-binary @- <<'JSON'\n${body}\nJSON` : `-d ${quoted(body)}`;
  return `${command} -H 'content-type: application/json' \\\n  ${data}`;
}
