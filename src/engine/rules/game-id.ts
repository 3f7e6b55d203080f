export const GAME_NAMES = {
  KONFLIKT_47: "Konflikt '47",
  COLD_WAR: 'Cold War',
  CRUX_EUROPA: 'Crux Europa',
  SYNAPTIK_TACTICS: 'Synaptik Tactics',
  WW2_OPTIONAL: 'WW2 Optional Rules',
} as const;

export type GameId = keyof typeof GAME_NAMES;

/** A name as it stands in an id or a URL: `KONFLIKT_47` is `konflikt-47`, and `Officer's SMG` is `officers-smg`. */
export function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[a-z0-9]+/g) ?? []
  ).join('-');
}
