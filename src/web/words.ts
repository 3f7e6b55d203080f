/** `ATTACKER_CASUALTIES`, `damageValue` and `to-hit` as a label. */
export function label(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Only what is certain is shown as 100%, and only what is impossible as 0%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance < 1 && chance > 0.999) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

export const rounded = (value: number): string => String(Number(value.toFixed(2)));
export const signed = (value: number): string => (value > 0 ? `+${value}` : `−${-value}`);
