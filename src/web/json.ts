/** Whatever a link or a form holds. The service checks it, so the page only has to carry it without tripping. */
export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const fieldsIn = (value: unknown): Fields => (isFields(value) ? value : {});
export const listIn = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const textIn = (value: unknown): string => (typeof value === 'string' ? value : '');
export const numberIn = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

/** A returned unit less what says nothing, so that a form shows only what is set. */
export function trimmed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(trimmed);
  if (!isFields(value)) return value;
  const telling = Object.entries(value).filter(([, each]) => each !== null);
  return Object.fromEntries(telling.map(([key, each]) => [key, trimmed(each)]));
}
