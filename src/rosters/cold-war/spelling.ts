/** The usual name of a rule that Battlefront's catalogues write in some way of their own. */
export function respell(written: string): string {
  return written
    .replace(/^assualt\b/i, 'Assault')
    .replace(/^(?:self.defen[cs]e )?AA$/i, 'AA MG')
    .replace(/^when dismounted: | \[.*\]$/gi, '')
    .replace(/^(?:\w\w )?radar\b(?! \(?\d+\)?$).*/i, 'Radar')
    .replace(/^(independent|unarmou?red) (?:tank|team)(?: unit)?$/i, '$1');
}

/** Flames of War has rules of its own under two of Cold War's names. */
export function respellFlamesOfWar(written: string): string {
  return respell(written)
    .replace(/^bazooka skirts?$/i, 'Schürzen')
    .replace(/^stabili[sz]ers?$/i, 'Gyro-stabiliser');
}
