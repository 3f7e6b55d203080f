const LONGEST_URL = 2000;

/** Dots alone would be read as a step in the path, and half of a surrogate pair cannot be written in a URL. */
function fitsUrl(value: unknown): value is string | number | boolean {
  return typeof value === 'string' ? !/^\.*$|[\ud800-\udfff]/.test(value) : typeof value !== 'object';
}

/** A look-up's path with its arguments in it, or undefined where they must go in a body. */
export function lookUpPath(template: string, args: object): string | undefined {
  let path = template;
  const query: string[] = [];
  for (const [name, value] of Object.entries<unknown>({ ...args })) {
    if (value === undefined || value === null) continue;
    if (!fitsUrl(value)) return undefined;
    const text = encodeURIComponent(value);
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, text);
    else query.push(`${encodeURIComponent(name)}=${text}`);
  }
  const whole = query.length > 0 ? `${path}?${query.join('&')}` : path;
  return whole.includes('{') || whole.length > LONGEST_URL ? undefined : whole;
}
