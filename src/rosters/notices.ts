export const SEVERITIES = {
  NOTE: 'Nothing is lost or in doubt.',
  GUESS: 'The file does not say, and Umpire assumed.',
  LOSS: 'Something in the file that could change a ruling is left out.',
} as const;

export type Severity = keyof typeof SEVERITIES;

/** A code has one severity wherever it is raised, so that no guess can be filed as a note. */
export const NOTICE_CODES = {
  EDITION_DIFFERS: 'NOTE',
  ROSTER_FIGURE_USED: 'NOTE',
  SEVERAL_UNITS: 'NOTE',
  FIRING_MODES: 'NOTE',
  SPOTTER_APART: 'NOTE',
  OPTION_NOT_BOUGHT: 'NOTE',
  FIGURE_NOT_PRINTED: 'NOTE',
  RULE_IN_FIGURES: 'NOTE',
  NO_SLOT: 'NOTE',
  EMPTY_ROSTER: 'NOTE',
  FORMAT_ASSUMED: 'GUESS',
  GAME_ASSUMED: 'GUESS',
  POINTS_ASSUMED: 'GUESS',
  COUNT_ASSUMED: 'GUESS',
  QUALITY_ASSUMED: 'GUESS',
  MOVEMENT_ASSUMED: 'GUESS',
  FIGURE_ASSUMED: 'GUESS',
  PROFILE_ASSUMED: 'GUESS',
  WEAPON_ASSUMED: 'GUESS',
  RULE_ASSUMED: 'GUESS',
  SLOT_ASSUMED: 'GUESS',
  UNKNOWN_GAME: 'LOSS',
  UNKNOWN_RULE: 'LOSS',
  RULE_NOT_ENFORCED: 'LOSS',
  RULE_LEFT_OUT: 'LOSS',
  WEAPON_LEFT_OUT: 'LOSS',
  TEAMS_LEFT_OUT: 'LOSS',
  OPTION_LEFT_OUT: 'LOSS',
  LINE_LEFT_OUT: 'LOSS',
  FIGURE_MISSING: 'LOSS',
  NOT_ACCEPTED: 'LOSS',
  NO_UNIT: 'LOSS',
} as const satisfies Record<string, Severity>;

export type NoticeCode = keyof typeof NOTICE_CODES;

export interface Notice {
  readonly code: NoticeCode;
  readonly severity: Severity;
  readonly message: string;
}

export type Warn = (code: NoticeCode, message: string) => void;

/** Notices in the order in which they arose, each message once. */
export class Notices {
  private readonly byMessage = new Map<string, Notice>();

  readonly warn: Warn = (code, message) => {
    this.byMessage.set(message, { code, severity: NOTICE_CODES[code], message });
  };

  get all(): Notice[] {
    return [...this.byMessage.values()];
  }
}
